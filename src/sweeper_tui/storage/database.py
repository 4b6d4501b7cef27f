"""Opening the database: transactions, migrations, and what to do when it can't be used."""

import os
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar

from sweeper_tui.engine.errors import InputError
from sweeper_tui.storage import schema

if TYPE_CHECKING:
    from sqlite3 import Connection as Connection

P = ParamSpec("P")
T = TypeVar("T")


class StorageError(InputError):
    """The database can't be used just now. Nothing in it has changed."""

    def __init__(self, path: Path, cause: InputError) -> None:
        super().__init__("{path}: {problem}", path=path, problem=cause)
        self.path, self.cause = path, cause


class _DamagedError(Exception):
    pass


class Database:
    """Runs each query in a transaction, on a connection of its own.

    That costs a fraction of a millisecond. In return any thread may call, and a file that another game
    has replaced or upgraded meanwhile is noticed.
    """

    def __init__(self, path: Path, *, replaces_damaged: bool = False, patience: float = 10.0) -> None:
        self.path = path
        self.set_aside_as: Path | None = None
        self._replaces_damaged = replaces_damaged
        self._patience = patience

    def read(self, query: "Callable[Concatenate[Connection, P], T]", *args: P.args, **kwargs: P.kwargs) -> T:
        """A database that doesn't exist yet reads as an empty one, and is not created."""
        return self._attempt(lambda db: query(db, *args, **kwargs), writing=False)

    def write(
        self, change: "Callable[Concatenate[Connection, P], T]", *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return self._attempt(lambda db: change(db, *args, **kwargs), writing=True)

    def read_empty(
        self, query: "Callable[Concatenate[Connection, P], T]", *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """The answer that a new database would give."""
        return self._transact(":memory:", lambda db: query(db, *args, **kwargs), writing=False)

    def _attempt(self, work: "Callable[[Connection], T]", *, writing: bool) -> T:
        import sqlite3

        try:
            if writing:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            identity = self._identity()
            try:
                return self._transact(self.path if writing or identity else ":memory:", work, writing)
            except _DamagedError:
                if not self._replaces_damaged:
                    raise
                self._set_aside(identity)
                return self._transact(self.path if writing else ":memory:", work, writing)
        except _DamagedError as error:
            raise not_ours(self.path) from error
        except (sqlite3.Error, OSError) as error:
            raise StorageError(self.path, _cause(error)) from error

    def _transact(self, location: Path | str, work: "Callable[[Connection], T]", writing: bool) -> T:
        import sqlite3

        try:
            with closing(sqlite3.connect(location, timeout=self._patience, isolation_level=None)) as db:
                # A deferred transaction that goes on to write fails at once if another game has the lock.
                db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                if self._version(db) < schema.VERSION:
                    db.execute("ROLLBACK")
                    db.execute("BEGIN IMMEDIATE")
                    self._migrate(db)
                result = work(db)
                db.execute("COMMIT")
                return result
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in (
                sqlite3.SQLITE_CORRUPT,
                sqlite3.SQLITE_NOTADB,
            ):
                raise _DamagedError from error
            raise

    def _version(self, db: "Connection") -> int:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if version > schema.VERSION:
            raise StorageError(self.path, InputError("The database is from a newer version of the game."))
        ours = db.execute("PRAGMA application_id").fetchone()[0] == schema.APPLICATION_ID and version > 0
        if not ours and (version or db.execute("SELECT 1 FROM sqlite_master").fetchone()):
            raise _DamagedError
        return version

    def _migrate(self, db: "Connection") -> None:
        # Asked again under the write lock, as another game may have got there first. The statements
        # run one by one because executescript would commit.
        for statements in schema.MIGRATIONS[self._version(db) :]:
            for statement in statements:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {schema.VERSION}")

    def _identity(self) -> tuple[int, int] | None:
        try:
            status = self.path.stat()
        except FileNotFoundError:
            return None
        return status.st_dev, status.st_ino

    def _set_aside(self, damaged: tuple[int, int] | None) -> None:
        if self._identity() != damaged:
            return  # another game has already done it
        aside = self.path.with_name(
            f"sweeper-damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}.db"
        )
        with suppress(FileNotFoundError):
            os.rename(self.path, aside)
            self.set_aside_as = aside
            os.rename(f"{self.path}-journal", f"{aside}-journal")


def not_ours(path: Path) -> StorageError:
    return StorageError(path, InputError("The database is damaged, or is not this game's."))


def _cause(error: Exception) -> InputError:
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith("SQLITE_BUSY"):
        return InputError("The database is locked by another program.")
    if name == "SQLITE_FULL":
        return InputError("The disk is full.")
    if name.startswith("SQLITE_READONLY") or isinstance(error, PermissionError):
        return InputError("The database or its folder is read-only.")
    cause = error.strerror if isinstance(error, OSError) else error
    return InputError("The database can't be used: {cause}", cause=cause)
