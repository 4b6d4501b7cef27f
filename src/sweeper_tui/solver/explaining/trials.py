"""Proof by contradiction: suppose the opposite, and find a few numbers that no layout then fits.

Such a set of numbers is a minimal unsatisfiable core. It is found by the usual deletion method: take
ever wider rings of numbers around the cell until they fail, then drop each one that they fail without.
Cells are `Grid` indices.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from sweeper_tui.solver.clues import Clues
from sweeper_tui.solver.counting.components import Clue, CountedComponent, count_component, split
from sweeper_tui.solver.counting.odds import weigh
from sweeper_tui.solver.explaining.steps import Rule
from sweeper_tui.solver.logic.budget import Budget

_WORK_PER_CLUE = 30
_SHARE_FOR_TRIMMING = 6


class Total(NamedTuple):
    """How many cells on the whole board are not yet proved, and the mines among them."""

    cells: int
    mines: int


def contradicted_numbers(
    clues: Clues, cell: int, is_mine: bool, total: Total | None, budget: Budget
) -> list[int] | None:
    """Numbers that prove what the cell is, as few as work allows. None if all together don't."""
    opposite = frozenset([cell]), int(not is_mine)

    def prove(numbers: Iterable[int]) -> bool:
        return not _has_layout([opposite, *(clues[number] for number in numbers)], total, budget)

    rings = _rings(clues, cell)
    if total:
        # The total links the cell to numbers that it shares no frontier with.
        rings.append(sorted(set(clues).difference(*rings)))
    reaches = list(accumulate(rings))
    if not reaches or not prove(reaches[-1]):
        return None
    needed = next(filter(prove, reaches))
    reserve = budget.left - budget.left // _SHARE_FOR_TRIMMING
    for number in needed[::-1]:
        if budget.left < reserve:
            break
        if prove(shorter := [other for other in needed if other != number]):
            needed = shorter
    return needed


def rule_of_total(clues: Clues, needed: Sequence[int], cell: int, total: Total, budget: Budget) -> Rule:
    """Why a mine on the cell doesn't fit the total."""
    joined = _joined(clues, needed)
    if joined and joined[1] == total.mines and cell not in joined[0]:
        return Rule.TOTAL_SPENT
    components = _count_each([(frozenset([cell]), 1), *(clues[number] for number in needed)], budget)
    if components is None:
        return Rule.TOTAL_TRIAL
    fewest = sum(component.fewest for component in components)
    most = (
        fewest
        + sum(len(component.layouts) - 1 for component in components)
        + _cells_outside(components, total)
    )
    if fewest > total.mines:
        return Rule.TOTAL_TOO_FEW
    return Rule.TOTAL_TOO_MANY if most < total.mines else Rule.TOTAL_TRIAL


def _rings(clues: Clues, cell: int) -> list[list[int]]:
    """The numbers that touch the cell, then those that share a cell with them, and so on."""
    rings = []
    reached = {cell}
    waiting = dict(clues)
    while ring := [number for number, (cells, _) in waiting.items() if not reached.isdisjoint(cells)]:
        rings.append(ring)
        reached = {near for number in ring for near in waiting.pop(number)[0]}
    return rings


def _joined(clues: Clues, numbers: Sequence[int]) -> Clue | None:
    """What the numbers say together, if no two share a cell."""
    cells = [cell for number in numbers for cell in clues[number][0]]
    together = frozenset(cells)
    return (together, sum(clues[number][1] for number in numbers)) if len(together) == len(cells) else None


def _has_layout(clues: list[Clue], total: Total | None, budget: Budget) -> bool:
    components = _count_each(clues, budget)
    if components is None or total is None:
        return components is not None
    return weigh(components, _cells_outside(components, total), total.mines, budget) is not None


def _count_each(clues: list[Clue], budget: Budget) -> list[CountedComponent] | None:
    """The counted components of the clues, or None if one of them has no layout."""
    budget.spend(_WORK_PER_CLUE * len(clues))
    components = []
    for component in split(clues):
        counted = count_component(component, clues, budget)
        if counted is None:
            return None
        components.append(counted)
    return components


def _cells_outside(components: list[CountedComponent], total: Total) -> int:
    return total.cells - sum(len(group) for component in components for group in component.groups)
