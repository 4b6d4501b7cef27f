"""The canvas on a real curses window."""

import codecs
import curses
import os
import re
from abc import abstractmethod

from sweeper_tui.term.canvas import DEFAULT, Canvas, Style
from sweeper_tui.text import character_width

# curses.color_pair has eight bits for the pair's number.
_MOST_PAIRS = 256
PALETTE_SIZE = 256
# Curses counts the parts of an emoji one by one, and so do some terminals, while others join them into two
# columns. All agree once the parts stand alone: with no joiner, skin tone or request for the wide form.
_EMOJI_GLUE = re.compile("[\ufe0f\U0001f3fb-\U0001f3ff]|\u200d(?![\0-\u2000])")


class WindowCanvas(Canvas):
    """What the canvases on ncurses and PDCurses have in common. Making one starts curses."""

    def __init__(self) -> None:
        self.window = curses.initscr()
        curses.noecho()
        # Raw, so that Ctrl-S can't freeze the screen while the clock runs, and so that Ctrl-Z doesn't
        # stop a parent such as make, and bring back the shell, before the terminal has been restored.
        curses.raw()
        self._hides_caret = _show_caret(False)
        self._caret_shown = False
        self.encoding = self._encoding()
        self.has_symbols = self.encoding == "utf-8" and not self.has_plain_font()
        self.colours = self._depth(_start_colours())
        self._pairs: dict[tuple[int, int], int] = {}
        self._attributes: dict[Style, int] = {}
        self.measure()

    def _encoding(self) -> str:
        return codecs.lookup(self.window.encoding).name

    @abstractmethod
    def has_plain_font(self) -> bool:
        """Whether the terminal's font is likely to lack symbols such as the flag."""

    def _depth(self, colours: int) -> int:
        """How many of the terminal's colours the game uses: 0, 8, 16 or 256."""
        if colours > PALETTE_SIZE:
            return 8  # a direct-colour terminal reads higher numbers as RGB values, not as a palette
        return next((depth for depth in (PALETTE_SIZE, 16, 8) if depth <= colours), 0)

    def measure(self) -> None:
        """Take the window's size."""
        self.height, self.width = self.window.getmaxyx()

    def clear(self) -> None:
        self.window.erase()
        self.place_caret(None)
        # Nothing on screen uses a pair now, so this is when those of an earlier theme can be reused.
        if self.colours and len(self._pairs) > self._pair_limit() // 2:
            self._pairs.clear()
            self._attributes.clear()

    def show(self) -> None:
        """Send what has changed to the terminal."""
        if self.caret_visible != self._caret_shown:
            self._caret_shown = self.caret_visible
            _show_caret(self.caret_visible)
        caret = self.caret
        if caret is None and not self._hides_caret:
            caret = self.height, self.width  # out of the way, on a terminal such as a vt100
        self.window.leaveok(caret is None)
        if caret is not None:
            self.window.move(max(min(caret[0], self.height - 1), 0), max(min(caret[1], self.width - 1), 0))
        # After a hang-up there is nowhere to write; the next read ends the game.
        try:  # noqa: SIM105 - suppress() costs time on every key
            self.window.refresh()
        except curses.error:
            pass

    def announce(self, row: int) -> None:
        try:
            line = self.window.derwin(1, self.width, row, 0)
            line.redrawwin()
            line.refresh()
        except curses.error:  # the row is outside the window, or the terminal has hung up
            pass

    def _write(self, row: int, column: int, text: str, style: Style) -> None:
        attribute = self._attributes.get(style)
        if attribute is None:
            attribute = self._attributes[style] = self._attribute(style)
        if not text.isascii():
            text = self._drawable(text)
        # Writing the bottom right cell works, but then fails to move the cursor on.
        try:  # noqa: SIM105
            self.window.addstr(row, column, text, attribute)
        except curses.error:
            pass

    def _drawable(self, text: str) -> str:
        """The text in a form that takes the columns that `text_width` gives it."""
        if self.encoding == "utf-8":
            return _EMOJI_GLUE.sub(_blank, text)
        return "".join(c if c.encode(self.encoding, "ignore") else "?" * character_width(c) for c in text)

    def _attribute(self, style: Style) -> int:
        """The style as a curses attribute, with a new colour pair if it needs one."""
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


def _blank(found: re.Match[str]) -> str:
    return " " * character_width(found[0])


def _show_caret(visible: bool) -> bool:
    """Show or hide the terminal's own cursor. False if it can't."""
    try:
        curses.curs_set(visible)
    except curses.error:
        return False
    return True


def _start_colours() -> int:
    """Turn colour on, and return how many colours there are: 0 without it."""
    if os.environ.get("NO_COLOR") or not curses.has_colors():
        return 0
    try:
        curses.start_color()
        curses.use_default_colors()
    except curses.error:
        return 0
    return curses.COLORS
