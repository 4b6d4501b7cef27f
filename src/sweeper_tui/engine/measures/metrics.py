"""The figures by which players compare boards and games."""

from typing import NamedTuple

from sweeper_tui.engine.game import GameEngine, Status
from sweeper_tui.engine.grid import Grid
from sweeper_tui.engine.groups import count_groups
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action, Move


class Figures(NamedTuple):
    """A game's result.

    `bbbv` is the 3BV: the fewest clicks that win without chording. `left`, `right` and `double` count the
    clicks to open, to mark and to chord, whether or not they did anything.
    """

    won: bool
    time_ms: int
    bbbv: int
    bbbv_solved: int
    left: int
    right: int
    double: int

    @property
    def clicks(self) -> int:
        return self.left + self.right + self.double


def figures(game: GameEngine) -> Figures:
    """The figures as of the last move. Until the mines are placed, the 3BV is 0."""
    actions = [move.action for move in game.moves]
    left, double = actions.count(Action.OPEN), actions.count(Action.CHORD)
    solved, unsolved = _split_bbbv(game, game.field) if game.field else (0, 0)
    return Figures(
        won=game.status is Status.WON,
        time_ms=game.moves[-1].time_ms if game.moves else 0,
        bbbv=solved + unsolved,
        bbbv_solved=solved,
        left=left,
        right=len(actions) - left - double,
        double=double,
    )


def bbbv_per_second(bbbv_solved: int, time_ms: int) -> float:
    """3BV/s, the usual measure of speed. It is 0 for a game that took no time."""
    return bbbv_solved * 1000 / time_ms if time_ms else 0.0


def efficiency(bbbv_solved: int, clicks: int) -> float:
    """3BV per click, where 1.0 is 100%. It is 0 without clicks."""
    return bbbv_solved / clicks if clicks else 0.0


def openings(field: Minefield) -> int:
    """How many groups of zeros there are."""
    grid, zeros, _ = bbbv_cells(field)
    return count_groups(grid, zeros)


def islands(field: Minefield) -> int:
    """How many groups of isolated cells there are."""
    grid, _, isolated = bbbv_cells(field)
    return count_groups(grid, isolated)


def layout_bbbv(grid: Grid, layout: int) -> int:
    """The 3BV of the mines in a `Grid` set."""
    zeros, isolated = _zeros_and_isolated(grid, layout)
    return count_groups(grid, zeros) + isolated.bit_count()


def bbbv_cells(field: Minefield) -> tuple[Grid, int, int]:
    """The board's grid, its zeros, and its isolated cells: the safe ones that no zero opens."""
    grid = Grid(field.width, field.height)
    return grid, *_zeros_and_isolated(grid, grid.from_rows(field.rows))


def _zeros_and_isolated(grid: Grid, mines: int) -> tuple[int, int]:
    zeros = grid.board ^ grid.spread(mines)
    return zeros, grid.board ^ mines ^ grid.spread(zeros)


def _split_bbbv(game: GameEngine, field: Minefield) -> tuple[int, int]:
    """The 3BV that is solved, and the 3BV that is not."""
    grid, zeros, isolated = bbbv_cells(field)
    opened = grid.from_rows(game.opened)
    finished = zeros & opened
    if gaps := grid.spread(finished) & (zeros ^ finished):
        # Flags cut these openings short. Opening them on a fresh board shows which zeros are theirs.
        fresh = GameEngine.on(field)
        for cell in grid.cells(gaps):
            fresh.apply(Move(Action.OPEN, *cell))
        finished &= ~grid.from_rows(fresh.opened)
    return (
        count_groups(grid, finished) + (isolated & opened).bit_count(),
        count_groups(grid, zeros ^ finished) + (isolated & ~opened).bit_count(),
    )
