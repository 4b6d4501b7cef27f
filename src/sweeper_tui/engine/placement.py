"""Placing mines uniformly at random."""

from sweeper_tui.engine.grid import Grid
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.seeded_random import SeededRandom
from sweeper_tui.engine.spec import Cell, Spec


def place_mines(spec: Spec, start: Cell, seed: int | None = None, *, opening: bool = True) -> Minefield:
    """A uniform layout with `start` safe and, if `opening` and the mines leave room, a zero."""
    grid = Grid(spec.width, spec.height)
    room = room_for_mines(grid, grid.bit(start), spec.mines, opening=opening)
    return Minefield(spec.width, grid.to_rows(SeededRandom(grid, seed).choose(room, spec.mines)))


def room_for_mines(grid: Grid, start: int, mines: int, *, opening: bool = True) -> int:
    """The cells that may hold a mine, as a `Grid` set. `start` is the set of the first cell."""
    beyond_opening = grid.board ^ grid.spread(start)
    return beyond_opening if opening and beyond_opening.bit_count() >= mines else grid.board ^ start
