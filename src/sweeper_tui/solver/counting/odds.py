"""Exact odds for the whole board, from its parts and the mine total."""

from collections.abc import Sequence
from math import lgamma, log, perm
from operator import mul
from typing import NamedTuple

from sweeper_tui.solver.counting.components import Tally
from sweeper_tui.solver.logic.budget import Budget

# Weighing n mine totals takes about n² products, and past this many bits a product's cost is their square.
_CHEAP_BITS = 600


class Odds(NamedTuple):
    """Chances of a mine. They are exactly 0 or 1 only where that is certain."""

    groups: list[tuple[list[int], float]]
    """Frontier cells, with the chance for each."""
    elsewhere: float
    """For each cell that touches no number."""
    log_layouts: float
    """The natural logarithm of the number of layouts."""


def weigh(tallies: Sequence[Tally], elsewhere: int, mines: int, budget: Budget) -> Odds | None:
    """Share `mines` among the parts and `elsewhere` other cells. None if that can't be done."""
    groups: list[tuple[list[int], float]] = []
    log_layouts = 0.0
    varying = []
    span = bits = 0
    for part in tallies:
        mines -= part.fewest
        if len(part.layouts) == 1:
            # It always holds the same number of mines, so nothing else bears on it.
            total = part.layouts[0]
            for cells, mined in zip(part.groups, part.mines, strict=True):
                groups.append((cells, _chance(mined[0], total)))
            log_layouts += log(total)
        else:
            varying.append(part)
            span += len(part.layouts) - 1
            bits += max(part.layouts).bit_length()
    least, most = max(mines - span, 0), min(mines, elsewhere)
    if least > most:
        return None
    bits += span * elsewhere.bit_length()
    budget.spend(len(tallies) + span**2 * (1 + (bits // _CHEAP_BITS) ** 2) // 4)

    # The ways to place what the frontier leaves over, without the huge factor that they all share.
    outside = [
        perm(most, most - left) * perm(elsewhere - least, left - least) if least <= left <= most else 0
        for left in range(mines, mines - span - 1, -1)
    ]
    log_layouts += lgamma(elsewhere + 1) - lgamma(most + 1) - lgamma(elsewhere - least + 1)

    # Each list is indexed by the extra mines in the parts before: the ways to finish, and to get there.
    finishes = [outside]
    for part in reversed(varying):
        after, width = finishes[-1], len(part.layouts)
        windows = range(len(after) - width + 1)
        finishes.append([sum(map(mul, part.layouts, after[used : used + width])) for used in windows])
    total = finishes.pop()[0]
    if not total:
        return None
    before = [1]
    for part in varying:
        after = finishes.pop()
        weights = [sum(map(mul, before, after[used:])) for used in range(len(part.layouts))]
        for cells, mined in zip(part.groups, part.mines, strict=True):
            groups.append((cells, _chance(sum(map(mul, mined, weights)), total)))
        before = _convolve(before, part.layouts)
    left_over = sum(map(mul, map(mul, before, outside), range(mines, -1, -1)))
    return Odds(groups, _chance(left_over, total * elsewhere), log_layouts + log(total))


def _chance(some: int, total: int) -> float:
    """The ratio, never rounded to a certainty."""
    if not some:
        return 0.0
    chance = some / total
    return chance if 0 < chance < 1 or some == total else abs(chance - 2**-53)


def _convolve(first: list[int], second: list[int]) -> list[int]:
    product = [0] * (len(first) + len(second) - 1)
    for start, factor in enumerate(second):
        for place, value in enumerate(first, start):
            product[place] += factor * value
    return product
