"""The few cells that are worth a close look as a guess, most promising first."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from sweeper_tui.engine.grid import indices
from sweeper_tui.solver.counting.frontier import ROUNDING, Frontier, rounded
from sweeper_tui.solver.guessing.fifty_fifty import CoinFlip
from sweeper_tui.solver.guessing.weights import Weights

_MOST_OF_A_KIND = 200


class Candidate(NamedTuple):
    """A cell that might be guessed."""

    promise: float
    """A rough score, from the cell's surroundings alone."""
    cell: int
    safety_score: float
    """Its safety, with credit for risk that would be run anyway."""


def unavoidable(frontier: Frontier, flips: list[CoinFlip]) -> list[int]:
    """The cells that can be a mine only as half of a 50/50, so that waiting can't make them safer."""
    return [cell for flip in flips for cell in flip.cells if flip.loss > frontier.risk(cell) * (1 - ROUNDING)]


def worth_trying(frontier: Frontier, mines: int) -> list[int]:
    """The frontier, and the cells beyond it that lie in a corner or against it or a known mine."""
    unknown, grid = frontier.unknown, frontier.unknown.grid
    on_frontier = grid.spread(grid.board ^ unknown.bits ^ mines) & unknown.bits
    beyond = unknown.bits ^ on_frontier
    sheltered = indices(grid.spread(on_frontier | mines) & beyond)
    safest = sorted(frontier.risks, key=frontier.risk)[:_MOST_OF_A_KIND]
    return sorted({*safest, *unknown.corners, *islice(sheltered, _MOST_OF_A_KIND)})


def ranked(
    frontier: Frontier, cells: list[int], weights: Weights, flips: Iterable[CoinFlip] = ()
) -> Iterator[Candidate]:
    """The cells as candidates, most promising first.

    Cells of one group, with neighbours of the same groups, would score alike. Only the first is kept.
    """
    run_anyway: dict[int, float] = {}  # the part of each cell's risk that a 50/50 would force anyway
    for flip in flips:
        for cell in flip.cells + flip.witnesses:
            run_anyway[cell] = run_anyway.get(cell, 0.0) + flip.loss
    risks, interior_risk, near = frontier.risks, frontier.interior_risk, frontier.unknown.near
    order = []
    for cell in cells:
        risk, neighbours = risks.get(cell, interior_risk), near(cell)
        safety_score = 1 - risk
        if cell in run_anyway:
            safety_score += weights.coin_flip_credit * min(run_anyway[cell], risk, 1 - risk)
        off_frontier = len(neighbours.difference(risks))
        cost = weights.neighbour_cost * len(neighbours) + weights.off_frontier_cost * off_frontier
        order.append((-rounded(safety_score * (1 - cost)), cell, safety_score))

    group_of = frontier.group_of()
    seen = set()
    for minus_promise, cell, safety_score in sorted(order):
        likeness = minus_promise, group_of.get(cell), *sorted([group_of.get(n, -1) for n in near(cell)])
        if likeness not in seen:
            seen.add(likeness)
            if cell in frontier.unknown.corners:
                safety_score *= 1 - weights.corner_cost
            yield Candidate(-minus_promise, cell, safety_score)
