"""The chosen entry of a list, kept in view. Only the rows on screen are ever asked for."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from sweeper_tui.records import JUMP
from sweeper_tui.text import pad
from sweeper_tui.ui.bindings import Actions
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.lines import Line, centred, clipped, put_line

T = TypeVar("T")


def cycled(options: Sequence[T], current: T, step: int = 1) -> T:
    """The next option, or with -1 the one before, wrapping at the ends. The first, if `current` is none."""
    return options[(options.index(current) + step) % len(options)] if current in options else options[0]


class Selection:
    """Which of `count` entries is chosen, how the list is scrolled, and the keys that change those."""

    def __init__(
        self,
        display: Display,
        on_open: Callable[[], object],
        *,
        wraps: bool = False,
        reads_first: bool = False,
    ) -> None:
        """With `reads_first`, a click selects an entry, to show its text, and only a second opens it."""
        self.count = 0
        self.index = 0
        self._display, self._on_open, self._wraps = display, on_open, wraps
        self._reads_first = reads_first
        self._first = 0
        self._page = 1
        self.actions: Actions = {
            "open": on_open,
            "up": partial(self._move, -1),
            "down": partial(self._move, 1),
            "jump_up": lambda: self.select(self.index - JUMP),
            "jump_down": lambda: self.select(self.index + JUMP),
            "page_up": lambda: self.select(self.index - self._page),
            "page_down": lambda: self.select(self.index + self._page),
            "first": lambda: self.select(0),
            "last": lambda: self.select(self.count - 1),
        }

    def select(self, index: int) -> None:
        self.index = max(min(index, self.count - 1), 0)

    def _move(self, step: int) -> None:
        self.select((self.index + step) % self.count if self._wraps else self.index + step)

    def visible(self, height: int) -> range:
        """The entries to show in this many rows."""
        self._page = height = max(height, 1)
        self.select(self.index)
        if not self._first - 1 <= self.index <= self._first + height:
            self._first = self.index - height // 2
        self._first = min(max(self._first, self.index - height + 1), self.index)
        self._first = max(min(self._first, self.count - height), 0)
        return range(self._first, min(self._first + height, self.count))

    def draw_entry(
        self, row: int, index: int, line: Line, width: int, *, whole: bool = True, left: int | None = None
    ) -> None:
        """One row of the list, with a pointer if it is selected and a mark if the list goes on past it."""
        display = self._display
        canvas, theme, glyphs = display.canvas, display.theme, display.glyphs
        left = centred(canvas, width + 4) if left is None else left
        if index != self.index:
            line = [("  ", theme.text), *line]
        elif whole and not display.settings.screen_reader:  # which would read the row that it left, too
            unstyled = "".join(text for text, _style in line)
            line = [(f"{glyphs.right} {pad(unstyled, width)}  ", theme.selection)]
        else:
            line = [(f"{glyphs.right} ", theme.accent), *line]
        mark, mark_column = self._scroll_mark(index), min(left + width + 5, canvas.width - 1)
        # A mark on half of a wide character would be pushed onto the next row.
        put_line(canvas, row, left, clipped(line, mark_column - left) if mark else line)
        if index == self.index:
            canvas.place_caret((row, left + 2), visible=display.settings.screen_reader)
            if display.settings.screen_reader:
                canvas.announce(row)
        display.add_spot(row, left, width + 4, partial(self._click, index))
        canvas.put(row, mark_column, mark, theme.accent)

    def _scroll_mark(self, index: int) -> str:
        """An arrow for the first or last row on show, if the list goes on past it."""
        glyphs = self._display.glyphs
        if index == self._first > 0:
            return glyphs.up
        return glyphs.down if index == self._first + self._page - 1 < self.count - 1 else ""

    def _click(self, index: int) -> None:
        opens = index == self.index or not self._reads_first
        self.select(index)
        if opens:
            self._on_open()
