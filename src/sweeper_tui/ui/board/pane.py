"""A board in the middle of a screen, with its header. It lays itself out, scrolls, and draws what changed."""

from collections.abc import Callable, Collection, Mapping, Sequence

from sweeper_tui.engine.game import Game
from sweeper_tui.engine.spec import Cell, Spec
from sweeper_tui.term.events import Wheel
from sweeper_tui.ui.board import cells
from sweeper_tui.ui.board.header import Header
from sweeper_tui.ui.board.painter import Painter
from sweeper_tui.ui.board.panel import Panel
from sweeper_tui.ui.board.viewport import Viewport
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.lines import centred_columns
from sweeper_tui.ui.widgets.footer import MESSAGE_ROWS
from sweeper_tui.wording.explaining.pages import Page

_HEADER_ROWS = 2
# In a taller window than this, the header and the message stay with the board.
_USUAL_HEIGHT = 24
_ROWS_AROUND_BOARD = 7
_HEADER_WIDTH = 60
# A narrower window has no side panel, however small its board.
_BIG_WINDOW = 100
_PANEL_WIDTHS = range(20, 41)
_PANEL_GAP = 3
_WHEEL_CELLS = 3
_SCROLL_MARGIN = 2


class Pane:
    """The next screen on the same board can take the pane over, so that the board doesn't jump."""

    def __init__(
        self,
        display: Display,
        spec: Spec,
        centre: Cell | None = None,
        *,
        side_panel: bool = False,
        twin: bool = False,
    ) -> None:
        """With `side_panel`, a big window keeps room for `draw_panel`.

        With `twin`, it first tries to keep columns `beside` the board for a small copy of it.
        """
        self._display, self._spec, self._wants_panel = display, spec, side_panel
        self._wants_twin = twin
        self.beside = range(0)
        self.panel: Panel | None = None
        self.header = Header(display)
        self.viewport = self._new_viewport()
        self.viewport.centre_on(centre or spec.centre)
        self.margin = 0
        """Empty rows above the header, and under the message."""
        self.pressed: Collection[Cell] = ()
        """The cells under a held mouse button. Those that could be opened are drawn sunk."""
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
            self.header.place(self.margin, self._share_width(port))
            self.viewport, self._wipes = port, display.wipes
            self._painter = Painter(display.canvas, display.theme, display.glyphs, port)
        return self._painter

    def draw(
        self, row_symbols: Callable[[int], str], highlights: Mapping[Cell, str], cursor: Cell | None
    ) -> None:
        painter, display = self.lay_out(cursor), self._display
        # A screen reader speaks whatever changes, so there only the terminal's own cursor moves.
        spoken, port = display.settings.screen_reader, self.viewport
        sunk = {
            (row, column): cells.EMPTY
            for row, column in self.pressed
            if self._spec.contains((row, column)) and cells.is_pressable(row_symbols(row)[column])
        }
        painter.draw(row_symbols, {**highlights, **sunk}, None if spoken or cursor in sunk else cursor)
        shown = cursor if cursor and port.nearest_shown(cursor) == cursor else None
        display.canvas.place_caret(shown and port.glyph_point(shown), visible=spoken)

    def draw_panel(
        self, game: Game, pages: "Sequence[Page]" = (), figures: Mapping[str, str] | None = None
    ) -> None:
        """The moves and the pages so far, and these figures or else the running ones."""
        if self.panel:
            self.panel.draw(game, pages, figures)

    def _share_width(self, port: Viewport) -> range:
        """Put the panel beside the board if there is room, and give the columns for the header."""
        canvas, settings = self._display.canvas, self._display.settings
        room = canvas.width - len(port.outline) - _PANEL_GAP - 2
        twin = next((each * self._spec.width for each in (2, 1) if each * self._spec.width <= room), 0)
        twin *= self._wants_twin and port.rows == self._spec.height and not settings.screen_reader
        spare = twin or min(room, _PANEL_WIDTHS[-1])
        wanted = self._wants_panel and settings.side_panel and not settings.screen_reader
        self.panel, self.beside = None, range(0)
        if not (twin or (wanted and canvas.width >= _BIG_WINDOW and spare in _PANEL_WIDTHS)):
            width = min(max(len(port.outline), _HEADER_WIDTH), canvas.width - 2)
            return centred_columns(canvas, width)
        width = len(port.outline) + _PANEL_GAP + spare
        columns = centred_columns(canvas, width)
        port.left += columns.start - port.outline.start
        if twin:
            self.beside = columns[-twin:]
            return columns
        # Beside a low board, it takes all the rows between the header and the message.
        top = min(port.outline_top, self.margin + _HEADER_ROWS + 2)
        bottom = max(port.outline_bottom, canvas.height - self.margin - MESSAGE_ROWS - 2)
        self.panel = Panel(self._display, range(top, bottom), columns[-spare:])
        return columns

    def _new_viewport(self) -> Viewport:
        canvas = self._display.canvas
        rows = range(_HEADER_ROWS, canvas.height - MESSAGE_ROWS - 1)
        if self._wants_twin:  # smaller cells are worth it, but not a board that scrolls
            narrow = Viewport(self._spec, rows, canvas.width - self._spec.width - _PANEL_GAP - 2)
            if (narrow.columns, narrow.rows) == self._spec[:2]:
                narrow.left = (canvas.width - narrow.columns * narrow.size.width) // 2
                return narrow
        return Viewport(self._spec, rows, canvas.width)
