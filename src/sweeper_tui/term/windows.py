"""The terminal on Windows, where PDCurses reports keys and the mouse itself."""

import _winapi
import curses
import math
import msvcrt
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from sweeper_tui.term.canvas import Style, Terminal
from sweeper_tui.term.events import Button, Event, Key, Quit, Wheel, Window, typed_key
from sweeper_tui.term.mouse import Mouse
from sweeper_tui.term.window import PALETTE_SIZE, WindowCanvas
from sweeper_tui.text import character_width

assert sys.platform == "win32"

# A signal doesn't end the wait for a key, so the wait is cut into pieces this long.
_LONGEST_WAIT_MS = 250
_STDIN = 0
_CONSOLE_COLOURS = 16
_LAST_16_BIT = "\uffff"
_FIRST_HALVES = range(0xD800, 0xDC00)  # of the pairs that stand for the characters after that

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
    "PADSLASH": "/",
    "PADSTAR": "*",
    "PAD0": "insert",
    "PADSTOP": "delete",
}
_BUTTONS = {"BUTTON1": Button.LEFT, "BUTTON2": Button.MIDDLE, "BUTTON3": Button.RIGHT}
# The wheel is buttons 4 and 5, but not every build of windows-curses has a name for the fifth.
_WHEEL_DOWN = getattr(curses, "BUTTON5_PRESSED", curses.BUTTON4_PRESSED << 5)


class ConsoleCanvas(WindowCanvas):
    def _encoding(self) -> str:
        return "utf-8"  # PDCurses writes Unicode to the console, whatever code page it reports

    def _has_plain_font(self) -> bool:
        return False

    def _depth(self, colours: int) -> int:
        return super()._depth(min(colours, PALETTE_SIZE))  # it reports 768, and the palette comes first

    def _attribute(self, style: Style) -> int:
        # PDCurses makes ink bold by setting a bit of its number, which in the palette is another colour.
        return super()._attribute(style._replace(bold=style.bold and style.ink < _CONSOLE_COLOURS))

    def _write(self, row: int, column: int, text: str, style: Style) -> None:
        super()._write(row, column, text if text.isascii() else "".join(map(_in_cells, text)), style)


def _in_cells(character: str) -> str:
    """As many UTF-16 units as the character has columns: PDCurses gives each unit a cell, however wide."""
    columns, units = character_width(character), 1 + (character > _LAST_16_BIT)
    return "?" * columns if units > columns else character + "\N{ZERO WIDTH SPACE}" * (columns - units)


class WindowsTerminal(Terminal):
    canvas: ConsoleCanvas

    def __init__(self) -> None:
        self.canvas = ConsoleCanvas()
        self.canvas.window.nodelay(True)
        self.canvas.window.keypad(True)
        self._console = msvcrt.get_osfhandle(_STDIN)
        self.signalled: list[Event] = []
        self._mouse = Mouse()
        self._uses_mouse = False
        self._buttons_down: set[Button] = set()
        self._first_half = ""
        curses.mouseinterval(0)  # presses and releases as they happen, not merged into clicks

    def show(self) -> None:
        self.canvas.show()

    def fit_window(self) -> None:
        with suppress(curses.error):
            curses.resize_term(0, 0)  # zeros ask PDCurses for the console's size
        self.canvas.measure()

    def use_mouse(self, wanted: bool) -> None:
        # Setting the mask makes PDCurses forget which buttons are held, so it is set only to change it.
        if wanted != self._uses_mouse:
            self._uses_mouse = wanted
            curses.mousemask(curses.ALL_MOUSE_EVENTS if wanted else 0)

    def suspend(self) -> None:
        """Windows has no job control, so Ctrl-Z only pauses the game."""

    def wait(self, seconds: float | None) -> list[Event]:
        # PDCurses' own wait looks for a key only every 50 ms.
        milliseconds = _LONGEST_WAIT_MS if seconds is None else math.ceil(seconds * 1000)
        _winapi.WaitForSingleObject(self._console, min(milliseconds, _LONGEST_WAIT_MS))
        events: list[Event] = []
        with suppress(curses.error):  # raised once no key is waiting
            while True:
                events += self._translate(self.canvas.window.get_wch())
        signalled, self.signalled = self.signalled, []
        return events + signalled

    def _translate(self, code: int | str) -> list[Event]:
        if isinstance(code, str):
            return self._typed(code)
        name = curses.keyname(code).decode()
        if name == "KEY_MOUSE":
            return self._mouse_events()
        if name == "KEY_RESIZE":
            return [Window.RESIZED]
        return [Key(_KEYS[name])] if name in _KEYS else []

    def _typed(self, unit: str) -> list[Event]:
        units, self._first_half = self._first_half + unit, unit if ord(unit) in _FIRST_HALVES else ""
        text = units.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "ignore")
        return [*filter(None, map(typed_key, text))]

    def _mouse_events(self) -> list[Event]:
        _id, x, y, _z, state = curses.getmouse()
        if state & (curses.BUTTON4_PRESSED | _WHEEL_DOWN):
            self._buttons_down.clear()  # PDCurses forgets them too, and won't report their release
            return [Wheel(1 if state & _WHEEL_DOWN else -1, 0)]
        events: list[Event] = []
        for name, button in _BUTTONS.items():
            # The second press of a double click is reported as one, and its release is not reported.
            clicked = getattr(curses, f"{name}_CLICKED") | getattr(curses, f"{name}_DOUBLE_CLICKED")
            # Once the mouse has moved, a button that is still held is reported as pressed again.
            if state & (getattr(curses, f"{name}_PRESSED") | clicked) and button not in self._buttons_down:
                self._buttons_down.add(button)
                events += self._mouse.press(button, (y, x))
            if state & (getattr(curses, f"{name}_RELEASED") | clicked):
                self._buttons_down.discard(button)
                events += self._mouse.release((y, x))
        return events


@contextmanager
def windows_terminal() -> Iterator[Terminal]:
    terminal = WindowsTerminal()
    with ExitStack() as undo:
        undo.callback(curses.endwin)
        undo.callback(curses.flushinp)
        undo.callback(terminal.use_mouse, False)
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGBREAK):
            handler = signal.signal(number, lambda number, _: terminal.signalled.append(Quit(number)))
            undo.callback(signal.signal, number, handler)
        yield terminal
