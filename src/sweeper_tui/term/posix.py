"""The terminal on Linux, macOS and other Unix systems."""

import curses
import os
import select
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING

from sweeper_tui.term.canvas import Terminal, UnusableTerminalError
from sweeper_tui.term.events import Event, Quit, Window
from sweeper_tui.term.window import WindowCanvas

if TYPE_CHECKING:
    from sweeper_tui.term.decoder import Decoder

assert sys.platform != "win32"

_STDIN, _STDOUT = 0, 1
_READ_BYTES = 16384
_SIGNAL_EVENTS: dict[int, Event] = {
    **{number: Quit(number) for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)},
    signal.SIGWINCH: Window.RESIZED,
    signal.SIGTSTP: Window.SUSPEND,
}
# Mode 1000 reports buttons, and 1006 does it in a form that works past column 223.
_MOUSE_ON, _MOUSE_OFF = b"\x1b[?1000h\x1b[?1006h", b"\x1b[?1006l\x1b[?1000l"
_PASTE_ON, _PASTE_OFF = b"\x1b[?2004h", b"\x1b[?2004l"
_ASK_BACKGROUND = b"\x1b]11;?\x1b\\"
# `kill %1` sends SIGTERM and then SIGCONT, and another thread may be the one to report the first.
_KILL_WAIT_SECONDS = 0.1
_TERMINFO_KEYS = {
    "kcuu1": "up",
    "kcud1": "down",
    "kcub1": "left",
    "kcuf1": "right",
    "khome": "home",
    "kend": "end",
    "kpp": "pgup",
    "knp": "pgdn",
    "kdch1": "delete",
    "kcbt": "shift+tab",
}


class PosixTerminal(Terminal):
    canvas: WindowCanvas

    def __init__(self, signals: int) -> None:
        self.canvas = WindowCanvas()
        # Otherwise ncurses leaves a frame unfinished whenever a key is waiting.
        curses.typeahead(-1)
        self._signals = signals
        self._last_input = 0.0
        self._mouse = False
        self._started = False
        # A terminal that doesn't speak ANSI would print the requests below.
        self._speaks_ansi = (curses.tigetstr("cup") or b"").startswith(b"\x1b[")

    @cached_property
    def _decoder(self) -> "Decoder":
        from sweeper_tui.term.decoder import Decoder

        keys = {sequence: name for cap, name in _TERMINFO_KEYS.items() if (sequence := curses.tigetstr(cap))}
        return Decoder(self.canvas.encoding, keys)

    def start(self) -> None:
        self._started = True
        self._send(_PASTE_ON + (_MOUSE_ON if self._mouse else b""))

    def ask_background(self) -> None:
        if self.canvas.colours >= 16 and self.canvas.has_symbols:
            self._send(_ASK_BACKGROUND)

    def stop(self) -> None:
        if not self._started:
            return
        self._started = False
        self._send(_MOUSE_OFF + _PASTE_OFF)
        with suppress(curses.error):
            # Clicks and answers still on their way in would be typed at the shell.
            curses.flushinp()
            curses.endwin()

    def show(self) -> None:
        self.canvas.show()

    def use_mouse(self, wanted: bool) -> None:
        if wanted != self._mouse:
            self._mouse = wanted
            self._send(_MOUSE_ON if wanted else _MOUSE_OFF)

    def suspend(self) -> None:
        self.stop()
        _stop_job()
        # After `bg` or `kill`, touching the terminal would stop the game again, and for good.
        while _in_background():
            if select.select([self._signals], [], [], _KILL_WAIT_SECONDS)[0]:
                for event in self._read_signals():
                    if isinstance(event, Quit):
                        raise SystemExit(event.exit_status)
            _stop_job()
        self.canvas.clear()  # the last frame shows the board, and the game is now paused
        self.show()
        self.start()

    def wait(self, seconds: float | None) -> list[Event]:
        patience = self._decoder.patience
        if patience is not None:
            patience = max(0.0, self._last_input + patience - time.monotonic())
        giving_up = patience is not None and (seconds is None or patience <= seconds)
        # Not poll or kqueue, which don't work on a terminal under macOS.
        ready = select.select([_STDIN, self._signals], [], [], patience if giving_up else seconds)[0]
        if not ready:
            return self._decoder.give_up() if giving_up else []
        events = self._read_keys() if _STDIN in ready else []
        if self._signals in ready:
            events += self._read_signals()
        return events

    def _read_signals(self) -> list[Event]:
        numbers = dict.fromkeys(os.read(self._signals, _READ_BYTES))
        return [_SIGNAL_EVENTS[number] for number in numbers if number in _SIGNAL_EVENTS]

    def _read_keys(self) -> list[Event]:
        try:
            data = os.read(_STDIN, _READ_BYTES)
        except OSError:
            data = b""
        self._last_input = time.monotonic()
        # A closed terminal is always ready and always empty, whether or not SIGHUP was sent.
        return self._decoder.feed(data) if data else [Quit(signal.SIGHUP)]

    def fit_window(self) -> None:
        with suppress(OSError, curses.error):
            columns, rows = os.get_terminal_size(_STDOUT)
            if rows and columns:
                curses.resize_term(rows, columns)
        self.canvas.measure()
        self.canvas.window.clearok(True)

    def _send(self, request: bytes) -> None:
        if self._speaks_ansi:
            with suppress(OSError):
                os.write(_STDOUT, request)


def _stop_job() -> None:
    """Do what the terminal does with Ctrl-Z when it isn't raw. Returns once the job is continued."""
    handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
    os.killpg(os.getpgrp(), signal.SIGTSTP)
    signal.signal(signal.SIGTSTP, handler)


def _in_background() -> bool:
    try:
        return os.tcgetpgrp(_STDIN) != os.getpgrp()
    except OSError:
        return False  # the terminal has gone, as the next read will find


@contextmanager
def posix_terminal() -> Iterator[Terminal]:
    try:
        curses.setupterm()
    except curses.error as error:
        raise UnusableTerminalError from error
    if not curses.tigetstr("cup"):
        raise UnusableTerminalError
    with ExitStack() as undo:
        # Signals only write their number to a pipe, so one can never interrupt a move or a save.
        # The handlers go in before curses starts, or it would install its own.
        signals, wakeup = os.pipe()
        undo.callback(os.close, signals)
        undo.callback(os.close, wakeup)
        os.set_blocking(wakeup, False)
        undo.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(wakeup, warn_on_full_buffer=False))
        for number in _SIGNAL_EVENTS:
            undo.callback(signal.signal, number, signal.signal(number, lambda *_: None))
        terminal = PosixTerminal(signals)
        undo.callback(terminal.stop)
        terminal.start()
        yield terminal
