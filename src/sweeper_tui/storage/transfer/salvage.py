"""A clean, up-to-date copy of whatever can be read from another database.

It goes by the tables that are there, so a copy that the sqlite3 shell made or changed serves as well.
"""

import shutil
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from sweeper_tui.formats.disk import naming
from sweeper_tui.storage import schema
from sweeper_tui.storage.database import from_newer_version, not_ours

_ESSENTIAL_TABLES = {"tables", "games", "replays"}
_PAGE_COUNT_OFFSET, _UNKNOWN_PAGE_COUNT = 28, bytes(4)
# No stored game is smaller. It bounds the row numbers worth trying when a table can't be read through.
_LEAST_GAME_BYTES = 100


def salvage(path: Path, scratch: Path, clean: Connection) -> bool:
    """Fill the empty database `clean`, and return whether nothing had to be left out."""
    copy = _copy(path, scratch / "source.db")
    with closing(sqlite3.connect(copy)) as source:
        try:
            owner, version = schema.marks(source)
            if owner == schema.APPLICATION_ID and version > schema.VERSION:
                raise from_newer_version(path)
            found, version = schema.columns(source), schema.version_of_tables(source)
        except (sqlite3.Error, UnicodeError) as error:
            raise not_ours(path) from error
        schema.migrate(clean, 0, version)
        wanted = schema.columns(clean)
        usable = {table for table, columns in wanted.items() if set(columns) <= set(found.get(table, ()))}
        if not usable >= _ESSENTIAL_TABLES:
            raise not_ours(path)
        most_rows = copy.stat().st_size // _LEAST_GAME_BYTES
        whole = [_copy_table(source, clean, table, wanted[table], most_rows) for table in usable]
    schema.migrate(clean, version)
    return all(whole) and usable >= wanted.keys() & found.keys()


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
