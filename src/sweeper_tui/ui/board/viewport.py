"""Which part of the board is on screen, how large its cells are, and where each one is."""

from sweeper_tui.engine.coordinates import row_name
from sweeper_tui.engine.spec import Cell, Spec
from sweeper_tui.term.events import Point
from sweeper_tui.ui.board.cells import CELL_SIZES, CellSize

# Columns on each side of the cells, for the cursor's bracket and the marks that show there is more.
_SIDE = 2


class Viewport:
    def __init__(self, spec: Spec, rows: range, screen_width: int) -> None:
        """Fit the board, labels included, into these rows of the screen."""
        self.spec = spec
        self.label_width = len(row_name(spec.height - 1))
        room = screen_width - self.label_width - 2 * _SIDE - 1
        self.size = next(
            (
                size
                for size in CELL_SIZES
                if spec.width * size.width <= room
                and spec.height * size.height + self._rulers(size) <= len(rows)
            ),
            CELL_SIZES[-1],
        )
        self.ruler_rows = self._rulers(self.size)
        height = len(rows) - self.ruler_rows
        # A board that scrolls up and down gives a row at each end to the marks.
        self.mark_rows = int(spec.height * self.size.height > height)
        self.rows = max(min(spec.height, (height - 2 * self.mark_rows) // self.size.height), 1)
        self.columns = max(min(spec.width, room // self.size.width), 1)
        spare = height - self.rows * self.size.height - 2 * self.mark_rows
        self.ruler_top = rows.start + max(spare, 0) // 2
        self.top = self.ruler_top + self.ruler_rows + self.mark_rows
        self.left = max((screen_width - self.columns * self.size.width) // 2, self.label_width + _SIDE + 1)
        self.first_row = self.first_column = 0

    def _rulers(self, size: CellSize) -> int:
        """Column numbers too wide for their cells take turns on two or three rows."""
        return -(-(len(str(self.spec.width)) + 1) // size.width)

    @property
    def bottom(self) -> int:
        return self.top + self.rows * self.size.height

    @property
    def right(self) -> int:
        return self.left + self.columns * self.size.width

    def point(self, cell: Cell) -> Point:
        width, height = self.size
        return self.top + (cell[0] - self.first_row) * height, self.left + (
            cell[1] - self.first_column
        ) * width

    def cell_at(self, point: Point) -> Cell | None:
        y, x = point
        if not (self.top <= y < self.bottom and self.left <= x < self.right):
            return None
        return self.first_row + (y - self.top) // self.size.height, self.first_column + (
            x - self.left
        ) // self.size.width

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
