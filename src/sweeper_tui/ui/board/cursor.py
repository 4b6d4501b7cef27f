"""Moving a cursor over a board."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from sweeper_tui.engine.coordinates import parse_cell
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import Game
from sweeper_tui.engine.rows import widen
from sweeper_tui.engine.spec import Cell
from sweeper_tui.ui.bindings import JUMP, Actions
from sweeper_tui.ui.board.pane import Pane
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.widgets.dialogs import Dialog, Prompt
from sweeper_tui.ui.widgets.text_field import TextField
from sweeper_tui.wording.i18n import _

DIRECTIONS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_DIAGONALS = {"up_left": (-1, -1), "up_right": (-1, 1), "down_left": (1, -1), "down_right": (1, 1)}
_EDGES = {"page_up": "up", "page_down": "down", "first": "left", "last": "right"}
_LONGEST_CELL_NAME = 16


class Steered(Protocol):
    """Whatever keeps the cursor's cell, such as a session."""

    cursor: Cell

    @property
    def game(self) -> Game: ...


class Cursor:
    """The keys that move a cursor. The board scrolls to keep it in view."""

    def __init__(
        self, display: Display, pane: Pane, steered: Steered, ask: Callable[[Dialog], object]
    ) -> None:
        self._display, self._pane, self._steered, self._ask = display, pane, steered, ask
        self._spec = spec = steered.game.spec
        longest = max(spec.width, spec.height)
        self.actions: Actions = {
            **{action: partial(self._step, *way) for action, way in (DIRECTIONS | _DIAGONALS).items()},
            **{f"jump_{action}": partial(self._jump, way, JUMP) for action, way in DIRECTIONS.items()},
            **{action: partial(self._jump, DIRECTIONS[way], longest) for action, way in _EDGES.items()},
            "next": partial(self._to_frontier, 1),
            "previous": partial(self._to_frontier, -1),
            "go_to": self._ask_for_cell,
        }

    @property
    def game(self) -> Game:
        return self._steered.game

    @property
    def cell(self) -> Cell:
        return self._steered.cursor

    def point_at(self, cell: Cell) -> None:
        """Move to the cell under the mouse. Scrolling would pull the board from under the pointer."""
        self._steered.cursor = cell

    def move_to(self, cell: Cell) -> None:
        self._steered.cursor = cell
        self._pane.bring_into_view(cell)

    def keep_in_view(self) -> None:
        """A cursor out of sight could open a cell that the player can't see."""
        self._steered.cursor = self._pane.viewport.nearest_shown(self._steered.cursor)

    def look_at(self, cell: Cell | None) -> None:
        """Show the cell, and move only as far as it takes to stay in view."""
        if cell:
            self._pane.bring_into_view(cell)
            self.keep_in_view()

    def _step(self, down: int, right: int) -> None:
        if self._display.settings.wrap:
            row, column = self._steered.cursor
            self.move_to(((row + down) % self._spec.height, (column + right) % self._spec.width))
        else:
            self._jump((down, right), 1)

    def _jump(self, way: tuple[int, int], distance: int) -> None:
        (row, column), (width, height, _mines) = self._steered.cursor, self._spec
        row, column = row + way[0] * distance, column + way[1] * distance
        self.move_to((min(max(row, 0), height - 1), min(max(column, 0), width - 1)))

    def _ask_for_cell(self) -> None:
        def go(text: str) -> None:
            if text.strip():
                self.move_to(parse_cell(text, self._spec))

        self._ask(Prompt(self._display, _("Go to cell:"), TextField("", _LONGEST_CELL_NAME), go, columns=10))

    def _to_frontier(self, way: int) -> None:
        """The next or previous hidden, unflagged cell beside a number, in reading order and round the end."""
        (start, column), height = self._steered.cursor, self._spec.height
        for distance in range(height + 1):
            row = (start + way * distance) % height
            found = _frontier(self._steered.game, row)
            if distance == 0:
                found &= -1 << column + 1 if way > 0 else (1 << column) - 1
            if found:
                self.move_to((row, (found & -found if way > 0 else found).bit_length() - 1))
                return
        raise InputError("No hidden cell without a flag is beside a number.")


def _frontier(game: Game, row: int) -> int:
    if game.field is None:
        return 0
    numbers = 0
    for near in range(max(row - 1, 0), min(row + 2, game.spec.height)):
        numbers |= game.opened[near] & ~game.field.zeros[near]
    return widen(numbers) & ((1 << game.spec.width) - 1) & ~(game.opened[row] | game.flags[row])
