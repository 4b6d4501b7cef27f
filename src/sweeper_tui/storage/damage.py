"""Telling a damaged database from a sound one, and moving it out of the way."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from sweeper_tui.engine.errors import InputError
from sweeper_tui.storage import schema

_PRIMARY_CODE_MASK = 0xFF
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_SURROUNDINGS = (
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM),
    *(sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_NOMEM, sqlite3.SQLITE_PROTOCOL),
)


def _error_code(error: Exception) -> int | None:
    code: int | None = getattr(error, "sqlite_errorcode", None)
    return code and code & _PRIMARY_CODE_MASK


def is_outside(error: Exception) -> bool:
    """Whether the fault is in the disk or another program, and so may pass."""
    return isinstance(error, OSError) or _error_code(error) in _SURROUNDINGS


def explains(error: Exception, path: Path, opened: os.stat_result, timeout: float) -> bool:
    """Whether `error` arose because the file that was `opened` is damaged.

    SQLite notices broken pages, but a changed byte within a row surfaces as any exception at all. So does
    a bug of ours, which must never cost the player a sound database: hence the full check.
    """
    if is_outside(error) or isinstance(error, InputError):
        return False
    # If the file has gone by the end of the check, another game has found the same damage.
    return _error_code(error) in _DAMAGE or not (_is_sound(path, timeout) and _is_file(path, opened))


def _is_sound(path: Path, timeout: float) -> bool:
    with closing(sqlite3.connect(path, timeout=timeout)) as db:
        try:
            return has_our_tables(db) and _passes_checks(db)
        except (sqlite3.Error, UnicodeError) as error:
            if is_outside(error):
                raise
            return False


def has_our_tables(db: sqlite3.Connection) -> bool:
    """Columns, indexes or views that the player has added do no harm."""
    with closing(sqlite3.connect(":memory:")) as new:
        schema.migrate(new, 0, schema.version_of_tables(db))
        indexes = "SELECT name FROM sqlite_master WHERE type = 'index'"
        found = schema.columns(db)
        return set(new.execute(indexes)) <= set(db.execute(indexes).fetchall()) and all(
            set(columns) <= set(found.get(table, ())) for table, columns in schema.columns(new).items()
        )


def _passes_checks(db: sqlite3.Connection) -> bool:
    # SQLite doesn't check that text is UTF-8, but fetching it does.
    for table, columns in [("games", "uid, name"), ("saved_games", "uid"), ("daily_attempts", "uid")]:
        db.execute(f"SELECT {columns} FROM {table}").fetchall()
    db.execute("SELECT * FROM remembered").fetchall()
    verdict = db.execute("PRAGMA integrity_check(1)").fetchone()
    return verdict == ("ok",) and not db.execute("PRAGMA foreign_key_check").fetchone()


def set_aside(path: Path, damaged: os.stat_result, timeout: float) -> Path | None:
    """Rename the `damaged` file, unless another game just has, and return its new path."""
    # Without a lock, the second of two games could move away the new database that the first has just made.
    # SQLite's own lock, on an empty file, is portable and ends with the process that holds it.
    lock_path = path.with_name(".sweeper-lock")
    with suppress(FileExistsError):
        lock_path.touch(exist_ok=False)  # SQLite would keep a group from writing to it
    with closing(sqlite3.connect(lock_path, timeout=timeout)) as lock:
        lock.execute("BEGIN IMMEDIATE")
        if not _is_file(path, damaged):
            earlier = path.parent.glob("sweeper-damaged-*.db")
            return next((aside for aside in earlier if _is_file(aside, damaged)), None)
        aside = dated_name(path.parent, "damaged")
        os.rename(path, aside)
        with suppress(FileNotFoundError):
            os.rename(f"{path}-journal", f"{aside}-journal")
        return aside


def dated_name(folder: Path, label: str) -> Path:
    return folder / f"sweeper-{label}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}.db"


def _is_file(path: Path, status: os.stat_result) -> bool:
    try:
        return os.path.samestat(path.stat(), status)
    except FileNotFoundError:
        return False
