"""What the screens that show a board have in common: the header, the board, and scrolling it."""

from collections.abc import Mapping

from sweeper_tui.engine import view
from sweeper_tui.engine.game import Game
from sweeper_tui.engine.spec import Cell
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.play.adviser import Adviser
from sweeper_tui.term.events import Wheel
from sweeper_tui.text import clip
from sweeper_tui.ui.board.painter import Painter
from sweeper_tui.ui.board.viewport import Viewport
from sweeper_tui.ui.lines import Line, blank_row, centred, line_width, put_line
from sweeper_tui.wording.i18n import _

_HEADER_ROWS = 2
# In a taller window than this, the header and the message stay with the board.
_USUAL_HEIGHT = 24
_ROWS_AROUND_BOARD = 8
_HEADER_WIDTH = 60
_WHEEL_CELLS = 3
_SCROLL_MARGIN = 2


class BoardScreen(Screen):
    def __init__(self, context: Context, game: Game, viewport: Viewport | None = None) -> None:
        """`viewport` is that of the screen before, so that the board doesn't jump."""
        super().__init__(context)
        self.game = game
        self.adviser = Adviser(context, game)
        self.viewport = viewport or self._new_viewport()
        self._centred = viewport is not None
        self._board: Painter | None = None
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
        return self.adviser.highlights

    def frame_state(self) -> object:
        """Whatever the header, message and footer depend on. They are drawn again only when it changes."""
        return object()

    def row_symbols(self, row: int) -> str:
        game = self.game
        if game.over and game.field:
            return view.final_row(game.field, row, game.opened[row], game.flags[row], won=not game.exploded)
        return self.adviser.odds_row(row) if self.adviser.shows_odds else game.visible_row(row)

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

    def draw_board(self, board: Painter) -> None:
        board.draw(self.row_symbols, self.highlights(), self.cursor)

    def _start_afresh(self) -> Painter:
        old, port = self.viewport, self._new_viewport()
        if self._centred and (port.rows, port.columns) == (old.rows, old.columns):
            port.scroll_to(old.first_row, old.first_column)
        else:
            port.centre_on(self.cursor or self.game.spec.centre)
        self.viewport, self._centred, self._frame_drawn = port, True, None
        needed = max(port.outline_bottom - port.outline_top + _ROWS_AROUND_BOARD, _USUAL_HEIGHT)
        self.margin = max(self.canvas.height - needed, 0) // 2
        self.canvas.clear()
        return Painter(self.canvas, self.context.theme, self.context.glyphs, port)

    def _new_viewport(self) -> Viewport:
        return Viewport(self.game.spec, range(_HEADER_ROWS, self.body_rows.stop), self.canvas.width)

    @property
    def subtitle_row(self) -> int:
        return self.margin + 1

    @property
    def header_columns(self) -> range:
        port, canvas = self.viewport, self.canvas
        width = min(max(port.right - port.left, _HEADER_WIDTH), canvas.width - 2)
        left = centred(canvas, width)
        return range(left, left + width)

    def _draw_header(self) -> None:
        canvas, columns, row = self.canvas, self.header_columns, self.margin
        blank_row(canvas, row)
        blank_row(canvas, self.subtitle_row)
        name, *state = self.title()
        counters = self._counters(labelled=True)
        if line_width([name, *state, *counters]) + 2 > len(columns):
            counters = self._counters(labelled=False)
        put_line(canvas, row, columns.stop - line_width(counters), counters)
        # The name gives way first: what follows it says whether the game is ranked.
        room = len(columns) - line_width([*state, *counters]) - 1
        put_line(canvas, row, columns.start, [(clip(name[0], room), name[1]), *state])

    def _counters(self, *, labelled: bool) -> Line:
        theme, time_text = self.context.theme, self.time_text()
        mines_left = 0 if self.game.over and not self.game.exploded else self.game.mines_left
        return [
            (f"{_('Mines')} " if labelled else f"{self.context.glyphs.mine} ", theme.dim),
            (str(mines_left), theme.bad if mines_left < 0 else theme.strong),
            *(
                [(f"   {_('Time')} " if labelled else " ", theme.dim), (time_text, theme.strong)]
                if time_text
                else []
            ),
        ]
