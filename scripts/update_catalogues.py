"""Bring each translation's .po file up to date with the source. Name a language to start a new one."""

import argparse
import ast
from collections.abc import Collection, Iterator
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

SOURCE = Path(__file__).parent.parent / "src" / "sweeper_tui"
LOCALES = SOURCE / "locales"

_KEYWORDS = {
    "_": None,
    "N_": None,
    "Message": None,
    "InputError": None,
    "UnusableError": None,
    "TakenOverError": None,
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
}
# Babel would fill the other headers with the time and with made-up names.
_HEADERS = {"Project-Id-Version", "Language", "Plural-Forms", "MIME-Version", "Content-Type"}


class _QuietCatalog(Catalog):
    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        *most, (name, value) = ((k, v.strip()) for k, v in super().mime_headers if k in _HEADERS)
        return [*most, (name, f"{value}\n")]  # Babel ends every line but the last


def _calls(
    file: BinaryIO, keywords: Collection[str], comment_tags: Collection[str], options: object
) -> Iterator[tuple[int, str, tuple[str | None, ...], list[str]]]:
    """An extraction method for Babel, whose own sees calls inside f-strings only from Python 3.12 on."""
    source = file.read().decode()
    lines = ["", *source.splitlines()]
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call) and node.args]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = ast.unparse(call.func).rpartition(".")[2]
        texts = tuple(arg.value if isinstance(arg, ast.Constant) else None for arg in call.args)
        if name in keywords and texts[0]:
            above = lines[call.lineno - 1].strip().removeprefix("# ")
            yield call.lineno, name, texts, [above] if above.startswith(tuple(comment_tags)) else []


def extract() -> Catalog:
    """Every message in the source, in the order of its files."""
    messages = Catalog()
    for file, _line, text, comments, context in extract_from_dir(
        SOURCE, [("**.py", _calls)], keywords=_KEYWORDS, comment_tags=["Translators:"]
    ):
        messages.add(text, locations=[(Path(file).as_posix(), None)], auto_comments=comments, context=context)
    return messages


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def updated(old: Catalog, messages: Catalog) -> Catalog:
    """The messages, with the translations that `old` has for exactly the same English."""
    new = _QuietCatalog(
        old.locale, header_comment=old.header_comment, project="sweeper-tui", version=" ", fuzzy=False
    )
    for message in filter(lambda message: message.id, messages):
        entry = message.clone()
        entry.string = ("",) * new.num_plurals if entry.pluralizable else ""
        known = old.get(message.id, message.context)
        if known and known.id == message.id and not known.fuzzy:
            entry.string, entry.user_comments = known.string, known.user_comments
        new[entry.id] = entry
    return new


def untranslated(catalogue: Catalog) -> list[str]:
    return [
        str(message.id)
        for message in catalogue
        if message.id and not (all(message.string) if message.pluralizable else message.string)
    ]


def po_text(catalogue: Catalog) -> bytes:
    file = BytesIO()
    write_po(file, catalogue, width=0, include_lineno=False)
    return file.getvalue().rstrip() + b"\n"


def main() -> None:
    parser = argparse.ArgumentParser(prog="make catalogues", description=__doc__)
    parser.add_argument("languages", metavar="LANGUAGE", nargs="*", help="a code such as de or pt_BR")
    catalogues = {path: read(path) for path in sorted(LOCALES.glob("*.po"))}
    for code in parser.parse_args().languages:
        try:
            locale = Locale.parse(code)
        except (ValueError, UnknownLocaleError):
            parser.error(f"{code} is not a language code such as de or pt_BR")
        comment = f"# {locale.english_name} translation of sweeper-tui."
        catalogues.setdefault(LOCALES / f"{code}.po", Catalog(locale, header_comment=comment))
    messages = extract()
    for path, old in catalogues.items():
        new = updated(old, messages)
        path.write_bytes(po_text(new))
        print(f"{path.name}: {len(untranslated(new))} of {len(new)} messages left to translate")


if __name__ == "__main__":
    main()
