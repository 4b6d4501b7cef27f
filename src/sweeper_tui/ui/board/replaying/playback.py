"""The one controller for a game that plays by itself on screen: running, pausing and speed."""

from functools import partial
from typing import Protocol

from sweeper_tui.session.clock import Clock
from sweeper_tui.ui.bindings import Actions
from sweeper_tui.wording.i18n import _

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16, 32)


class Playable(Protocol):
    """A game that moves on as its own time passes: a recorded one, or the solver's."""

    @property
    def at_end(self) -> bool: ...

    @property
    def ms_to_change(self) -> float | None:
        """How long until it looks different. None while it waits for the worker."""

    def pass_time(self, ms: float) -> None: ...

    def restart(self) -> None: ...


class Playback:
    """Runs a `Playable` by the clock. A screen adds `actions` to its own, and passes on its ticks."""

    def __init__(self, clock: Clock, source: Playable, *, playing: bool) -> None:
        self.playing = playing
        self.speed: float = 1
        self._clock, self._source = clock, source
        self._ticked_at = clock.seconds()
        self.actions: Actions = {
            **dict.fromkeys(("open", "pause"), self.toggle),
            **dict.fromkeys(("faster", "up"), partial(self._change_speed, 1)),
            **dict.fromkeys(("slower", "down"), partial(self._change_speed, -1)),
        }

    def toggle(self) -> None:
        """Pause or go on. At the end, start again."""
        self.playing = not self.playing
        self._ticked_at = self._clock.seconds()
        if self._source.at_end:
            self._source.restart()

    def pause(self) -> None:
        self.playing = False

    def tick(self) -> None:
        now = self._clock.seconds()
        if self.playing and self._source.ms_to_change is not None:
            self._source.pass_time((now - self._ticked_at) * 1000 * self.speed)
            self.playing = not self._source.at_end
        self._ticked_at = now

    def wake_in(self) -> float | None:
        """Seconds until `tick` has something to do."""
        ms = self._source.ms_to_change if self.playing else None
        return None if ms is None else max(ms, 0) / 1000 / self.speed

    @property
    def state(self) -> str:
        """For the header: the speed, and whether it is paused."""
        speed = f"{self.speed:g}x"
        if self.playing:
            return speed
        return _("paused") if self.speed == 1 else f"{_('paused')} {speed}"

    def _change_speed(self, way: int) -> None:
        index = SPEEDS.index(self.speed) + way
        if 0 <= index < len(SPEEDS):
            self.speed = SPEEDS[index]
