"""The canvas on a real curses window."""

import codecs
import curses
import os
from contextlib import suppress

from sweeper_tui.term.canvas import DEFAULT, Canvas, Style
from sweeper_tui.text import character_width

# curses.color_pair has eight bits for the pair's number.
_MOST_PAIRS = 256
PALETTE_SIZE = 256


class WindowCanvas(Canvas):
    def __init__(self) -> None:
        self.window = curses.initscr()
        curses.noecho()
        # Raw, so that Ctrl-S can't freeze the screen while the clock runs, and so that Ctrl-Z doesn't
        # stop a parent such as make, and bring back the shell, before the terminal has been restored.
        curses.raw()
        self.window.keypad(True)
        # A terminal that can't hide its cursor, such as a vt100, has it parked in the corner instead.
        self._parks_cursor = True
        with suppress(curses.error):
            curses.curs_set(0)
            self.window.leaveok(True)
            self._parks_cursor = False
        self.encoding = self._encoding()
        plain_font = os.environ.get("TERM", "").startswith(("vt", "linux"))
        self.has_symbols = self.encoding == "utf-8" and not plain_font
        self.colours = self._depth(_start_colours())
        self._pairs: dict[tuple[int, int], int] = {}
        self._attributes: dict[Style, int] = {}
        self.measure()

    def _encoding(self) -> str:
        return codecs.lookup(self.window.encoding).name

    def _depth(self, colours: int) -> int:
        if colours > PALETTE_SIZE:
            return 8  # a direct-colour terminal reads higher numbers as RGB values, not as a palette
        return next((depth for depth in (PALETTE_SIZE, 16, 8) if depth <= colours), 0)

    def measure(self) -> None:
        self.height, self.width = self.window.getmaxyx()

    def clear(self) -> None:
        self.window.erase()
        # Nothing on screen uses a pair now, so this is when those of an earlier theme can be reused.
        if self.colours and len(self._pairs) > self._pair_limit() // 2:
            self._pairs.clear()
            self._attributes.clear()

    def show(self) -> None:
        if self._parks_cursor:
            self.window.move(self.height - 1, self.width - 1)
        # After a hang-up there is nowhere to write; the next read ends the game.
        try:  # noqa: SIM105 - suppress() costs time on every key
            self.window.refresh()
        except curses.error:
            pass

    def _write(self, row: int, column: int, text: str, style: Style) -> None:
        attribute = self._attributes.get(style)
        if attribute is None:
            attribute = self._attributes[style] = self._attribute(style)
        if self.encoding != "utf-8" and not text.isascii():
            text = "".join(c if c.encode(self.encoding, "ignore") else "?" * character_width(c) for c in text)
        # Writing the bottom right cell works, but then fails to move the cursor on.
        try:  # noqa: SIM105
            self.window.addstr(row, column, text, attribute)
        except curses.error:
            pass

    def _attribute(self, style: Style) -> int:
        attribute = (
            style.bold * curses.A_BOLD
            | style.reverse * curses.A_REVERSE
            | style.underline * curses.A_UNDERLINE
        )
        colours = style.ink, style.paper
        if not self.colours or colours == (DEFAULT, DEFAULT):
            return attribute
        if colours not in self._pairs and len(self._pairs) + 1 < self._pair_limit():
            self._pairs[colours] = len(self._pairs) + 1
            curses.init_pair(self._pairs[colours], *colours)
        return attribute | curses.color_pair(self._pairs.get(colours, 0))

    def _pair_limit(self) -> int:
        return min(curses.COLOR_PAIRS, _MOST_PAIRS)


def _start_colours() -> int:
    if os.environ.get("NO_COLOR") or not curses.has_colors():
        return 0
    try:
        curses.start_color()
        curses.use_default_colors()
    except curses.error:
        return 0
    return curses.COLORS
