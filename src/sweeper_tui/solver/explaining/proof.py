"""The search for the proof that a person would find easiest. It is the one routine that names a pattern.

It is a best-first search, as in Dijkstra's algorithm. Deductions wait in a priority queue, and each costs
its own effort plus that of the proofs it leans on. A harder kind is looked for only when the queue runs dry,
so the first proof to reach a wanted cell is the simplest. Cells are `Grid` indices here.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from heapq import heappop, heappush
from itertools import count, islice
from typing import NamedTuple

from sweeper_tui.engine.grid import Grid
from sweeper_tui.solver.clues import Clues, decides_alone, numbers_by_cell
from sweeper_tui.solver.explaining.deductions import Deduction, by_counting, by_trial
from sweeper_tui.solver.explaining.steps import Rule
from sweeper_tui.solver.explaining.trials import Total
from sweeper_tui.solver.logic.budget import Budget
from sweeper_tui.solver.patterns.catalogue import obscurity
from sweeper_tui.solver.patterns.search import PatternSearch

_WORK_PER_OFFER = 6
_TRIALS_AT_A_TIME = 16
# Each of these weighs the whole frontier.
_TOTALS_AT_A_TIME = 3

_EFFORT_OF_PLAIN_MINES = 1
_EFFORT_OF_ONE_NUMBER = 2
_EFFORT_OF_WALL = 8
_EFFORT_PER_LINKED_NUMBER = 5
_EFFORT_OF_TRIAL = 8

Proof = tuple[Deduction, ...]
"""Each deduction comes after those that it leans on."""


class _Queued(NamedTuple):
    """A proof in the queue, after the fields that it is ordered by."""

    effort: int
    distance: int
    """To the nearest wanted cell that it proves. One that proves none has -1, as it may lead to a nearer."""
    obscurity: int
    length: int
    arrival: int
    proof: Proof


class Prover:
    """One search for a proof of any of the `wanted` cells.

    It uses single numbers and patterns. Given `certain`, which tells of each provable cell whether it is a
    mine, it goes on to proof by contradiction, and given `total` too, to the mine total.
    """

    def __init__(
        self,
        clues: Clues,
        grid: Grid,
        wanted: Collection[int],
        budget: Budget,
        *,
        distance: Callable[[int], int] = lambda cell: 0,
        certain: Mapping[int, bool] | None = None,
        total: Total | None = None,
    ) -> None:
        self._clues = clues
        self._grid = grid
        self._wanted = wanted
        self._budget = budget
        self._distance = distance
        self._certain = certain or {}
        self._total = total
        self._numbers_at = numbers_by_cell(clues)
        self._safe: set[int] = set()
        self._mines: set[int] = set()
        self._proofs: dict[int, Proof] = {}
        self._queue: list[_Queued] = []
        self._arrivals = count()

    def simplest(self) -> Proof | None:
        """The simplest proof of a wanted cell, and of those the nearest. May raise `OutOfWorkError`."""
        self._offer(self._by_single_numbers(self._clues))
        while self._queue or self._refill():
            proof = heappop(self._queue).proof
            match = proof[-1].match
            if any(cell in self._wanted for cell in match.proved):
                return proof
            if news := self._unproved(match.proved):
                self._proofs.update(dict.fromkeys(news, proof))
                self._safe |= match.safe
                self._mines |= match.mines
                affected = {number for cell in news for number in self._numbers_at[cell]}
                self._offer(self._by_single_numbers(sorted(affected)))
        return None

    def _refill(self) -> bool:
        """Queue the easiest kind of deduction that has any to offer, and tell whether one had."""
        for deductions in self._by_patterns, self._by_trials, self._by_total:
            self._offer(deductions())
            if self._queue:
                return True
        return False

    def _offer(self, deductions: Iterable[Deduction]) -> None:
        """Queue each deduction, behind the proofs of the cells that it takes as given."""
        for deduction in deductions:
            given = sorted(deduction.given_safe | deduction.given_mines)
            earlier = [step for cell in given for step in self._proofs[cell]]
            self._budget.spend(len(earlier) + _WORK_PER_OFFER)
            proof = (*dict.fromkeys(earlier), deduction)
            reached = [cell for cell in deduction.match.proved if cell in self._wanted]
            queued = _Queued(
                effort=_effort(proof),
                distance=min(map(self._distance, reached), default=-1),
                obscurity=max(obscurity(step.match.pattern) for step in proof),
                length=len(proof),
                arrival=next(self._arrivals),
                proof=proof,
            )
            heappush(self._queue, queued)

    def _by_single_numbers(self, numbers: Iterable[int]) -> Iterator[Deduction]:
        for number in numbers:
            cells, need = self._clues[number]
            safe, mines = cells & self._safe, cells & self._mines
            unproved, need = cells - safe - mines, need - len(mines)
            if unproved and decides_alone(need, len(unproved)):
                if need:
                    yield by_counting(number, unproved, are_mines=True)._replace(given_safe=safe)
                else:
                    yield by_counting(number, unproved, are_mines=False)._replace(given_mines=mines)

    def _by_patterns(self) -> Iterator[Deduction]:
        """The patterns that take the fewest numbers."""
        rounds = PatternSearch(self._remaining_clues(), self._grid, self._budget).rounds()
        return (self._with_givens(Deduction.of(match)) for match in next(filter(None, rounds), []))

    def _by_trials(self) -> Iterator[Deduction]:
        """Proofs by contradiction, for the nearest few cells that have one."""
        clues = self._remaining_clues()
        cells = self._nearest_first(self._unproved(self._certain.keys() & self._numbers_at.keys()))
        trials = (by_trial(clues, cell, self._certain[cell], None, self._budget) for cell in cells)
        return map(self._with_givens, islice(filter(None, trials), _TRIALS_AT_A_TIME))

    def _by_total(self) -> Iterator[Deduction]:
        """Proofs from the mine total, for the nearest few wanted cells."""
        if self._total is None:
            return
        clues = self._remaining_clues()
        total = Total(self._total.cells - len(self._proofs), self._total.mines - len(self._mines))
        for cell in self._nearest_first(self._certain.keys() & self._wanted)[:_TOTALS_AT_A_TIME]:
            if trial := by_trial(clues, cell, self._certain[cell], total, self._budget):
                yield trial._replace(given_safe=frozenset(self._safe), given_mines=frozenset(self._mines))
                if trial.rule is Rule.TOTAL_SPENT:
                    return

    def _with_givens(self, deduction: Deduction) -> Deduction:
        """A deduction from the remaining clues, with the proved cells that were taken out of them."""
        numbers = deduction.match.numbers + deduction.match.others
        beside = frozenset().union(*(self._clues[number][0] for number in numbers))
        return deduction._replace(given_safe=beside & self._safe, given_mines=beside & self._mines)

    def _nearest_first(self, cells: Iterable[int]) -> list[int]:
        return sorted(cells, key=lambda cell: (self._distance(cell), cell))

    def _unproved(self, cells: Iterable[int]) -> frozenset[int]:
        return frozenset(cells) - self._safe - self._mines

    def _remaining_clues(self) -> Clues:
        """The clues, without the cells proved so far."""
        if not self._proofs:
            return self._clues
        return {
            number: (unproved, need - len(cells & self._mines))
            for number, (cells, need) in self._clues.items()
            if (unproved := self._unproved(cells))
        }


def _effort(proof: Proof) -> int:
    """How hard a proof is to follow. Its plain mines are seen at a glance, so flags never change a name."""
    effort = 0
    for step in proof:
        if step.rule in (Rule.SATISFIED, Rule.NO_SPARE):
            effort += 0 if step.is_plain else _EFFORT_OF_ONE_NUMBER
        elif step.rule is Rule.WALL:
            effort += _EFFORT_OF_WALL
        else:
            effort += _EFFORT_PER_LINKED_NUMBER * len(step.match.numbers + step.match.others)
            effort += 0 if step.rule in (Rule.OVERLAP, Rule.TOTAL_SPENT) else _EFFORT_OF_TRIAL
    if effort <= _EFFORT_OF_ONE_NUMBER and any(step.is_plain for step in proof):
        return effort + _EFFORT_OF_PLAIN_MINES
    return effort
