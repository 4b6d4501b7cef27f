"""The name of an argument that sets some numbers against others.

Names go by needs and distances, so they hold in every orientation and through every reduction.
"""

from typing import NamedTuple

from sweeper_tui.engine.grid import Grid
from sweeper_tui.solver.clues import Clues
from sweeper_tui.solver.logic.nearby import distance
from sweeper_tui.solver.patterns.catalogue import Pattern

_SIDE_BY_SIDE, _DIAGONAL = 1, 2
# By the mines proved and the safe cells proved, where 2 stands for several.
_ALONG_A_WALL = {
    (0, 1): Pattern.ONE_ONE,
    (0, 2): Pattern.ONE_ONE_PLUS,
    (1, 0): Pattern.ONE_TWO,
    (2, 0): Pattern.ONE_TWO_PLUS,
    (1, 1): Pattern.ONE_TWO_C,
    (1, 2): Pattern.ONE_TWO_C,
    (2, 1): Pattern.ONE_TWO_C_PLUS,
    (2, 2): Pattern.ONE_TWO_C_PLUS,
}
# By the mines in the three shared cells and the mines proved.
_TRIANGLES = {
    (1, 0): Pattern.T1,
    (1, 1): Pattern.T2,
    (1, 2): Pattern.T2,
    (2, 0): Pattern.TWO_TWO,
    (2, 1): Pattern.T3,
    (2, 2): Pattern.T4,
}


class Match(NamedTuple):
    """A pattern found among the numbers, and the cells that it proves. Cells are `Grid` indices."""

    pattern: Pattern | None
    """None for a sound argument that has no name."""
    numbers: tuple[int, ...] = ()
    """Where there are two sides, the one whose own cells are mines."""
    others: tuple[int, ...] = ()
    """The side whose own cells are safe."""
    safe: frozenset[int] = frozenset()
    mines: frozenset[int] = frozenset()

    @property
    def proved(self) -> frozenset[int]:
        return self.safe | self.mines


def name_of(match: Match, clues: Clues, grid: Grid) -> Pattern:
    """The pattern that a match of two sides is."""
    match len(match.numbers), len(match.others):
        case 1, 1:
            return _pair(match, clues, grid)
        case 1, 2:
            is_corner = _corner_needs(match.numbers[0], match.others, clues, grid) == [1, 3, 1]
            return Pattern.CORNER_131 if is_corner else Pattern.SPLIT
        case 2, 1:
            is_corner = _corner_needs(match.others[0], match.numbers, clues, grid) == [2, 2, 2]
            return Pattern.CORNER_222 if is_corner else Pattern.SUM
        case 2, 2 if _is_t_pattern(match, clues):
            return Pattern.T_PATTERN
    return Pattern.CHAIN


def _pair(match: Match, clues: Clues, grid: Grid) -> Pattern:
    """The name of two numbers. Neither proves anything alone, so they share a mine and a safe cell."""
    (first,), (second,) = match.numbers, match.others
    cells, need = clues[second]
    shared = cells - match.safe
    mines, safe = min(len(match.mines), 2), min(len(match.safe), 2)
    if len(shared) == 4:
        return Pattern.CORRIDOR
    if len(shared) == 3:
        return _TRIANGLES[need, mines]
    if _apart(grid, first, second) != _SIDE_BY_SIDE:
        return Pattern.ONE_TWO_APART if mines else Pattern.H3
    if _apart(grid, *shared) == _SIDE_BY_SIDE:
        return _ALONG_A_WALL[mines, safe]
    if mines:
        return Pattern.T5
    return Pattern.H2 if all(_apart(grid, first, cell) == _SIDE_BY_SIDE for cell in shared) else Pattern.H1


def _corner_needs(middle: int, ends: tuple[int, ...], clues: Clues, grid: Grid) -> list[int] | None:
    """The three needs in order, if the numbers turn a corner."""
    if _apart(grid, *ends) == _DIAGONAL and all(_apart(grid, middle, end) == _SIDE_BY_SIDE for end in ends):
        return [clues[number][1] for number in (ends[0], middle, ends[1])]
    return None


def _is_t_pattern(match: Match, clues: Clues) -> bool:
    """Whether each number of a pair holds a smaller one whole, and those two meet in a cell."""
    (inner, outer), (other_inner, other_outer) = (
        sorted((clues[number][0] for number in side), key=len) for side in (match.numbers, match.others)
    )
    return other_inner < outer and inner < other_outer and not inner.isdisjoint(other_inner)


def _apart(grid: Grid, *two: int) -> int:
    """The squared distance between two cells."""
    return distance(*map(grid.cell, two))
