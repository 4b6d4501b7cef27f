"""Reading and editing the TOML settings file. What the settings mean is in ui/settings.py."""

from collections.abc import Mapping, MutableMapping
from pathlib import Path
from typing import Any

from sweeper_tui.engine.errors import InputError
from sweeper_tui.formats.decoding import decode
from sweeper_tui.formats.disk import naming, write_bytes

MAX_BYTES = 1 << 18


def read(path: Path) -> dict[str, Any]:
    text = _text(path)
    if not text:
        return {}
    import tomllib

    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError("{path} is not valid TOML: {cause}", path=path, cause=error) from error


def write(path: Path, changes: Mapping[str, object], section: str | None = None) -> None:
    """Set values, or remove those given as None. The rest of the file, comments included, stays as it is."""
    import tomlkit

    try:
        read(path)  # a file that can't be read is never overwritten
    except InputError as error:
        raise InputError("The change lasts only for this run. {problem}", problem=error) from error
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
        write_bytes(path, edited.encode(), overwrite=True)


def normal_name(name: str) -> str:
    return name.strip().lower().replace("-", "_").replace(" ", "_")


def _spelling(table: Mapping[str, Any], name: str) -> str:
    return next((written for written in table if normal_name(written) == name), name)


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise InputError("{path} is too large to be a settings file.", path=path)
        return decode(data)
    except FileNotFoundError:
        return ""
    except OSError as error:
        raise InputError("{path} can't be used: {cause}", path=path, cause=error.strerror) from error
