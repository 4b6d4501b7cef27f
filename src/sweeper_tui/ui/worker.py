"""Work that may outlast a frame. It runs in a thread, so that keys stay alive, and it can be cancelled."""

import time
from collections.abc import Callable, Container
from functools import partial
from threading import Lock, Thread
from typing import Any, Generic, TypeVar

from sweeper_tui.records import Reporter

T = TypeVar("T")


# Most jobs are done by then, and so are shown in the same frame as the key that asked for them.
_GRACE_SECONDS = 0.008
# How often the screen shows how far a job has got. A message that came any sooner would just flicker.
PROGRESS_SECONDS = 0.06


class _CancelledError(Exception):
    pass


class Task(Generic[T]):
    def __init__(self, label: str, then: Callable[[T], object], holds: Container[str]) -> None:
        self.label, self.holds = label, holds
        self.share: float | None = None
        self.cancelled = False
        self.finish: Callable[[], object] | None = None
        self._then = then
        self._slow_at = time.monotonic() + PROGRESS_SECONDS

    @property
    def is_slow(self) -> bool:
        """Whether the screen should say that it is working. A task with no label works unseen."""
        return bool(self.label) and time.monotonic() >= self._slow_at

    def run(self, job: Callable[[Reporter], T], wake: Callable[[], object], turn: Lock, always: bool) -> None:
        try:
            with turn:
                if not always:
                    self._report(0, 0)
                # Not a closure over `self`, whose circle would leave a huge answer to the garbage collector.
                self.finish = partial(self._then, job(self._report))
        except _CancelledError:
            pass
        except Exception as error:
            self.finish = _raiser(error)
        wake()

    def _report(self, done: int, total: int) -> None:
        if self.cancelled:
            raise _CancelledError
        self.share = done / total if total else None


class Worker:
    """One task at a time: starting another cancels the last, and so does leaving the screen."""

    def __init__(self) -> None:
        self.task: Task[Any] | None = None
        self.wake: Callable[[], object] = tuple  # ends the event loop's wait, from the job's thread
        self.grace: float | None = _GRACE_SECONDS  # None waits for every answer
        # A cancelled job runs on until it next reports. Several at once would slow the keys.
        self._turn = Lock()

    def start(
        self,
        label: str,
        job: Callable[[Reporter], T],
        then: Callable[[T], object],
        holds: Container[str] = (),
        *,
        always: bool = False,
    ) -> None:
        """`job` must touch nothing that a key can change. `then` gets its answer back in the event loop.

        Its reporter raises once it is cancelled. One that is cancelled before its turn runs only if `always`.
        A key for an action in `holds` waits for the answer, so that what it does never depends on timing.
        """
        self.cancel()
        self.task = task = Task(label, then, holds)
        thread = Thread(
            target=task.run, args=[job, self.wake, self._turn, always], name="worker", daemon=True
        )
        thread.start()
        thread.join(self.grace)
        self.deliver()

    def deliver(self) -> None:
        """Hand over the answer, or raise the job's error, if it is ready."""
        if self.task and (finish := self.task.finish):
            self.task = None
            finish()

    def cancel(self) -> None:
        if self.task:
            self.task.cancelled = True
            self.task = None


def _raiser(error: Exception) -> Callable[[], None]:
    def finish() -> None:
        raise error

    return finish
