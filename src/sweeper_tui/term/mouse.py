"""Making up for what terminals leave out of their mouse reports.

tmux 3.3a leaves out two things:

- A press that comes within 300 ms of another button's. Its drags and its release still come.
- A release that comes straight after another, as the second one of a two-button chord does.
"""

from sweeper_tui.term.events import Button, Drag, MouseEvent, Point, Press, Release

_DOUBLE_CLICK_SECONDS = 0.5
# No hand gets out of the window, lets go and comes back faster.
_TRIP_OUTSIDE_SECONDS = 1.0


class Mouse:
    """Tracks the buttons, so that every drag and release that the screens see follows its press."""

    def __init__(self, *, behind_tmux: bool = False) -> None:
        self._behind_tmux = behind_tmux
        self._held: dict[Button, Point] = {}  # where each went down
        self._last: MouseEvent | None = None
        self._last_time = 0.0

    def complete(self, event: MouseEvent, now: float) -> list[MouseEvent]:
        """The event with all its fields filled in, after its press if that was lost. `now` is in seconds."""
        waited = now - self._last_time
        if self._lost_a_release(event, waited):
            self._held.clear()
        events: list[MouseEvent] = []
        if isinstance(event, Press):
            event = self._press(event, waited)
        elif event.button and event.button not in self._held:
            self._behind_tmux = True  # whatever TERM says
            events.append(self._press(Press(event.button, event.at), waited))
        if isinstance(event, Release):
            event = event._replace(pressed_at=self._held.pop(event.button))
        self._last, self._last_time = event, now
        return [*events, event]

    def _lost_a_release(self, event: MouseEvent, waited: float) -> bool:
        """Whether the buttons that seem to be down have come up unreported.

        While a button is down every move is reported, so a pointer that has jumped had none down.
        """
        last = self._last
        if event.button is None:
            return True
        if isinstance(last, Release) and self._behind_tmux:
            return event.button not in self._held or (last.at != event.at and not isinstance(event, Drag))
        # It was let go where the game couldn't see it, such as in another pane.
        came_back = isinstance(last, Drag) and isinstance(event, Press) and last.at != event.at
        return came_back and waited > _TRIP_OUTSIDE_SECONDS

    def _press(self, press: Press, waited: float) -> Press:
        last = self._last
        follows_click = isinstance(last, Release) and (last.button, last.at) == (press.button, press.at)
        self._held[press.button] = press.at
        return press._replace(
            with_other=len(self._held) > 1, is_double=follows_click and waited < _DOUBLE_CLICK_SECONDS
        )
