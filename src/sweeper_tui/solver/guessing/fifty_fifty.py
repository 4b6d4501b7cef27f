"""Likely 50/50s: two cells, or a 2×2 block, whose mines could swap without changing any number.

    w . . w
    w A B w     One of A and B is a mine. A cell `.` touches both, so its number can't tell which.
    w . . w

Only the *witnesses* `w` would show the swap. If those are all mines, the player has to guess there sooner
or later. That part of a cell's risk is no reason to avoid it, as it would be run anyway.
"""

from collections.abc import Iterator
from math import prod
from typing import NamedTuple

from sweeper_tui.engine.grid import indices
from sweeper_tui.solver.counting.frontier import Frontier
from sweeper_tui.solver.logic.budget import Budget
from sweeper_tui.solver.logic.rules import seen_from

_WORK_PER_PLACE = 30
_NEGLIGIBLE = 0.004

# As (row, column) from the top left cell: mines one way round, mines the other way, and the witnesses.
_SHAPES = (
    ([(0, 0)], [(0, 1)], [(row, column) for row in (-1, 0, 1) for column in (-1, 2)]),
    ([(0, 0)], [(1, 0)], [(row, column) for row in (-1, 2) for column in (-1, 0, 1)]),
    ([(0, 0), (1, 1)], [(0, 1), (1, 0)], [(row, column) for row in (-1, 2) for column in (-1, 2)]),
)


class CoinFlip(NamedTuple):
    """A place that is a 50/50 in some of the layouts."""

    cells: list[int]
    witnesses: list[int]
    """Those that aren't known to be mines."""
    loss: float
    """The chance that it is a 50/50 and that a given cell of it is a mine."""


def coin_flips(frontier: Frontier, opened: int, budget: Budget) -> Iterator[CoinFlip]:
    """Each place with more than a negligible chance of being a 50/50."""
    unknown, risk, group_of = frontier.unknown, frontier.risk, frontier.group_of()
    # Cells of one group are interchangeable, and so are coin flips that are made of the same groups.
    losses: dict[tuple[int, ...], float] = {}
    for shape in _SHAPES:
        one_way, other_way, around = ([unknown.grid.index(step) for step in steps] for steps in shape)
        for place in indices(_places(frontier, opened, one_way + other_way, around)):
            budget.spend(_WORK_PER_PLACE)
            mines = [place + step for step in one_way]
            witnesses = [place + step for step in around if place + step in unknown]
            safe = [place + step for step in other_way]
            if prod(map(risk, witnesses)) * min(prod(map(risk, mines)), prod(map(risk, safe))) < _NEGLIGIBLE:
                continue
            groups = tuple([group_of.get(cell, -1) for cell in mines + witnesses + safe])
            likeness = len(safe), *groups
            if likeness not in losses:
                losses[likeness] = frontier.chance_of(mines + witnesses, safe, budget)
            if losses[likeness]:
                yield CoinFlip(mines + safe, witnesses, losses[likeness])


def _places(frontier: Frontier, opened: int, cells: list[int], witnesses: list[int]) -> int:
    """Wherever a shape's cells are unknown, no witness is open, and at most two are in doubt."""
    unknown, spread = frontier.unknown.bits, frontier.unknown.grid.spread
    fits = unknown
    for step in cells:
        fits &= seen_from(unknown, step)
    one = two = 0  # the places with at least so many witnesses in doubt
    for step in witnesses:
        in_doubt = seen_from(unknown, step)
        fits &= ~(seen_from(opened, step) | two & in_doubt)
        two |= one & in_doubt
        one |= in_doubt
    # Most places lie along the edge of the board, too far from any number to be likely.
    if frontier.interior_risk ** (len(cells) // 2 + 2) < _NEGLIGIBLE:
        fits &= ~two | spread(spread(spread(opened)))
    return fits
