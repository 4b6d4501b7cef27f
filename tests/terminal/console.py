"""A real pseudo-terminal with a program in it, and the screen that its output draws."""

import os
import re
import select
import sys
import time
from typing import ClassVar

import pexpect
import pyte
import pytest

GAME = (sys.executable, "-m", "sweeper_tui")
UP, DOWN, RIGHT, LEFT = "\x1bOA", "\x1bOB", "\x1bOC", "\x1bOD"
CTRL_C, CTRL_Z = "\x03", "\x1a"
ALTERNATE_SCREEN, MOUSE, DRAGS, HOVERS, WIDE_MOUSE, PASTE = 1049, 1000, 1002, 1003, 1006, 2004
GAME_MODES = {ALTERNATE_SCREEN, MOUSE, DRAGS, HOVERS, WIDE_MOUSE, PASTE}
# Only a failing test waits this long.
_TIMEOUT_SECONDS = 30
_POLL_SECONDS = 0.02


class _Screen(pyte.Screen):
    """With the xterm controls that ncurses uses and pyte lacks."""

    def draw(self, data):
        self._last_drawn = data[-1]
        super().draw(data)

    def report_device_status(self, mode, private=False):
        if not private:  # tmux also asks in a form that pyte doesn't know
            super().report_device_status(mode)

    def repeat(self, count):
        self.draw(self._last_drawn * max(count, 1))

    def scroll_up(self, count):
        self._at_margin(self.delete_lines, count)

    def scroll_down(self, count):
        self._at_margin(self.insert_lines, count)

    def _at_margin(self, change, count):
        self.save_cursor()
        self.cursor.y = self.margins.top if self.margins else 0
        change(count)
        self.restore_cursor()


class _Stream(pyte.ByteStream):
    csi: ClassVar = pyte.ByteStream.csi | {"b": "repeat", "S": "scroll_up", "T": "scroll_down"}
    events = pyte.ByteStream.events | set(csi.values())


class Console:
    def __init__(self, command, size=(80, 24), *, answers=True, **variables):
        """A variable given as None is unset. With `answers`, it reports its status and its cursor's place."""
        if sys.platform == "win32":
            pytest.skip("needs a pseudo-terminal")
        environment = {**os.environ, "TERM": "xterm-256color", **variables}
        self.screen = _Screen(*size)
        self.output = b""
        self._stream = _Stream(self.screen)
        self._ended = False
        if answers:
            self.screen.write_process_input = self.send
        self.child = pexpect.spawn(
            command[0],
            [*map(str, command[1:])],
            env={name: value for name, value in environment.items() if value is not None},
            dimensions=size[::-1],
        )
        self.child.delaybeforesend = None
        self.child.ptyproc.delayafterclose = _POLL_SECONDS

    # Doing.

    def send(self, text):
        self.child.send(text)
        return self

    def resize(self, width, height):
        self.screen.resize(height, width)
        self.child.setwinsize(height, width)
        return self

    def hang_up(self):
        """Close the terminal, as closing its window does."""
        self._ended = True
        with open(os.devnull) as nothing:
            os.dup2(nothing.fileno(), self.child.child_fd)

    def close(self):
        self.child.close(force=True)

    # Waiting.

    def until(self, condition):
        """Read output until the condition holds, and return its value."""
        deadline = time.monotonic() + _TIMEOUT_SECONDS
        while not (value := condition()):
            assert time.monotonic() < deadline, f"gave up waiting, with this on screen:\n{self.text}"
            self._read()
        return value

    def watch(self, seconds):
        """Read output for this long, and at least what is waiting."""
        deadline = time.monotonic() + seconds
        self._read(0)
        while (left := deadline - time.monotonic()) > 0:
            self._read(left)
        return self

    def shows(self, *texts):
        self.until(lambda: all(text in self.text for text in texts))
        return self

    def exit_status(self):
        self.until(lambda: self._ended and not self.child.isalive())
        return self.child.exitstatus

    def _read(self, timeout=_POLL_SECONDS):
        if self._ended:
            time.sleep(timeout)
            return
        # Not pexpect's read, which drops the last output of a program that ends just as its wait does.
        if not select.select([self.child.child_fd], [], [], timeout)[0]:
            return
        try:
            data = os.read(self.child.child_fd, 1 << 16)
        except OSError:  # how Linux says that the other end has closed
            data = b""
        self._ended = not data
        self.output += data
        self._stream.feed(data)

    # Looking.

    @property
    def lines(self):
        columns = range(self.screen.columns)
        return ["".join(self.screen.buffer[y][x].data for x in columns) for y in range(self.screen.lines)]

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.lines)

    @property
    def modes(self):
        """Those of `GAME_MODES` that are on. pyte keeps private modes shifted left."""
        return {mode for mode in GAME_MODES if mode << 5 in self.screen.mode}

    @property
    def restored(self):
        """Whether the terminal is set up as a new one is."""
        import termios  # Windows has none, and must still collect the tests

        ends = os.openpty()
        new = termios.tcgetattr(ends[1])
        for end in ends:
            os.close(end)
        same_settings = termios.tcgetattr(self.child.child_fd) == new
        return same_settings and not self.modes and not self.screen.cursor.hidden

    @property
    def points(self):
        return cell_points(self.lines)

    @property
    def board(self):
        return board_rows(self.lines)

    @property
    def cursor(self):
        lines = self.lines
        return next((name for name, (y, x) in cell_points(lines).items() if lines[y][x - 1] == "["), None)


def cell_points(lines):
    """Where each cell of a small board is, going by the labels on screen."""
    ruler = next((line for line in lines if line.split()[:2] == ["1", "2"]), "")
    ruler = re.match(r"( *\d+\b)*", ruler)[0]  # without the side panel
    return {
        f"{label[1]}{number[0]}": (row, number.start())
        for row, line in enumerate(lines)
        if (label := re.match(r" *([A-Z]) ", line))
        for number in re.finditer(r"\d+", ruler)
    }


def board_rows(lines):
    """What a small ASCII board shows, in the engine's symbols."""
    rows = {}
    for row, column in cell_points(lines).values():
        rows[row] = rows.get(row, "") + lines[row][column].replace(" ", "0")
    return list(rows.values())


def arrows(start, end):
    down, right = end[0] - start[0], end[1] - start[1]
    return DOWN * down + UP * -down + RIGHT * right + LEFT * -right
