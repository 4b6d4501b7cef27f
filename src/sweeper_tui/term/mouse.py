"""Making up for what terminals leave out of their mouse reports."""

from sweeper_tui.term.events import Button, Drag, MouseEvent, Point, Press, Release

_DOUBLE_CLICK_SECONDS = 0.5
# No hand gets out of the window, lets go and comes back faster.
_TRIP_OUTSIDE_SECONDS = 1.0


class Mouse:
    """Tracks the buttons, so that every drag and release that the screens see follows its press."""

    def __init__(self) -> None:
        self._held: dict[Button, Point] = {}  # where each went down
        self._last: MouseEvent | None = None
        self._last_time = 0.0

    def complete(self, event: MouseEvent, now: float) -> list[MouseEvent]:
        """The event with all its fields filled in, after its press if that was lost. `now` is in seconds."""
        events: list[MouseEvent] = []
        if event.button is None:
            self._held.clear()
            events.append(event)
        elif isinstance(event, Press):
            events.append(self._press(event, now))
        else:
            if event.button not in self._held:
                # tmux 3.3a drops a press that comes within 300 ms of another button's.
                events.append(self._press(Press(event.button, event.at), now))
            if isinstance(event, Release):
                event = event._replace(pressed_at=self._held.pop(event.button))
            events.append(event)
        self._last, self._last_time = event, now
        return events

    def _press(self, press: Press, now: float) -> Press:
        last, waited = self._last, now - self._last_time
        # While a button is down, every move is reported. So a jump after a drag means that the button was
        # let go where the game couldn't see it, such as in another pane of tmux.
        if isinstance(last, Drag) and last.at != press.at and waited > _TRIP_OUTSIDE_SECONDS:
            self._held.clear()
        follows_click = isinstance(last, Release) and (last.button, last.at) == (press.button, press.at)
        self._held[press.button] = press.at
        return press._replace(
            with_other=len(self._held) > 1, is_double=follows_click and waited < _DOUBLE_CLICK_SECONDS
        )
