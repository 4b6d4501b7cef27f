"""The moments at which single numbers prove nothing on a layout that we know, and what it takes to go on."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from sweeper_tui.engine.grid import Grid
from sweeper_tui.solver.counting.count import as_bits, certainties, count
from sweeper_tui.solver.generating.clearing import deduce, overlapping, side_by_side
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import Proved


class Depth(IntEnum):
    """What a step takes, from the easiest to the hardest."""

    ONE_NUMBER = 0
    TWO_NUMBERS = 1
    MINE_TOTAL = 2
    DEEP = 3
    """Three or more numbers, without the mine total."""
    GUESS = 4


class Stall(NamedTuple):
    """A moment at which single numbers prove nothing more, and the easiest kind of step that does."""

    depth: Depth
    unknown: int
    """The cells not yet proved."""
    proved: int
    """All of them that a step of this depth proves."""
    more_by_total: bool = False
    """Whether the mine total would prove more than that."""


def by_pairs(grid: Grid, layout: int, unknown: int) -> int:
    """What is still unknown after all that one number, or any two, can prove."""
    return deduce(grid, layout, unknown, side_by_side, overlapping)


def stalls(grid: Grid, layout: int, unknown: int, work: int) -> Iterator[Stall]:
    """Each stall in turn, until the board is clear or a guess is needed."""
    while unknown := deduce(grid, layout, unknown):
        stall = pair_step(grid, layout, unknown) or counted_step(grid, layout, unknown, work)
        yield stall
        if stall.depth is Depth.GUESS:
            return
        unknown ^= stall.proved


def pair_step(grid: Grid, layout: int, unknown: int) -> Stall | None:
    proved = overlapping(grid, grid.board ^ (layout | unknown), unknown & ~layout, unknown & layout)
    return Stall(Depth.TWO_NUMBERS, unknown, proved) if proved else None


def counted_step(grid: Grid, layout: int, unknown: int, work: int) -> Stall:
    """The way on where two numbers prove nothing. A position that takes more than `work` is a guess."""
    position = Position.showing(grid, layout, grid.board ^ (layout | unknown))
    counted = count(position, Proved(0, layout & ~unknown), work)
    with_total = unknown & (counted.proved.safe | counted.proved.mines)
    if not (counted.exact and counted.proved.safe):
        return Stall(Depth.GUESS, unknown, 0)
    proved = as_bits(grid, [cell for cells, _ in certainties(counted.components) for cell in cells])
    if proved & ~layout:
        return Stall(Depth.DEEP, unknown, proved, proved != with_total)
    return Stall(Depth.MINE_TOTAL, unknown, with_total)
