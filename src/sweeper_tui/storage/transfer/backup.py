"""A whole, consistent copy of the database, even while games are writing to it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory

from sweeper_tui.engine.errors import InputError
from sweeper_tui.formats.disk import naming
from sweeper_tui.storage.database import Database
from sweeper_tui.storage.unfinished import saves


def write(database: Database, path: Path) -> None:
    """The copy takes the name only once it is whole."""
    target = Path(os.path.realpath(path))
    with naming(path):
        scratch = TemporaryDirectory(prefix=".sweeper-", dir=target.parent)
    with scratch as folder:
        draft = Path(folder, "sweeper.db")
        database.read(_copy, database.path, draft, path)
        with naming(path):
            os.replace(draft, target)


def _copy(db: Connection, source: Path, draft: Path, shown_as: Path) -> None:
    try:
        with closing(sqlite3.connect(draft)) as copy, copy:
            db.backup(copy)
            saves.catch_up(copy, source)
    except sqlite3.OperationalError as error:
        raise InputError("{file}: {problem}", file=shown_as, problem=error) from error
