"""The terminal on Windows, where PDCurses reports keys and the mouse itself."""

import curses
import math
import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from sweeper_tui.term.canvas import Terminal
from sweeper_tui.term.events import Button, Event, Key, Quit, Wheel, Window, typed_key
from sweeper_tui.term.mouse import Mouse
from sweeper_tui.term.window import WindowCanvas

# A signal doesn't end PDCurses' wait for a key, so the wait is cut into pieces this long.
_LONGEST_WAIT_MS = 250

# By name, because PDCurses numbers its keys differently from build to build.
_KEYS = {
    **{f"KEY_{name.upper()}": name for name in ("up", "down", "left", "right", "home", "end", "backspace")},
    **{f"KEY_S{name.upper()}": f"shift+{name}" for name in ("up", "down", "left", "right")},
    **{f"CTL_{name.upper()}": f"ctrl+{name}" for name in ("up", "down", "left", "right")},
    **{f"KEY_F({number})": f"f{number}" for number in range(1, 13)},
    **{
        f"KEY_{row}{column}": digit
        for row, digits in zip("ABC", ("789", "456", "123"), strict=True)
        for column, digit in enumerate(digits, 1)
    },
    "KEY_PPAGE": "pgup",
    "KEY_NPAGE": "pgdn",
    "KEY_IC": "insert",
    "KEY_DC": "delete",
    "KEY_BTAB": "shift+tab",
    "KEY_ENTER": "enter",
    "PADENTER": "enter",
    "PADPLUS": "+",
    "PADMINUS": "-",
}
_BUTTONS = {"BUTTON1": Button.LEFT, "BUTTON2": Button.MIDDLE, "BUTTON3": Button.RIGHT}
# The wheel is buttons 4 and 5, but not every build of windows-curses has a name for the fifth.
_WHEEL_DOWN = getattr(curses, "BUTTON5_PRESSED", curses.BUTTON4_PRESSED << 5)


class WindowsTerminal(Terminal):
    canvas: WindowCanvas

    def __init__(self) -> None:
        self.canvas = WindowCanvas()
        self.signalled: list[Event] = []
        self._mouse = Mouse()
        curses.mouseinterval(0)  # presses and releases as they happen, not merged into clicks

    def show(self) -> None:
        self.canvas.show()

    def use_mouse(self, wanted: bool) -> None:
        curses.mousemask(curses.ALL_MOUSE_EVENTS if wanted else 0)

    def suspend(self) -> None:
        """Windows has no job control, so Ctrl-Z only pauses the game."""

    def wait(self, seconds: float | None) -> list[Event]:
        window = self.canvas.window
        window.timeout(
            _LONGEST_WAIT_MS if seconds is None else min(math.ceil(seconds * 1000), _LONGEST_WAIT_MS)
        )
        events: list[Event] = []
        with suppress(curses.error):  # raised once no key is waiting
            while True:
                events += self._translate(window.get_wch())
                window.timeout(0)
        signalled, self.signalled = self.signalled, []
        return events + signalled

    def _translate(self, code: int | str) -> list[Event]:
        if code == "\x03":
            return [Quit(signal.SIGINT)]
        if code == "\x1a":
            return [Window.SUSPEND]
        if isinstance(code, str):
            return [key] if (key := typed_key(code)) else []
        name = curses.keyname(code).decode()
        if name == "KEY_MOUSE":
            return self._mouse_events()
        if name == "KEY_RESIZE":
            curses.resize_term(0, 0)  # zeros ask PDCurses for the console's new size
            self.canvas.measure()
            return [Window.RESIZED]
        return [Key(_KEYS[name])] if name in _KEYS else []

    def _mouse_events(self) -> list[Event]:
        _id, x, y, _z, state = curses.getmouse()
        if state & (curses.BUTTON4_PRESSED | _WHEEL_DOWN):
            return [Wheel(1 if state & _WHEEL_DOWN else -1, 0)]
        events: list[Event] = []
        for name, button in _BUTTONS.items():
            clicked = getattr(curses, f"{name}_CLICKED") | getattr(curses, f"{name}_DOUBLE_CLICKED")
            if state & (getattr(curses, f"{name}_PRESSED") | clicked):
                events += self._mouse.press(button, (y, x))
            if state & (getattr(curses, f"{name}_RELEASED") | clicked):
                events += self._mouse.release((y, x))
        return events


@contextmanager
def windows_terminal() -> Iterator[Terminal]:
    terminal = WindowsTerminal()
    with ExitStack() as undo:
        undo.callback(curses.endwin)
        undo.callback(terminal.use_mouse, False)
        for number in (signal.SIGINT, signal.SIGTERM, getattr(signal, "SIGBREAK", signal.SIGTERM)):
            handler = signal.signal(number, lambda number, _: terminal.signalled.append(Quit(number)))
            undo.callback(signal.signal, number, handler)
        yield terminal
