"""Upgrading a database file in place. Older releases can't read it afterwards, so a copy is kept."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from sweeper_tui.storage import damage, schema
from sweeper_tui.storage.unfinished.leases import Lease


def upgrade(db: Connection, path: Path, version: int) -> Path | None:
    """Migrate and commit, in the caller's write transaction. Returns the old copy, if one was needed."""
    old_copy = damage.dated_name(path.parent, f"version-{version}")
    is_older = 0 < version < schema.VERSION
    try:
        if is_older:
            _copy(path, old_copy)
        schema.migrate(db, version)
        db.execute("COMMIT")
    except BaseException:
        with suppress(OSError):
            old_copy.unlink()
        raise
    if version == 1:
        _convert_clock_files(path)
    return old_copy if is_older else None


def _copy(path: Path, target: Path) -> None:
    """The copy takes its name only once it is whole. The next upgrade replaces one that a kill cut off."""
    draft = target.with_name(".sweeper-upgrade")
    draft.unlink(missing_ok=True)
    try:
        draft.touch(exist_ok=False)
        with suppress(OSError):
            draft.chmod(path.stat().st_mode & 0o777)
        # Through SQLite, because on Unix closing the file by any other way would drop this process's lock.
        with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(draft)) as copy:
            source.backup(copy)
        os.replace(draft, target)
    finally:
        draft.unlink(missing_ok=True)


def _convert_clock_files(database: Path) -> None:
    """Beside a database of version 1, a file held each running game's clock, or said that it had ended."""
    for path in database.parent.glob(".clock-*"):
        with suppress(OSError):
            lease, noted = Lease(database, path.name.removeprefix(".clock-")), path.read_bytes()
            if noted.startswith(b"ended"):
                lease.mark_ended()
            elif noted[:13].isdigit():
                lease.set_clock(int(noted[:13]))
            path.unlink()
