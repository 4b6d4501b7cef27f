"""The terminal on Linux, macOS and other Unix systems."""

import curses
import os
import re
import select
import signal
import sys
import threading
import time
from base64 import b64encode
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property

from sweeper_tui.term.canvas import SAMPLE_BLOCK, Terminal, UnusableTerminalError
from sweeper_tui.term.decoder import Decoder
from sweeper_tui.term.environment import is_remote, selection_key
from sweeper_tui.term.events import Event, Quit, Window
from sweeper_tui.term.window import WindowCanvas

assert sys.platform != "win32"

_STDIN, _STDOUT = 0, 1
_READ_BYTES = 16384
_SIGNAL_EVENTS: dict[int, Event] = {
    **{number: Quit(number) for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)},
    signal.SIGWINCH: Window.RESIZED,
    signal.SIGTSTP: Window.SUSPEND,
}
# Mode 1000 reports buttons, 1002 drags too, and 1003 every move. A terminal keeps the last that it knows.
# Mode 1006 reports in a form that works past column 223.
_MOUSE_ON = b"\x1b[?1000h\x1b[?1002h\x1b[?1003h\x1b[?1006h"
_MOUSE_OFF = b"\x1b[?1006l\x1b[?1003l\x1b[?1002l\x1b[?1000l"
_PASTE_ON, _PASTE_OFF = b"\x1b[?2004h", b"\x1b[?2004l"
_ASK_BACKGROUND = b"\x1b]11;?\x1b\\"
_ASK_VERSION = b"\x1b[>q"
# Print a block at the start of the second row, ask where the cursor is, and wipe the block.
_ASK_BLOCK_WIDTH = b"\x1b7\x1b[2H%b\x1b[6n\x1b[1K\x1b8" % SAMPLE_BLOCK.encode()
# A terminal answers this only after all that it had to send before.
_ASK_STATUS, _STATUS_OK = b"\x1b[5n", b"\x1b[0n"
_STATUS_WAIT_SECONDS = 1.0
# In the keypad's other mode, PuTTY sends Num Lock, /, * and - as xterm's F1 to F4.
_NUMERIC_KEYPAD = b"\x1b>"
# Curses moves to each row in turn. The same text written in one go is one line to the terminal.
_REWRITE = b"\x1b7\x1b[%dH\x1b[m%b\x1b8"
_COPY = b"\x1b]52;c;%b\x07"
# In base 64 this is just under 100,000 bytes, past which some terminals cut the sequence short.
MAX_COPY_BYTES = 74_000
_COPY_SECONDS = 2
# What kitty, Ghostty, Alacritty and foot all behave as. A server often has no entry for their own names.
_USUAL_TERM = "xterm-256color"
# Older versions, such as the one in macOS, repeat only the low byte of a character such as ━.
_FIRST_NCURSES_TO_REPEAT_UNICODE = (6, 1)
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


class PosixCanvas(WindowCanvas):
    """The canvas on ncurses, with the escape sequences that ncurses has no call for."""

    def __init__(self) -> None:
        super().__init__()
        self.selection_key = selection_key(os.environ)
        self._unbroken = b""
        self._asked_block_width = False
        self._speaks_ansi = (curses.tigetstr("cup") or b"").startswith(b"\x1b[")
        if not self._speaks_ansi:
            self.window.keypad(True)  # the mode in which its keys are as terminfo lists them

    def has_plain_font(self) -> bool:
        return bool(re.match(r"vt\d|linux", os.environ["TERM"]))

    def measure_blocks(self) -> None:
        if not self._asked_block_width:
            self._asked_block_width = True
            self.send(_ASK_BLOCK_WIDTH)
            self.window.clearok(True)  # curses doesn't know what was printed over

    def put_unbroken(self, row: int, text: str) -> None:
        super().put_unbroken(row, text)
        self._unbroken = _REWRITE % (row + 1, text.encode(self.encoding, "replace"))

    def show(self) -> None:
        super().show()
        if self._unbroken:
            self.send(self._unbroken)
            self._unbroken = b""

    def copy(self, text: str) -> bool:
        data = text.encode(errors="replace")
        if sys.platform == "darwin" and not is_remote(os.environ):
            return _pbcopy(data)  # Terminal.app ignores the sequence, and so does iTerm2 until told not to
        # The terminals with a plain font have no clipboard either.
        if len(data) > MAX_COPY_BYTES or self.has_plain_font():
            return False
        return self.send(_COPY % b64encode(data))

    def send(self, request: bytes) -> bool:
        """Write an escape sequence. False if it wasn't sent, as to a terminal that would print it."""
        if not self._speaks_ansi:
            return False
        try:
            while request:
                request = request[os.write(_STDOUT, request) :]
        except OSError:
            return False
        return True


