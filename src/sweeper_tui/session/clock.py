"""Time, as a game needs it."""

import time


class Clock:
    """Real time. Tests put their own in its place."""

    def seconds(self) -> float:
        # time.monotonic moves in steps of 16 ms on Windows before Python 3.13.
        return time.perf_counter()

    def unix_ms(self) -> int:
        return time.time_ns() // 1_000_000

    def utc_day(self) -> str:
        return time.strftime("%Y-%m-%d", time.gmtime(self.unix_ms() // 1000))


class Stopwatch:
    """Elapsed time that can be stopped and started again."""

    def __init__(self, clock: Clock, elapsed_ms: int = 0) -> None:
        self._clock = clock
        self._banked_ms: float = elapsed_ms
        self._running_since: float | None = None

    @property
    def running(self) -> bool:
        return self._running_since is not None

    @property
    def elapsed_ms(self) -> int:
        return round(self._exact_ms())

    def start(self) -> None:
        if self._running_since is None:
            self._running_since = self._clock.seconds()

    def stop(self, at_ms: int | None = None) -> None:
        self._banked_ms, self._running_since = self._exact_ms() if at_ms is None else at_ms, None

    def _exact_ms(self) -> float:
        if self._running_since is None:
            return self._banked_ms
        return self._banked_ms + (self._clock.seconds() - self._running_since) * 1000
