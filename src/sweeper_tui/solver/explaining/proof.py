"""The search for the proof that a person would find easiest. Cells are `Grid` indices.

Deductions wait in a queue, cheapest first, and each costs its own effort plus that of the proofs
it leans on. A harder kind is looked for only when the queue runs dry. The first to reach a wanted
cell is the simplest.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from heapq import heappop, heappush
from itertools import count, islice

from sweeper_tui.solver.explaining.deductions import Deduction, by_counting, by_trial
from sweeper_tui.solver.explaining.scene import Scene
from sweeper_tui.solver.explaining.steps import Rule
from sweeper_tui.solver.explaining.trials import Total
from sweeper_tui.solver.logic.budget import Budget
from sweeper_tui.solver.patterns.catalogue import obscurity
from sweeper_tui.solver.patterns.match import Clues
from sweeper_tui.solver.patterns.search import Search, numbers_by_cell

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


class Prover:
    """One search. `certain` tells, for the cells known to be provable, whether each is a mine."""

    def __init__(
        self,
        scene: Scene,
        certain: Mapping[int, bool],
        wanted: Collection[int],
        distance: Callable[[int], int],
        budget: Budget,
    ) -> None:
        self._scene = scene
        self._clues = scene.clues
        self._certain = certain
        self._wanted = wanted
        self._distance = distance
        self._budget = budget
        self._numbers_at = numbers_by_cell(scene.clues)
        self._safe: set[int] = set()
        self._mines: set[int] = set()
        self._proofs: dict[int, Proof] = {}
        self._queue: list[tuple[int, int, int, int, int, Proof]] = []
        self._arrivals = count()

    def simplest(self) -> Proof | None:
        """The simplest proof of a wanted cell, and of those the nearest. May raise `OutOfWorkError`."""
        self._offer(self._alone(self._clues))
        while self._queue or any(self._offer(kind()) for kind in (self._patterns, self._trials, self._total)):
            proof = heappop(self._queue)[-1]
            match = proof[-1].match
            if any(cell in self._wanted for cell in match.proved):
                return proof
            if news := self._unproved(match.proved):
                self._proofs.update(dict.fromkeys(news, proof))
                self._safe |= match.safe
                self._mines |= match.mines
                self._offer(self._alone(sorted({n for cell in news for n in self._numbers_at[cell]})))
        return None

    def _offer(self, deductions: Iterable[Deduction]) -> bool:
        """Queue the deductions, and tell whether any is waiting."""
        for deduction in deductions:
            given = sorted(deduction.given_safe | deduction.given_mines)
            earlier = [step for cell in given for step in self._proofs[cell]]
            self._budget.spend(len(earlier) + _WORK_PER_OFFER)
            proof = (*dict.fromkeys(earlier), deduction)
            # At equal effort, what leads nowhere yet goes first: it may lead to a nearer cell.
            nearest = min(
                (self._distance(cell) for cell in deduction.match.proved if cell in self._wanted), default=-1
            )
            name = max(obscurity(step.match.pattern) for step in proof)
            heappush(self._queue, (_effort(proof), nearest, name, len(proof), next(self._arrivals), proof))
        return bool(self._queue)

    def _alone(self, numbers: Iterable[int]) -> Iterator[Deduction]:
        for number in numbers:
            cells, need = self._clues[number]
            if unproved := self._unproved(cells):
                if len(cells & self._mines) == need:
                    yield by_counting(number, unproved, False)._replace(given_mines=cells & self._mines)
                elif len(cells - self._safe) == need:
                    yield by_counting(number, unproved, True)._replace(given_safe=cells & self._safe)

    def _patterns(self) -> Iterator[Deduction]:
        """Those with the fewest numbers."""
        rounds = Search(self._open_clues(), self._scene.grid, self._budget).rounds()
        return (self._leaning(Deduction.of(match)) for match in next(filter(None, rounds), []))

    def _trials(self) -> Iterator[Deduction]:
        """For the nearest few cells that have one."""
        clues = self._open_clues()
        cells = sorted(self._unproved(self._certain.keys() & self._numbers_at.keys()), key=self._urgency)
        trials = (by_trial(clues, cell, self._certain[cell], None, self._budget) for cell in cells)
        return map(self._leaning, islice(filter(None, trials), _TRIALS_AT_A_TIME))

    def _total(self) -> Iterator[Deduction]:
        if self._scene.total is None:
            return
        clues, (cells, mines) = self._open_clues(), self._scene.total
        total = Total(cells - len(self._proofs), mines - len(self._mines))
        for cell in sorted(self._wanted, key=self._urgency)[:_TOTALS_AT_A_TIME]:
            if trial := by_trial(clues, cell, self._certain[cell], total, self._budget):
                yield trial._replace(given_safe=frozenset(self._safe), given_mines=frozenset(self._mines))
                if trial.rule is Rule.TOTAL_SPENT:
                    return

    def _leaning(self, deduction: Deduction) -> Deduction:
        """A deduction from the open clues, with the proved cells that left them so."""
        numbers = deduction.match.numbers + deduction.match.others
        beside = frozenset().union(*(self._clues[number][0] for number in numbers))
        return deduction._replace(given_safe=beside & self._safe, given_mines=beside & self._mines)

    def _urgency(self, cell: int) -> tuple[int, int]:
        return self._distance(cell), cell

    def _unproved(self, cells: Iterable[int]) -> frozenset[int]:
        return frozenset(cells) - self._safe - self._mines

    def _open_clues(self) -> Clues:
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
