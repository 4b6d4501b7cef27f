"""The terminal as the event loop sees it."""

import curses
import math
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from sweeper_tui.term.canvas import Terminal
from sweeper_tui.term.events import MAX_PASTE_LENGTH, Event, Quit
from sweeper_tui.term.windows import canvas, console
from sweeper_tui.term.windows.reports import (
    ConsoleReport,
    ReportDecoder,
    SizeReport,
    is_paste,
    is_text,
    paste,
)

assert sys.platform == "win32"

# A signal doesn't end the wait for a key, so the wait is cut into pieces this long.
_LONGEST_WAIT_MS = 250
# A long paste comes in pieces, and its tail must not be taken for keys.
_PASTE_GAP_MS = 100


class WindowsTerminal(Terminal):
    """The terminal on Windows. PDCurses draws, and input is read from the console for the `ReportDecoder`."""

    canvas: canvas.ConsoleCanvas

    def __init__(self) -> None:
        self.canvas = canvas.ConsoleCanvas()
        self.signalled: list[Event] = []
        self._input = console.ConsoleInput()
        self._decoder = ReportDecoder()
        self._last_read = time.perf_counter()
        self._uses_mouse = False

    def show(self) -> None:
        self.canvas.show()

    def fit_window(self) -> None:
        with suppress(curses.error):
            curses.resize_term(0, 0)  # zeros ask PDCurses for the console's size
        self.canvas.measure()

    def use_mouse(self, wanted: bool) -> None:
        if wanted != self._uses_mouse:
            self._uses_mouse = wanted
            curses.mousemask(curses.ALL_MOUSE_EVENTS if wanted else 0)

    def suspend(self) -> None:
        """Windows has no job control, so Ctrl-Z only pauses the game."""

    def wake(self) -> None:
        self._input.wake()

    def wait(self, seconds: float | None) -> list[Event]:
        milliseconds = _LONGEST_WAIT_MS if seconds is None else math.ceil(max(seconds, 0) * 1000)
        try:
            events = self._read(min(milliseconds, _LONGEST_WAIT_MS))
        except EOFError:
            events = [Quit(signal.SIGBREAK)]
        self._last_read = time.perf_counter()
        signalled, self.signalled = self.signalled, []
        return events + signalled

    def _read(self, milliseconds: int) -> list[Event]:
        """Wait for input, and gather a paste into one event."""
        busy_seconds = time.perf_counter() - self._last_read  # in which typed keys may have piled up
        reports = self._input.read(milliseconds)
        if not is_paste(reports, busy_seconds):
            return self._decode(reports)
        pasted: list[ConsoleReport] = []
        others: list[ConsoleReport] = []
        while reports:
            pasted += [*filter(is_text, reports)][: MAX_PASTE_LENGTH - len(pasted)]
            others += [report for report in reports if not is_text(report)]
            reports = self._input.read(_PASTE_GAP_MS) if any(map(is_text, reports)) else []
        return [paste(pasted), *self._decode(others)]

    def _decode(self, reports: list[ConsoleReport]) -> list[Event]:
        # Fitting the window makes the console report its size again.
        known_size = SizeReport(self.canvas.height, self.canvas.width)
        return [event for report in reports if report != known_size for event in self._decoder.events(report)]


@contextmanager
def windows_terminal() -> Iterator[Terminal]:
    """Take over the console and the signals, and give both back at the end."""
    terminal = WindowsTerminal()
    with ExitStack() as undo:
        undo.callback(curses.endwin)
        undo.callback(curses.flushinp)
        undo.callback(terminal.use_mouse, False)
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGBREAK):
            handler = signal.signal(number, lambda number, _: terminal.signalled.append(Quit(number)))
            undo.callback(signal.signal, number, handler)
        yield terminal
