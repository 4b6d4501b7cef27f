"""The search for the proof that a person would find easiest. Cells are `Grid` indices.

Deductions wait in a queue, cheapest first, and each costs its own effort plus that of the proofs
it leans on. The first to reach a wanted cell is the simplest.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from sweeper_tui.solver.counting.components import Clue
from sweeper_tui.solver.explaining.chains import Clues, Total, rule_of_total, shortest_chain, two_sides
from sweeper_tui.solver.explaining.steps import Rule
from sweeper_tui.solver.logic.budget import Budget

_WORK_PER_COMPARISON = 6
_CHAINS_AT_A_TIME = 16

_EFFORT_OF_PLAIN_MINES = 1
_EFFORT_OF_ONE_NUMBER = 2
_EFFORT_PER_LINKED_NUMBER = 5
_EFFORT_OF_TRIAL = 8


class Deduction(NamedTuple):
    rule: Rule
    numbers: tuple[int, ...]
    others: tuple[int, ...]
    cells: frozenset[int]
    are_mines: bool
    premises: frozenset[int]
    """The cells that must be proved first."""

    @property
    def is_plain(self) -> bool:
        """Whether it is just a number with as many hidden neighbours as it shows."""
        return self.rule is Rule.NO_SPARE and not self.premises


Proof = tuple[Deduction, ...]
"""Each deduction comes after those that it leans on."""


class Prover:
    """One search. `certain` tells, for the cells known to be provable, whether each is a mine."""

    def __init__(
        self,
        clues: Clues,
        total: Total | None,
        certain: Mapping[int, bool],
        wanted: Collection[int],
        distance: Callable[[int], int],
        budget: Budget,
    ) -> None:
        self._clues = clues
        self._total = total
        self._certain = certain
        self._wanted = wanted
        self._distance = distance
        self._budget = budget
        self._numbers_at: dict[int, list[int]] = {}
        for number, (cells, _) in clues.items():
            for cell in cells:
                self._numbers_at.setdefault(cell, []).append(number)
        self._safe: set[int] = set()
        self._mines: set[int] = set()
        self._proofs: dict[int, Proof] = {}
        self._queue: list[tuple[int, int, int, int, Proof]] = []
        self._arrivals = count()

    def simplest(self) -> Proof | None:
        """The simplest proof of a wanted cell, and of those the nearest. May raise `OutOfWorkError`."""
        self._offer(self._near(self._clues))
        while self._queue or self._offer(self._chains()) or self._offer(self._by_total()):
            proof = heappop(self._queue)[-1]
            last = proof[-1]
            if any(cell in self._wanted for cell in last.cells):
                return proof
            if news := [cell for cell in sorted(last.cells) if cell not in self._proofs]:
                self._proofs.update(dict.fromkeys(news, proof))
                (self._mines if last.are_mines else self._safe).update(news)
                self._offer(self._near(self._touching(news)))
        return None

    def _offer(self, deductions: Iterable[Deduction]) -> bool:
        """Queue the deductions, and tell whether any is waiting."""
        for deduction in deductions:
            earlier = [step for cell in sorted(deduction.premises) for step in self._proofs[cell]]
            self._budget.spend(len(earlier) + _WORK_PER_COMPARISON)
            proof = (*dict.fromkeys(earlier), deduction)
            # At equal effort, what leads nowhere yet goes first: it may lead to a nearer cell.
            nearest = min(
                (self._distance(cell) for cell in deduction.cells if cell in self._wanted), default=-1
            )
            heappush(self._queue, (_effort(proof), nearest, len(proof), next(self._arrivals), proof))
        return bool(self._queue)

    def _touching(self, cells: Iterable[int]) -> list[int]:
        return sorted({number for cell in cells for number in self._numbers_at.get(cell, ())})

    def _near(self, numbers: Iterable[int]) -> Iterator[Deduction]:
        """What follows from each of the numbers alone, or with one that overlaps it."""
        for number in numbers:
            if alone := self._alone(number):
                yield alone
                continue
            for other in self._touching(self._unproved(self._clues[number][0])):
                if other != number:
                    self._budget.spend(2 * _WORK_PER_COMPARISON)
                    yield from self._pair(number, other)
                    yield from self._pair(other, number)

    def _alone(self, number: int) -> Deduction | None:
        cells, needed = self._clues[number]
        if unproved := self._unproved(cells):
            if len(cells & self._mines) == needed:
                return Deduction(Rule.SATISFIED, (number,), (), unproved, False, cells & self._mines)
            if len(cells - self._safe) == needed:
                return Deduction(Rule.NO_SPARE, (number,), (), unproved, True, cells & self._safe)
        return None

    def _pair(self, first: int, second: int) -> Iterator[Deduction]:
        (cells, needed), (other_cells, other_needed) = self._clues[first], self._clues[second]
        own, other_own = cells - other_cells, other_cells - cells
        if needed - len(own - self._safe) == other_needed - len(other_own & self._mines):
            premises = own & self._safe | other_own & self._mines
            for proved, are_mines in (own, True), (other_own, False):
                if news := self._unproved(proved):
                    yield Deduction(Rule.OVERLAP, (first,), (second,), news, are_mines, premises)

    def _chains(self) -> Iterator[Deduction]:
        """Longer proofs, for the nearest few cells that have one."""
        clues = self._open_clues()
        found = 0
        for cell in sorted(self._unproved(self._certain), key=self._urgency):
            is_mine = self._certain[cell]
            if cell in self._numbers_at and (
                chain := shortest_chain(clues, cell, is_mine, None, self._budget)
            ):
                sides = two_sides(clues, chain, cell, is_mine)
                numbers, others = sides or (sorted(chain), [])
                premises = frozenset(c for n in chain for c in self._clues[n][0] if c in self._proofs)
                rule = Rule.OVERLAP if sides else Rule.TRIAL
                yield Deduction(rule, tuple(numbers), tuple(others), frozenset([cell]), is_mine, premises)
                found += 1
                if found == _CHAINS_AT_A_TIME:
                    return

    def _by_total(self) -> Iterator[Deduction]:
        if self._total is None:
            return
        clues, premises = self._open_clues(), frozenset(self._proofs)
        total = Total(self._total.cells - len(premises), self._total.mines - len(self._mines))
        for cell in sorted(self._wanted, key=self._urgency)[:_CHAINS_AT_A_TIME]:
            chain = shortest_chain(clues, cell, False, total, self._budget)
            if chain is not None:
                rule = rule_of_total(clues, chain, cell, total, self._budget)
                yield Deduction(rule, tuple(sorted(chain)), (), frozenset([cell]), False, premises)
                if rule is Rule.TOTAL_SPENT:
                    return

    def _urgency(self, cell: int) -> tuple[int, int]:
        return self._distance(cell), cell

    def _unproved(self, cells: Iterable[int]) -> frozenset[int]:
        return frozenset(cells) - self._safe - self._mines

    def _open_clues(self) -> dict[int, Clue]:
        return {
            number: (unproved, needed - len(cells & self._mines))
            for number, (cells, needed) in self._clues.items()
            if (unproved := self._unproved(cells))
        }


def _effort(proof: Proof) -> int:
    """How hard a proof is to follow. All its plain mines are seen at one glance."""
    effort = _EFFORT_OF_PLAIN_MINES if any(step.is_plain for step in proof) else 0
    for step in proof:
        if step.rule in (Rule.SATISFIED, Rule.NO_SPARE):
            effort += 0 if step.is_plain else _EFFORT_OF_ONE_NUMBER
        else:
            effort += _EFFORT_PER_LINKED_NUMBER * len(step.numbers + step.others)
            effort += 0 if step.rule in (Rule.OVERLAP, Rule.TOTAL_SPENT) else _EFFORT_OF_TRIAL
    return effort
