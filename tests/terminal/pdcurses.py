"""A stand-in for windows-curses 2.4.2 (PDCurses 3.9) and the Windows console behind it.

It is modelled on their source and on the real wheel under Wine, and has only what the wheel has. So it has
no `set_escdelay`, `get_escdelay`, `set_tabsize`, `get_tabsize` or `ncurses_version`.
"""

from copy import deepcopy

from sweeper_tui.term.windows.reports import KeyReport
from sweeper_tui.text import character_width

_PAIR_SHIFT = 24
ZERO_WIDTH_SPACE = "\u200b"
COLOUR_NAMES = ("black", "blue", "green", "cyan", "red", "magenta", "yellow", "white")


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
        self.console_size = 24, 80
        self.inks = {}
        self.pairs = {}
        self.masks_set = []
        self.running = self.is_raw = False
        self.resize_term(0, 0)

    def _accept(self, *_arguments):
        pass

    noecho = curs_set = move = leaveok = use_default_colors = _accept

    def initscr(self):
        self.running = True
        return self

    def endwin(self):
        self.running = False

    def raw(self):
        self.is_raw = True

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
        self.screen, self._sent = deepcopy(self._cells), deepcopy(self._cells)

    def erase(self):
        self._cells = [[" "] * self._size[1] for _row in range(self._size[0])]

    def addstr(self, row, column, text, attribute):
        ink, _paper = self.pairs.get(attribute >> _PAIR_SHIFT, (0, 0))
        assert ink < 16 or not attribute & self.A_BOLD, "bold would turn this ink into another"
        self.inks[row, column] = COLOUR_NAMES[ink % 8] if ink in range(16) else ink
        units = utf16_units(text)
        assert column + len(units) <= self._size[1]
        self._cells[row][column : column + len(units)] = units
        if (row + 1, column + len(units)) == self._size:
            raise self.error

    def refresh(self):
        """Only the cells that have changed are sent. Each holds one UTF-16 unit."""
        for row, cells in enumerate(self._cells):
            for column, unit in enumerate(cells):
                if unit != self._sent[row][column]:
                    self.screen[row][column] = self._sent[row][column] = unit

    @property
    def lines(self):
        return ["".join(row) for row in self.screen]

    def mousemask(self, mask):
        self.masks_set.append(mask)

    def flushinp(self):
        pass


class WindowsConsole:
    """In place of the module that calls Windows. `arrivals` gives what each wait finds."""

    def __init__(self, curses):
        self._curses = curses
        self.arrivals = iter(())
        self.is_old = self.input_is_nul = False
        self.ConsoleInput = lambda: self

    def is_console(self, descriptor):
        return descriptor != 0 or not self.input_is_nul

    def is_old_console(self):
        return self.is_old

    def read(self, _milliseconds):
        arrived = next(self.arrivals, "\x03")
        return [report for item in arrived for report in (typing(item) if isinstance(item, str) else [item])]

    def wake(self):
        """`read` never waits, so there is no wait to end."""

    def columns_taken(self, text):
        return sum(map(character_width, text)) + self.is_old * text.count(ZERO_WIDTH_SPACE)

    def overprint(self, characters):
        for (row, column), character in characters.items():
            self._curses.screen[row][column : column + 2] = character, ""


def typing(text):
    return [KeyReport(0, unit) for unit in utf16_units(text)]
