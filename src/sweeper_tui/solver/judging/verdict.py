"""Whether a loss was bad luck or could have been avoided."""

from enum import Enum, auto
from functools import cached_property

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import Game, Status
from sweeper_tui.engine.grid import Grid
from sweeper_tui.engine.moves import Action
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.analysis import analyse
from sweeper_tui.solver.counting.count import count
from sweeper_tui.solver.guessing.recommendation import Guess
from sweeper_tui.solver.judging.risk import clicked_cells, position_before, risks
from sweeper_tui.solver.logic.nearby import nearest
from sweeper_tui.solver.logic.rules import by_two_numbers


class Cause(Enum):
    FIRST_CLICK = auto()
    """Only on a given board: a random one keeps the first click safe."""
    FORCED_GUESS = auto()
    NEEDLESS_GUESS = auto()
    """Another cell was provably safe."""
    CERTAIN_MINE = auto()
    """The numbers showed that the move would hit a mine."""
    UNKNOWN = auto()
    """The position was too hard to count."""


class Verdict:
    """The fatal move of a lost game, judged by what the player could see."""

    def __init__(self, game: Game) -> None:
        assert game.field is not None
        grid = Grid(game.spec.width, game.spec.height)
        self._position = position = position_before(game, grid)
        counted = count(position)
        safe, mines = counted.proved if counted.exact else by_two_numbers(position, counted.proved)
        clicked = grid.bits(clicked_cells(game))
        odds = risks(position, counted, clicked)
        move = game.moves[-1]

        self.cell: Cell = move.cell
        """Where the player clicked: the mine, or the number of a chord."""
        self.wrong_flags: tuple[Cell, ...] = ()
        """The flags that a fatal chord trusted by mistake. Empty unless the move was a chord."""
        if move.action == Action.CHORD:
            flags = grid.cells(position.flags & grid.spread(grid.bit(move.cell)))
            self.wrong_flags = tuple(cell for cell in flags if not game.field.is_mine(cell))
        self.risk = odds.taken if odds else None
        """The chance that the move would hit a mine, if it could be counted."""
        self.safe: Cell | None = nearest(grid, safe, move.cell) if safe else None
        """The nearest cell that was provably safe."""

        if not position.opened:
            self.cause = Cause.FIRST_CLICK
        elif clicked & mines or self.risk == 1:
            self.cause = Cause.CERTAIN_MINE
        elif safe:
            self.cause = Cause.NEEDLESS_GUESS
        else:
            self.cause = Cause.FORCED_GUESS if odds else Cause.UNKNOWN

    @property
    def avoidable(self) -> bool | None:
        """None if that is unknown."""
        if self.cause is Cause.UNKNOWN:
            return None
        return self.cause in (Cause.NEEDLESS_GUESS, Cause.CERTAIN_MINE)

    @cached_property
    def best(self) -> Guess | None:
        """The best guess there was, if no cell was safe. It takes a search, so it waits to be asked for."""
        return analyse(self._position).guess


def judge_loss(game: Game) -> Verdict:
    """The verdict on a lost game, which is left as it is."""
    if game.status is not Status.LOST:
        raise InputError("Only a lost game has a verdict.")
    return Verdict(game)
