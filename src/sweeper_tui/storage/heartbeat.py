"""The running clock of a saved game, in a small file beside the database.

Thinking changes nothing but the clock, and a database commit every second would keep the disk awake.
This file is written without waiting for the disk, which is enough to outlive a killed process. It is
only ever an improvement on the database, so failing to read or write it is no error.
"""

import os
from contextlib import suppress
from pathlib import Path

_DIGITS = 13
_ENDED = b"ended".ljust(_DIGITS)


def beat(database: Path, uid: str, elapsed_ms: int) -> None:
    _write(_path(database, uid), b"%0*d" % (_DIGITS, elapsed_ms))


def last_beat(database: Path, uid: str) -> int:
    written = _read(_path(database, uid))
    return int(written) if written.isdigit() else 0


def mark_ended(database: Path, uid: str) -> None:
    """Until its result is stored, a finished game's saved copy is still in the database."""
    _write(_path(database, uid), _ENDED)


def has_ended(database: Path, uid: str) -> bool:
    return _read(_path(database, uid)) == _ENDED


def stop(database: Path, uid: str) -> None:
    with suppress(OSError):
        _path(database, uid).unlink()


def _write(path: Path, data: bytes) -> None:
    # Overwritten in place: truncating it first would make some file systems flush it.
    with suppress(OSError), open(os.open(path, os.O_WRONLY | os.O_CREAT, 0o666), "wb", buffering=0) as file:
        file.write(data)


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()[:_DIGITS]
    except OSError:
        return b""


def _path(database: Path, uid: str) -> Path:
    # A uid from a merged database could hold anything, a path included.
    return database.with_name(f".clock-{''.join(filter(str.isalnum, uid))}")