def _pbcopy(data: bytes) -> bool:
    """Put UTF-8 text on the clipboard of macOS."""
    import subprocess  # slow to load, and only this needs it

    # pbcopy takes the text's encoding from the locale.
    environment = os.environ | {"LC_ALL": "en_US.UTF-8"}
    try:
        subprocess.run(
            ["pbcopy"], input=data, env=environment, capture_output=True, timeout=_COPY_SECONDS, check=True
        )
    except (OSError, subprocess.SubprocessError):
        return False
    return True


class _WakePipe:
    """A pipe that ends the wait for input. Signals write their number to it, and other threads a zero."""

    def __init__(self) -> None:
        self.reader, self.writer = os.pipe()
        os.set_blocking(self.writer, False)
        self._lock = threading.Lock()
        self._closed = False

    def wake(self) -> None:
        with self._lock, suppress(BlockingIOError):  # a full pipe wakes its reader as well
            if not self._closed:  # by then, its number may be another file's
                os.write(self.writer, b"\0")

    def close(self) -> None:
        with self._lock:
            self._closed = True
        os.close(self.reader)
        os.close(self.writer)


class PosixTerminal(Terminal):
    """The terminal on Unix. ncurses draws, and input is read as bytes for the `Decoder`."""

    canvas: PosixCanvas

    def __init__(self, pipe: _WakePipe) -> None:
        self.canvas = PosixCanvas()
        # Otherwise ncurses leaves a frame unfinished whenever a key is waiting.
        curses.typeahead(-1)
        self._pipe = pipe
        self._signals = pipe.reader
        self._mouse = False
        self._started = self._has_shown = False

    @cached_property
    def _decoder(self) -> Decoder:
        keys = {sequence: name for cap, name in _TERMINFO_KEYS.items() if (sequence := curses.tigetstr(cap))}
        return Decoder(self.canvas.encoding, keys, os.environ)

    def start(self) -> None:
        """Switch on the terminal's modes that the game needs."""
        self._started = True
        self.canvas.send(_NUMERIC_KEYPAD + _PASTE_ON + (_MOUSE_ON if self._mouse else b""))

    def ask_questions(self) -> None:
        if not self.canvas.has_plain_font():  # those terminals know neither question
            has_shades = self.canvas.colours >= 16 and self.canvas.has_symbols
            self.canvas.send(_ASK_VERSION + (_ASK_BACKGROUND if has_shades else b""))
            self._decoder.expect_answers(time.monotonic())

    def stop(self) -> None:
        """Put the terminal back as the shell had it."""
        if not self._started:
            return
        self._started = False
        self.canvas.send(_MOUSE_OFF + _PASTE_OFF)
        # Over a slow link, the pointer's moves are still on their way. Before the first frame, answers are.
        if (self._decoder.has_seen_hover or not self._has_shown) and self.canvas.send(_ASK_STATUS):
            _skip_to_status()
        # Without an alternate screen, as on the Linux console, the board would stay with its clock stopped.
        self.canvas.clear()
        self.show()
        with suppress(curses.error):
            curses.flushinp()  # or what has come and wasn't read would be typed at the shell
            curses.endwin()

    def show(self) -> None:
        self.canvas.show()
        self._has_shown = True

    def use_mouse(self, wanted: bool) -> None:
        if wanted != self._mouse:
            self._mouse = wanted
            self.canvas.send(_MOUSE_ON if wanted else _MOUSE_OFF)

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
        self.show()
        self.start()

    def wait(self, seconds: float | None) -> list[Event]:
        deadline = self._decoder.deadline
        timeout = None if deadline is None else max(0.0, deadline - time.monotonic())
        giving_up = timeout is not None and (seconds is None or timeout <= seconds)
        # Not poll or kqueue, which don't work on a terminal under macOS.
        ready = select.select([_STDIN, self._signals], [], [], timeout if giving_up else seconds)[0]
        if not ready:
            return self._decoder.give_up() if giving_up else []
        events = self._read_keys() if _STDIN in ready else []
        if self._signals in ready:
            events += self._read_signals()
        return events

    def early_input(self) -> list[Event]:
        return self.wait(0)

    def wake(self) -> None:
        self._pipe.wake()

    def _read_signals(self) -> list[Event]:
        numbers = dict.fromkeys(os.read(self._signals, _READ_BYTES))
        return [_SIGNAL_EVENTS[number] for number in numbers if number in _SIGNAL_EVENTS]

    def _read_keys(self) -> list[Event]:
        try:
            data = os.read(_STDIN, _READ_BYTES)
        except OSError:
            data = b""
        # A closed terminal is always ready and always empty, whether or not SIGHUP was sent.
        return self._decoder.feed(data, time.monotonic()) if data else [Quit(signal.SIGHUP)]

    def fit_window(self) -> None:
        with suppress(OSError, curses.error):
            columns, rows = os.get_terminal_size(_STDOUT)
            if rows and columns:
                curses.resize_term(rows, columns)
        self.canvas.measure()
        self.canvas.window.clearok(True)


