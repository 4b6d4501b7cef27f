"""Exact odds for the whole board, from its components and the mine total.

Components share no clue, but they compete for mines. Say that one holds either 1 or 2 mines, in one way
each, and that the board has 3 mines and 10 interior cells, which touch no number. Its first layout leaves
C(10, 2) = 45 ways to fill the interior and its second C(10, 1) = 10, so they weigh 45 to 10. With several
components, the weights are convolutions of all the others' counts, found by one pass in each direction.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import repeat
from math import lgamma, log, perm
from operator import add, mul, truediv
from typing import NamedTuple

from sweeper_tui.solver.counting.components import CountedComponent
from sweeper_tui.solver.logic.budget import Budget

# Weighing n mine totals takes about n² products, and past this many bits a product's cost is their square.
_CHEAP_BITS = 600
_EXACT_IN_A_FLOAT = 2**53


class Odds(NamedTuple):
    """Chances of a mine. They are exactly 0 or 1 only where that is certain."""

    groups: list[tuple[list[int], float]]
    """Frontier cells, with the chance for each."""
    interior_risk: float
    """For each cell that touches no number."""
    log_layouts: float
    """The natural logarithm of the number of layouts."""


def weigh(
    components: Sequence[CountedComponent], interior_size: int, mines: int, budget: Budget
) -> Odds | None:
    """The odds when `mines` are shared among the components and the interior.

    None if they can't be.
    """
    groups: list[tuple[list[int], float]] = []
    log_layouts = 0.0
    varying = []
    span = 0  # how many mines the frontier can hold beyond its fewest
    bits = 0  # the size of the integers below, which sets their cost
    for component in components:
        mines -= component.fewest
        if len(component.layouts) == 1:
            # It always holds the same number of mines, so nothing else bears on it.
            total = component.layouts[0]
            groups += zip(component.groups, _chances(component.with_mine[0], total), strict=True)
            log_layouts += log(total)
        else:
            varying.append(component)
            span += len(component.layouts) - 1
            bits += max(component.layouts).bit_length()
    if not 0 <= mines <= interior_size + span:
        return None
    bits += span * interior_size.bit_length()
    budget.spend(len(components) + span**2 * (1 + (bits // _CHEAP_BITS) ** 2) // 4)
    outside, log_shared = _ways_outside(interior_size, mines, span)

    # `finishes` has the ways to fill all that follows a component, and `before` all that precedes it.
    # Both are indexed by the mines placed so far, beyond the fewest.
    finishes = [outside]
    for component in reversed(varying[1:]):
        finishes.append(_slide(component.layouts, finishes[-1]))
    before, total, extra_mines = [1], outside[0], 0
    for component in varying:
        weights = _slide(before, finishes.pop())
        by_extra = list(map(mul, component.layouts, weights))
        if not (total := sum(by_extra)):
            return None
        extra_mines += sum(map(mul, by_extra, range(len(by_extra))))
        groups += zip(
            component.groups, _chances(_weighted_sum(component.with_mine, weights), total), strict=True
        )
        if finishes:
            before = _convolve(before, component.layouts)
    left_over = mines * total - extra_mines
    return Odds(groups, _chance(left_over, total * interior_size), log_layouts + log_shared + log(total))


@lru_cache(maxsize=256)
def _ways_outside(interior_size: int, mines: int, span: int) -> tuple[Sequence[int], float]:
    """The ways to place what is left once the frontier takes 0 to `span` of the mines.

    They share a huge factor, which is left out and given as a logarithm.
    """
    least, most = max(mines - span, 0), min(mines, interior_size)
    ways = [
        perm(most, most - left) * perm(interior_size - least, left - least) if least <= left <= most else 0
        for left in range(mines, mines - span - 1, -1)
    ]
    return ways, lgamma(interior_size + 1) - lgamma(most + 1) - lgamma(interior_size - least + 1)


def _weighted_sum(rows: list[list[int]], weights: Sequence[int]) -> Iterator[int]:
    """The rows added up, column by column, each times its weight."""
    sums = map(mul, rows[0], repeat(weights[0]))
    for place in range(1, len(rows)):
        sums = map(add, sums, map(mul, rows[place], repeat(weights[place])))
    return sums


def _chances(counts: Iterable[int], total: int) -> Iterator[float]:
    """Each count as a share of the total."""
    return map(truediv if total < _EXACT_IN_A_FLOAT else _chance, counts, repeat(total))


def _chance(some: int, total: int) -> float:
    """The ratio, never rounded to a certainty."""
    if not some:
        return 0.0
    chance = some / total
    if some == total or 0 < chance < 1:
        return chance
    return 2**-53 if chance == 0 else 1 - 2**-53


def _slide(window: list[int], values: Sequence[int]) -> Sequence[int]:
    """The window's dot product with the values, at each place where it fits."""
    if window == [1]:
        return values
    return [sum(map(mul, window, values[start:])) for start in range(len(values) - len(window) + 1)]


def _convolve(first: list[int], second: list[int]) -> list[int]:
    """The product of two polynomials, as lists of terms."""
    if first == [1]:
        return second
    product = [0] * (len(first) + len(second) - 1)
    for start, factor in enumerate(second):
        for place, value in enumerate(first, start):
            product[place] += factor * value
    return product
