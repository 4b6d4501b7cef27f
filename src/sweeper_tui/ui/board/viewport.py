"""Which part of the board is on screen, how large its cells are, and where each one is."""

from collections.abc import Sequence

from sweeper_tui.engine.coordinates import row_name
from sweeper_tui.engine.spec import Cell, Spec
from sweeper_tui.term.events import Point
from sweeper_tui.ui.board.cells import CellSize

# Columns of the rim on each side of the cells, not counting the rows' labels.
_SIDE = 2


class Viewport:
    """The cells on screen: `rows` by `columns` of them from `first_row` and `first_column` of the board.

    `top`, `bottom`, `left` and `right` are the screen's rows and columns that bound the cells. The
    *outline* also takes in the rim, which holds the labels.
    """

    def __init__(self, spec: Spec, rows: range, screen_width: int, sizes: Sequence[CellSize]) -> None:
        """Fit the board, with its rim, into these rows of the screen. `sizes` come largest first."""
        self.spec = spec
        self._left_rim = len(row_name(spec.height - 1)) + _SIDE
        room = screen_width - self._left_rim - _SIDE
        self.size = _largest_size(sizes, spec, len(rows), room)
        height = len(rows) - _rim_rows(self.size)
        self.rows = max(min(spec.height, height // self.size.height), 1)
        self.columns = max(min(spec.width, room // self.size.width), 1)
        spare = max(height - self.rows * self.size.height, 0)
        # An odd row goes above small cells, and below large ones, which have no rim there.
        self.outline_top = rows.start + (spare + (self.size.height == 1)) // 2
        self.top = self.outline_top + 1
        self.outline_bottom = self.outline_top + self.rows * self.size.height + _rim_rows(self.size)
        self.has_row_below = self.bottom < rows.stop
        self.left = max((screen_width - self.columns * self.size.width) // 2, self._left_rim)
        self.first_row = self.first_column = 0

    @property
    def outline(self) -> range:
        """The columns that the board takes, with its rim."""
        # A raised tile ends in a gap, which is as good as rim.
        return range(self.left - self._left_rim, self.right + _SIDE - (self.size.height > 1))

    @property
    def bottom(self) -> int:
        return self.top + self.rows * self.size.height

    @property
    def right(self) -> int:
        return self.left + self.columns * self.size.width

    def point(self, cell: Cell) -> Point:
        """The cell's top left corner on the screen."""
        row, column = cell[0] - self.first_row, cell[1] - self.first_column
        return self.top + row * self.size.height, self.left + column * self.size.width

    def glyph_point(self, cell: Cell) -> Point:
        """Where on the screen the cell's number or flag is."""
        y, x = self.point(cell)
        return y, x + (self.size.width - 1) // 2

    def cell_at(self, point: Point) -> Cell | None:
        y, x = point
        if not (self.top <= y < self.bottom and self.left <= x < self.right):
            return None
        row, column = (y - self.top) // self.size.height, (x - self.left) // self.size.width
        return self.first_row + row, self.first_column + column

    def shows(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.first_row < self.rows and 0 <= cell[1] - self.first_column < self.columns

    def nearest_shown(self, cell: Cell) -> Cell:
        return (
            min(max(cell[0], self.first_row), self.first_row + self.rows - 1),
            min(max(cell[1], self.first_column), self.first_column + self.columns - 1),
        )

    def scroll_to(self, first_row: int, first_column: int) -> None:
        self.first_row = max(min(first_row, self.spec.height - self.rows), 0)
        self.first_column = max(min(first_column, self.spec.width - self.columns), 0)

    def centre_on(self, cell: Cell) -> None:
        self.scroll_to(cell[0] - self.rows // 2, cell[1] - self.columns // 2)

    def follow(self, cell: Cell, margin: int) -> None:
        """Scroll no more than it takes to show the cell and `margin` cells around it."""

        def first(now: int, wanted: int, shown: int) -> int:
            around = min(margin, (shown - 1) // 2)
            return min(max(now, wanted + around + 1 - shown), wanted - around)

        if self.rows < self.spec.height or self.columns < self.spec.width:
            self.scroll_to(
                first(self.first_row, cell[0], self.rows), first(self.first_column, cell[1], self.columns)
            )


def _largest_size(sizes: Sequence[CellSize], spec: Spec, rows: int, columns: int) -> CellSize:
    """The largest cells at which the whole board fits, or else the smallest, and the board scrolls."""
    for size in sizes:
        if spec.width * size.width <= columns and spec.height * size.height + _rim_rows(size) <= rows:
            return size
    return sizes[-1]


def _rim_rows(size: CellSize) -> int:
    """One for the labels, and one below unless the cells are large."""
    return 1 if size.height > 1 else 2
