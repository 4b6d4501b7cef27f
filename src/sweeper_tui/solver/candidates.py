"""The few cells that are worth a close look as a guess, most promising first."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from sweeper_tui.engine.grid import indices
from sweeper_tui.solver.fifty_fifty import CoinFlip
from sweeper_tui.solver.frontier import ROUNDING, Frontier

_COIN_FLIP_CREDIT = 0.7
_OFF_FRONTIER_COST = 0.012
# A number says less about each cell the more there are around it, and least about those off the frontier.
_NEIGHBOUR_COST = 0.003
_OFF_FRONTIER_NEIGHBOUR_COST = 0.012
_MOST_OFF_FRONTIER = 150


class Candidate(NamedTuple):
    promise: float
    """A rough score, from the cell's surroundings alone."""
    cell: int
    worth: float
    """Its safety, with credit for risk that would be run anyway."""


def unavoidable(frontier: Frontier, flips: list[CoinFlip]) -> list[int]:
    """The cells that are a mine only as half of a 50/50."""
    return [cell for flip in flips for cell in flip.cells if flip.loss > frontier.risk(cell) * (1 - ROUNDING)]


def worth_trying(frontier: Frontier, mines: int) -> list[int]:
    """The frontier, and the cells beyond it that lie in a corner or against it or a known mine."""
    grid = frontier.grid
    corners = grid.bits((row, column) for row in (0, grid.height - 1) for column in (0, grid.width - 1))
    on_frontier = grid.spread(grid.board ^ frontier.unknown ^ mines) & frontier.unknown
    beyond = frontier.unknown ^ on_frontier
    sheltered = indices(grid.spread(on_frontier | mines) & beyond & ~corners)
    return [*frontier.risks, *indices(corners & beyond), *islice(sheltered, _MOST_OFF_FRONTIER)]


def ranked(frontier: Frontier, cells: list[int], flips: list[CoinFlip]) -> Iterator[Candidate]:
    """The cells by promise. Of those that are alike and have like neighbours, only the first."""
    run_anyway: defaultdict[int, float] = defaultdict(float)
    for flip in flips:
        for cell in flip.cells + flip.witnesses:
            run_anyway[cell] += flip.loss
    candidates = []
    for cell in cells:
        risk, near = frontier.risk(cell), frontier.near(cell)
        worth = 1 - risk + _COIN_FLIP_CREDIT * min(run_anyway[cell], risk, 1 - risk)
        off_frontier = len(near.difference(frontier.risks))
        promise = worth * (1 - _NEIGHBOUR_COST * len(near) - _OFF_FRONTIER_NEIGHBOUR_COST * off_frontier)
        if cell not in frontier.risks:
            worth *= 1 - _OFF_FRONTIER_COST
        candidates.append(Candidate(round(promise, 9), cell, worth))
    candidates.sort(key=lambda candidate: (-candidate.promise, candidate.cell))

    group_of = {cell: cells[0] for cells, _ in frontier.odds.groups for cell in cells}
    seen = set()
    for candidate in candidates:
        groups = sorted([group_of.get(cell, -1) for cell in frontier.near(candidate.cell)])
        likeness = candidate.promise, group_of.get(candidate.cell), *groups
        if likeness not in seen:
            seen.add(likeness)
            yield candidate
