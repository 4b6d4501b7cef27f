"""Making up the mouse presses that tmux before 3.5 drops.

It drops a press that comes within 300 ms of a different one, and passes on that button's drags and release.
It also drops a release straight after another. A quick two-button chord can lose both, and leave no trace.
"""

from collections.abc import Container

from sweeper_tui.term.events import Button, Drag, HeldKey, Hover, MouseEvent, Point, Press, TmuxVersion

_FIRST_MENDED = TmuxVersion(3, 5)
# A dropped press shows only when the pointer moves or the button comes up, which can take this long.
_SECONDS_TO_SHOW = 2.0


def is_old(version: TmuxVersion) -> bool:
    return version < _FIRST_MENDED


class DroppedPresses:
    """Tells a drag or release whose press was dropped from one that is stray."""

    def __init__(self) -> None:
        self._last_press: Press | None = None  # while the one after it may yet turn out to have been dropped
        self._pressed_at = 0.0
        self._hovered_at: Point | None = None  # if that was the last report
        self._stray: Button | None = None  # after its menu, a terminal can report this one with every move

    def find(self, event: MouseEvent, held: Container[Button], now: float) -> Press | None:
        """The press that must have come before this event, if any. Every event must come here, in order."""
        hovered_at, self._hovered_at = self._hovered_at, None
        if isinstance(event, Hover):
            self._hovered_at, self._stray = event.at, None
        elif isinstance(event, Press):
            self._last_press, self._pressed_at = event, now
        elif event.button not in held:
            # A flag goes where the button went down, and the first drag may be over the next cell already.
            press = Press(event.button, hovered_at or event.at, event.held_key)
            if self._could_be_dropped(press, now):
                self._last_press = None
                return press
            if isinstance(event, Drag):
                self.ignore(event.button)
        return None

    def ignore(self, button: Button) -> None:
        """Make up no press of this button until the pointer moves with none down."""
        self._stray = button

    def _could_be_dropped(self, press: Press, now: float) -> bool:
        last = self._last_press
        if last is None or press.button is self._stray or now - self._pressed_at > _SECONDS_TO_SHOW:
            return False
        if (press.button, press.held_key) == (Button.RIGHT, HeldKey.SHIFT):  # that is for the terminal's menu
            return False
        return (last.button, last.held_key) != (press.button, press.held_key)
