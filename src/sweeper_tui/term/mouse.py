"""Turning button presses and releases into clicks."""

from sweeper_tui.term.events import Button, Click, Event, Point, Press


class Mouse:
    def __init__(self) -> None:
        self._held: set[Button] = set()
        self._pressed_at: Point | None = None

    def press(self, button: Button, at: Point) -> list[Event]:
        if self._pressed_at is None or button in self._held:
            # Pressing a held button means that its release was lost, as happens outside the window.
            self._held.clear()
        self._held.add(button)
        self._pressed_at = at
        return [Press(at)]

    def release(self, at: Point) -> list[Event]:
        """The first release ends the click, whichever button it is."""
        pressed_at, self._pressed_at = self._pressed_at, None
        if pressed_at is None:
            return []
        button = self._held.pop() if len(self._held) == 1 else Button.MIDDLE
        return [Click(button, pressed_at, at)]
