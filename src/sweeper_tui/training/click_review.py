"""What each move of a game cost in clicks, and what could have been played instead.

A move's *cost* is 1, plus the fewest clicks that win after it, less the fewest before it. So it is 0 on a
shortest route, 1 for most other moves, and 2 for a wrong flag, which has to come off again. The costs of a
win add up to its clicks over par.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import groupby, pairwise
from statistics import mode
from typing import NamedTuple

from sweeper_tui.engine.game import GameEngine, Status
from sweeper_tui.engine.moves import Action, Move, Outcome, Recording
from sweeper_tui.engine.spec import Cell
from sweeper_tui.records import Reporter
from sweeper_tui.solver.analysis import analyse
from sweeper_tui.solver.clicks.problem import ChordProblem
from sweeper_tui.solver.clicks.replanning import Plan, plans
from sweeper_tui.solver.clicks.route import Router

# More than this many better moves are too many to read.
_ENOUGH_MOVES = 4


class Waste(Enum):
    """Why a move cost clicks."""

    NO_EFFECT = auto()
    FLAG = auto()
    OPEN = auto()
    CHORD = auto()


class Run(NamedTuple):
    """Moves in a row that each cost something."""

    moves: range
    cost: int
    waste: Waste
    """The commonest among them."""
    example: int
    """The first move with that waste."""


class Advice(NamedTuple):
    """What there is to say about one move."""

    cost: int
    waste: Waste
    run_cost: int = 0
    run_cells: Sequence[Cell] = ()
    """Where the later moves of its run were made."""
    beside_opening: bool = False
    """Whether its cell is a number on the border of an opening that is still hidden."""
    better: Sequence[Move] = ()


class ClickReview(NamedTuple):
    """A game's clicks against par. The lists have an entry for each move but a fatal one."""

    par: int
    proved: bool
    won: bool
    moves: Sequence[Move]
    costs: list[int]
    wastes: list[Waste]
    """Why each move cost clicks, if it did."""
    plans: list[Plan]
    """The shortest way to win from just before each move."""
    runs: list[Run]
    """The dearest first. The first click is blind, so it is in none."""

    def cost_by_waste(self) -> list[tuple[Waste, int]]:
        """The dearest first."""
        totals: Counter[Waste] = Counter()
        for waste, cost in zip(self.wastes, self.costs, strict=True):
            totals[waste] += cost
        return [(waste, cost) for waste, cost in totals.most_common() if cost]

    def advice(self, index: int, before: GameEngine) -> Advice:
        """For the move with this index, which is the next to be made in `before`."""
        cost, waste, cell = self.costs[index], self.wastes[index], self.moves[index].cell
        run = next((run for run in self.runs if index in run.moves), None)
        if run is None:
            return Advice(cost, waste)
        spec, problem = before.spec, ChordProblem.of(before)
        near = cell if spec.contains(cell) else spec.centre
        later = (move.cell for move in self.moves[index + 1 : run.moves.stop])
        return Advice(
            cost=cost,
            waste=waste,
            run_cost=run.cost,
            run_cells=list(filter(spec.contains, later)),
            beside_opening=not problem.grid.bit(near) & (problem.isolated | problem.zeros),
            better=_better_moves(before, self.plans[index], near),
        )


class ClickCounter:
    """Makes a game's `ClickReview`. If its reporter stops it, it can go on later from where it was."""

    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self._plans: list[Plan] = []
        self._coming: Iterator[Plan] = plans(recording.field, recording.moves)

    def review(self, report: Reporter) -> ClickReview:
        field, moves = self._recording.field, self._recording.moves
        for plan in self._coming:
            self._plans.append(plan)
            report(len(self._plans) - 1, len(moves))
        game = GameEngine.on(field, moves)
        counted = len(game.moves) - bool(game.exploded)
        left = _clicks_left(self._plans[: counted + 1])
        costs = [1 + after - before for before, after in pairwise(left)]
        wastes = list(map(_waste, moves[:counted], game.outcomes))
        return ClickReview(
            par=left[0],
            proved=self._plans[0].proved,
            won=game.status is Status.WON,
            moves=moves[:counted],
            costs=costs,
            wastes=wastes,
            plans=self._plans[:counted],
            runs=sorted(_runs(costs, wastes), key=lambda run: -run.cost),
        )


def _clicks_left(found: Sequence[Plan]) -> list[int]:
    """The fewest clicks from each position. Where the search missed a way, the game itself may show it."""
    left = [plan.clicks for plan in found]
    for number in reversed(range(len(left) - 1)):
        left[number] = min(left[number], 1 + left[number + 1])
    return left


def _runs(costs: list[int], wastes: list[Waste]) -> Iterator[Run]:
    for is_dear, group in groupby(range(1, len(costs)), lambda index: costs[index] > 0):
        if is_dear:
            indices = list(group)
            start, stop = indices[0], indices[-1] + 1
            waste = mode(wastes[start:stop])
            yield Run(range(start, stop), sum(costs[start:stop]), waste, example=wastes.index(waste, start))


def _waste(move: Move, outcome: Outcome) -> Waste:
    if outcome.refusal:
        return Waste.NO_EFFECT
    return {Action.OPEN: Waste.OPEN, Action.CHORD: Waste.CHORD}.get(move.action, Waste.FLAG)


def _better_moves(position: GameEngine, plan: Plan, near: Cell) -> list[Move]:
    """The nearest few moves of the plan that the numbers on show prove safe. There may be none.

    They follow a chain of chords until it has opened `near`.
    """
    router = Router(position, plan.chords)
    game, problem, grid = router.game, router.problem, router.problem.grid
    proved = analyse(position).proved
    doubtful = grid.board & ~problem.opened & ~proved.safe & ~proved.mines
    # A wrong flag blocks its own cell, and can cut an opening short.
    blocked = problem.wrong_flags
    if blocked & grid.spread(problem.zeros):
        blocked |= problem.zeros
    can_open = proved.safe & ~blocked
    can_chord = grid.board & ~grid.spread(doubtful | blocked)
    within_reach = grid.board
    while len(game.moves) < _ENOUGH_MOVES:
        opened = grid.from_rows(game.opened)
        cells = router.next_cells() & within_reach & (can_open & ~opened | can_chord & opened)
        if not cells or (game.moves and game.is_open(near)):
            break
        router.click_nearest(cells, near)
        within_reach = grid.from_rows(game.opened) & ~opened
    return game.moves
