"""A program on a real pseudo-terminal, timed from the outside."""

import fcntl
import os
import select
import signal
import struct
import termios
import time
from pathlib import Path
from typing import NamedTuple

import pyte

UP, DOWN, RIGHT, LEFT = b"\x1bOA", b"\x1bOB", b"\x1bOC", b"\x1bOD"
_BACKGROUND_QUESTION, _DARK_BACKGROUND = b"\x1b]11;?", b"\x1b]11;rgb:1c1c/1d1d/2424\x1b\\"
_CURSOR_QUESTION, _AFTER_NARROW_BLOCK = b"\x1b[6n", b"\x1b[2;2R"


class Answer(NamedTuple):
    ms: float  # to its last byte
    size: int


class PtyRun:
    def __init__(
        self, command: list[str], folder: Path, *, size: tuple[int, int] = (80, 24), **variables: str
    ) -> None:
        self._master, slave = os.openpty()
        self._size, self._output = size, bytearray()
        self._set_size(*size)
        environment = {
            "TERM": "xterm-256color",
            "LANG": "C.UTF-8",
            "HOME": str(folder),
            "SWEEPER_DATA_DIR": str(folder),
        }
        opened = [(os.POSIX_SPAWN_OPEN, 0, os.ttyname(slave), os.O_RDWR, 0)]
        copies = [(os.POSIX_SPAWN_DUP2, 0, 1), (os.POSIX_SPAWN_DUP2, 0, 2)]
        started = time.perf_counter()
        self.pid = os.posix_spawn(
            command[0], command, environment | variables, file_actions=opened + copies, setsid=True
        )
        self.launch = self._read(started, timeout=10, quiet=0.1)
        if _BACKGROUND_QUESTION in self._output:
            self.send(_DARK_BACKGROUND, quiet=0.03)
        os.close(slave)

    def __enter__(self) -> "PtyRun":
        return self

    def __exit__(self, *_error: object) -> None:
        os.kill(self.pid, signal.SIGTERM)
        os.waitpid(self.pid, 0)
        os.close(self._master)

    def send(self, keys: bytes, *, quiet: float = 0.004, timeout: float = 2) -> Answer:
        """The answer is complete once nothing has come for `quiet` seconds."""
        return self._read(self.press(keys), timeout=timeout, quiet=quiet)

    def press(self, keys: bytes) -> float:
        """Returns the time, without waiting for an answer."""
        started = time.perf_counter()
        os.write(self._master, keys)
        return started

    def redraw(self) -> Answer:
        started = time.perf_counter()
        os.kill(self.pid, signal.SIGWINCH)
        return self._read(started, timeout=2, quiet=0.02)

    def idle(self, seconds: float) -> None:
        end = time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            self._read(0, timeout=left, quiet=0)

    def status(self, field: str) -> int:
        """A count from Linux's /proc, added up over the threads. They share their memory, so not that."""
        values = [
            int(line.split()[1])
            for path in Path(f"/proc/{self.pid}/task").glob("*/status")
            for line in path.read_text().splitlines()
            if line.startswith(f"{field}:")
        ]
        return max(values) if field.startswith("Vm") else sum(values)

    def screen(self) -> pyte.Screen:
        screen = pyte.Screen(*self._size)
        pyte.ByteStream(screen).feed(bytes(self._output))
        return screen

    def expect(self, text: str) -> None:
        """So that an error message can't pass for a fast answer."""
        shown = "\n".join(self.screen().display)
        assert text in shown, f"no {text!r} in\n{shown}"

    def _set_size(self, columns: int, rows: int) -> None:
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def _read(self, started: float, *, timeout: float, quiet: float) -> Answer:
        before, last = len(self._output), float("inf")
        while select.select([self._master], [], [], quiet if len(self._output) > before else timeout)[0]:
            data = os.read(self._master, 1 << 16)
            last = time.perf_counter()
            self._output += data
            if _CURSOR_QUESTION in data:
                os.write(self._master, _AFTER_NARROW_BLOCK)
        return Answer((last - started) * 1000, len(self._output) - before)
