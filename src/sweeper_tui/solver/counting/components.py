"""Splitting the frontier into connected components, and counting the layouts of one.

Cells are `Grid` indices here, so the cost doesn't depend on the size of the board.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sweeper_tui.solver.counting.layout_counter import BITS_PER_CLUE, LayoutCounter, unpack
from sweeper_tui.solver.counting.layout_counter import Clue as Clue
from sweeper_tui.solver.logic.budget import Budget

_ClueIndices = tuple[int, ...]
"""The clues that a cell is in."""


class Component(NamedTuple):
    """A connected component: clues that are linked by the cells that they share."""

    clues: list[int]
    """Their indices in the list that was split."""
    groups: list[list[int]]
    """Cells that are in the same clues, and so have the same odds, in the order for counting."""
    clue_masks: list[int]
    """Which clues each group is in, as `LayoutCounter` takes them."""


class CountedComponent(NamedTuple):
    """A component with its layouts counted, for each number of mines from `fewest` upwards."""

    clues: list[Clue]
    groups: list[list[int]]
    fewest: int
    layouts: list[int]
    """`layouts[n]` counts those with `fewest + n` mines."""
    with_mine: list[list[int]]
    """`with_mine[n][g]` counts those of them with a mine on a given cell of group `g`."""
    clue_masks: list[int]

    @property
    def with_mine_by_group(self) -> list[list[int]]:
        """`with_mine`, indexed by the group first."""
        return [list(counts) for counts in zip(*self.with_mine, strict=True)]


def split(clues: Sequence[Clue]) -> list[Component]:
    """The connected components, each with its groups in a good order for counting.

    Every clue that is begun but not finished multiplies the counter's states. So the next group is always
    taken from the begun clue that has the fewest groups left.
    """
    groups = _group_cells(clues)
    groups_left: list[list[_ClueIndices]] = [[] for _ in clues]
    for group in groups:
        for clue in group:
            groups_left[clue].append(group)

    components = []
    for first in range(len(clues)):
        if not groups_left[first]:
            continue  # it is in an earlier component
        clue_bits = {first: 1}
        begun = {first: groups_left[first]}
        ordered, clue_masks = [], []
        while begun:
            group = min(begun.values(), key=len)[0]
            clue_mask = 0
            for clue in group:
                if clue not in clue_bits:
                    clue_bits[clue] = 1 << (BITS_PER_CLUE * len(clue_bits))
                    begun[clue] = groups_left[clue]
                clue_mask |= clue_bits[clue]
                groups_left[clue].remove(group)
                if not groups_left[clue]:
                    del begun[clue]
            ordered.append(groups[group])
            clue_masks.append(clue_mask)
        components.append(Component(list(clue_bits), ordered, clue_masks))
    return components


def _group_cells(clues: Sequence[Clue]) -> dict[_ClueIndices, list[int]]:
    """The cells, by the clues that they are in."""
    clues_of: dict[int, _ClueIndices] = {}
    for clue, (cells, _mines) in enumerate(clues):
        for cell in cells:
            clues_of[cell] = (*clues_of[cell], clue) if cell in clues_of else (clue,)
    groups: dict[_ClueIndices, list[int]] = {}
    for cell, its_clues in clues_of.items():
        groups.setdefault(its_clues, []).append(cell)
    return groups


def count_component(
    component: Component, all_clues: Sequence[Clue], budget: Budget
) -> CountedComponent | None:
    """Count the component's layouts, or return None if it has none."""
    clues = [all_clues[clue] for clue in component.clues]
    _, groups, clue_masks = component
    slot = sum(map(len, groups)) + 1  # n cells have at most 2^n layouts
    counter = LayoutCounter(
        clues, groups, clue_masks, shifts=[slot] * len(groups), bits=slot * slot, budget=budget
    )
    if not counter.total:
        return None
    fewest, layouts, with_mine = unpack(counter.total, counter.with_mine(), slot)
    return CountedComponent(clues, groups, fewest, layouts, with_mine, clue_masks)
