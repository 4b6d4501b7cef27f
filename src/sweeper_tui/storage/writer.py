"""Writing to the database in the background, in order, and again until it works."""

import threading
import time
from collections.abc import Callable, Hashable
from sqlite3 import Connection
from typing import Any, Generic, TypeVar

from sweeper_tui.engine.errors import InputError
from sweeper_tui.storage.database import Database, StorageError
from sweeper_tui.storage.transfer.rescue import Rescue

T = TypeVar("T")

RETRY_SECONDS = 0.5
# How long results may wait at exit, when many games are taking turns at the database.
CLOSING_SECONDS = 3.0


class Job(Generic[T]):
    """One change in the writer's queue, and its result. A `durable` one is rescued if it is refused."""

    def __init__(self, change: "Callable[[Connection], T]", durable: bool) -> None:
        self.change = change
        self.durable = durable
        self.rescued = False
        self.done = False
        self.value: T | None = None


class Writer:
    """No key waits for the disk, and a locked or full one only delays what is written.

    Meanwhile the durable changes are also made in a rescue file, so that even a kill loses none.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self.rescue = Rescue(database.path)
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
        self, change: "Callable[[Connection], T]", *, key: Hashable = None, durable: bool = True
    ) -> Job[T]:
        """Queue a change. It replaces a waiting one with the same key."""
        job = Job(change, durable)
        with self._changed:
            self._jobs.pop(key, None)
            self._jobs[job if key is None else key] = job
            self._changed.notify_all()
        if self._thread is None:
            self._thread = threading.Thread(target=self._work, name="writer", daemon=True)
            self._thread.start()
        return job

    def flush(self, seconds: float) -> None:
        """Wait until everything is written, or else is rescued and there is a `problem` to tell of."""
        with self._changed:
            if not self._changed.wait_for(
                lambda: not self._jobs or (self._refusal and not self._has_unrescued), seconds
            ):
                self._overdue = True
        self.raise_any_bug()

    def close(self) -> bool:
        """Write what is left. Returns whether the database has taken every durable change."""
        with self._changed:
            self._closing_at = time.monotonic() + CLOSING_SECONDS
            self._changed.notify_all()
        if self._thread:
            self._thread.join()
        left, self._jobs = self._durable(), {}
        if left:
            self.rescue.keep([job.change for job in left])  # again, as another window may have taken the file
        return not left

    def _durable(self) -> list[Job[Any]]:
        with self._changed:
            return [job for job in self._jobs.values() if job.durable]

    @property
    def _has_unrescued(self) -> bool:
        return not all(job.rescued for job in self._durable())

    def _rescue_new_changes(self) -> None:
        if self._has_unrescued:
            waiting = self._durable()
            self.rescue.keep([job.change for job in waiting])
            for job in waiting:
                job.rescued = True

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
            self._rescue_new_changes()
            with self._changed:
                self._refusal = error
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._closing_at or self._has_unrescued, RETRY_SECONDS)
            return closing_at is None or bool(
                self._durable() and error.locked and time.monotonic() < closing_at
            )
        except Exception as error:
            self._bug = error  # trying again can't help, and must not hold up the changes behind it
        with self._changed:
            if self._jobs.get(key) is job:
                del self._jobs[key]
            if not self._durable():
                self.rescue.clear()
            self._overdue = bool(self._jobs and self.problem)
            self._refusal = None
            self._changed.notify_all()
        return True
