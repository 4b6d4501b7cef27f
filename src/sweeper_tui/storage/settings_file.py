"""Reading and editing the TOML settings file. What the settings mean is in ui/settings.py."""

import re
import unicodedata
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Mapping, MutableMapping
from pathlib import Path
from typing import Any

from sweeper_tui.engine.errors import InputError
from sweeper_tui.formats.disk import naming, write_bytes

MAX_BYTES = 1 << 18
# With more than this many, the file is hardly a settings file.
_MOST_BAD_LINES = 20
# A setting of one word, as people type it in other languages than TOML: `Side panel: False;`
_LOOSE_SETTING = r"""(?mx)
    ^ (?P<indent> [^\S\n]*+ )
    (?P<name> [A-Za-z][\w.-]*+ (?:[ ][A-Za-z]++)*+ )
    (?P<equals> [^\S\n]*+ [=:＝：] [^\S\r\n]*+ )
    (?: ["'“”‘’] (?P<quoted> [^"'“”‘’\\\n]++ ) ["'“”‘’] | (?P<bare> [^\s"'\#;\[{\\]++ ) )
    [;,]? (?= [ \t]*+ (?:\#|\r?$) )
"""


def read(path: Path) -> tuple[dict[str, Any], list[InputError]]:
    """The file's settings as they are spelled in it, and its problems. A bad line costs only itself."""
    try:
        text = _text(path)
    except InputError as error:
        return {}, [error]
    if not text:
        return {}, []
    import tomllib  # Most players have no file, and are spared its loading.

    lines = text.rstrip().split("\n")
    problems: list[InputError] = []
    while True:
        try:
            return tomllib.loads("\n".join([*lines, ""])), problems
        except (ValueError, RecursionError) as error:
            place = re.search(r"at line (\d+)", str(error))
            number = int(place[1]) if place else len(lines)
            if len(problems) == _MOST_BAD_LINES or not lines[number - 1].strip():
                return {}, [InputError("{path} is not valid TOML: {cause}", path=path, cause=error)]
            problems.append(_bad_line(path, number, lines[number - 1]))
            lines[number - 1] = ""


def _bad_line(path: Path, number: int, line: str) -> InputError:
    return InputError(
        '{path}, line {number}, is ignored: {line}. Give each setting once, like this: theme = "classic"',
        path=path,
        number=number,
        line=repr(line.strip()[:40]),
    )


def write(path: Path, changes: Mapping[str, object], section: str | None = None) -> None:
    """Set values, or remove those given as None. The rest of the file, comments included, stays as it is."""
    import tomlkit

    _settings, problems = read(path)
    if problems:  # The file may be half-way through an edit, so it is left alone.
        raise InputError("The change lasts only for this run. {problem}", problem=problems[0])
    text = _text(path)
    document = tomlkit.parse(text.replace("\r\n", "\n"))
    table: MutableMapping[str, Any] = document
    if section:
        spelled = _spelling(document, section)
        if not isinstance(document.get(spelled), Mapping):
            document[spelled] = tomlkit.table()
        table = table[spelled]
    for name, value in changes.items():
        if value is None:
            table.pop(_spelling(table, name), None)
        else:
            table[_spelling(table, name)] = value
    edited = tomlkit.dumps(document).replace("\n", "\r\n" if "\r\n" in text else "\n")
    with naming(path):
        path.resolve().parent.mkdir(parents=True, exist_ok=True)
        write_bytes(path, edited.encode("utf-8", "surrogateescape"), overwrite=True)


def normal_name(name: str) -> str:
    """The name as the code spells it: `side_panel` for `Side-Panel`."""
    return unicodedata.normalize("NFKC", name).strip().lower().replace("-", "_").replace(" ", "_")


def _spelling(table: Mapping[str, Any], name: str) -> str:
    """The name as the file spells it."""
    return next((written for written in table if normal_name(written) == name), name)


def _text(path: Path) -> str:
    """The file's text, as TOML. A missing file is empty.

    Bytes that aren't UTF-8, as in a comment saved by an old Notepad, are kept to be written back unchanged.
    """
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        return ""
    except OSError as error:
        raise InputError("{path} can't be used: {cause}", path=path, cause=error.strerror) from error
    if len(data) > MAX_BYTES:
        raise InputError("{path} is too large to be a settings file.", path=path)
    if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):  # as PowerShell's > writes
        text = data.decode("utf-16", "replace")
    else:
        text = data.decode("utf-8-sig", "surrogateescape")
    return re.sub(_LOOSE_SETTING, _as_toml, re.sub(r"\r(?!\n)", "\n", text))


def _as_toml(setting: re.Match[str]) -> str:
    """The setting as TOML spells it: `false` for `False`, and `"off"` for `off` or `“off”`."""
    bare = setting["bare"]
    if bare and re.fullmatch(r"(?i)true|false|[0-9]", bare):
        value = bare.lower()
    else:
        value = f'"{bare or setting["quoted"]}"'
    equals = re.sub(r"[^ \t=]", " ", re.sub("[:＝：]", "=", setting["equals"]))
    return " " * len(setting["indent"]) + setting["name"].replace(" ", "_") + equals + value
