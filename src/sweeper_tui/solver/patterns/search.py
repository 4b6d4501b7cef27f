"""Finding the patterns among numbers that prove nothing alone.

All but the walls are one idea. Put numbers on two sides, and what the sides share cancels out. If the
first side can only need that much more by having a mine on every cell of its own, then those are mines,
and the second side's own cells are safe.
"""

from collections.abc import Iterator
from typing import NamedTuple

from sweeper_tui.engine.grid import Grid
from sweeper_tui.solver.logic.budget import Budget
from sweeper_tui.solver.patterns.catalogue import WALLS
from sweeper_tui.solver.patterns.match import Clues, Match
from sweeper_tui.solver.patterns.shapes import name_of

_LONGEST_CHAIN = 8
_WORK_PER_LINK = 6
_NONE: frozenset[int] = frozenset()


class _Sides(NamedTuple):
    numbers: frozenset[int]
    others: frozenset[int]
    own: frozenset[int]
    others_own: frozenset[int]
    cancelled: frozenset[int]
    slack: int
    """How many of the first side's own cells could be empty. At 0 the argument is complete."""


def numbers_by_cell(clues: Clues) -> dict[int, list[int]]:
    numbers: dict[int, list[int]] = {}
    for number, (cells, _) in clues.items():
        for cell in cells:
            numbers.setdefault(cell, []).append(number)
    return numbers


class Search:
    def __init__(self, clues: Clues, grid: Grid, budget: Budget) -> None:
        self._clues, self._grid, self._budget = clues, grid, budget
        self._numbers_at = numbers_by_cell(clues)

    def rounds(self) -> Iterator[list[Match]]:
        """The walls and pairs, then the patterns of three numbers, of four, and so on."""
        growing = [
            _Sides(frozenset([number]), _NONE, cells, _NONE, _NONE, len(cells) - need)
            for number, (cells, need) in self._clues.items()
        ]
        found = list(self._walls())
        for _ in range(_LONGEST_CHAIN - 1):
            longer = {sides[:2]: sides for shorter in growing for sides in self._longer(shorter)}
            growing = [sides for sides in longer.values() if sides.slack]
            yield found + [self._named(sides) for sides in longer.values() if _is_proof(sides)]
            found = []

    def _longer(self, sides: _Sides) -> Iterator[_Sides]:
        """With one more number, wherever that adds no slack."""
        numbers, others, own, others_own, cancelled, slack = sides
        for number in self._touching(own | others_own) - numbers - others:
            self._budget.spend(_WORK_PER_LINK)
            cells, need = self._clues[number]
            if cells.isdisjoint(others_own):
                if (taken := len(shared := cells & own) - need) >= 0:
                    rest = own - cells, others_own | cells - own, cancelled | shared
                    yield _Sides(numbers, others | {number}, *rest, slack - taken)
            elif cells.isdisjoint(own) and (taken := need - len(cells - others_own)) >= 0:
                rest = own | cells - others_own, others_own - cells, cancelled | cells & others_own
                yield _Sides(numbers | {number}, others, *rest, slack - taken)

    def _touching(self, cells: frozenset[int]) -> set[int]:
        return {number for cell in cells for number in self._numbers_at[cell]}

    def _named(self, sides: _Sides) -> Match:
        numbers, others = tuple(sorted(sides.numbers)), tuple(sorted(sides.others))
        match = Match(None, numbers, others, sides.others_own, sides.own)
        return match._replace(pattern=name_of(match, self._clues, self._grid))

    def _walls(self) -> Iterator[Match]:
        """One or two 2s between 1s, where each 2 has just the three cells that it faces."""
        stride = self._grid.stride
        for number, (cells, need) in self._clues.items():
            if need == 2 and len(cells) == 3:
                for along, out in (1, stride), (1, -stride), (stride, 1), (stride, -1):
                    if self._faces_wall(number, along, out) and (wall := self._wall(number, along, out)):
                        yield wall

    def _wall(self, start: int, along: int, out: int) -> Match | None:
        twos = (start, start + along) if self._faces_wall(start + along, along, out) else (start,)
        ones = start - along, twos[-1] + along
        if not all(one in self._clues and self._clues[one][1] == 1 for one in ones):
            return None
        mines = frozenset(number + out for number in (twos if len(twos) == 2 else ones))
        safe = (self._clues[ones[0]][0] | self._clues[ones[1]][0]) - mines
        return Match(WALLS[len(twos) - 1], twos, ones, safe, mines)

    def _faces_wall(self, number: int, along: int, out: int) -> bool:
        facing = number + out
        return self._clues.get(number) == (frozenset([facing - along, facing, facing + along]), 2)


def _is_proof(sides: _Sides) -> bool:
    """Whether it proves some cells, and each of them is plainly one side's own."""
    proved = sides.own | sides.others_own
    return not sides.slack and bool(proved) and proved.isdisjoint(sides.cancelled)
