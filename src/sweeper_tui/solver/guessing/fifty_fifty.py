"""Coin flips in the making: two cells, or a 2×2 block, whose mines could swap with no number noticing.

Only a few cells, the witnesses, would show the swap. If those are all mines, the player has to guess
there sooner or later. That part of a cell's risk is no reason to avoid it: it would be run anyway.
"""

from collections.abc import Iterator
from math import prod
from typing import NamedTuple

from sweeper_tui.engine.grid import indices
from sweeper_tui.solver.counting.frontier import Frontier, Unknown
from sweeper_tui.solver.logic.budget import Budget
from sweeper_tui.solver.logic.planes import Planes, by_value, plus_one
from sweeper_tui.solver.logic.rules import seen_from

_MOST_UNKNOWN_WITNESSES = 2
_NEGLIGIBLE = 0.004

# As (row, column) from the top left cell: mines one way round, mines the other way, and the witnesses.
_SHAPES = (
    ([(0, 0)], [(0, 1)], [(row, column) for row in (-1, 0, 1) for column in (-1, 2)]),
    ([(0, 0)], [(1, 0)], [(row, column) for row in (-1, 2) for column in (-1, 0, 1)]),
    ([(0, 0), (1, 1)], [(0, 1), (1, 0)], [(row, column) for row in (-1, 2) for column in (-1, 2)]),
)


class CoinFlip(NamedTuple):
    cells: list[int]
    witnesses: list[int]
    """Those that aren't known to be mines."""
    loss: float
    """The chance that it is a 50/50 and that a given cell of it is a mine."""


def coin_flips(frontier: Frontier, opened: int, budget: Budget) -> Iterator[CoinFlip]:
    for one_way, other_way, witnesses in _places(frontier.unknown, opened):
        budget.spend(len(one_way + witnesses) * 10)
        likely = min(prod(map(frontier.risk, way + witnesses)) for way in (one_way, other_way))
        if likely < _NEGLIGIBLE:
            continue
        mines = frozenset(one_way + witnesses)
        if loss := frontier.chance_of([(mines, len(mines)), (frozenset(other_way), 0)], budget):
            yield CoinFlip(one_way + other_way, witnesses, loss)


def _places(unknown: Unknown, opened: int) -> Iterator[tuple[list[int], list[int], list[int]]]:
    """Each shape wherever its cells are unknown, no witness is open, and few are in doubt."""
    for shape in _SHAPES:
        one_way, other_way, witnesses = ([unknown.grid.index(step) for step in steps] for steps in shape)
        fits = unknown.bits
        for step in one_way + other_way:
            fits &= seen_from(unknown.bits, step)
        in_doubt: Planes = (0, 0, 0, 0)
        for step in witnesses:
            fits &= ~seen_from(opened, step)
            in_doubt = plus_one(in_doubt, seen_from(unknown.bits, step))
        for number, places in by_value(in_doubt, fits):
            if number > _MOST_UNKNOWN_WITNESSES:
                break
            for place in indices(places):
                yield (
                    [place + step for step in one_way],
                    [place + step for step in other_way],
                    [place + step for step in witnesses if place + step in unknown],
                )
