"""Following the mouse buttons through reports that can be lost or stray.

A terminal's own menu, or a release outside the window, can leave a press without its release, or a drag or
release without its press. Neither is a click. The pointer's next move says which buttons are really down.
Where a terminal reports only drags, a pointer that has moved without one says so too.
"""

from sweeper_tui.term.events import Button, Drag, Hover, MouseEvent, Point, Press, Release, TmuxVersion
from sweeper_tui.term.old_tmux import DroppedPresses, is_old

_DOUBLE_CLICK_SECONDS = 0.5
# Fast players keep a button down for a run of chords, and some miss the open cells. In 1,088 real games, no
# run of misses lasts this long.
_MISSES_WHEN_STUCK, _SECONDS_WHEN_STUCK = 2, 3.0


class Mouse:
    """Tracks the buttons, so that every drag and release that the screens see follows its press."""

    def __init__(self) -> None:
        self.tmux: TmuxVersion | None = None
        """Its version, if the terminal has said that it is tmux."""
        self._held: dict[Button, Point] = {}  # where each went down
        self._held_at: Point = 0, 0  # where the pointer was last seen with a button down
        self._misses: dict[Button, list[float]] = {}  # the times of its chords since the last that hit
        self._in_doubt = False  # whether the first button's release may have been lost
        self._reports_hovers = False
        self._last: MouseEvent | None = None
        self._last_click: tuple[Release, float] | None = None  # with its time
        self._dropped_presses = DroppedPresses()

    @property
    def in_old_tmux(self) -> bool:
        return self.tmux is not None and is_old(self.tmux)

    def complete(self, event: MouseEvent, now: float) -> list[MouseEvent]:
        """The event with all its fields filled in, or nothing if it is stray. `now` is in seconds."""
        dropped = self._dropped_presses.find(event, self._held, now) if self.in_old_tmux else None
        events: list[MouseEvent] = []
        for each in filter(None, (dropped, event)):
            if followed := self._follow(each, now):
                events.append(followed)
                self._last = followed
        return events

    def confirm_chord(self) -> None:
        """Note that a chord hit an open cell, so the buttons that seem to be down most likely are."""
        self._misses.clear()

    def _follow(self, event: MouseEvent, now: float) -> MouseEvent | None:
        match event:
            case Press():
                return self._press(event, now)
            case Release() if event.button in self._held:
                self._last_click = event, now
                return event._replace(pressed_at=self._held.pop(event.button))
            case Release():
                return None
            case Drag() if self._held:
                self._held_at = event.at
                if event.button is next(iter(self._held)):  # a drag names only one of the buttons
                    self._in_doubt = False
                return event
            case Hover():
                self._reports_hovers = True
                self._held.clear()
        return Hover(event.at)  # which is all that a stray drag amounts to

    def _press(self, press: Press, now: float) -> Press:
        self._let_go_of_stuck_buttons(press, now)
        in_doubt = self._in_doubt or self._has_jumped(press.at)
        # A needless chord is harmless where a needless open is not, so a button in doubt gets one click.
        if in_doubt and isinstance(self._last, Release):
            self._held.clear()
        self._held[press.button] = press.at
        with_other = len(self._held) > 1
        self._held_at, self._in_doubt = press.at, in_doubt and with_other
        return press._replace(with_other=with_other, is_double=self._is_double(press, now))

    def _let_go_of_stuck_buttons(self, press: Press, now: float) -> None:
        """Treat a button as released if its chords keep missing the open cells.

        xterm loses a release made with Shift, and then reports every move as a drag of that button.
        """
        self._misses.pop(press.button, None)
        for other in self._held.keys() - {press.button}:
            misses = self._misses.setdefault(other, [])
            if len(misses) >= _MISSES_WHEN_STUCK and now - misses[0] > _SECONDS_WHEN_STUCK:
                del self._held[other]
                self._dropped_presses.ignore(other)
            misses.append(now)

    def _has_jumped(self, at: Point) -> bool:
        """Whether the pointer got here with no drag, as it can't while a button is down."""
        steps = max(abs(at[0] - self._held_at[0]), abs(at[1] - self._held_at[1]))
        if not isinstance(self._last, Release):
            return steps > 0
        if self._reports_hovers:  # one would have come if no button were down
            return False
        return steps > (1 if self.tmux else 0)  # every tmux drops the first drag after a release

    def _is_double(self, press: Press, now: float) -> bool:
        if self._last_click is None or isinstance(self._last, Press):
            return False
        click, released_at = self._last_click
        is_same = (click.button, click.at) == (press.button, press.at)
        return is_same and now - released_at < _DOUBLE_CLICK_SECONDS
