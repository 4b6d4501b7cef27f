"""Writing to the database in the background, in order, and again until it works."""

import threading
import time
from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from sweeper_tui.engine.errors import InputError
from sweeper_tui.storage.database import Database, StorageError

if TYPE_CHECKING:
    from sqlite3 import Connection

T = TypeVar("T")

RETRY_SECONDS = 1.0
# How long results may wait at exit, when many games are taking turns at the database.
CLOSING_SECONDS = 3.0


class Job(Generic[T]):
    def __init__(self, change: "Callable[[Connection], T]", precious: bool) -> None:
        self.change = change
        self.precious = precious
        self.done = False
        self.value: T | None = None


class Writer:
    """No key waits for the disk, and a locked or full one only delays what is written."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._jobs: dict[Hashable, Job[Any]] = {}
        self._changed = threading.Condition()
        self._thread: threading.Thread | None = None
        self._closing_at: float | None = None
        self._refusal: StorageError | None = None
        self._overdue = False
        self._bug: Exception | None = None

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    @property
    def problem(self) -> StorageError | None:
        """Why something that should be written by now isn't."""
        if self._overdue and not self._refusal:
            return StorageError(self._database.path, InputError("The database is busy."))
        return self._refusal

    def submit(
        self, change: "Callable[[Connection], T]", *, key: Hashable = None, precious: bool = True
    ) -> Job[T]:
        """Queue a change. It replaces a waiting one with the same key."""
        job = Job(change, precious)
        with self._changed:
            self._jobs.pop(key, None)
            self._jobs[job if key is None else key] = job
            self._changed.notify_all()
        if self._thread is None:
            self._thread = threading.Thread(target=self._work, name="writer", daemon=True)
            self._thread.start()
        return job

    def settle(self, seconds: float) -> None:
        """Wait until everything is written, or else until there is a `problem` to tell of."""
        with self._changed:
            if not self._changed.wait_for(lambda: not self._jobs or self._refusal, seconds):
                self._overdue = True
        self.raise_any_bug()

    def close(self) -> "list[Callable[[Connection], object]]":
        """Write what is left. Returns the precious changes that the database still refused."""
        with self._changed:
            self._closing_at = time.monotonic() + CLOSING_SECONDS
            self._changed.notify_all()
        if self._thread:
            self._thread.join()
        left, self._jobs = self._jobs, {}
        return [job.change for job in left.values() if job.precious]

    def raise_any_bug(self) -> None:
        """Raise in this thread what a change has raised in the background."""
        bug, self._bug = self._bug, None
        if bug:
            raise bug

    def _work(self) -> None:
        while self._write_next():
            pass

    def _write_next(self) -> bool:
        with self._changed:
            self._changed.wait_for(lambda: self._jobs or self._closing_at)
            if not self._jobs:
                return False
            key, job = next(iter(self._jobs.items()))
            closing_at = self._closing_at
        try:
            job.value = self._database.write(job.change)
            job.done = True
        except StorageError as error:
            with self._changed:
                self._refusal = error
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._closing_at, RETRY_SECONDS)
                precious = any(waiting.precious for waiting in self._jobs.values())
            return closing_at is None or (precious and error.locked and time.monotonic() < closing_at)
        except Exception as error:
            self._bug = error  # trying again can't help, and must not hold up the changes behind it
        with self._changed:
            if self._jobs.get(key) is job:
                del self._jobs[key]
            self._overdue = bool(self._jobs and self.problem)
            self._refusal = None
            self._changed.notify_all()
        return True
