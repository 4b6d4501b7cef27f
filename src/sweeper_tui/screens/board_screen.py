"""What the screens that show a board have in common: the header, the board, and scrolling it."""

from collections.abc import Mapping

from sweeper_tui.engine import view
from sweeper_tui.engine.game import Game
from sweeper_tui.engine.spec import Cell
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.coach import Coach
from sweeper_tui.screens.context import Context
from sweeper_tui.term.events import Wheel
from sweeper_tui.term.text import clip
from sweeper_tui.ui.board import BoardView
from sweeper_tui.ui.i18n import _
from sweeper_tui.ui.lines import Line, blank_row, centred, line_width, put_line
from sweeper_tui.ui.viewport import Viewport

SUBTITLE_ROW = 1
_HEADER_WIDTH = 60
_WHEEL_CELLS = 3
_SCROLL_MARGIN = 2


class BoardScreen(Screen):
    def __init__(self, context: Context, game: Game, viewport: Viewport | None = None) -> None:
        """`viewport` is that of the screen before, so that the board doesn't jump."""
        super().__init__(context)
        self.game = game
        self.coach = Coach(context, game)
        self.viewport = viewport or self._new_viewport()
        self._centred = viewport is not None
        self._board: BoardView | None = None
        self._frame_drawn: object = None

    # What a board screen provides.

    @property
    def cursor(self) -> Cell | None:
        raise NotImplementedError

    def title(self) -> Line:
        raise NotImplementedError

    def time_text(self) -> str:
        raise NotImplementedError

    def draw_subtitle(self) -> None:
        pass

    def highlights(self) -> Mapping[Cell, str]:
        return self.coach.highlights

    def frame_state(self) -> object:
        """Whatever the header, message and footer depend on. They are drawn again only when it changes."""
        return object()

    def row_symbols(self, row: int) -> str:
        game = self.game
        if game.over and game.field:
            return view.final_row(game.field, row, game.opened[row], game.flags[row], won=not game.exploded)
        return self.coach.odds_row(row) if self.coach.shows_odds else game.visible_row(row)

    # Scrolling.

    def bring_into_view(self, cell: Cell) -> None:
        if self.viewport.nearest_shown(cell) == cell:
            self.viewport.follow(cell, _SCROLL_MARGIN)
        else:
            self.viewport.centre_on(cell)

    def on_wheel(self, wheel: Wheel) -> None:
        port = self.viewport
        down, right = wheel
        if port.rows == port.spec.height and not right:
            down, right = 0, down
        port.scroll_to(port.first_row + down * _WHEEL_CELLS, port.first_column + right * _WHEEL_CELLS)

    # Drawing.

    def draw(self, stale: bool) -> None:
        if stale or self.covers_body or self._board is None:
            self._board = self._start_afresh()
        self.draw_board(self._board)
        state = self.frame_state()
        if state != self._frame_drawn:
            self._frame_drawn = state
            self.spots = []
            self._draw_header()
            self.draw_subtitle()
            if self.dialog:
                self.spots = []
            self.draw_bottom()

    def draw_board(self, board: BoardView) -> None:
        board.draw(self.row_symbols, self.highlights(), self.cursor)

    def _start_afresh(self) -> BoardView:
        old, port = self.viewport, self._new_viewport()
        if self._centred and (port.rows, port.columns) == (old.rows, old.columns):
            port.scroll_to(old.first_row, old.first_column)
        else:
            port.centre_on(self.cursor or self.game.spec.centre)
        self.viewport, self._centred, self._frame_drawn = port, True, None
        self.canvas.clear()
        return BoardView(self.canvas, self.context.theme, self.context.glyphs, port)

    def _new_viewport(self) -> Viewport:
        return Viewport(self.game.spec, range(SUBTITLE_ROW + 1, self.body_rows.stop), self.canvas.width)

    @property
    def header_columns(self) -> range:
        port, canvas = self.viewport, self.canvas
        width = min(max(port.right - port.left, _HEADER_WIDTH), canvas.width - 2)
        left = centred(canvas, width)
        return range(left, left + width)

    def _draw_header(self) -> None:
        canvas, theme, columns = self.canvas, self.context.theme, self.header_columns
        blank_row(canvas, 0)
        blank_row(canvas, SUBTITLE_ROW)
        mines_left = 0 if self.game.over and not self.game.exploded else self.game.mines_left
        time_text = self.time_text()
        counters = [
            (_("Mines") + " ", theme.dim),
            (str(mines_left), theme.bad if mines_left < 0 else theme.strong),
            *([("   " + _("Time") + " ", theme.dim), (time_text, theme.strong)] if time_text else []),
        ]
        start = max(columns.stop - line_width(counters), 0)
        put_line(canvas, 0, start, counters)
        column = columns.start
        for text, style in self.title():
            column = put_line(canvas, 0, column, [(clip(text, start - 2 - column), style)])
