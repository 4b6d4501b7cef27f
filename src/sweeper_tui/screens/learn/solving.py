"""A small board to solve: keys and clicks become moves, and the screen decides what comes of them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from sweeper_tui.engine.game import GameEngine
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
from sweeper_tui.wording.i18n import _, sentences


@dataclass
class _GameWithCursor:
    """The two things that a `Cursor` needs, for an exercise that has no session."""

    game: GameEngine
    cursor: Cell


class Solving(BoardInput):
    """The input of an exercise, with a pane and a cursor of its own. Each mine is flagged by itself."""

    def __init__(
        self,
        context: Context,
        game: GameEngine,
        ask: Callable[[Dialog], object],
        on_move: Callable[[Action, Cell], object],
        *,
        say: Callable[[str], object] | None = None,
    ) -> None:
        """`on_move` gets OPEN, CHORD, FLAG or UNFLAG. Nothing has been applied to the game.

        With `say`, the open key only says what to do if it comes first, before the cursor has moved. It may
        have been meant for the page before, and would cost a puzzle.
        """
        self.game, self._on_move = game, on_move
        self._start = _first_cell(game)
        pane = Pane(context, game.spec)
        cursor = Cursor(context, pane, _GameWithCursor(game, self._start), ask)
        super().__init__(context, pane, cursor, self._take_turn, plain_flags=True)
        self._say_first = say
        self.actions = {name: partial(self._act, name, action) for name, action in self.actions.items()}

    def draw(self, highlights: Mapping[Cell, str]) -> None:
        self.pane.draw(self.game.visible_row, highlights, self.cell)

    def prompt(self, text: str, style: Style | None = None) -> list[Line]:
        """Lines for the message rows. A screen reader gets the cursor's cell instead, once it has moved."""
        if self._context.settings.screen_reader:
            cell = spoken.cell_text(self.game, self.cell, self.game.visible_row)
            text = sentences(text, cell) if self.cell == self._start else cell
        return self._context.paragraph(text, style or self._context.theme.text)

    def with_cursor(self, lines: list[Line]) -> list[Line]:
        """These lines, and for a screen reader the cursor's cell."""
        if not self._context.settings.screen_reader:
            return lines
        return [
            *lines,
            [(spoken.cell_text(self.game, self.cell, self.game.visible_row), self._context.theme.text)],
        ]

    def _act(self, name: str, action: Callable[[], object]) -> None:
        say, self._say_first = self._say_first, None
        if say and name == "open" and self.cell == self._start and self.has_chosen_cell:
            say(_("Move to the cell that you want, or press again to open this one."))
        else:
            action()

    def _take_turn(self, turn: Turn) -> None:
        for cell in turn.cells:
            self._on_move(turn.action, cell)


def _first_cell(game: GameEngine) -> Cell:
    """The hidden cell nearest the middle. It may be safe or not, so it gives no answer away."""
    position = Position.of(game)
    return nearest(position.grid, position.hidden & ~position.flags or position.grid.board, game.spec.centre)
