"""The frontier's parts, each counted again only when it changes, and what they say about a move.

Cells are `Grid` indices here.
"""

from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import suppress
from math import exp
from typing import NamedTuple

from sweeper_tui.solver.counting.components import Clue, Tally, split, tally
from sweeper_tui.solver.counting.count import certainties
from sweeper_tui.solver.counting.odds import Odds, weigh
from sweeper_tui.solver.logic.budget import Budget, OutOfWorkError
from sweeper_tui.training.judging.knowledge import Knowledge

_WORK_PER_CLUE = 60
# With more parts than this, the mine total is shared among them only if it might prove something.
_PARTS_FOR_ODDS = 400
_ALMOST_CERTAIN = 1 - 2**-53


class Assessment(NamedTuple):
    """What was to be known about some cells in doubt."""

    certain: dict[int, bool]
    """Cells of theirs and around them that can be proved, and whether each is a mine."""
    safe_somewhere: bool | None
    """Whether any cell in doubt can be proved safe. None if that is too hard to tell."""
    risk: float | None
    """The exact chance of a mine among them. None if that is too hard to count."""
    by_total: bool = False
    """Whether the numbers prove none of them without the mine total."""


class _CountedPart(NamedTuple):
    numbers: list[int]
    tally: Tally
    certain: dict[int, bool]
    size: int

    @property
    def span(self) -> int:
        """How many more mines it can hold than the fewest."""
        return len(self.tally.layouts) - 1


class _Sums:
    """Of all the counted parts, kept as they come and go, as a huge board has thousands."""

    def __init__(self) -> None:
        self.cells = self.fewest = self.with_safe_cells = 0
        self.spans: Counter[int] = Counter()
        self.smooth_span = 0
        """Of the parts that can hold every number of mines in their range."""

    def add(self, part: _CountedPart, times: int) -> None:
        self.cells += times * part.size
        self.fewest += times * part.tally.fewest
        self.with_safe_cells += times * (not all(part.certain.values()))
        self.spans[part.span] += times
        self.smooth_span += times * part.span * all(part.tally.layouts)