def _skip_to_status() -> None:
    """Throw away input up to the answer to `_ASK_STATUS`, unless that takes too long."""
    deadline, recent = time.monotonic() + _STATUS_WAIT_SECONDS, b""
    with suppress(OSError):
        while _STATUS_OK not in recent and (left := deadline - time.monotonic()) > 0:
            if not (select.select([_STDIN], [], [], left)[0] and (data := os.read(_STDIN, _READ_BYTES))):
                return
            recent = recent[-len(_STATUS_OK) :] + data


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


def _load_terminfo() -> None:
    """Set TERM, where curses looks, to a description of this terminal that curses can draw with."""
    named = os.environ.get("TERM")
    for name in (named, _USUAL_TERM) if named else ():
        with suppress(curses.error):
            curses.setupterm(name)
            if not curses.tigetstr("cup"):
                break
            os.environ["TERM"] = _without_broken_repeat(name)
            return
    raise UnusableTerminalError


def _without_broken_repeat(name: str) -> str:
    """The loaded entry's name, or a like one's with no `rep` if this ncurses would garble lines with that."""
    version = getattr(curses, "ncurses_version", None)  # other makes of curses have none
    if version and version < _FIRST_NCURSES_TO_REPEAT_UNICODE and curses.tigetstr("rep"):
        # xterm's entry gained `rep` when the fault was mended, and screen's has never had it.
        return "screen-256color" if name == _USUAL_TERM else _USUAL_TERM
    return name


@contextmanager
def posix_terminal() -> Iterator[Terminal]:
    """Take over the terminal and the signals, and give both back at the end."""
    _load_terminfo()
    with ExitStack() as undo:
        # Signals only write their number to a pipe, so one can never interrupt a move or a save.
        # The handlers go in before curses starts, or it would install its own.
        pipe = _WakePipe()
        undo.callback(pipe.close)
        undo.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(pipe.writer, warn_on_full_buffer=False))
        for number in _SIGNAL_EVENTS:
            undo.callback(signal.signal, number, signal.signal(number, lambda *_: None))
        terminal = PosixTerminal(pipe)
        undo.callback(terminal.stop)
        terminal.start()
        yield terminal
