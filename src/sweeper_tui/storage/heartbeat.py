"""The running clock of a saved game, in a small file beside the database.

Thinking changes nothing but the clock, and a database commit every second would keep the disk awake.
This file is written without waiting for the disk, which is enough to outlive a killed process. It is
only ever an improvement on the database, so failing to read or write it is no error.
"""

import os
from contextlib import suppress
from pathlib import Path

_DIGITS = 13


def beat(database: Path, uid: str, elapsed_ms: int) -> None:
    with suppress(OSError):
        # Overwritten in place: truncating it first would make some file systems flush it.
        descriptor = os.open(_path(database, uid), os.O_WRONLY | os.O_CREAT, 0o666)
        with open(descriptor, "wb", buffering=0) as file:
            file.write(b"%0*d" % (_DIGITS, elapsed_ms))


def last_beat(database: Path, uid: str) -> int:
    try:
        return int(_path(database, uid).read_bytes()[:_DIGITS])
    except (OSError, ValueError):
        return 0


def stop(database: Path, uid: str) -> None:
    with suppress(OSError):
        _path(database, uid).unlink()


def _path(database: Path, uid: str) -> Path:
    # A uid from a merged database could hold anything, a path included.
    return database.with_name(f".clock-{''.join(filter(str.isalnum, uid))}")
