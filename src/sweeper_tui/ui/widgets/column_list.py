"""A list in columns under headings. In a narrow window, the columns that matter least give way."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from sweeper_tui.term.canvas import Style
from sweeper_tui.text import pad, printable, text_width
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.lines import centred, put_line
from sweeper_tui.ui.widgets.selection import Selection

T = TypeVar("T")

_GAPS = range(2, 5)
_MARGINS = 6


class Column(NamedTuple, Generic[T]):
    """One column: its heading, how to get its text, and how much it matters."""

    heading: str
    text: Callable[[int, T], str]  # of an entry's index and value
    right_aligned: bool = True
    keep: int = 0  # the lowest go first; before one above 0 goes, the widest text is cut short
    style: Callable[[T], Style] | None = None
    on_click: Callable[[], object] | None = None  # for the heading
    mark: str = ""  # beside the heading of the column that gives the order


class ColumnList:
    """Draws a selection's entries as a table."""

    def __init__(self, display: Display, selection: Selection) -> None:
        self._display, self._selection = display, selection
        self._widest: dict[str, int] = {}  # so that scrolling doesn't make the columns jump about

    def forget_widths(self) -> None:
        self._widest = {}

    def draw(self, rows: range, columns: Sequence[Column[T]], entries: Sequence[tuple[int, T]]) -> None:
        """Draw the headings, and under them the entries of `Selection.visible`, given with their indices."""
        display, theme = self._display, self._display.theme
        texts = {column: [printable(column.text(*entry)) for entry in entries] for column in columns}
        for column, cells in texts.items():
            known = self._widest.get(column.heading, 0)
            self._widest[column.heading] = max(known, *map(text_width, [column.heading, *cells]))
        room = display.canvas.width - _MARGINS
        widths = _fitted({column: self._widest[column.heading] for column in columns}, room)
        spare = (room - sum(widths.values())) // max(len(widths) - 1, 1)
        gap = " " * min(max(spare, _GAPS[0]), _GAPS[-1])
        whole = sum(widths.values()) + len(gap) * (len(widths) - 1)
        left = centred(display.canvas, whole + 4) + 2
        for column, width in widths.items():
            self._draw_heading(rows.start, left, column, width)
            left += width + len(gap)
        for number, (row, (index, value)) in enumerate(zip(rows[1:], entries, strict=False)):
            line = [
                (
                    (gap if place else "")
                    + pad(texts[column][number], width, right_aligned=column.right_aligned),
                    column.style(value) if column.style else theme.text,
                )
                for place, (column, width) in enumerate(widths.items())
            ]
            self._selection.draw_entry(row, index, line, whole)

    def _draw_heading(self, row: int, left: int, column: Column[T], width: int) -> None:
        display = self._display
        style = display.theme.accent if column.mark else display.theme.dim
        heading = pad(column.heading, width, right_aligned=column.right_aligned).rstrip()
        put_line(display.canvas, row, left, [(heading + column.mark, style)])
        if column.on_click:
            display.add_spot(row, left, width + 1, column.on_click)


def _fitted(widths: dict[Column[T], int], room: int) -> dict[Column[T], int]:
    """The columns that stay, with their widths, once they fit in `room`."""
    while len(widths) > 1 and (excess := sum(widths.values()) + _GAPS[0] * (len(widths) - 1) - room) > 0:
        least = min(widths, key=lambda column: column.keep)
        widest = max(widths, key=widths.__getitem__)
        can_be_cut = not widest.right_aligned and widths[widest] - excess >= text_width(widest.heading)
        if least.keep > 0 and can_be_cut:
            widths[widest] -= excess
        else:
            del widths[least]
    return widths
