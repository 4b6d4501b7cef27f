"""Following a game move by move, with the shortest way to finish it from each position."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Move, Outcome
from sweeper_tui.solver.clicks.problem import ChordProblem
from sweeper_tui.solver.clicks.sweep import best_chords

# New chords are looked for within this many cells of a change. `benchmarks/clicks.py --tune` compares others.
REACH = 5


class Plan(NamedTuple):
    """A way to finish a game: the numbers to chord, as a `Grid` set, and the clicks that it all takes."""

    chords: int
    clicks: int
    proved: bool = False


def plans(field: Minefield, moves: Iterable[Move]) -> Iterator[Plan]:
    """A plan for the untouched board, and one for after each move that isn't fatal.

    Only the first takes a search of the whole board. A move that brings the plan a click nearer to its
    end can't be bettered. After any other, a *local search* mends the plan around what has changed.
    """
    game = GameEngine.on(field)
    problem = ChordProblem.of(game)
    chords, proved = best_chords(problem)
    plan = Plan(chords, problem.clicks_with(chords), proved)
    yield plan
    for move in moves:
        outcome = game.apply(move)
        if game.exploded:
            return
        if outcome.changed:
            plan = _mended(plan, ChordProblem.of(game), outcome)
        yield plan


def _mended(plan: Plan, problem: ChordProblem, outcome: Outcome) -> Plan:
    chords = plan.chords & problem.candidates
    same_chords = Plan(chords, problem.clicks_with(chords))
    if same_chords.clicks < plan.clicks:
        return same_chords
    grid = problem.grid
    nearby = grid.from_rows([outcome.changed.get(row, 0) for row in range(grid.height)])
    for _ in range(REACH):
        nearby = grid.spread(nearby)
    chords, _proved = best_chords(replace(problem, candidates=chords | nearby & problem.candidates))
    return min(same_chords, Plan(chords, problem.clicks_with(chords)), key=lambda each: each.clicks)
