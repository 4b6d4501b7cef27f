"""Scoring a guess by the positions that it can lead to: an expectimax search, one or two moves deep.

A position's *outlook* is the evaluation function: roughly, the share of the winning chances that is left
after the next guesses that it will need. A guess scores its safety times the average outlook of the
numbers that it can show. A cell that is 90% safe, and then equally often leads to outlooks of 1 and 0.8,
scores 0.9 × 0.9.
"""

from bisect import bisect
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from sweeper_tui.solver.counting.frontier import ROUNDING, Frontier, rounded
from sweeper_tui.solver.guessing.candidates import Candidate, ranked
from sweeper_tui.solver.guessing.weights import Weights
from sweeper_tui.solver.logic.budget import Budget

_WORST_RISK = 0.5
_UNLIKELY = 0.035
_NEXT_GUESSES = 3
_PLENTY = 3
"""With this many leads, the next move hardly matters."""
_RISK_MARGIN = 0.08
"""A second guess is at most this much riskier than the safest."""


class Lead(NamedTuple):
    """A safe cell whose number would tell something."""

    all_clear: float
    """The chance that it clears all its neighbours."""
    cell: int


class Continuation(NamedTuple):
    """One number that a guessed cell can show, and the position after it."""

    chance: float
    """Given that the cell is safe."""
    after: Frontier
    leads: list[Lead]
    outlook: float


class Lookahead:
    """The search for one guess. It drops a move as soon as its best case can't beat the leader.

    Second guesses are among `cells` or beside new numbers. `usual_risk` is what a guess costs just now.
    """

    def __init__(self, cells: list[int], usual_risk: float, weights: Weights, budget: Budget) -> None:
        self._cells = cells
        self._usual_risk = usual_risk
        self._weights = weights
        self._budget = budget

    def outcomes(self, frontier: Frontier, cell: int, threshold: float) -> list[Continuation]:
        """What opening the cell can show, or nothing once the average outlook can't reach `threshold`."""
        if threshold > 1:
            return []
        safety = 1 - frontier.risk(cell)
        best_case = 1.0
        outcomes = []
        for chance, after in frontier.outcomes(cell, self._budget):
            leads = _leads(after)
            outlook = self._outlook(after, leads)
            best_case -= chance / safety * (1 - outlook)
            if best_case < threshold:
                return []
            outcomes.append(Continuation(chance / safety, after, leads, outlook))
        return outcomes

    def deeper(self, outcomes: list[Continuation], threshold: float) -> float:
        """The average outlook, with each likely outcome that is in doubt judged by its best next move.

        It is 0 as soon as it can't reach `threshold`.
        """
        best_case = average_outlook(outcomes)
        in_doubt = [
            (outcome, _ceiling(outcome))
            for outcome in outcomes
            if outcome.chance >= _UNLIKELY and len(outcome.leads) < _PLENTY and outcome.outlook < 1
        ]
        best_case += sum([outcome.chance * (ceiling - outcome.outlook) for outcome, ceiling in in_doubt])
        for outcome, ceiling in in_doubt:
            if best_case < threshold:
                break
            needed = ceiling - (best_case - threshold) / outcome.chance
            best = self._best_next(outcome, needed if needed > outcome.outlook else 0.0)
            best_case -= outcome.chance * (ceiling - (best or outcome.outlook))
        return best_case if best_case >= threshold else 0.0

    def _best_next(self, outcome: Continuation, threshold: float) -> float:
        """The score of the best next move, or 0 if each is dead or below `threshold`."""
        best = 0.0
        for _, cell, safety_score in islice(self._next_moves(outcome.after, outcome.leads), _NEXT_GUESSES):
            if len(later := self.outcomes(outcome.after, cell, max(best, threshold) / safety_score)) > 1:
                best = safety_score * average_outlook(later)
        return best

    def _next_moves(self, after: Frontier, leads: list[Lead]) -> Iterator[Candidate]:
        """The best lead if there is one, and otherwise the safer guesses."""
        if leads:
            return iter([Candidate(1.0, max(leads).cell, 1.0)])
        risks = dict.fromkeys(self._cells, after.interior_risk) | after.risks
        self._budget.spend(len(risks) * 10)
        limit = min(min(filter(None, risks.values()), default=0) + _RISK_MARGIN, 1)
        near = after.unknown.near
        return ranked(
            after, [cell for cell, risk in risks.items() if 0 < risk < limit and near(cell)], self._weights
        )

    def _outlook(self, after: Frontier, leads: list[Lead]) -> float:
        """Near 1 if there are many safe cells to go on with, and lower the riskier a next guess would be."""
        first, second = _least_risks(after)
        if first == 1:
            return 1.0
        weights = self._weights
        next_risk = weights.next_risk * min(first, _WORST_RISK)
        if second < 1:
            next_risk += weights.second_risk * min(second, _WORST_RISK)
        no_opening = weights.no_opening * self._usual_risk
        for lead in leads:
            next_risk *= weights.still_stuck
            no_opening *= 1 - lead.all_clear
        return 1 - next_risk - no_opening


def _least_risks(frontier: Frontier) -> list[float]:
    """The risks of the two safest cells that would be guesses, with 1 for any that is missing."""
    risks = [*frontier.risks.values(), 1.0, 1.0]
    beyond = frontier.unknown.size - len(frontier.risks)
    if beyond and not frontier.interior_risk:
        return [1.0, 1.0]
    risks += [frontier.interior_risk] * min(beyond, 2)
    risks.sort()
    safe = bisect(risks, 0.0)
    return risks[safe : safe + 2]


def _ceiling(outcome: Continuation) -> float:
    """The most that a closer look can make of a outlook: with no lead, a guess must be survived."""
    return 1.0 if outcome.leads else max(outcome.outlook, 1 - _least_risks(outcome.after)[0])


def average_outlook(outcomes: list[Continuation]) -> float:
    return sum([outcome.chance * outcome.outlook for outcome in outcomes])


def _leads(frontier: Frontier) -> list[Lead]:
    """The safe cells whose numbers aren't known yet."""
    risks, interior_risk = frontier.risks, frontier.interior_risk
    leads = []
    for cell in [cell for cells, risk in frontier.odds.groups if not risk for cell in cells]:
        if cell in frontier.opened:
            continue
        expected, all_clear = 0.0, 1.0
        for neighbour in frontier.unknown.near(cell):
            if 0.0 < (risk := risks.get(neighbour, interior_risk)) < 1.0:
                expected += risk
                all_clear *= 1.0 - risk
        # A whole number of mines expected nearly always means that the number is known already.
        if ROUNDING < expected % 1.0 < 1 - ROUNDING:
            leads.append(Lead(rounded(all_clear), cell))
    return leads
