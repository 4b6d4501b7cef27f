"""Drawing the board. Only what has changed is drawn again, so a key costs the same on any board."""

from collections.abc import Callable, Mapping
from itertools import chain

from sweeper_tui.engine.coordinates import row_name
from sweeper_tui.engine.spec import Cell
from sweeper_tui.term.canvas import Canvas, Style
from sweeper_tui.ui.board.cells import Looks, Tint, dim_finished, has_gaps, tinted
from sweeper_tui.ui.board.viewport import Viewport
from sweeper_tui.ui.glyphs import Glyphs
from sweeper_tui.ui.lines import joined
from sweeper_tui.ui.theme import Theme

# Where not every column has room for its number, one in this many does.
_LABEL_STEP = 5


class Painter:
    """Draws the cells that a viewport shows, and the rim around them. It remembers what it drew last."""

    def __init__(
        self, canvas: Canvas, theme: Theme, glyphs: Glyphs, viewport: Viewport, *, dims: bool = False
    ) -> None:
        """With `dims`, the numbers that have all their flags are dimmed."""
        self.dims = dims
        self.viewport = viewport
        self._canvas = canvas
        self._looks = Looks(theme, glyphs, viewport.size, dims=dims)
        self._rim = _Rim(canvas, theme, glyphs, viewport)
        self._scrolled_to: Cell | None = None
        self._drawn: list[str] = []

    def draw(
        self, row_symbols: Callable[[int], str], highlights: Mapping[Cell, str], cursor: Cell | None
    ) -> None:
        """Draw the rows that `row_symbols` gives, with the symbols in `highlights` laid over them."""
        port = self.viewport
        top, left = corner = port.first_row, port.first_column
        rows = self._shown_rows(row_symbols)
        for (row, column), symbol in highlights.items():
            if port.shows((row, column)):
                rows[row - top] = _replaced(rows[row - top], column - left, symbol)
        if cursor and port.shows(cursor):
            y, x = cursor[0] - top, cursor[1] - left
            rows[y] = _replaced(rows[y], x, tinted(rows[y][x], Tint.CURSOR))
        else:
            cursor = None

        if corner != self._scrolled_to:
            self._scrolled_to = corner
            for y, symbols in enumerate(rows):
                self._draw_cells(y, symbols, 0, port.columns)
            self._rim.draw()
        elif rows != self._drawn:
            for y, (symbols, drawn) in enumerate(zip(rows, self._drawn, strict=True)):
                if symbols != drawn:
                    changed = [x for x, symbol in enumerate(symbols) if symbol != drawn[x]]
                    self._draw_cells(y, symbols, changed[0], changed[-1] + 1)
        self._drawn = rows
        self._rim.point_at(cursor)

    def _shown_rows(self, row_symbols: Callable[[int], str]) -> list[str]:
        port = self.viewport
        top, left, right = port.first_row, port.first_column, port.first_column + port.columns
        if not self.dims:
            return [row_symbols(row)[left:right] for row in range(top, top + port.rows)]
        # Flags just out of view count too.
        extra = min(left, 1)
        wider = [
            row_symbols(row)[left - extra : right + 1] if 0 <= row < port.spec.height else ""
            for row in range(top - 1, top + port.rows + 1)
        ]
        return [dim_finished(*wider[y : y + 3])[extra : extra + port.columns] for y in range(port.rows)]

    def _draw_cells(self, y: int, symbols: str, start: int, stop: int) -> None:
        """Draw a stretch of one row of the viewport."""
        port = self.viewport
        square = port.first_row + port.first_column + y
        looks = [self._looks[symbols[x]][(square + x) % 2] for x in range(start, stop)]
        for row, lines in enumerate(zip(*looks, strict=True), port.top + y * port.size.height):
            column = port.left + start * port.size.width
            for text, style in joined(chain.from_iterable(lines)):
                self._canvas.put(row, column, text, style)
                column += len(text)


def _replaced(symbols: str, index: int, symbol: str) -> str:
    return symbols[:index] + symbol + symbols[index + 1 :]


