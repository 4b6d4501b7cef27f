"""Damaged databases: telling one from a sound one, moving it aside, and saving what can be read of it."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from sweeper_tui.engine.errors import InputError
from sweeper_tui.formats.disk import naming
from sweeper_tui.records import LARGEST_NUMBER
from sweeper_tui.storage import schema

_PRIMARY_CODE_MASK = 0xFF
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_SURROUNDINGS = (
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM),
    *(sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_NOMEM, sqlite3.SQLITE_PROTOCOL),
)
_ESSENTIAL_TABLES = {"tables", "games", "replays"}
_TABLES_WITH_TEXT = {"games", "saved_games", "daily_attempts", "remembered", "players", "logins"}
_PAGE_COUNT_OFFSET, _UNKNOWN_PAGE_COUNT = 28, bytes(4)
# No stored game is smaller. It bounds the row numbers worth trying when a table can't be read through.
_LEAST_GAME_BYTES = 100


class UnusableError(InputError):
    """Nothing at all can be read from the file."""


def too_new() -> UnusableError:
    return UnusableError("The database is from a newer version of the game.")


def not_ours() -> UnusableError:
    return UnusableError("The database is damaged, or is not this game's.")


def check_values(*, texts: Iterable[object] = (), numbers: Iterable[object] = ()) -> None:
    """Stop what was read from a damaged row here, where the database can still be blamed for it."""
    for text in texts:
        if type(text) is not str:
            raise TypeError(text)
    for number in numbers:
        if type(number) is not int or not 0 <= number <= LARGEST_NUMBER:
            raise TypeError(number)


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
    for table in schema.columns(db).keys() & _TABLES_WITH_TEXT:
        for _row in db.execute(f"SELECT * FROM {table}"):
            pass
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


def salvage(path: Path, scratch: Path, clean: Connection) -> bool:
    """Fill the empty database `clean`, and return whether nothing had to be left out."""
    copy = _copy(path, scratch / "source.db")
    with closing(sqlite3.connect(copy)) as source:
        try:
            is_schema_whole = _load_schema(source)
            owner, version = schema.marks(source)
            if owner == schema.APPLICATION_ID and version > schema.VERSION:
                raise too_new()
            found, version = schema.columns(source), schema.version_of_tables(source)
        except (sqlite3.Error, UnicodeError) as error:
            raise not_ours() from error
        schema.migrate(clean, 0, version)
        wanted = schema.columns(clean)
        usable = {table for table, columns in wanted.items() if set(columns) <= set(found.get(table, ()))}
        if not usable >= _ESSENTIAL_TABLES:
            raise not_ours()
        most_rows = copy.stat().st_size // _LEAST_GAME_BYTES
        whole = [_copy_table(source, clean, table, wanted[table], most_rows) for table in usable]
    schema.migrate(clean, version)
    return is_schema_whole and all(whole) and usable >= wanted.keys() & found.keys()


def _load_schema(source: Connection) -> bool:
    """Load what can be read of the list of tables and indexes, and return whether that was all of it."""
    try:
        source.execute("SELECT 1 FROM sqlite_master").fetchall()
    except sqlite3.DatabaseError:
        source.execute("PRAGMA writable_schema = ON")  # or one broken entry makes every table unreadable
        return False
    return True


def _copy(path: Path, copy: Path) -> Path:
    """Opening the file itself could change it, by undoing a write that was cut short."""
    with naming(path):
        shutil.copyfile(path, copy)
        for companion in ("-journal", "-wal"):
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{path}{companion}", f"{copy}{companion}")
        # SQLite refuses a whole file that is shorter than its header says, but not one that doesn't say.
        with copy.open("r+b") as file:
            file.seek(_PAGE_COUNT_OFFSET)
            file.write(_UNKNOWN_PAGE_COUNT)
    return copy


def _copy_table(
    source: Connection, clean: Connection, table: str, columns: list[str], most_rows: int
) -> bool:
    """The clean table's own checks turn away odd rows."""
    select = f"SELECT {', '.join(columns)} FROM {table} NOT INDEXED"
    insert = f"INSERT OR IGNORE INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
    # On Windows, a cursor that isn't closed keeps the copy from being deleted.
    with closing(source.cursor()) as cursor:
        with suppress(sqlite3.DatabaseError):
            copied = clean.executemany(insert, cursor.execute(select)).rowcount
            return bool(copied == cursor.execute(f"SELECT count(*) FROM {table} NOT INDEXED").fetchone()[0])
        clean.executemany(insert, _row_by_row(cursor, select, most_rows))
    return False


def _row_by_row(cursor: sqlite3.Cursor, select: str, most_rows: int) -> Iterator[Sequence[Any]]:
    for number in range(1, most_rows):
        with suppress(sqlite3.DatabaseError):
            yield from cursor.execute(f"{select} WHERE rowid = ?", [number]).fetchall()
