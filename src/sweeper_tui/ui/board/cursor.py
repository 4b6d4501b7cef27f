"""Moving a cursor over a board."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from sweeper_tui.engine.coordinates import parse_cell
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.rows import widen
from sweeper_tui.engine.spec import Cell
from sweeper_tui.records import JUMP
from sweeper_tui.ui.bindings import Actions
from sweeper_tui.ui.board.pane import Pane
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.widgets.dialogs import Dialog, Prompt
from sweeper_tui.ui.widgets.text_field import TextField
from sweeper_tui.wording.i18n import _

DIRECTIONS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_DIAGONALS = {"up_left": (-1, -1), "up_right": (-1, 1), "down_left": (1, -1), "down_right": (1, 1)}
_EDGES = {"page_up": "up", "page_down": "down", "first": "left", "last": "right"}
_LONGEST_CELL_NAME = 16


class CursorHolder(Protocol):
    """Whatever keeps the cursor's cell, such as a session."""

    cursor: Cell

    @property
    def game(self) -> GameEngine: ...


class Cursor:
    """The keys that move a cursor. The board scrolls to keep it in view."""

    def __init__(
        self, display: Display, pane: Pane, holder: CursorHolder, ask: Callable[[Dialog], object]
    ) -> None:
        self._display, self._pane, self._holder, self._ask = display, pane, holder, ask
        self._spec = spec = holder.game.spec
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
    def game(self) -> GameEngine:
        return self._holder.game

    @property
    def cell(self) -> Cell:
        return self._holder.cursor

    def point_at(self, cell: Cell) -> None:
        """Move to the cell under the mouse. Scrolling would pull the board from under the pointer."""
        self._holder.cursor = cell

    def move_to(self, cell: Cell) -> None:
        self._holder.cursor = cell
        self._pane.bring_into_view(cell)

    def show(self) -> None:
        """Scroll to the cursor only if it is out of sight, as a pointer may be resting on it."""
        self._pane.bring_into_view(self.cell, margin=0)

    def keep_in_view(self) -> None:
        """Follow the board's scrolling, so that a key can't open a cell that is out of sight."""
        self._holder.cursor = self._pane.viewport.nearest_shown(self._holder.cursor)

    def look_at(self, cell: Cell | None) -> None:
        """Show the cell, and move only as far as it takes to stay in view."""
        if cell:
            self._pane.bring_into_view(cell)
            self.keep_in_view()

    def _step(self, down: int, right: int) -> None:
        if self._display.settings.wrap:
            row, column = self._holder.cursor
            self.move_to(((row + down) % self._spec.height, (column + right) % self._spec.width))
        else:
            self._jump((down, right), 1)

    def _jump(self, way: tuple[int, int], distance: int) -> None:
        """Move this far, but no further than the edge."""
        row, column = self.cell
        row, column = row + way[0] * distance, column + way[1] * distance
        self.move_to((min(max(row, 0), self._spec.height - 1), min(max(column, 0), self._spec.width - 1)))

    def _ask_for_cell(self) -> None:
        def go(text: str) -> None:
            if text.strip():
                self.move_to(parse_cell(text, self._spec))

        self._ask(Prompt(self._display, _("Go to cell:"), TextField("", _LONGEST_CELL_NAME), go, columns=10))

    def _to_frontier(self, way: int) -> None:
        """Go to the next (1) or previous (-1) cell to solve, in reading order and round the end."""
        (start, column), height = self._holder.cursor, self._spec.height
        before, after = (1 << column) - 1, -1 << (column + 1)  # the bits of the columns on each side
        for distance in range(height + 1):
            row = (start + way * distance) % height
            found = _frontier(self._holder.game, row)
            if distance == 0:
                found &= after if way > 0 else before
            if found:
                first, last = (found & -found).bit_length() - 1, found.bit_length() - 1
                self.move_to((row, first if way > 0 else last))
                return
        raise InputError("No hidden cell without a flag is beside a number.")


def _frontier(game: GameEngine, row: int) -> int:
    """A bit for each hidden, unflagged cell of the row that is beside a number."""
    if game.field is None:
        return 0
    numbers = 0
    for near in range(max(row - 1, 0), min(row + 2, game.spec.height)):
        numbers |= game.opened[near] & ~game.field.zeros[near]
    return widen(numbers) & ((1 << game.spec.width) - 1) & ~(game.opened[row] | game.flags[row])
