"""The frontier's independent components, each counted again only when it changes, and their odds.

Cells are `Grid` indices here.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from math import exp
from typing import NamedTuple

from sweeper_tui.solver.counting.components import Clue, CountedComponent, count_component, split
from sweeper_tui.solver.counting.count import certainties
from sweeper_tui.solver.counting.odds import Odds, weigh
from sweeper_tui.solver.logic.budget import Budget, OutOfWorkError
from sweeper_tui.training.judging.knowledge import Knowledge

_WORK_PER_CLUE = 60
# With more components than this, the mine total is shared among them only if it might prove something.
_COMPONENTS_FOR_ODDS = 400
_ALMOST_CERTAIN = 1 - 2**-53


class Assessment(NamedTuple):
    """What counting the layouts says about some undecided cells, and about the rest of the board."""

    certain: Mapping[int, bool]
    """The undecided cells that counting proves, anywhere on the board, and whether each is a mine."""
    complete: bool
    """False if a part of the board was too hard to count, so that `certain` may lack cells."""
    risk: float | None
    """The exact chance of a mine among the cells. None if that is too hard to count."""
    by_total: bool = False
    """Whether the numbers prove none of the cells without the mine total."""


class _Component(NamedTuple):
    """Numbers that are linked by the cells they share, with their layouts counted."""

    numbers: list[int]
    counts: CountedComponent
    certain: dict[int, bool]
    size: int

    @property
    def span(self) -> int:
        """How many more mines it can hold than the fewest."""
        return len(self.counts.layouts) - 1


class _Sums:
    """Running totals over the counted components, of which a huge board has thousands."""

    def __init__(self) -> None:
        self.cells = 0
        self.fewest_mines = 0
        self.spans: Counter[int] = Counter()
        self.smooth_span = 0
        """The sum of the spans of those that can hold every number of mines in their range."""

    def add(self, component: _Component, times: int) -> None:
        self.cells += times * component.size
        self.fewest_mines += times * component.counts.fewest
        self.spans[component.span] += times
        if all(component.counts.layouts):
            self.smooth_span += times * component.span


class ComponentCache:
    """Exact counting for a game in progress, at a cost that follows the moves and not the board's size."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._components: dict[int, _Component] = {}
        """By their first numbers."""
        self._component_of: dict[int, _Component] = {}
        self._uncounted: set[int] = set()
        self._certain: dict[int, bool] = {}
        """What the components prove, each by itself."""
        self._sums = _Sums()

    def leaves_undecided(self, cell: int, budget: Budget) -> bool:
        """Whether it is sure that the numbers alone, without the mine total, don't prove the cell."""
        beside = self._numbers_beside([cell])
        self._forget_changes()
        self._count(beside, budget)
        return not beside or (beside[0] in self._component_of and cell not in self._certain)

    def assess(self, cells: Collection[int], budget: Budget) -> Assessment | None:
        """Count the board for one cell, several beside one number, or none.

        None if it is too hard to tell whether they can be proved.
        """
        beside = self._numbers_beside(cells)
        self._forget_changes()
        self._count(self._all_uncounted(beside, budget), budget)
        if beside and beside[0] not in self._component_of:
            return None
        own = self._component_of[beside[0]] if beside else None
        total_is_idle = self._total_is_idle()
        risk = None
        with suppress(OutOfWorkError):
            if total_is_idle and own and not own.span:
                # It always holds the same number of mines, so nothing else bears on it.
                _, risk = _odds_and_risk(cells, own, [], 0, own.counts.fewest, budget)
            elif not self._uncounted and (len(self._components) <= _COMPONENTS_FOR_ODDS or not total_is_idle):
                return self._assess_with_total(cells, own, budget)
        if not total_is_idle and not all(cell in self._certain for cell in cells):
            return None
        return Assessment(self._certain, complete=not self._uncounted, risk=risk)

    def _assess_with_total(
        self, cells: Collection[int], own: _Component | None, budget: Budget
    ) -> Assessment:
        """Weigh all the components against the mine total, which gives exact odds."""
        knowledge = self._knowledge
        others = [component.counts for component in self._components.values() if component is not own]
        odds, risk = _odds_and_risk(
            cells, own, others, self._interior_size, knowledge.undecided_mines, budget
        )
        certain = {cell: bool(chance) for group, chance in odds.groups if chance in (0, 1) for cell in group}
        if self._interior_size and odds.interior_risk in (0, 1):
            certain |= dict.fromkeys(knowledge.interior(), bool(odds.interior_risk))
        return Assessment(certain, complete=True, risk=risk, by_total=self._certain.keys().isdisjoint(cells))

    @property
    def _interior_size(self) -> int:
        """How many undecided cells touch no number."""
        return self._knowledge.undecided_cells - len(self._knowledge.numbers_at)

    def _numbers_beside(self, cells: Iterable[int]) -> list[int]:
        return sorted({number for cell in cells for number in self._knowledge.numbers_at.get(cell, ())})

    def _forget_changes(self) -> None:
        """Drop the components whose numbers have changed since the last call."""
        knowledge = self._knowledge
        for number in knowledge.changed:
            self._forget(number)
            if number in knowledge.clues:
                # A new number joins the components that it shares a cell with.
                for other in self._numbers_beside(knowledge.clues[number][0]):
                    self._forget(other)
        self._uncounted -= knowledge.changed.difference(knowledge.clues)
        knowledge.changed.clear()

    def _all_uncounted(self, first: list[int], budget: Budget) -> Iterable[int]:
        """The numbers in `first`, and then all that are uncounted, if the budget covers listing them."""
        yield from first
        budget.spend(len(self._uncounted))
        yield from sorted(self._uncounted)

    def _count(self, starts: Iterable[int], budget: Budget) -> None:
        """Count the components of these numbers, as far as the budget goes."""
        tried: set[int] = set()
        with suppress(OutOfWorkError):
            for start in starts:
                if start in self._uncounted and start not in tried:
                    numbers = []
                    for number in self._knowledge.linked([start]):
                        budget.spend(_WORK_PER_CLUE)
                        numbers.append(number)
                    tried.update(numbers)
                    with suppress(OutOfWorkError):
                        self._keep(self._counted(numbers, budget))

    def _forget(self, number: int) -> None:
        """Drop the count of the number's component, if it has one."""
        self._uncounted.add(number)
        if component := self._component_of.get(number):
            del self._components[component.numbers[0]]
            self._sums.add(component, -1)
            for other in component.numbers:
                del self._component_of[other]
            for cell in component.certain:
                del self._certain[cell]
            self._uncounted.update(component.numbers)

    def _keep(self, component: _Component) -> None:
        self._components[component.numbers[0]] = component
        self._sums.add(component, 1)
        self._component_of.update(dict.fromkeys(component.numbers, component))
        self._certain.update(component.certain)
        self._uncounted.difference_update(component.numbers)

    def _counted(self, numbers: list[int], budget: Budget) -> _Component:
        counted = _count_one([self._knowledge.clues[number] for number in numbers], budget)
        assert counted, "The real mines are a layout that fits."
        certain = {cell: bool(chance) for group, chance in certainties([counted]) for cell in group}
        return _Component(numbers, counted, certain, size=sum(map(len, counted.groups)))

    def _total_is_idle(self) -> bool:
        """Whether the mine total rules out nothing: whatever one component holds, the rest can make it up.

        The rest reach every total in their range if those that can go up a mine at a time have the
        room to bridge the steps of those that can't.
        """
        sums, interior_size = self._sums, self._interior_size
        uncounted = len(self._knowledge.numbers_at) - sums.cells
        room = interior_size + sum(span * times for span, times in sums.spans.items())
        if not (room or uncounted):
            return True
        widest = max([1, *(span for span, times in sums.spans.items() if times)])
        spare = self._knowledge.undecided_mines - sums.fewest_mines
        return interior_size + sums.smooth_span >= 2 * widest and uncounted + widest <= spare <= room - widest


def _count_one(clues: list[Clue], budget: Budget) -> CountedComponent | None:
    (component,) = split(clues)
    return count_component(component, clues, budget)


def _odds_and_risk(
    cells: Collection[int],
    own: _Component | None,
    others: list[CountedComponent],
    interior_size: int,
    mines: int,
    budget: Budget,
) -> tuple[Odds, float]:
    """The odds of all the components, and the chance of a mine among the cells, which lie in `own`."""
    odds = weigh([own.counts, *others] if own else others, interior_size, mines, budget)
    assert odds, "The real mines are a layout that fits."
    if own is None:
        return odds, odds.interior_risk
    chances = [chance for group, chance in odds.groups for cell in cells if cell in group]
    risky = [chance for chance in chances if chance]
    if len(risky) <= 1:
        return odds, max(chances)
    # The cells of a chord are not independent, so count the layouts in which all of them are safe.
    lucky = _count_one([*own.counts.clues, (frozenset(cells), 0)], budget)
    lucky_odds = lucky and weigh([lucky, *others], interior_size, mines, budget)
    if not lucky_odds:
        return odds, 1.0
    return odds, max(*risky, min(1 - exp(lucky_odds.log_layouts - odds.log_layouts), _ALMOST_CERTAIN))
