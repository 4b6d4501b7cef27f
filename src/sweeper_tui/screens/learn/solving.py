"""A small board to solve: keys and clicks become moves, and the screen decides what comes of them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from sweeper_tui.engine.buttons import OFF_BOARD
from sweeper_tui.engine.game import Game
from sweeper_tui.engine.moves import Action
from sweeper_tui.engine.spec import Cell
from sweeper_tui.screens.board_input import BoardInput, Turn
from sweeper_tui.screens.context import Context
from sweeper_tui.solver.logic.nearby import nearest
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.term.canvas import Style
from sweeper_tui.ui.board.cursor import Cursor
from sweeper_tui.ui.board.pane import Pane
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.widgets.dialogs import Dialog
from sweeper_tui.wording import spoken
from sweeper_tui.wording.i18n import sentences


@dataclass
class _GameWithCursor:
    game: Game
    cursor: Cell


class Solving(BoardInput):
    """The input of an exercise, with a pane and a cursor of its own. Each mine is flagged by itself."""

    def __init__(
        self,
        context: Context,
        game: Game,
        ask: Callable[[Dialog], object],
        on_move: Callable[[Action, Cell], object],
    ) -> None:
        """`on_move` gets OPEN, CHORD, FLAG or UNFLAG. Nothing has been applied to the game."""
        self.game, self._on_move = game, on_move
        self._start = _first_cell(game)
        pane = Pane(context, game.spec)
        cursor = Cursor(context, pane, _GameWithCursor(game, self._start), ask)
        super().__init__(context, pane, cursor, self._take_turn, plain_flags=True)

    def draw(self, highlights: Mapping[Cell, str]) -> None:
        self.pane.draw(self.game.visible_row, highlights, self.cell)

    def prompt(self, text: str, style: Style | None = None) -> list[Line]:
        """Lines for the message rows. A screen reader gets the cursor's cell instead, once it has moved."""
        if self._context.settings.screen_reader:
            cell = spoken.cell_text(self.game, self.cell, self.game.visible_row)
            text = sentences(text, cell) if self.cell == self._start else cell
        return self._context.paragraph(text, style or self._context.theme.text)

    def _take_turn(self, turn: Turn) -> None:
        (cell,) = turn.cells
        if cell != OFF_BOARD:
            self._on_move(turn.action, cell)


def _first_cell(game: Game) -> Cell:
    """An open cell if there is one. It gives no answer away, and a key pressed twice answers nothing."""
    position, centre = Position.of(game), game.spec.centre
    return nearest(position.grid, position.opened, centre) if position.opened else centre
