"""Scoring a guess by the positions that it can lead to, one or two moves on.

Each position has a prospect: roughly, the share of the winning chances left after the guesses that loom
in it. The weights are a least-squares fit to games in which rival guesses were played on the same board.
"""

from collections.abc import Iterator
from itertools import islice
from math import prod
from typing import NamedTuple

from sweeper_tui.solver.counting.frontier import ROUNDING, Frontier, rounded
from sweeper_tui.solver.guessing.candidates import Candidate, ranked
from sweeper_tui.solver.logic.budget import Budget

_NEXT_RISK_WEIGHTS = 0.65, 0.37
"""For the two safest cells that would still be guesses."""
_WORST_RISK = 0.5
_STILL_STUCK = 0.5
"""The chance that one more number leaves the player needing a guess."""
_NO_OPENING_WEIGHT = 0.5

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


class Prospect(NamedTuple):
    """One number that a cell can show."""

    chance: float
    """Given that the cell is safe."""
    after: Frontier
    leads: list[Lead]
    prospect: float


class Lookahead:
    """Second guesses are among `cells` or beside new numbers. `usual_risk` is what a guess costs just now."""

    def __init__(self, cells: list[int], usual_risk: float, budget: Budget) -> None:
        self._cells = cells
        self._usual_risk = usual_risk
        self._budget = budget

    def outcomes(self, frontier: Frontier, cell: int, least: float) -> list[Prospect]:
        """What opening the cell can show, or nothing as soon as the average prospect can't reach `least`."""
        safety = 1 - frontier.risk(cell)
        most = 1.0
        outcomes = []
        for chance, after in frontier.outcomes(cell, self._budget):
            leads = list(_leads(after))
            prospect = self._prospect(after, leads)
            most -= chance / safety * (1 - prospect)
            if most < least:
                return []
            outcomes.append(Prospect(chance / safety, after, leads, prospect))
        return outcomes

    def deeper(self, outcomes: list[Prospect]) -> float:
        """The average prospect, with each likely outcome that is in doubt judged by its best next move."""
        average = 0.0
        for chance, after, leads, prospect in outcomes:
            best = 0.0
            if chance >= _UNLIKELY and len(leads) < _PLENTY and prospect < 1:
                for _, cell, worth in islice(self._next_moves(after, leads), _NEXT_GUESSES):
                    if worth > best and len(later := self.outcomes(after, cell, best / worth)) > 1:
                        best = worth * average_prospect(later)
            average += chance * (best or prospect)
        return average

    def _next_moves(self, after: Frontier, leads: list[Lead]) -> Iterator[Candidate]:
        if leads:
            return iter([Candidate(1.0, max(leads).cell, 1.0)])
        near = after.unknown.near
        doubts = {cell: risk for cell in (*self._cells, *after.risks) if 0 < (risk := after.risk(cell)) < 1}
        limit = min(doubts.values(), default=0) + _RISK_MARGIN
        self._budget.spend(len(doubts) * 10)
        return ranked(after, [cell for cell, risk in doubts.items() if risk < limit and near(cell)])

    def _prospect(self, after: Frontier, leads: list[Lead]) -> float:
        """Near 1 if there are many safe cells to go on with, and lower the riskier a next guess would be."""
        doubts = [risk for risk in after.risks.values() if 0 < risk < 1]
        if after.odds.elsewhere < 1:
            elsewhere = after.unknown.size - len(after.risks)
            doubts += [after.odds.elsewhere] * min(elsewhere, len(_NEXT_RISK_WEIGHTS))
        doubts.sort()
        if not doubts or not doubts[0]:
            return 1.0
        weighed = zip(_NEXT_RISK_WEIGHTS, doubts, strict=False)
        next_risk = sum([weight * min(risk, _WORST_RISK) for weight, risk in weighed])
        no_opening = prod([1 - lead.all_clear for lead in leads])
        return 1 - _STILL_STUCK ** len(leads) * next_risk - _NO_OPENING_WEIGHT * no_opening * self._usual_risk


def average_prospect(outcomes: list[Prospect]) -> float:
    return sum([outcome.chance * outcome.prospect for outcome in outcomes])


def _leads(frontier: Frontier) -> Iterator[Lead]:
    risks, elsewhere = frontier.risks, frontier.odds.elsewhere
    for cell in [cell for cells, risk in frontier.odds.groups if not risk for cell in cells]:
        expected, all_clear = 0.0, 1.0
        for neighbour in frontier.unknown.near(cell):
            if (risk := risks.get(neighbour, elsewhere)) < 1:
                expected += risk
                all_clear *= 1 - risk
        # A whole number of mines expected nearly always means that the number is known already.
        if abs(expected - round(expected)) > ROUNDING:
            yield Lead(rounded(all_clear), cell)
