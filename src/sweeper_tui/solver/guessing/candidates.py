"""The few cells that are worth a close look as a guess, most promising first."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from sweeper_tui.engine.grid import Grid, indices
from sweeper_tui.solver.counting.frontier import ROUNDING, Frontier, rounded
from sweeper_tui.solver.guessing.fifty_fifty import CoinFlip

_COIN_FLIP_CREDIT = 0.64
# An opening in a corner of the board has little room to spread.
_CORNER_COST = 0.016
# A number says less about each cell the more there are around it, and least about those off the frontier.
_NEIGHBOUR_COST = 0.003
_OFF_FRONTIER_NEIGHBOUR_COST = 0.012
_MOST_OF_A_KIND = 200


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
    unknown, grid = frontier.unknown, frontier.unknown.grid
    on_frontier = grid.spread(grid.board ^ unknown.bits ^ mines) & unknown.bits
    beyond = unknown.bits ^ on_frontier
    sheltered = indices(grid.spread(on_frontier | mines) & beyond)
    corners = [cell for cell in _corners(grid) if cell in unknown]
    safest = sorted(frontier.risks, key=frontier.risk)[:_MOST_OF_A_KIND]
    return sorted({*safest, *corners, *islice(sheltered, _MOST_OF_A_KIND)})


def ranked(frontier: Frontier, cells: list[int], flips: Iterable[CoinFlip] = ()) -> Iterator[Candidate]:
    """The cells by promise. Of those that are alike and have like neighbours, only the first."""
    run_anyway: defaultdict[int, float] = defaultdict(float)
    for flip in flips:
        for cell in flip.cells + flip.witnesses:
            run_anyway[cell] += flip.loss
    corners = _corners(frontier.unknown.grid)
    candidates = []
    for cell in cells:
        risk, near = frontier.risk(cell), frontier.unknown.near(cell)
        worth = 1 - risk + _COIN_FLIP_CREDIT * min(run_anyway[cell], risk, 1 - risk)
        off_frontier = len(near.difference(frontier.risks))
        promise = worth * (1 - _NEIGHBOUR_COST * len(near) - _OFF_FRONTIER_NEIGHBOUR_COST * off_frontier)
        if cell in corners:
            worth *= 1 - _CORNER_COST
        candidates.append(Candidate(rounded(promise), cell, worth))
    candidates.sort(key=lambda candidate: (-candidate.promise, candidate.cell))

    group_of = {cell: cells[0] for cells, _ in frontier.odds.groups for cell in cells}
    seen = set()
    for candidate in candidates:
        groups = sorted([group_of.get(cell, -1) for cell in frontier.unknown.near(candidate.cell)])
        likeness = candidate.promise, group_of.get(candidate.cell), *groups
        if likeness not in seen:
            seen.add(likeness)
            yield candidate


def _corners(grid: Grid) -> list[int]:
    return [grid.index((row, column)) for row in (0, grid.height - 1) for column in (0, grid.width - 1)]
