"""A short list of things to choose from."""

from collections.abc import Callable
from typing import NamedTuple

from sweeper_tui.text import pad, text_width
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.widgets.selection import Selection


class Item(NamedTuple):
    label: str
    choose: Callable[[], object]
    detail: str = ""
    note: str = ""  # shown under the list while the item is selected
    starts_group: bool = False


class Menu:
    def __init__(self, display: Display, *, optional_details: bool = False) -> None:
        """With `optional_details`, a narrow window may do without them."""
        self.items: list[Item] = []
        self.selection = Selection(display, lambda: self.chosen.choose(), wraps=True)
        self.actions = self.selection.actions
        self._display, self._optional_details = display, optional_details

    def offer(self, items: list[Item]) -> None:
        """The selection stays on the item with the same label, or else in the same place."""
        labels, index = [item.label for item in items], self.selection.index
        if self.items and labels.count(self.chosen.label) == 1:
            index = labels.index(self.chosen.label)
        self.items, self.selection.count = items, len(items)
        self.selection.select(index)

    @property
    def chosen(self) -> Item:
        return self.items[self.selection.index]

    @property
    def height(self) -> int:
        return len(self.items) + sum(item.starts_group for item in self.items)

    def draw(self, rows: range) -> None:
        """Centred in these rows, with a blank one between groups if there is room."""
        theme, room = self._display.theme, self._display.canvas.width - 5
        spaced = self.height <= len(rows)
        label_width = max(text_width(item.label) for item in self.items)
        detail_width = max(text_width(item.detail) for item in self.items)
        if label_width + detail_width + 3 > room and self._optional_details:
            detail_width = 0
        width = min(label_width + (detail_width and detail_width + 3), room)
        row = rows.start + max(len(rows) - (self.height if spaced else len(self.items)), 0) // 2
        for index in self.selection.visible(len(rows)):
            item = self.items[index]
            row += spaced and item.starts_group
            line = [
                (pad(item.label, label_width + 3), theme.text),
                (item.detail if detail_width else "", theme.dim),
            ]
            self.selection.draw_entry(row, index, line, width)
            row += 1