class ComponentCache:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._parts: dict[int, _CountedPart] = {}
        """By their first numbers."""
        self._part_of: dict[int, _CountedPart] = {}
        self._uncounted: set[int] = set()
        self._sums = _Sums()

    def assess(self, cells: Collection[int], budget: Budget) -> Assessment | None:
        """For one cell, or several beside one number. None if it is too hard to tell what is provable."""
        beside = self._beside(cells)
        self._count_changes(beside, budget)
        if beside and beside[0] not in self._part_of:
            return None
        own = self._part_of[beside[0]] if beside else None
        parts, total_is_idle = self._parts.values(), self._total_is_idle()
        risk = None
        with suppress(OutOfWorkError):
            if total_is_idle and own and not own.span:
                # It always holds the same number of mines, so nothing else bears on it.
                _, risk = _weighed(cells, own, [], 0, own.tally.fewest, budget)
            elif not self._uncounted and (len(parts) <= _PARTS_FOR_ODDS or not total_is_idle):
                others = [part.tally for part in parts if part is not own]
                odds, risk = _weighed(
                    cells, own, others, self._elsewhere, self._knowledge.doubtful_mines, budget
                )
                chances = odds.groups + self._interior(odds.elsewhere)
                certain = {c: bool(chance) for group, chance in chances if chance in (0, 1) for c in group}
                by_total = own is None or own.certain.keys().isdisjoint(cells)
                return Assessment(certain, any(not chance for _, chance in chances), risk, by_total)
        if not total_is_idle and not (own and all(cell in own.certain for cell in cells)):
            return None
        safe_somewhere = True if self._sums.with_safe_cells else None if self._uncounted else False
        return Assessment(own.certain if own else {}, safe_somewhere, risk)

    @property
    def _elsewhere(self) -> int:
        """How many cells in doubt touch no number."""
        return self._knowledge.doubtful_cells - len(self._knowledge.numbers_at)

    def _interior(self, chance: float) -> list[tuple[list[int], float]]:
        """The cells that touch no number as one more group, listed only if they are settled."""
        if not self._elsewhere:
            return []
        return [(self._knowledge.interior() if chance in (0, 1) else [], chance)]

    def _beside(self, cells: Iterable[int]) -> list[int]:
        return sorted({number for cell in cells for number in self._knowledge.numbers_at.get(cell, ())})

    def _count_changes(self, first: list[int], budget: Budget) -> None:
        knowledge = self._knowledge
        for number in knowledge.changed:
            self._forget(number)
            if number in knowledge.clues:
                # A new number joins the parts that it shares a cell with.
                for other in self._beside(knowledge.clues[number][0]):
                    self._forget(other)
        self._uncounted -= {number for number in knowledge.changed if number not in knowledge.clues}
        knowledge.changed.clear()
        tried: set[int] = set()
        with suppress(OutOfWorkError):
            for start in self._to_count(first, budget):
                if start in self._uncounted and start not in tried:
                    numbers = []
                    for number in knowledge.linked([start]):
                        budget.spend(_WORK_PER_CLUE)
                        numbers.append(number)
                    tried.update(numbers)
                    with suppress(OutOfWorkError):
                        self._keep(self._counted(numbers, budget))

    def _to_count(self, first: list[int], budget: Budget) -> Iterable[int]:
        yield from first
        budget.spend(len(self._uncounted))
        yield from sorted(self._uncounted)

    def _forget(self, number: int) -> None:
        self._uncounted.add(number)
        if part := self._part_of.get(number):
            del self._parts[part.numbers[0]]
            self._sums.add(part, -1)
            for other in part.numbers:
                del self._part_of[other]
            self._uncounted.update(part.numbers)

    def _keep(self, part: _CountedPart) -> None:
        self._parts[part.numbers[0]] = part
        self._sums.add(part, 1)
        self._part_of.update(dict.fromkeys(part.numbers, part))
        self._uncounted.difference_update(part.numbers)

    def _counted(self, numbers: list[int], budget: Budget) -> _CountedPart:
        counted = _tally([self._knowledge.clues[number] for number in numbers], budget)
        assert counted, "The real mines are a layout that fits."
        certain = {cell: bool(chance) for group, chance in certainties([counted]) for cell in group}
        return _CountedPart(numbers, counted, certain, sum(map(len, counted.groups)))

    def _total_is_idle(self) -> bool:
        """Whether the mine total rules out nothing: however one part is laid, the rest can make it up.

        The rest reach every total in their range if those that can go up a mine at a time have the
        room to bridge the steps of those that can't.
        """
        sums, elsewhere = self._sums, self._elsewhere
        uncounted = len(self._knowledge.numbers_at) - sums.cells
        room = elsewhere + sum(span * parts for span, parts in sums.spans.items())
        if not (room or uncounted):
            return True
        widest = max([1, *+sums.spans])
        spare = self._knowledge.doubtful_mines - sums.fewest
        return elsewhere + sums.smooth_span >= 2 * widest and uncounted + widest <= spare <= room - widest


def _tally(clues: list[Clue], budget: Budget) -> Tally | None:
    (part,) = split(clues)
    return tally(part, clues, budget)


def _weighed(
    cells: Collection[int],
    own: _CountedPart | None,
    others: list[Tally],
    elsewhere: int,
    mines: int,
    budget: Budget,
) -> tuple[Odds, float]:
    """The odds of all the parts, and the chance of a mine among the cells."""
    odds = weigh([own.tally, *others] if own else others, elsewhere, mines, budget)
    assert odds, "The real mines are a layout that fits."
    if own is None:
        return odds, odds.elsewhere
    chances = [chance for group, chance in odds.groups for cell in cells if cell in group]
    doubtful = [chance for chance in chances if chance]
    if len(doubtful) <= 1:
        return odds, max(chances)
    # The cells of a chord are not independent, so count the layouts in which all of them are safe.
    lucky = _tally([*own.tally.clues, (frozenset(cells), 0)], budget)
    lucky_odds = lucky and weigh([lucky, *others], elsewhere, mines, budget)
    if not lucky_odds:
        return odds, 1.0
    return odds, max(*doubtful, min(1 - exp(lucky_odds.log_layouts - odds.log_layouts), _ALMOST_CERTAIN))
