"""Where a recorded game began."""

from collections.abc import Sequence

from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action, Move, Recording
from sweeper_tui.engine.spec import Cell


def first_opened(field: Minefield, moves: Sequence[Move]) -> Cell | None:
    """Where a recorded game began, unless that was on a mine."""
    game = GameEngine.on(field)
    for move in moves:
        if game.apply(move).changed and move.action is Action.OPEN:
            return None if game.exploded else move.cell
    return None


def start_of(recording: Recording) -> Cell:
    """A safe cell to begin on: the recording's own, or else the first in reading order."""
    field = recording.field
    cells = ((row, column) for row in range(field.height) for column in range(field.width))
    return first_opened(field, recording.moves) or next(cell for cell in cells if not field.is_mine(cell))
