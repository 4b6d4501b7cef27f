"""Finding where to start on a board that came without its start cell."""

from sweeper_tui.engine.grid import Grid, lowest
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.generating.clearing import is_solvable, sweep
from sweeper_tui.solver.generating.generation import MOST_CELLS

_COUNTING_WORK = 100_000
# Starts to try, times the cells of the board. It is enough for every opening of any no-guess board.
_SEARCH_WORK = 5_000_000


def no_guess_start(field: Minefield) -> Cell | None:
    """A zero from which logic alone clears the board, the centre if that is one. None if none is found."""
    cells = field.width * field.height
    if cells > MOST_CELLS:
        return None
    grid = Grid(field.width, field.height)
    layout = grid.from_rows(field.rows)
    untried = grid.board ^ grid.spread(layout)
    for _ in range(_SEARCH_WORK // cells):
        centre = untried & grid.bit(field.spec.centre)
        start = centre or lowest(untried)
        if not start:
            break
        unknown = sweep(grid, layout, grid.board ^ grid.spread(start))
        if is_solvable(grid, layout, unknown, _COUNTING_WORK):
            return grid.cells(start)[0]
        # A zero that this start led to would get no further.
        untried &= unknown
    return None


def likely_start(field: Minefield) -> Cell:
    """The no-guess start, or else the first zero, or else the first safe cell."""
    grid = Grid(field.width, field.height)
    cells = grid.from_rows(field.zeros) or grid.board ^ grid.from_rows(field.rows)
    return no_guess_start(field) or grid.cells(lowest(cells))[0]
