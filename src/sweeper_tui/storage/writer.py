"""Writing to the database in the background, in order, and again until it works."""

import threading
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from sweeper_tui.storage.database import Database, StorageError

if TYPE_CHECKING:
    from sqlite3 import Connection

T = TypeVar("T")

RETRY_SECONDS = 1.0


class Job(Generic[T]):
    def __init__(self, change: "Callable[[Connection], T]", precious: bool) -> None:
        self.change = change
        self.precious = precious
        self.done = False
        self.value: T | None = None


class Writer:
    """No key waits for the disk, and a locked or full one only delays what is written."""

    def __init__(self, database: Database) -> None:
        self.problem: StorageError | None = None
        self._database = database
        self._jobs: dict[Hashable, Job[Any]] = {}
        self._changed = threading.Condition()
        self._thread: threading.Thread | None = None
        self._closing = False
        self._crash: BaseException | None = None

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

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
        """Wait until everything is written, a write has failed, or the time is up."""
        with self._changed:
            self._changed.wait_for(lambda: not self._jobs or self.problem or self._crash, seconds)
        if self._crash:
            raise self._crash

    def close(self) -> Path | None:
        """Write what is left. If the database still refuses, write it to a new one and return its path."""
        with self._changed:
            self._closing = True
            self._changed.notify_all()
        if self._thread:
            self._thread.join()
        left = [job for job in self._jobs.values() if job.precious]
        if not left:
            return None
        import tempfile

        rescue = Database(Path(tempfile.mkdtemp(prefix="sweeper-unsaved-"), self._database.path.name))
        for job in left:
            rescue.write(job.change)
        return rescue.path

    def _work(self) -> None:
        try:
            while self._write_next():
                pass
        except BaseException as error:
            with self._changed:
                self._crash = error
                self._changed.notify_all()

    def _write_next(self) -> bool:
        with self._changed:
            self._changed.wait_for(lambda: self._jobs or self._closing)
            if not self._jobs:
                return False
            key, job = next(iter(self._jobs.items()))
            last_chance = self._closing
        try:
            job.value = self._database.write(job.change)
        except StorageError as error:
            with self._changed:
                self.problem = error
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._closing, RETRY_SECONDS)
            return not last_chance
        with self._changed:
            job.done = True
            self.problem = None
            if self._jobs.get(key) is job:
                del self._jobs[key]
            self._changed.notify_all()
        return True
