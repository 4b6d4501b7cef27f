"""Exact counting of the layouts that fit a position, within a limit on work."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.grid import Grid, indices
from sweeper_tui.solver.counting.components import Clue, CountedComponent, count_component, split
from sweeper_tui.solver.counting.odds import Odds, weigh
from sweeper_tui.solver.logic.budget import Budget, OutOfWorkError
from sweeper_tui.solver.logic.planes import by_value, count_around, minus
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import NOTHING, Proved, by_one_number, check_numbers, impossible_number

WORK = 1_500_000
"""About half a second."""
_WORK_PER_CLUE = 300


class Count(NamedTuple):
    """What counting found out about a position."""

    proved: Proved
    """All that is certain, including what was known before counting."""
    odds: Odds | None
    """None if the work ran out."""
    components: list[CountedComponent]
    """The components that were counted."""
    interior: int
    """The set of cells that touch no number and weren't known before counting."""

    @property
    def exact(self) -> bool:
        """Whether all of it was counted, so that the odds are known."""
        return self.odds is not None


def count(position: Position, known: Proved = NOTHING, work: int = WORK) -> Count:
    """Count a position's layouts, and prove all that follows. Passing what is `known` only saves time.

    A position that no layout fits raises `InputError`.
    """
    grid = position.grid
    known = by_one_number(position, known)
    check_numbers(position, known)
    unknown = position.hidden ^ known.safe ^ known.mines
    numbers = grid.spread(unknown) & position.opened
    interior = unknown & ~grid.spread(numbers)
    mines_left = position.mines - known.mines.bit_count()
    if not 0 <= mines_left <= unknown.bit_count():
        raise _impossible_total(position)

    # On a vast frontier, what some of the numbers prove is still proved.
    affordable = work // _WORK_PER_CLUE
    complete = numbers.bit_count() <= affordable
    if not complete:
        first_left_out = next(islice(indices(numbers), affordable, None))
        numbers &= (1 << first_left_out) - 1
    places, clues = _clues(position, known.mines, unknown, numbers)
    budget = Budget(work)
    components = []
    for component in sorted(split(clues), key=lambda component: len(component.groups)):
        try:
            counted = count_component(component, clues, budget)
        except OutOfWorkError:
            complete = False
            continue
        if counted is None:
            raise impossible_number(position, grid.cell(places[component.clues[0]]))
        components.append(counted)

    odds = None
    if complete:
        with suppress(OutOfWorkError):
            odds = weigh(components, interior.bit_count(), mines_left, budget)
            if odds is None:
                raise _impossible_total(position)
    groups = odds.groups if odds else certainties(components)
    safe = known.safe | as_bits(grid, [cell for cells, chance in groups if chance == 0 for cell in cells])
    mines = known.mines | as_bits(grid, [cell for cells, chance in groups if chance == 1 for cell in cells])
    if odds and odds.interior_risk == 0:
        safe |= interior
    elif odds and odds.interior_risk == 1:
        mines |= interior
    return Count(Proved(safe, mines), odds, components, interior)


@lru_cache(maxsize=4096)
def around(index: int, steps: tuple[int, ...]) -> frozenset[int]:
    """A cell's neighbours by `Grid.steps`, with any places off the board."""
    return frozenset([index + step for step in steps])


def as_bits(grid: Grid, cells: Iterable[int]) -> int:
    """The set of the cells with these indices."""
    data = bytearray(grid.stride * grid.height // 8 + 1)
    for index in cells:
        data[index >> 3] |= 1 << (index & 7)
    return int.from_bytes(data, "little")


def _clues(position: Position, mines: int, unknown: int, numbers: int) -> tuple[list[int], list[Clue]]:
    """Where the numbers are, and what each says about the unknown cells."""
    grid = position.grid
    frontier = frozenset(indices(grid.spread(numbers) & unknown))
    missing, _ = minus(position.numbers, count_around(grid, mines))
    needs = sorted([(index, need) for need, cells in by_value(missing, numbers) for index in indices(cells)])
    steps = grid.steps
    return [index for index, _ in needs], [(around(index, steps) & frontier, need) for index, need in needs]


def certainties(components: list[CountedComponent]) -> list[tuple[list[int], float]]:
    """The groups that are safe, or mines, in every layout of their own component."""
    return [
        (cells, 1.0 if any(with_mine) else 0.0)
        for component in components
        for cells, with_mine in zip(component.groups, component.with_mine_by_group, strict=True)
        if with_mine == component.layouts or not any(with_mine)
    ]


def _impossible_total(position: Position) -> InputError:
    return InputError("No layout of {mines} mines fits this position.", mines=position.mines)
