"""The order in which to decide the candidates: a greedy elimination order.

The sweep's states differ on its *frontier*: the cells that a decided candidate touches and that an
undecided one still cares about. Each cell there can double the states, so a narrow frontier is all.
"""

from sweeper_tui.engine.grid import indices
from sweeper_tui.solver.clicks.problem import ChordProblem

# How far the greedy order may stray from a straight sweep, in candidates.
_LOOKAHEAD = 16
# About how many times more states there are, after pruning, for each cell of the frontier.
_GROWTH = 1.3
# Going row by row is worth a try only on a board that is less wide than this, for its height.
_SQUARISH = 1.5


def sweep_order(problem: ChordProblem) -> list[int]:
    """The candidates' indices, in the order that promises the fewest states."""
    grid = problem.grid
    by_rows = list(indices(problem.candidates))
    by_columns = sorted(by_rows, key=lambda index: index % grid.stride)
    orders = [by_columns, by_columns[::-1]]
    if grid.width < _SQUARISH * grid.height:
        orders += [by_rows, by_rows[::-1]]

    def expected_states(order: list[int]) -> float:
        frontier, total = _Frontier(problem), 0.0
        for index in order:
            total += _GROWTH ** frontier.size_after(index)
            frontier.decide(index)
        return total

    straight = min(orders, key=expected_states)
    return min(straight, _greedy_order(problem, straight), key=expected_states)


def _greedy_order(problem: ChordProblem, straight: list[int]) -> list[int]:
    """Of the next few in a straight sweep, always take the one that leaves the narrowest frontier."""
    frontier, waiting, order = _Frontier(problem), list(straight), []
    while waiting:
        index = min(waiting[:_LOOKAHEAD], key=frontier.size_after)
        waiting.remove(index)
        frontier.decide(index)
        order.append(index)
    return order


class _Frontier:
    """The frontier of a sweep, as candidates are decided."""

    def __init__(self, problem: ChordProblem) -> None:
        self._spread, self._blocks = problem.grid.spread, problem.blocks
        self._mines_and_isolated = problem.mines | problem.isolated
        self._undecided = problem.candidates
        self._touched = 0

    def size_after(self, index: int) -> int:
        undecided = self._undecided ^ 1 << index
        still_needed = self._spread(undecided) & self._mines_and_isolated | undecided
        return ((self._touched | self._blocks[index]) & still_needed).bit_count()

    def decide(self, index: int) -> None:
        self._undecided ^= 1 << index
        self._touched |= self._blocks[index]
