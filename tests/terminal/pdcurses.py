"""A stand-in for windows-curses 2.4.2 (PDCurses 3.9) and the Windows console behind it.

It is modelled on their source, and has only what the wheel has. So it has no `set_escdelay`,
`get_escdelay`, `set_tabsize`, `get_tabsize` or `ncurses_version`.
"""

from collections import deque
from typing import NamedTuple

_BUTTON_ACTIONS = ("RELEASED", "PRESSED", "CLICKED", "DOUBLE_CLICKED", "TRIPLE_CLICKED")
_PAIR_SHIFT = 24


class Named(NamedTuple):
    """A key that has no character."""

    name: str


class Report(NamedTuple):
    """What the mouse did, as names such as BUTTON1_PRESSED."""

    at: tuple[int, int]
    changes: str


def utf16_units(text):
    data = text.encode("utf-16-le")
    return [chr(int.from_bytes(data[i : i + 2], "little")) for i in range(0, len(data), 2)]


class PDCurses:
    """The module and its one window."""

    error = type("error", (Exception,), {})
    A_UNDERLINE, A_REVERSE, A_BOLD = 1 << 20, 1 << 21, 1 << 23
    ALL_MOUSE_EVENTS = 0x1FFFFFFF
    encoding = "cp437"

    def __init__(self):
        for button in range(5):
            for bit, action in enumerate(_BUTTON_ACTIONS):
                setattr(self, f"BUTTON{button + 1}_{action}", 1 << 5 * button + bit)
        self.console_size = self._size = 24, 80
        self.queue = deque()
        self.pairs = {}
        self.masks_set = []
        self.running = self.is_raw = self._no_delay = self._keypad = False
        self.click_ms = 150
        self.erase()
        self.refresh()

    def _accept(self, *_arguments):
        pass

    noecho = curs_set = leaveok = use_default_colors = _accept

    def initscr(self):
        self.running = True
        return self

    def endwin(self):
        self.running = False

    def raw(self):
        self.is_raw = True

    def nodelay(self, on):
        self._no_delay = on

    def keypad(self, on):
        self._keypad = on

    # Drawing.

    def has_colors(self):
        return True

    def start_color(self):
        self.COLORS, self.COLOR_PAIRS = 768, 256

    def init_pair(self, number, ink, paper):
        assert 0 < number < self.COLOR_PAIRS
        self.pairs[number] = ink, paper

    def color_pair(self, number):
        return number << _PAIR_SHIFT

    def getmaxyx(self):
        return self._size

    def resize_term(self, rows, columns):
        assert (rows, columns) == (0, 0), "any other size changes the player's window"
        self._size = self.console_size
        self.erase()

    def erase(self):
        self._cells = [[" "] * self._size[1] for _row in range(self._size[0])]

    def addstr(self, row, column, text, attribute):
        ink, _paper = self.pairs.get(attribute >> _PAIR_SHIFT, (0, 0))
        assert ink < 16 or not attribute & self.A_BOLD, "bold would turn this ink into another"
        units = utf16_units(text)
        assert column + len(units) <= self._size[1]
        self._cells[row][column : column + len(units)] = units
        if (row + 1, column + len(units)) == self._size:
            raise self.error

    def refresh(self):
        """`lines` has one UTF-16 unit for each column."""
        self.lines = ["".join(row) for row in self._cells]

    # Input.

    def mouseinterval(self, milliseconds):
        self.click_ms = milliseconds

    def mousemask(self, mask):
        self.masks_set.append(mask)

    def flushinp(self):
        self.queue.clear()

    def get_wch(self):
        assert self._no_delay, "this would look for a key only every 50 ms"
        assert self._keypad
        if not self.queue:
            raise self.error
        self._latest = self.queue.popleft()
        return self._latest if isinstance(self._latest, str) else id(self._latest)

    def keyname(self, code):
        assert code == id(self._latest)
        return b"KEY_MOUSE" if isinstance(self._latest, Report) else self._latest.name.encode()

    def getmouse(self):
        assert self.masks_set[-1]
        (y, x), changes = self._latest
        return 0, x, y, 0, sum(getattr(self, name) for name in changes.split())
