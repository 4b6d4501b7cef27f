"""A board in the middle of a screen, with its header. It lays itself out, scrolls, and draws what changed."""

from collections.abc import Callable, Mapping

from sweeper_tui.engine.spec import Cell, Spec
from sweeper_tui.term.events import Wheel
from sweeper_tui.ui.board.header import Header
from sweeper_tui.ui.board.painter import Painter
from sweeper_tui.ui.board.viewport import Viewport
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.lines import centred
from sweeper_tui.ui.widgets.footer import MESSAGE_ROWS

_HEADER_ROWS = 2
# In a taller window than this, the header and the message stay with the board.
_USUAL_HEIGHT = 24
_ROWS_AROUND_BOARD = 8
_HEADER_WIDTH = 60
_WHEEL_CELLS = 3
_SCROLL_MARGIN = 2


class Pane:
    """The next screen on the same board can take the pane over, so that the board doesn't jump."""

    def __init__(self, display: Display, spec: Spec, centre: Cell | None = None) -> None:
        self._display, self._spec = display, spec
        self.header = Header(display)
        self.viewport = self._new_viewport()
        self.viewport.centre_on(centre or spec.centre)
        self.margin = 0
        """Empty rows above the header, and under the message."""
        self._painter: Painter | None = None
        self._wipes = -1

    def bring_into_view(self, cell: Cell) -> None:
        if self.viewport.nearest_shown(cell) == cell:
            self.viewport.follow(cell, _SCROLL_MARGIN)
        else:
            self.viewport.centre_on(cell)

    def scroll(self, wheel: Wheel) -> None:
        port = self.viewport
        down, right = wheel
        if port.rows == port.spec.height and not right:
            down, right = 0, down
        port.scroll_to(port.first_row + down * _WHEEL_CELLS, port.first_column + right * _WHEEL_CELLS)

    def lay_out(self, cursor: Cell | None) -> Painter:
        """Fit the window, if it has been cleared. Comes first in each frame, as the header depends on it."""
        display = self._display
        if self._painter is None or self._wipes != display.wipes:
            old, port = self.viewport, self._new_viewport()
            if (port.rows, port.columns) == (old.rows, old.columns):
                port.scroll_to(old.first_row, old.first_column)
            else:
                port.centre_on(cursor or self._spec.centre)
            needed = max(port.outline_bottom - port.outline_top + _ROWS_AROUND_BOARD, _USUAL_HEIGHT)
            self.margin = max(display.canvas.height - needed, 0) // 2
            width = min(max(port.right - port.left, _HEADER_WIDTH), display.canvas.width - 2)
            left = centred(display.canvas, width)
            self.header.place(self.margin, range(left, left + width))
            self.viewport, self._wipes = port, display.wipes
            self._painter = Painter(display.canvas, display.theme, display.glyphs, port)
        return self._painter

    def draw(
        self, row_symbols: Callable[[int], str], highlights: Mapping[Cell, str], cursor: Cell | None
    ) -> None:
        self.lay_out(cursor).draw(row_symbols, highlights, cursor)

    def _new_viewport(self) -> Viewport:
        canvas = self._display.canvas
        return Viewport(self._spec, range(_HEADER_ROWS, canvas.height - MESSAGE_ROWS - 1), canvas.width)
