"""What a player can do, and what can come of it."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.spec import Cell


class Action(IntEnum):
    """What a move does. The values are stored in the database."""

    OPEN = 0
    CHORD = 1
    FLAG = 2
    UNFLAG = 3  # takes a question mark off too
    QUESTION = 4


class Move(NamedTuple):
    """One click. Time runs from the first opened cell. A click beside the board has row and column -1."""

    action: Action
    row: int
    column: int
    time_ms: int = 0

    @classmethod
    def beside_board(cls, action: Action, time_ms: int = 0) -> "Move":
        """A click that hit no cell. It does nothing, but it counts."""
        return cls(action, -1, -1, time_ms)

    @property
    def cell(self) -> Cell | None:
        """None for a click beside the board."""
        return None if self.row < 0 or self.column < 0 else (self.row, self.column)

    @property
    def board_cell(self) -> Cell:
        """The cell of a move that must have one, as it changed the board or the solver planned it."""
        cell = self.cell
        assert cell is not None
        return cell


def cells_of(moves: Iterable[Move], action: Action) -> list[Cell]:
    """The cells on which the moves of one kind were made, in order."""
    return [cell for move in moves if move.action is action and (cell := move.cell)]


class Refusal(Enum):
    """Why a move did nothing."""

    GAME_OVER = auto()
    OFF_BOARD = auto()
    ALREADY_OPEN = auto()
    FLAGGED = auto()
    ALREADY_MARKED = auto()
    NO_FLAG = auto()
    NOT_OPEN = auto()
    WRONG_FLAG_COUNT = auto()
    NOTHING_TO_OPEN = auto()


class Outcome(NamedTuple):
    """The cells that a move changed, as bits by row, or why there are none."""

    changed: Mapping[int, int]
    refusal: Refusal | None = None


class Recording(NamedTuple):
    """A whole game: applying the moves to the field plays it again. A bare board has no moves."""

    field: Minefield
    moves: Sequence[Move] = ()
    player: str = ""
    played_at_ms: int | None = None  # Unix time
    fair: bool = False  # played under fair rules, so `field` is where the mines ended up
    by_mouse: bool = True  # as every replay file was
