"""The database as screens use it: a fault becomes a message, and the game goes on."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar

from sweeper_tui.engine.errors import InputError
from sweeper_tui.records import Table
from sweeper_tui.screens.notices import Notices
from sweeper_tui.storage.database import Database, StorageError

if TYPE_CHECKING:
    from sweeper_tui.storage.database import Connection
    from sweeper_tui.storage.writer import Job, Writer

P = ParamSpec("P")
T = TypeVar("T")

# How long a screen waits for the database before it says that there is a problem.
PATIENCE_SECONDS = 1.0


class Store:
    def __init__(self, path: Path, notices: Notices) -> None:
        self.database = Database(path, replaces_damaged=True, patience=PATIENCE_SECONDS)
        self._notices = notices
        self._writer: Writer | None = None

    @property
    def writer(self) -> "Writer":
        if self._writer is None:
            from sweeper_tui.storage.writer import Writer

            self._writer = Writer(self.database)
        return self._writer

    @property
    def writing(self) -> bool:
        return self._writer is not None and self._writer.busy

    @property
    def unsaved(self) -> StorageError | None:
        return self._writer.problem if self._writer else None

    def read(self, query: "Callable[Concatenate[Connection, P], T]", *args: P.args, **kwargs: P.kwargs) -> T:
        """If the database can't be read, the player is told and the answer is an empty database's."""
        self.settle()
        try:
            return self.database.read(query, *args, **kwargs)
        except StorageError as error:
            self._notices.add(error)
            return self.database.read_empty(query, *args, **kwargs)
        finally:
            self.report_damage()

    def write(
        self, change: "Callable[Concatenate[Connection, P], T]", *args: P.args, **kwargs: P.kwargs
    ) -> "Job[T]":
        """Make a change and wait for it. If the database refuses, it is tried again in the background."""
        job = self.writer.submit(lambda db: change(db, *args, **kwargs))
        self.settle()
        return job

    def settle(self) -> None:
        if self._writer:
            self._writer.settle(PATIENCE_SECONDS)

    def remember_difficulty(self, table: Table) -> None:
        def remember(db: "Connection") -> None:
            from sweeper_tui.storage import remembered

            remembered.set_difficulty(db, table)

        self.writer.submit(remember, key="difficulty", precious=False)

    def report_damage(self) -> None:
        """The writer's thread may be the one to set a damaged database aside, so each frame looks too."""
        if aside := self.database.set_aside_as:
            self.database.set_aside_as = None
            kept = InputError("The database was damaged. It is kept, untouched, as {path}", path=aside)
            self._notices.add(kept, again_at_exit=True)

    def close(self) -> None:
        """Finish writing, and rescue what the database still refuses."""
        if self._writer and (refused := self._writer.close()):
            from sweeper_tui.storage.rescue import rescue

            self._notices.at_exit += filter(None, [self.unsaved, rescue(refused, self.database.path)])
        self.report_damage()
        if self._writer:
            self._writer.raise_any_bug()