class _Rim:
    """The board's outline, with the labels on it, and marks at each edge beyond which there is more."""

    def __init__(self, canvas: Canvas, theme: Theme, glyphs: Glyphs, viewport: Viewport) -> None:
        self._canvas, self._theme, self._glyphs, self._port = canvas, theme, glyphs, viewport
        in_lines = not theme.has_plate
        self._plain = theme.plate
        self._ruler = theme.plate._replace(underline=in_lines)
        self._lit = theme.style(theme.board.label, theme.plate.paper, bold=True)._replace(reverse=in_lines)
        self._cursor: Cell | None = None
        self._numbers: list[tuple[int, str]] = []

    def draw(self) -> None:
        port = self._port
        self._draw_outline()
        self._mark_what_is_beyond()
        self._cursor = None
        for row in range(port.first_row, port.first_row + port.rows):
            self._label_row(row, self._plain)
        every_number_fits = len(str(port.spec.width)) < port.size.width
        step = 1 if every_number_fits else _LABEL_STEP
        columns = range(port.first_column, port.first_column + port.columns)
        self._numbers = [self._number(column) for column in columns if not column or (column + 1) % step == 0]
        self._label_columns(None)

    def point_at(self, cursor: Cell | None) -> None:
        """Light up the labels of the cursor's row and column."""
        old_row, old_column = self._cursor or (None, None)
        row, column = cursor or (None, None)
        self._cursor = cursor
        if row != old_row:
            if old_row is not None:
                self._label_row(old_row, self._plain)
            if row is not None:
                self._label_row(row, self._lit)
        if column != old_column:
            self._label_columns(column)

    def _draw_outline(self) -> None:
        """A border in the plate's colour, or lines if there is no such colour."""
        port, put, glyphs = self._port, self._canvas.put, self._glyphs
        outline, has_plate = port.outline, self._theme.has_plate
        left, right = tuple("  " if has_plate else glyphs.sides)
        for row in range(port.top, port.bottom):
            put(row, outline.start, left.ljust(port.left - outline.start), self._plain)
            put(row, port.right, right.rjust(outline.stop - port.right), self._plain)
        if not has_plate:
            put(port.outline_bottom - 1, outline.start, left + right.rjust(len(outline) - 1), self._ruler)
        elif port.has_row_below and not has_gaps(self._theme, glyphs, port.size):
            text, style = (glyphs.lip, Style(self._plain.paper)) if glyphs.lip else (" ", self._plain)
            put(port.bottom, outline.start, text * len(outline), style)

    def _mark_what_is_beyond(self) -> None:
        port, put, glyphs = self._port, self._canvas.put, self._glyphs
        middle = (port.top + port.bottom) // 2
        for row in (middle - 1, middle):
            if port.first_column:
                put(row, port.outline.start, glyphs.left, self._lit)
            if port.first_column + port.columns < port.spec.width:
                put(row, port.outline.stop - 1, glyphs.right, self._lit)
        for column in (port.outline.start, port.outline.stop - 1):
            if port.first_row:
                put(port.top, column, glyphs.up, self._lit)
            if port.first_row + port.rows < port.spec.height:
                put(port.bottom - 1, column, glyphs.down, self._lit)

    def _label_row(self, row: int, style: Style) -> None:
        port, name = self._port, row_name(row)
        self._canvas.put(port.point((row, 0))[0], port.left - 1 - len(name), name, style)

    def _number(self, column: int) -> tuple[int, str]:
        """Where on the screen a column's label starts, and the label."""
        name = str(column + 1)
        return self._port.glyph_point((0, column))[1] - (len(name) - 1) // 2, name

    def _label_columns(self, lit: int | None) -> None:
        """Number the columns. The `lit` one always gets its number, in place of any that it would touch."""
        port = self._port
        outline, row = port.outline, port.top - 1
        start, own = (0, "") if lit is None else self._number(lit)
        ruler = ""
        for x, name in self._numbers:
            if x + len(name) < start or x > start + len(own):
                ruler = ruler.ljust(x - outline.start) + name
        self._canvas.put(row, outline.start, ruler.ljust(len(outline)), self._ruler)
        self._canvas.put(row, start, own, self._lit)
