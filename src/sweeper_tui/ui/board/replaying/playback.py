"""Playing a game back: running, pausing and speed."""

from collections.abc import Callable
from functools import partial

from sweeper_tui.session.clock import Clock
from sweeper_tui.ui.bindings import Actions
from sweeper_tui.wording.i18n import _

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16, 32)


class Playback:
    def __init__(self, clock: Clock, advance: Callable[[float], object], *, playing: bool) -> None:
        """`advance` lets so many milliseconds of the game's own time pass."""
        self.playing = playing
        self.speed: float = 1
        self._clock, self._advance = clock, advance
        self._ticked_at = clock.seconds()
        self.actions: Actions = {
            **dict.fromkeys(("faster", "up"), partial(self._change_speed, 1)),
            **dict.fromkeys(("slower", "down"), partial(self._change_speed, -1)),
        }

    def toggle(self) -> None:
        self.playing, self._ticked_at = not self.playing, self._clock.seconds()

    def pause(self) -> None:
        self.playing = False

    def tick(self) -> None:
        now = self._clock.seconds()
        if self.playing:
            self._advance((now - self._ticked_at) * 1000 * self.speed)
        self._ticked_at = now

    def seconds_for(self, milliseconds: float) -> float | None:
        """How long this much of the game's time takes, unless it is paused."""
        return max(milliseconds, 0) / 1000 / self.speed if self.playing else None

    @property
    def state(self) -> str:
        speed = f"{self.speed:g}x" if self.playing or self.speed != 1 else ""
        return speed if self.playing else f"{_('paused')} {speed}".rstrip()

    def _change_speed(self, way: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + way, 0), len(SPEEDS) - 1)]
