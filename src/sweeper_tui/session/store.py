"""The database as a running game uses it: a fault becomes a notice, and play goes on."""

from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from sweeper_tui.engine.errors import InputError, Message
from sweeper_tui.storage.database import Connection, Database, StorageError
from sweeper_tui.storage.transfer.rescue import recover, waiting_files
from sweeper_tui.storage.writer import Job, Writer

P = ParamSpec("P")
T = TypeVar("T")

# How long a read waits for a lock, and a screen for a slow write, before saying that there is a problem.
TIMEOUT_SECONDS = FLUSH_SECONDS = 1.0
# Short, so that a refused result is in a rescue file before it is shown. The writer tries again anyway.
WRITE_TIMEOUT_SECONDS = 0.05


class Notice(NamedTuple):
    """Something to tell the player, on whichever screen is showing."""

    message: Message
    is_problem: bool


class Notices:
    """The messages that are waiting to be shown."""

    def __init__(self) -> None:
        self.waiting: list[Notice] = []
        """The first is on screen, until a key is pressed."""
        self.at_exit: list[Message] = []
        """Printed once the terminal has been restored."""

    def add(self, message: Message, *, is_problem: bool = True, again_at_exit: bool = False) -> None:
        if all(str(message) != str(notice.message) for notice in self.waiting):
            self.waiting.append(Notice(message, is_problem))
        if again_at_exit:
            self.at_exit.append(message)


class Store:
    """A window's way to the database: it reads at once, and writes through a background queue."""

    def __init__(self, path: Path, notices: Notices) -> None:
        self.path = path
        self._open = partial(
            Database, path, timeout=TIMEOUT_SECONDS, on_upgrade=partial(notices.add, is_problem=False)
        )
        self.database = self._open(replaces_damaged=True, write_timeout=WRITE_TIMEOUT_SECONDS)
        self.unreadable = False  # whether the last read got an empty database's answer
        self._notices = notices
        self._writer: Writer | None = None

    @property
    def writing(self) -> bool:
        return self._writer is not None and self._writer.busy

    @property
    def unsaved(self) -> StorageError | None:
        """Why something that should be written by now isn't."""
        return self._writer.problem if self._writer else None

    def read(self, query: "Callable[Concatenate[Connection, P], T]", *args: P.args, **kwargs: P.kwargs) -> T:
        """Answer a query. If that fails, the player is told, and the answer is an empty database's."""
        self.flush()
        self.unreadable = False
        # While writes are failing, the screen says why already, and waiting for a lock would only freeze it.
        is_failing = self.unsaved is not None
        database = self._open(timeout=WRITE_TIMEOUT_SECONDS) if is_failing else self.database
        try:
            return database.read(query, *args, **kwargs)
        except StorageError as error:
            self.unreadable = True
            if not is_failing:
                self._notices.add(error)
            return self.database.read_empty(query, *args, **kwargs)
        finally:
            self.report_damage()

    def write_now(self, change: "Callable[[Connection], T]") -> T:
        """Make a change at once, or raise. For changes to stored rows, which no rescue file can hold."""
        self.flush()
        try:
            if self.unsaved:
                raise self.unsaved
            return self._open().write(change)
        except StorageError as error:
            raise InputError("Nothing was changed. {problem}", problem=error.cause) from error

    def submit(
        self, change: "Callable[[Connection], T]", *, key: Hashable = None, durable: bool = True
    ) -> "Job[T]":
        """Queue a change, in place of a waiting one with the same key. It is tried until it works."""
        if self._writer is None:
            self._writer = Writer(self.database)
        return self._writer.submit(change, key=key, durable=durable)

    def flush(self) -> None:
        """Wait until everything is written, or else is `unsaved`."""
        if self._writer:
            self._writer.flush(FLUSH_SECONDS)

    def recover(self) -> StorageError | None:
        """Merge what was rescued while the database refused it. Returns the cause, if it still does."""
        self.flush()
        if self.unsaved:
            return self.unsaved
        for file in waiting_files(self.path):
            try:
                self._notices.add(recover(file, self.database), is_problem=False)
            except InputError as error:
                return error if isinstance(error, StorageError) else StorageError(self.path, error)
        return None

    def report_damage(self) -> None:
        """Say if a damaged database has been set aside. Each frame asks, as the writer's thread may do it."""
        if aside := self.database.set_aside_as:
            self.database.set_aside_as = None
            kept = Message("The database was damaged. It is kept, untouched, as {path}", path=aside)
            self._notices.add(kept, again_at_exit=True)

    def close(self) -> None:
        """Finish writing, and say where anything that the database still refuses has gone."""
        if self._writer and not self._writer.close():
            if path := self._writer.rescue.path:
                fate = Message("No game is lost. The next launch adds those kept in {path}", path=path)
            else:
                fate = Message("No folder could be written to, so the last games are not saved.")
            self._notices.at_exit += filter(None, [self.unsaved, fate])
        self.report_damage()
        if self._writer:
            self._writer.raise_any_bug()
