"""Scoring a guess by the positions that it can lead to, one or two moves on.

Each position has a prospect: roughly, the share of the winning chances left after the guesses that loom
in it. The weights are a least-squares fit to games in which rival guesses were played on the same board.
"""

from collections.abc import Iterator
from math import prod
from typing import NamedTuple

from sweeper_tui.solver.budget import Budget
from sweeper_tui.solver.frontier import ROUNDING, Frontier

_NEXT_RISK_WEIGHTS = 0.65, 0.37
"""For the two safest cells that would still be guesses."""
_WORST_RISK = 0.5
_STILL_STUCK = 0.5
"""The chance that one more number leaves the player needing a guess."""
_NO_OPENING_WEIGHT = 0.5
# A second move isn't worth following from an unlikely outcome, or from one with plenty to go on.
_UNLIKELY = 0.03
_PLENTY = 3
_TRUST_IN_SECOND_MOVE = 0.85


class Outcome(NamedTuple):
    """One number that a cell can show."""

    chance: float
    after: Frontier
    leads: list[tuple[float, int]]
    """The safe cells that would tell something, each after its chance of clearing all its neighbours."""
    prospect: float


class Lookahead:
    """`usual_risk` is what a guess can be expected to cost in this game."""

    def __init__(self, usual_risk: float, budget: Budget) -> None:
        self._usual_risk = usual_risk
        self._budget = budget

    def one_move(self, frontier: Frontier, cell: int, least: float = 0.0) -> list[Outcome] | None:
        """The cell's outcomes, or None as soon as their average prospect can't reach `least`."""
        safety = 1 - frontier.risk(cell)
        most = 1.0
        outcomes = []
        for chance, after in frontier.outcomes(cell, self._budget):
            leads = list(_leads(after))
            outcomes.append(Outcome(chance / safety, after, leads, self._prospect(after, leads)))
            most -= chance / safety * (1 - outcomes[-1].prospect)
            if most < least:
                return None
        return outcomes

    def second_move(self, outcome: Outcome) -> Outcome:
        """The outcome, with its prospect corrected by trying the move that would follow."""
        chance, after, leads, prospect = outcome
        if chance < _UNLIKELY or len(leads) >= _PLENTY or prospect == 1:
            return outcome
        cell = max(leads)[1] if leads else _next_guess(after)
        if cell is None:
            return outcome
        outcomes = self.one_move(after, cell)
        if not outcomes or len(outcomes) == 1:
            return outcome
        tried = (1 - after.risk(cell)) * average_prospect(outcomes)
        return outcome._replace(prospect=prospect + _TRUST_IN_SECOND_MOVE * (tried - prospect))

    def _prospect(self, after: Frontier, leads: list[tuple[float, int]]) -> float:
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
        no_opening = prod([1 - all_clear for all_clear, _ in leads])
        return 1 - _STILL_STUCK ** len(leads) * next_risk - _NO_OPENING_WEIGHT * no_opening * self._usual_risk


def average_prospect(outcomes: list[Outcome]) -> float:
    return sum([outcome.chance * outcome.prospect for outcome in outcomes])


def _leads(frontier: Frontier) -> Iterator[tuple[float, int]]:
    risks, elsewhere = frontier.risks, frontier.odds.elsewhere
    for cell in [cell for cells, risk in frontier.odds.groups if not risk for cell in cells]:
        expected, all_clear = 0.0, 1.0
        for neighbour in frontier.unknown.near(cell):
            if (risk := risks.get(neighbour, elsewhere)) < 1:
                expected += risk
                all_clear *= 1 - risk
        # A whole number of mines expected nearly always means that the number is known already.
        if abs(expected - round(expected)) > ROUNDING:
            yield all_clear, cell


def _next_guess(frontier: Frontier) -> int | None:
    doubts = [
        (risk, cell) for cell, risk in frontier.risks.items() if 0 < risk < 1 and frontier.unknown.near(cell)
    ]
    return min(doubts)[1] if doubts else None
