"""Scoring a guess by the positions that it can lead to.

A score is roughly the share of the winning chances that is kept. The weights were fitted to the results
of playing out rival guesses on the same boards.
"""

from sweeper_tui.solver.budget import Budget
from sweeper_tui.solver.frontier import ROUNDING, Frontier
from sweeper_tui.solver.odds import Odds


def prospect(frontier: Frontier, cell: int, odds: Odds) -> float:
    """How good the position is that has these odds after opening `cell`: about 1 if play flows on."""
    risks = {cell: 0.0}
    safe = []
    doubts = []
    variance = 0.0
    elsewhere = frontier.size - 1
    for cells, risk in odds.groups:
        elsewhere -= len(cells)
        for member in cells:
            risks[member] = risk
        if not risk:
            safe += cells
        elif risk < 1:
            variance += len(cells) * risk * (1 - risk)
            doubts += [(risk, member) for member in cells]
    pe = odds.elsewhere
    if elsewhere:
        if pe == 0:
            return 1.0
        if pe < 1:
            variance += elsewhere * pe * (1 - pe)
            doubts += [(pe, -1)] * min(elsewhere, 2)
    else:
        pe = frontier.odds.elsewhere if frontier.size > len(frontier.risks) else 1
    if not doubts:
        return 1.0
    doubts.sort()
    telling = 0
    no_zero = 1.0
    for member in safe:
        expected, zero = 0.0, 1.0
        for near in frontier.near(member):
            risk = risks.get(near, odds.elsewhere)
            if risk < 1:
                expected += risk
                zero *= 1 - risk
        if abs(expected - round(expected)) > ROUNDING:
            telling += 1
            no_zero *= 1 - zero
    r = min(doubts[0][0], 0.5)
    r2 = min(doubts[1][0], 0.5)
    return (
        1
        - (0.53, 0.17, 0)[min(telling, 2)] * r
        - 0.28 * no_zero * min(pe, 0.4)
        - 0.4 * r2 / (1 + telling)
        - 0.049 * (variance - frontier.variance) / (1 + len(safe))
    )


def outlook(frontier: Frontier, cell: int, to_beat: float, budget: Budget) -> float | None:
    """The average prospect if the cell is safe, or 0 once it can't reach `to_beat`. None if it is dead."""
    safety = 1 - frontier.risk(cell)
    most = 1.0
    for chance, odds in frontier.outcomes(cell, budget):
        if chance > safety - ROUNDING:
            return None
        most -= chance / safety * (1 - prospect(frontier, cell, odds))
        if most < to_beat:
            return 0.0
    return most
