"""Splitting the frontier into independent parts, and counting the layouts of one part.

Cells are `Grid` indices here, so the cost doesn't depend on the size of the board.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sweeper_tui.solver.counting.layout_counter import DEBT_BITS, LayoutCounter, unpack
from sweeper_tui.solver.counting.layout_counter import Clue as Clue
from sweeper_tui.solver.logic.budget import Budget


class Part(NamedTuple):
    """Clues that are linked by the cells they share."""

    clues: list[int]
    """Their places in the list that was split."""
    groups: list[list[int]]
    """Cells that are in the same clues, and so have the same odds, in the order for counting."""
    touches: list[int]
    """For each group, the lowest bit of each of its clues' debts."""


class Tally(NamedTuple):
    """A part's layouts, by the number of mines in them from `fewest` upwards."""

    clues: list[Clue]
    groups: list[list[int]]
    fewest: int
    layouts: list[int]
    mined: list[list[int]]
    """For each number of mines, how many of its layouts have one on a given cell of each group."""
    touches: list[int]

    @property
    def mines(self) -> list[list[int]]:
        """`mined`, by group and then by number of mines."""
        return list(map(list, zip(*self.mined, strict=True)))


def split(clues: Sequence[Clue]) -> list[Part]:
    """The independent parts. Counting slows with each clue begun but unfinished, so few are at a time."""
    owners: dict[int, tuple[int, ...]] = {}
    for clue, (cells, _) in enumerate(clues):
        for cell in cells:
            owners[cell] = (*owners[cell], clue) if cell in owners else (clue,)
    groups: dict[tuple[int, ...], list[int]] = {}
    waiting: list[list[tuple[int, ...]]] = [[] for _ in clues]
    for cell, owner in owners.items():
        if owner in groups:
            groups[owner].append(cell)
        else:
            groups[owner] = [cell]
            for clue in owner:
                waiting[clue].append(owner)

    parts = []
    for first in range(len(clues)):
        if not waiting[first]:
            continue
        debt_bit = {first: 1}
        begun = {first: waiting[first]}
        ordered, touches = [], []
        while begun:
            owner = min(begun.values(), key=len)[0]
            touched = 0
            for clue in owner:
                if clue not in debt_bit:
                    debt_bit[clue] = 1 << DEBT_BITS * len(debt_bit)
                    begun[clue] = waiting[clue]
                touched |= debt_bit[clue]
                waiting[clue].remove(owner)
                if not waiting[clue]:
                    del begun[clue]
            ordered.append(groups[owner])
            touches.append(touched)
        parts.append(Part(list(debt_bit), ordered, touches))
    return parts


def tally(part: Part, all_clues: Sequence[Clue], budget: Budget) -> Tally | None:
    """Count the part's layouts, or return None if it has none."""
    clues = [all_clues[clue] for clue in part.clues]
    slot = sum(map(len, part.groups)) + 1
    walk = LayoutCounter(clues, part.groups, part.touches, [slot] * len(part.groups), slot * slot, budget)
    if not walk.total:
        return None
    return Tally(clues, part.groups, *unpack(walk.total, walk.mined(), slot), part.touches)
