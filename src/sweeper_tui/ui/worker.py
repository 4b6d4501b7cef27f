"""Work that may outlast a frame. It runs in a thread, so that keys stay alive, and it can be cancelled."""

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
    """Raised inside a job, by its reporter, to stop it."""


class Task(Generic[T]):
    """One job, from its start until its answer is handed over. `Worker.start` explains the fields."""

    def __init__(
        self,
        label: str,
        job: Callable[[Reporter], T],
        then: Callable[[T], object],
        holds: Container[str],
        *,
        always: bool,
        clock: Callable[[], float],
    ) -> None:
        self.label, self.job, self.then, self.holds, self.always = label, job, then, holds, always
        self.clock, self.started_at = clock, clock()
        self.share: float | None = None  # how much of the job is done, if it says
        self.cancelled = False
        self.finish: Callable[[], object] | None = None  # once the job ends, hands over its answer or error

    @property
    def is_slow(self) -> bool:
        """Whether the screen should say that it is working. A task with no label works unseen."""
        return bool(self.label) and self.clock() >= self.started_at + PROGRESS_SECONDS

    def run(self) -> None:
        if self.cancelled and not self.always:
            return
        try:
            # Not a closure over `self`, whose circle would leave a huge answer to the garbage collector.
            self.finish = partial(self.then, self.job(self._report))
        except _CancelledError:
            pass
        except Exception as error:
            self.finish = partial(_raise, error)

    def _report(self, done: int, total: int) -> None:
        if self.cancelled:
            raise _CancelledError
        self.share = done / total if total else None


class Worker:
    """Runs one task at a time: starting another cancels the last, and so does leaving the screen."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self.task: Task[Any] | None = None
        self.wake: Callable[[], object] = lambda: None  # ends the event loop's wait, from the job's thread
        self.grace: float | None = _GRACE_SECONDS  # None waits for every answer
        self._clock = clock
        # A cancelled job runs on until it next reports. Several at once would slow the keys.
        self._one_at_a_time = Lock()
        self._must_finish: list[Thread] = []

    def start(
        self,
        label: str,
        job: Callable[[Reporter], T],
        then: Callable[[T], object],
        holds: Container[str] = (),
        *,
        always: bool = False,
    ) -> None:
        """Run `job` in the background, and give its answer to `then` back in the event loop.

        The job must touch nothing that a key can change. Its reporter raises once it is cancelled.
        A key for an action in `holds` waits for the answer, so that what it does never depends on timing.
        A job that stores something is marked `always`: it runs even if it is cancelled or the program ends.
        """
        self.cancel()
        self.task = Task(label, job, then, holds, always=always, clock=self._clock)
        self._launch(self.task)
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

    def close(self) -> None:
        """Wait for the jobs that must `always` run, before the program ends."""
        self.cancel()
        for thread in self._must_finish:
            thread.join()

    def _launch(self, task: Task[Any]) -> None:
        thread = Thread(target=self._run_in_turn, args=[task], name="worker", daemon=True)
        thread.start()
        if task.always:
            self._must_finish = [*filter(Thread.is_alive, self._must_finish), thread]
        if task.label or self.grace is None:  # no frame is held back for a task that works unseen
            thread.join(self.grace)

    def _run_in_turn(self, task: Task[Any]) -> None:
        with self._one_at_a_time:
            task.run()
        if not task.cancelled:
            self.wake()


def _raise(error: Exception) -> None:
    raise error
