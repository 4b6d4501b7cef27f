"""Opening the database: transactions, migrations, and what to do when it can't be used."""

import errno
import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from sqlite3 import Connection as Connection  # for the layers that pass queries on, but may not use SQLite
from typing import Concatenate, ParamSpec, TypeVar

from sweeper_tui.engine.errors import InputError, Message
from sweeper_tui.storage import damage, schema, upgrading

P = ParamSpec("P")
T = TypeVar("T")

_IN_MEMORY = ":memory:"


class StorageError(InputError):
    """The database can't be used just now. Nothing in it has changed."""

    def __init__(self, path: Path, cause: InputError) -> None:
        super().__init__("{file}: {problem}", file=path, problem=cause)
        self.path, self.cause = path, cause

    @property
    def locked(self) -> bool:
        return _is_lock(self.__cause__)


class _ForeignError(Exception):
    """The file is a database, but not marked as this game's."""


class Database:
    """Runs each query in a transaction, on a connection of its own.

    That costs a fraction of a millisecond. In return any thread may call, and a file that another game
    has replaced or upgraded meanwhile is noticed.
    """

    def __init__(
        self,
        path: Path,
        *,
        replaces_damaged: bool = False,
        timeout: float = 10.0,
        write_timeout: float | None = None,
        on_upgrade: Callable[[Message], object] = lambda _news: None,
    ) -> None:
        """The timeouts are the seconds to wait for another program's lock.

        `on_upgrade` is told, in whichever thread did it, that an older database has been upgraded.
        """
        self.path = path
        self.set_aside_as: Path | None = None
        self._replaces_damaged = replaces_damaged
        self._on_upgrade = on_upgrade
        self._timeout, self._write_timeout = timeout, write_timeout or timeout

    def read(self, query: "Callable[Concatenate[Connection, P], T]", *args: P.args, **kwargs: P.kwargs) -> T:
        """Answer a query. A database that doesn't exist yet reads as an empty one, and is not created."""
        return self._attempt(lambda db: query(db, *args, **kwargs), writing=False)

    def write(
        self, change: "Callable[Concatenate[Connection, P], T]", *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Make a change, whole or not at all."""
        return self._attempt(lambda db: change(db, *args, **kwargs), writing=True)

    def read_empty(
        self, query: "Callable[Concatenate[Connection, P], T]", *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """The answer that a new database would give."""
        return _read_empty(lambda db: query(db, *args, **kwargs))

    def _attempt(self, work: "Callable[[Connection], T]", *, writing: bool) -> T:
        try:
            return self._on_sound_file(work, writing, self._replaces_damaged)
        except Exception as error:
            if damage.is_outside(error):
                raise StorageError(self.path, self._cause(error)) from error
            raise

    def _on_sound_file(self, work: "Callable[[Connection], T]", writing: bool, may_replace: bool) -> T:
        try:
            status = self.path.stat()
        except FileNotFoundError:
            if not writing:
                return _read_empty(work)
            self._create()
            status = self.path.stat()
        try:
            return self._transact(work, writing)
        except Exception as error:
            foreign = isinstance(error, _ForeignError)
            if not (foreign or damage.explains(error, self.path, status, self._timeout)):
                raise
            if not may_replace:
                raise StorageError(self.path, damage.not_ours()) from error
        self.set_aside_as = damage.set_aside(self.path, status, self._timeout) or self.set_aside_as
        return self._on_sound_file(work, writing, may_replace=False)

    def _create(self) -> None:
        """SQLite would make it 0644 whatever the umask, and so keep a group from sharing it."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            self.path.touch(exist_ok=False)

    def _transact(self, work: "Callable[[Connection], T]", writing: bool) -> T:
        timeout = self._write_timeout if writing else self._timeout
        with closing(sqlite3.connect(self.path, timeout=timeout, isolation_level=None)) as db:
            # A deferred transaction that goes on to write fails at once if another game has the lock.
            db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            if not schema.is_current(db):
                self._version(db)
                db.execute("ROLLBACK")
                try:
                    self._upgrade(db)
                except (sqlite3.OperationalError, OSError) as error:
                    if writing or not damage.is_outside(error):
                        raise
                    return self._read_upgraded_copy(db, work)
                db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            result = work(db)
            if writing:
                db.execute("COMMIT")
            return result

    def _upgrade(self, db: "Connection") -> None:
        db.execute("BEGIN IMMEDIATE")
        version = self._version(db)  # asked again, as another game may have been first
        if old_copy := upgrading.upgrade(db, self.path, version):
            self._on_upgrade(
                Message("The database was upgraded. The old one is kept as {path}", path=old_copy)
            )

    def _read_upgraded_copy(self, db: "Connection", work: "Callable[[Connection], T]") -> T:
        """An older database can be read even where it can't be written."""
        db.rollback()
        with closing(sqlite3.connect(_IN_MEMORY, isolation_level=None)) as copy:
            db.backup(copy)
            schema.migrate(copy, self._version(copy), for_one_read=True)
            return work(copy)

    def _version(self, db: "Connection") -> int:
        owner, version = schema.marks(db)
        if owner == schema.APPLICATION_ID and version > 0:
            if version > schema.VERSION:
                raise StorageError(self.path, damage.too_new())
            return version
        if not (version or db.execute("SELECT 1 FROM sqlite_master").fetchone()):
            return 0
        # One that was restored with the sqlite3 shell has lost both marks.
        if owner or version or not damage.has_our_tables(db):
            raise _ForeignError
        return schema.version_of_tables(db)

    def _cause(self, error: Exception) -> InputError:
        name, number = getattr(error, "sqlite_errorname", ""), getattr(error, "errno", None)
        if _is_lock(error):
            return InputError("The database is locked by another program.")
        if name == "SQLITE_FULL" or number in (errno.ENOSPC, errno.EDQUOT):
            return InputError("The disk is full.")
        # SQLite doesn't say why it couldn't create the file.
        uncreatable = name == "SQLITE_CANTOPEN" and not os.access(self.path.parent, os.W_OK)
        if name.startswith("SQLITE_READONLY") or number in (errno.EACCES, errno.EROFS) or uncreatable:
            return InputError("The database or its folder is read-only.")
        cause = error.strerror if isinstance(error, OSError) else error
        return InputError("The database can't be used: {cause}", cause=cause)


def _read_empty(work: "Callable[[Connection], T]") -> T:
    with closing(sqlite3.connect(_IN_MEMORY)) as db:
        _new_database().backup(db)
        return work(db)


@cache
def _new_database() -> "Connection":
    """Copying it is many times quicker than making another."""
    db = sqlite3.connect(_IN_MEMORY, isolation_level=None, check_same_thread=False)
    schema.migrate(db, 0)
    return db


def _is_lock(error: BaseException | None) -> bool:
    return str(getattr(error, "sqlite_errorname", "")).startswith("SQLITE_BUSY")
