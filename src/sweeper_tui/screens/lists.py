"""Screens that are a list to choose from."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar, NamedTuple

from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.dialogs import Shortcut
from sweeper_tui.screens.play.steering import JUMP
from sweeper_tui.text import pad, text_width
from sweeper_tui.ui.lines import Line, centred, put_line
from sweeper_tui.wording.i18n import _


class ListScreen(Screen):
    """Keeps the selection and scrolls it into view. Only the rows on screen are ever asked for."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.count = 0
        self.selected = 0
        self._first = 0
        self._page = 1
        self.actions |= {
            "up": lambda: self.step(-1),
            "down": lambda: self.step(1),
            "jump_up": lambda: self.select(self.selected - JUMP),
            "jump_down": lambda: self.select(self.selected + JUMP),
            "page_up": lambda: self.select(self.selected - self._page),
            "page_down": lambda: self.select(self.selected + self._page),
            "first": lambda: self.select(0),
            "last": lambda: self.select(self.count - 1),
        }

    def step(self, way: int) -> None:
        self.select(self.selected + way)

    def select(self, index: int) -> None:
        self.selected = max(min(index, self.count - 1), 0)

    def visible(self, height: int) -> range:
        """The entries to show in this many rows."""
        self._page = height = max(height, 1)
        self.select(self.selected)
        if not self._first - 1 <= self.selected <= self._first + height:
            self._first = self.selected - height // 2
        self._first = min(max(self._first, self.selected - height + 1), self.selected)
        self._first = max(min(self._first, self.count - height), 0)
        return range(self._first, min(self._first + height, self.count))

    def draw_entry(self, row: int, index: int, line: Line, width: int, *, whole: bool = True) -> None:
        """One row of the list, with a pointer if it is selected and a mark if the list goes on past it."""
        theme, glyphs = self.context.theme, self.context.glyphs
        left = centred(self.canvas, width + 4)
        if index != self.selected:
            line = [("  ", theme.text), *line]
        elif whole:
            unstyled = "".join(text for text, _style in line)
            line = [(f"{glyphs.right} {pad(unstyled, width)}  ", theme.selection)]
        else:
            line = [(f"{glyphs.right} ", theme.accent), *line]
        put_line(self.canvas, row, left, line)
        self.add_spot(row, left, width + 4, partial(self._click, index))
        mark_column = min(left + width + 5, self.canvas.width - 1)
        if index == self._first > 0:
            self.canvas.put(row, mark_column, glyphs.up, theme.accent)
        elif index == self._first + self._page - 1 < self.count - 1:
            self.canvas.put(row, mark_column, glyphs.down, theme.accent)

    def _click(self, index: int) -> None:
        self.select(index)
        self.act("open")


class Item(NamedTuple):
    label: str
    choose: Callable[[], object]
    detail: str = ""
    note: str = ""  # shown under the list while the item is selected
    starts_group: bool = False


class MenuScreen(ListScreen):
    optional_details: ClassVar[bool] = False  # whether a narrow window may do without them

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.items: list[Item] = []
        self.actions["open"] = lambda: self.items[self.selected].choose()

    def make_items(self) -> list[Item]:
        raise NotImplementedError

    def show(self) -> None:
        self.items = self.make_items()
        self.count = len(self.items)
        self.select(self.selected)

    def step(self, way: int) -> None:
        self.selected = (self.selected + way) % self.count

    @property
    def full_height(self) -> int:
        return self.count + sum(item.starts_group for item in self.items)

    def draw_items(self, rows: range) -> None:
        """Centred in these rows, with a blank one between groups if there is room."""
        theme = self.context.theme
        spaced = self.full_height <= len(rows)
        label_width = max(text_width(item.label) for item in self.items)
        detail_width = max(text_width(item.detail) for item in self.items)
        if label_width + detail_width + 3 > self.canvas.width - 5 and self.optional_details:
            detail_width = 0
        width = min(label_width + (detail_width and detail_width + 3), self.canvas.width - 5)
        row = rows.start + max(len(rows) - (self.full_height if spaced else self.count), 0) // 2
        for index in self.visible(len(rows)):
            item = self.items[index]
            row += spaced and item.starts_group
            line = [
                (pad(item.label, label_width + 3), theme.text),
                (item.detail if detail_width else "", theme.dim),
            ]
            self.draw_entry(row, index, line, width)
            row += 1

    def status(self) -> list[Line]:
        return self.footnote(self.items[self.selected].note)

    def shortcuts(self) -> list[Shortcut]:
        return [
            self.shortcut(_("move"), "up", "down"),
            self.shortcut(_("choose"), "open"),
            self.back_shortcut(),
        ]
