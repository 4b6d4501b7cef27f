"""A short list of things to choose from."""

from collections.abc import Callable
from typing import NamedTuple

from sweeper_tui.text import pad, text_width
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.lines import Line, centred
from sweeper_tui.ui.widgets.selection import Selection

_COLUMN_GAP = 3


class Item(NamedTuple):
    """One entry: its label, what choosing it does, and a detail to its right."""

    label: str
    choose: Callable[[], object]
    detail: str = ""
    note: str = ""  # shown under the list while the item is selected
    starts_group: bool = False


class Menu:
    """A list of items, drawn in one column or two."""

    def __init__(self, display: Display, *, optional_details: bool = False) -> None:
        """With `optional_details`, a narrow window may do without them."""
        self.items: list[Item] = []
        self.selection = Selection(display, lambda: self.chosen.choose(), wraps=True)
        self.actions = self.selection.actions
        self._display, self._optional_details = display, optional_details

    def set_items(self, items: list[Item]) -> None:
        """Replace the items. The selection stays on the same label, or else in the same place."""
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
        """Draw it centred in these rows, with a blank one between groups if there is room."""
        room, spaced = self._display.canvas.width - 5, self.height <= len(rows)
        labels, width = _widths(self.items)
        if width > room and self._optional_details:
            width = labels
        row = rows.start + max(len(rows) - (self.height if spaced else len(self.items)), 0) // 2
        for index in self.selection.visible(len(rows)):
            if spaced and self.items[index].starts_group:
                row += 1
            self.selection.draw_entry(row, index, self._line(index, labels, width), min(width, room))
            row += 1

    def width_in_columns(self, split: int) -> int:
        return sum(_widths(items)[1] + 4 for items in (self.items[:split], self.items[split:])) + _COLUMN_GAP

    def draw_in_columns(self, top: int, split: int) -> None:
        """Draw it with the items from `split` on in a second column."""
        left = centred(self._display.canvas, self.width_in_columns(split))
        indices = self.selection.visible(len(self.items))
        for column in indices[:split], indices[split:]:
            labels, width = _widths([self.items[index] for index in column])
            for row, index in enumerate(column, top):
                self.selection.draw_entry(row, index, self._line(index, labels, width), width, left=left)
            left += width + 4 + _COLUMN_GAP

    def _line(self, index: int, label_width: int, width: int) -> Line:
        item, theme = self.items[index], self._display.theme
        detail = f"   {item.detail}" if width > label_width else ""
        return [(pad(item.label, label_width), theme.text), (detail, theme.dim)]


def _widths(items: list[Item]) -> tuple[int, int]:
    """The width of the labels, and of the labels with the details."""
    labels = max(text_width(item.label) for item in items)
    details = max(text_width(item.detail) for item in items)
    return labels, labels + _COLUMN_GAP + details if details else labels
