"""Drawing the board. Only what has changed is drawn again, so a key costs the same on any board."""

import re
from collections.abc import Callable, Mapping

from sweeper_tui.engine.coordinates import row_name
from sweeper_tui.engine.spec import Cell
from sweeper_tui.term.canvas import Canvas, Style
from sweeper_tui.ui.board.cells import Looks
from sweeper_tui.ui.board.viewport import Viewport
from sweeper_tui.ui.glyphs import Glyphs
from sweeper_tui.ui.lines import blank_row
from sweeper_tui.ui.theme import Theme

_RUNS = re.compile(r"(.)\1*")


class Painter:
    def __init__(self, canvas: Canvas, theme: Theme, glyphs: Glyphs, viewport: Viewport) -> None:
        self.viewport = viewport
        self._canvas, self._theme, self._glyphs = canvas, theme, glyphs
        self._looks = Looks(theme, glyphs, viewport.size)
        self._scrolled_to: Cell | None = None
        self._drawn: list[str] = []
        self._cursor: Cell | None = None

    def draw(
        self, row_symbols: Callable[[int], str], highlights: Mapping[Cell, str], cursor: Cell | None
    ) -> None:
        port = self.viewport
        first_row, first = corner = port.first_row, port.first_column
        end = first + port.columns
        rows = [row_symbols(row)[first:end] for row in range(first_row, first_row + port.rows)]
        for (row, column), symbol in highlights.items():
            if 0 <= (y := row - first_row) < port.rows and first <= column < end:
                rows[y] = rows[y][: column - first] + symbol + rows[y][column - first + 1 :]
        if cursor and not (0 <= cursor[0] - first_row < port.rows and first <= cursor[1] < end):
            cursor = None

        if corner != self._scrolled_to:
            self._scrolled_to, self._cursor = corner, None
            self._draw_surround()
            for y, symbols in enumerate(rows):
                self._draw_cells(y, symbols, 0, port.columns)
        elif rows != self._drawn:
            for y, (symbols, drawn) in enumerate(zip(rows, self._drawn, strict=True)):
                if symbols != drawn:
                    changed = [x for x, symbol in enumerate(symbols) if symbol != drawn[x]]
                    self._draw_cells(y, symbols, changed[0], changed[-1] + 1)
        self._drawn = rows
        self._move_cursor(cursor)

    def _draw_cells(self, y: int, symbols: str, start: int, stop: int) -> None:
        port, put = self.viewport, self._canvas.put
        width, height = port.size
        row = port.top + y * height
        for run in _RUNS.finditer(symbols, start, stop):
            text, style, _glyph, lip = self._looks[run[1]]
            begin, end = run.span()
            if height == 1:
                put(row, port.left + begin * width, text * (end - begin), style)
                continue
            for column in range(port.left + begin * width, port.left + end * width, width):
                put(row, column, text, style)
                put(row, column + len(text), " ", self._theme.floor)
                self._draw_lip(row, column, lip)

    def _draw_lip(self, row: int, column: int, lip: Style | None) -> None:
        if lip and self._glyphs.lip:
            self._canvas.put(row + 1, column, self._glyphs.lip * 3 + " ", lip)
        else:
            self._canvas.put(row + 1, column, "    ", self._theme.floor)

    def _move_cursor(self, cursor: Cell | None) -> None:
        port, theme, old = self.viewport, self._theme, self._cursor
        self._cursor = cursor
        # In a two-column cell, the left bracket stands in the space after the cell before.
        overhang = int(port.size.width == 2)
        if old and old != cursor:
            y, x = old[0] - port.first_row, old[1] - port.first_column
            if x < overhang:
                self._canvas.put(port.top + y, port.left - 1, " ")
            self._draw_cells(y, self._drawn[y], max(x - overhang, 0), x + 1)
        for axis, label in enumerate((self._row_label, self._column_label)):
            if old and not (cursor and cursor[axis] == old[axis]):
                label(old[axis], theme.text)
            if cursor and not (old and cursor[axis] == old[axis]):
                label(cursor[axis], theme.cursor)
        if cursor:
            look = self._looks[self._drawn[cursor[0] - port.first_row][cursor[1] - port.first_column]]
            row, column = port.point(cursor)
            self._canvas.put(row, column - overhang, f"[{look.glyph}]", theme.cursor)
            if port.size.height > 1:
                self._draw_lip(row, column, self._looks.lip_for(theme.cursor))

    def _row_label(self, row: int, style: Style) -> None:
        port, name = self.viewport, row_name(row)
        y = port.top + (row - port.first_row) * port.size.height
        self._canvas.put(y, port.left - 2 - len(name), name, style)

    def _column_label(self, column: int, style: Style) -> None:
        port, name = self.viewport, str(column + 1)
        x = (
            port.left
            + (column - port.first_column) * port.size.width
            + (port.size.width > 2)
            - (len(name) - 1) // 2
        )
        self._canvas.put(port.ruler_top + (column + 1) % port.ruler_rows, x, name, style)

    def _draw_surround(self) -> None:
        """The labels, and marks at each edge beyond which there is more."""
        port, canvas, glyphs, theme = self.viewport, self._canvas, self._glyphs, self._theme
        for row in range(port.ruler_top, port.bottom + port.mark_rows):
            blank_row(canvas, row)
        for row in (
            range(port.top, port.bottom) if port.size.height > 1 else ()
        ):  # to match the gap on the right
            canvas.put(row, port.left - 1, " ", theme.floor)
        for row in range(port.first_row, port.first_row + port.rows):
            self._row_label(row, theme.text)
        for column in range(port.first_column, port.first_column + port.columns):
            self._column_label(column, theme.text)
        for step in (1, 2, 3):
            y = port.top + (port.bottom - port.top) * step // 4
            x = port.left + (port.right - port.left) * step // 4
            if port.first_row:
                canvas.put(port.top - 1, x, glyphs.up, theme.accent)
            if port.first_row + port.rows < port.spec.height:
                canvas.put(port.bottom, x, glyphs.down, theme.accent)
            if port.first_column:
                canvas.put(y, port.left - 2, glyphs.left, theme.accent)
            if port.first_column + port.columns < port.spec.width:
                canvas.put(y, port.right + 1, glyphs.right, theme.accent)
