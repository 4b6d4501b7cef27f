"""A board in the middle of a screen, with its header. It lays itself out, scrolls, and draws what changed."""

from collections.abc import Callable, Collection, Mapping, Sequence

from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.spec import Cell, Spec
from sweeper_tui.term.events import Wheel
from sweeper_tui.ui.board import cells
from sweeper_tui.ui.board.header import Header
from sweeper_tui.ui.board.painter import Painter
from sweeper_tui.ui.board.panel import Panel
from sweeper_tui.ui.board.viewport import Viewport
from sweeper_tui.ui.display import Box, Display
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
_PANEL_WIDTHS = range(22, 41)
_SIDEBAR_WIDTHS = range(36, 47)
# The sidebar's rows, down to the panel and down to the message.
_ABOVE_PANEL, _ABOVE_MESSAGE = 4, 13
_PANEL_GAP = 3
_WHEEL_CELLS = 3
_SCROLL_MARGIN = 2


class Pane:
    """A board with its header, and in a big window a side panel or a rival's board.

    The header is above the board and the message below it, unless the cells can be larger without them.
    Then they go in a *sidebar*, with the panel. The next screen on the same board can take the pane over,
    so that the board doesn't jump.
    """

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
        self.dims = True
        """Whether the setting that dims numbers applies. On a won board it would dim them all."""
        self._message_box: Box | None = None
        self.viewport = self._fit_beside_sidebar() or self._fit()
        self.viewport.centre_on(centre or spec.centre)
        self.margin = 0
        """Empty rows above the header, and under the message."""
        self.pressed: Collection[Cell] = ()
        """The cells under a held mouse button. Those that could be opened are drawn sunk."""
        self._painter: Painter | None = None
        self._wipes = -1

    def bring_into_view(self, cell: Cell, margin: int = _SCROLL_MARGIN) -> None:
        """Scroll to show the cell, and `margin` cells around it."""
        if self.viewport.shows(cell):
            self.viewport.follow(cell, margin)
        else:
            self.viewport.centre_on(cell)

    def scroll(self, wheel: Wheel) -> None:
        """Follow the wheel. A board that can't scroll down scrolls sideways instead."""
        port = self.viewport
        down, right = wheel.down, wheel.right
        if port.rows == port.spec.height and not right:
            down, right = 0, down
        port.scroll_to(port.first_row + down * _WHEEL_CELLS, port.first_column + right * _WHEEL_CELLS)

    def lay_out(self, cursor: Cell | None) -> Painter:
        """Fit the window, if it has been cleared. Comes first in each frame, as the header depends on it."""
        display = self._display
        if self._painter is None or self._wipes != display.wipes:
            beside_sidebar = self._fit_beside_sidebar()
            old, port = self.viewport, beside_sidebar or self._fit()
            if (port.rows, port.columns) == (old.rows, old.columns):
                port.scroll_to(old.first_row, old.first_column)
            else:
                port.centre_on(cursor or self._spec.centre)
            self.viewport, self._wipes = port, display.wipes
            self.panel, self.beside, self._message_box = None, range(0), None
            if beside_sidebar:
                self._place_sidebar()
            else:
                self._place_around_board()
            dims = display.settings.dim_finished
            self._painter = Painter(display.canvas, display.theme, display.glyphs, port, dims=dims)
        display.message_box = self._message_box
        display.odds_in_tens = self.viewport.size.odds_in_tens
        return self._painter

    def draw(
        self, row_symbols: Callable[[int], str], highlights: Mapping[Cell, str], cursor: Cell | None
    ) -> None:
        """Draw the board, as `Painter.draw` does, with the pressed cells sunk."""
        painter, display = self.lay_out(cursor), self._display
        # A screen reader speaks whatever changes, so there only the terminal's own cursor moves.
        spoken, port = display.settings.screen_reader, self.viewport
        sunk = {
            (row, column): cells.EMPTY
            for row, column in self.pressed
            if self._spec.contains((row, column)) and cells.is_pressable(row_symbols(row)[column])
        }
        painter.dims = self.dims and display.settings.dim_finished
        painter.draw(row_symbols, {**highlights, **sunk}, None if spoken or cursor in sunk else cursor)
        shown = cursor if cursor and port.shows(cursor) else None
        display.canvas.place_caret(shown and port.glyph_point(shown), visible=spoken)

    def draw_panel(
        self, game: GameEngine, pages: Sequence[Page] = (), figures: Mapping[str, str] | None = None
    ) -> None:
        """The pages so far, and these figures or else the running ones."""
        if self.panel:  # in a sidebar, the latest page is right below it already
            self.panel.draw(game, () if self._message_box else pages, figures)

    @property
    def _allows_panel(self) -> bool:
        settings = self._display.settings
        is_big = self._display.canvas.width >= _BIG_WINDOW
        return self._wants_panel and is_big and settings.side_panel and not settings.screen_reader

    def _viewport(self, rows: range, width: int) -> Viewport:
        return Viewport(self._spec, rows, width, cells.cell_sizes(self._display.theme, self._display.glyphs))

    def _fit(self) -> Viewport:
        """The board between the header and the message."""
        canvas = self._display.canvas
        rows = range(_HEADER_ROWS, canvas.height - MESSAGE_ROWS - 1)
        if self._wants_twin:  # smaller cells are worth it, but not a board that scrolls
            narrow = self._viewport(rows, canvas.width - self._spec.width - _PANEL_GAP - 2)
            if (narrow.columns, narrow.rows) == self._spec[:2]:
                narrow.left = (canvas.width - narrow.columns * narrow.size.width) // 2
                return narrow
        return self._viewport(rows, canvas.width)

    def _fit_beside_sidebar(self) -> Viewport | None:
        """The board in every row but the keys', if that gives it taller cells."""
        canvas = self._display.canvas
        if self._wants_twin or not self._allows_panel:
            return None
        width = canvas.width - _SIDEBAR_WIDTHS.start - _PANEL_GAP - 1
        port = self._viewport(range(canvas.height - 1), width)
        has_room = port.outline_bottom - port.outline_top >= _USUAL_HEIGHT
        return port if has_room and port.size.height > self._fit().size.height else None

    def _place_sidebar(self) -> None:
        port = self.viewport
        columns = self._make_room(min(self._spare_columns, _SIDEBAR_WIDTHS[-1]))
        rows = range(port.outline_top, port.outline_bottom)
        self.margin = 0
        self.header.place(rows.start + 1, columns, beside_board=True)
        self.panel = Panel(self._display, Box(rows[_ABOVE_PANEL:_ABOVE_MESSAGE], columns))
        self._message_box = Box(rows[_ABOVE_MESSAGE:], columns)

    def _place_around_board(self) -> None:
        """Place the header above the board, and the rival's board or the panel beside it."""
        canvas, port = self._display.canvas, self.viewport
        needed = max(port.outline_bottom - port.outline_top + _ROWS_AROUND_BOARD, _USUAL_HEIGHT)
        self.margin = max(canvas.height - needed, 0) // 2
        if twin_width := self._twin_width():
            self.beside = self._make_room(twin_width)
            self.header.place(self.margin, range(port.outline.start, self.beside.stop))
            return
        width = min(max(len(port.outline), _HEADER_WIDTH), canvas.width - 2)
        self.header.place(self.margin, centred_columns(canvas, width))
        # The board stays in the middle, and the panel takes the margin if that is wide enough.
        columns = range(port.outline.stop + _PANEL_GAP, canvas.width - 1)[: _PANEL_WIDTHS[-1]]
        if self._allows_panel and len(columns) in _PANEL_WIDTHS:
            # Beside a low board, it takes all the rows between the header and the message.
            top = min(port.outline_top, self.margin + _HEADER_ROWS + 2)
            bottom = max(port.outline_bottom, canvas.height - self.margin - MESSAGE_ROWS - 2)
            self.panel = Panel(self._display, Box(range(top, bottom), columns))

    @property
    def _spare_columns(self) -> int:
        return self._display.canvas.width - len(self.viewport.outline) - _PANEL_GAP - 2

    def _twin_width(self) -> int:
        """The columns for a rival's board, at two or one for each cell. 0 if it isn't shown."""
        scrolls = self.viewport.rows < self._spec.height
        if not self._wants_twin or scrolls or self._display.settings.screen_reader:
            return 0
        widths = (2 * self._spec.width, self._spec.width)
        return next((width for width in widths if width <= self._spare_columns), 0)

    def _make_room(self, width: int) -> range:
        """Move the board left, so that it and this many columns are centred together. Gives those columns."""
        port = self.viewport
        both = centred_columns(self._display.canvas, len(port.outline) + _PANEL_GAP + width)
        port.left += both.start - port.outline.start
        return both[-width:]
