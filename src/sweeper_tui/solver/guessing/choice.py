"""Choosing the guess that is most likely to win the game."""

from contextlib import suppress
from itertools import islice
from math import log
from typing import NamedTuple

from sweeper_tui.engine.grid import indices
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.counting.count import Count, count
from sweeper_tui.solver.counting.frontier import Frontier, rounded
from sweeper_tui.solver.guessing.candidates import ranked, unavoidable, worth_trying
from sweeper_tui.solver.guessing.endgame import search_endgame
from sweeper_tui.solver.guessing.fifty_fifty import coin_flips
from sweeper_tui.solver.guessing.lookahead import Continuation, Lookahead, average_outlook
from sweeper_tui.solver.guessing.recommendation import Guess, Why
from sweeper_tui.solver.guessing.weights import WEIGHTS, Weights
from sweeper_tui.solver.logic.budget import Budget, OutOfWorkError
from sweeper_tui.solver.logic.position import Position

# The endgame is searched in full up to the first number of layouts, and narrowly up to the second.
_FULL_SEARCH = 250
_NARROW_SEARCH = 1500
_NARROW_BREADTH = 2
_MOST_ENDGAME_CELLS = 100
"""This keeps the search within Python's limit on recursion."""
_ENDGAME_WORK = 400_000
_LOOKAHEAD_WORK = 400_000
_MOST_CANDIDATES = 16
_LEAST_PROMISE = 0.88
"""As a share of the first candidate's."""
# The best few are compared two moves on, if their scores are this close.
_CLOSE = 0.985
_MOST_RIVALS = 4
_SMALL_SIDE = 16


class _Choice(NamedTuple):
    """A chosen cell, as a `Grid` index."""

    cell: int
    why: Why
    win_chance: float | None = None


class _Tried(NamedTuple):
    """A candidate that has been scored one move ahead."""

    score: float
    cell: int
    safety_score: float
    outcomes: list[Continuation]


def first_move(width: int, height: int) -> Cell:
    """Where to start when the first cell is sure to be a zero: near a corner, with room to open around it."""
    inset = 2 if max(width, height) <= _SMALL_SIDE else 3
    return min(inset, (height - 1) // 2), min(inset, (width - 1) // 2)


def best_guess(position: Position, counted: Count, weights: Weights = WEIGHTS) -> Guess:
    """The guess to make, in a position with no safe cell and some cell that may not be a mine."""
    grid = position.grid
    if counted.odds and any(risk == 1 for _, risk in counted.odds.groups):
        # Without the mines that counting proved, the components are smaller.
        counted = count(position, counted.proved)
    if counted.odds is None:
        unproved = position.hidden ^ counted.proved.mines
        untouched = counted.interior & unproved
        cell = grid.cell(next(indices(untouched or unproved)))
        return Guess(cell, risk=None, safest=cell, safest_risk=None, why=Why.UNCOUNTED)
    if not position.opened:
        cell = first_move(grid.width, grid.height)
        risk = counted.odds.interior_risk
        return Guess(cell, risk, safest=cell, safest_risk=risk, why=Why.FIRST_MOVE)

    frontier = Frontier.of(position, counted)
    cells = worth_trying(frontier, counted.proved.mines)
    safest = min(cells, key=frontier.risk)
    choice = _by_search(frontier) or _by_lookahead(frontier, position.opened, cells, safest, weights)
    index, why = choice.cell, choice.why
    if frontier.risk(index) == frontier.risk(safest):
        safest = index
        if why not in (Why.ENDGAME, Why.FIFTY_FIFTY):
            why = Why.SAFEST
    return Guess(
        cell=grid.cell(index),
        risk=frontier.risk(index),
        safest=grid.cell(safest),
        safest_risk=frontier.risk(safest),
        why=why,
        win_chance=choice.win_chance,
    )


def _by_search(frontier: Frontier) -> _Choice | None:
    """The best guess by a search of the endgame, or None if too much is left for that."""
    if frontier.unknown.size > _MOST_ENDGAME_CELLS:
        return None
    budget = Budget(_ENDGAME_WORK)
    with suppress(OutOfWorkError):
        if frontier.odds.log_layouts < log(_FULL_SEARCH + 0.5):
            cell, win_chance = search_endgame(frontier, budget)
            return _Choice(cell, Why.ENDGAME, win_chance)
        if frontier.odds.log_layouts < log(_NARROW_SEARCH + 0.5):
            return _Choice(search_endgame(frontier, budget, _NARROW_BREADTH).cell, Why.FOLLOW_UP)
    return None


def _by_lookahead(
    frontier: Frontier, opened: int, cells: list[int], safest: int, weights: Weights
) -> _Choice:
    """The candidate with the best score, after as much looking as the budget allows."""
    budget = Budget(_LOOKAHEAD_WORK)
    lookahead = Lookahead(cells, frontier.risk(safest), weights, budget)
    best, why = safest, Why.FOLLOW_UP
    with suppress(OutOfWorkError):
        flips = list(coin_flips(frontier, opened, budget))
        if forced := unavoidable(frontier, flips):
            best, why = forced[0], Why.FIFTY_FIFTY

        tried: list[_Tried] = []
        best_score = least_promise = 0.0
        candidates = ranked(frontier, forced or cells, weights, flips)
        for promise, cell, safety_score in islice(candidates, _MOST_CANDIDATES):
            if promise < least_promise:
                break
            outcomes = lookahead.outcomes(frontier, cell, _CLOSE * best_score / safety_score)
            # A cell with only one outcome is dead: opening it tells nothing.
            if len(outcomes) > 1:
                least_promise = least_promise or promise * _LEAST_PROMISE
                score = rounded(safety_score * average_outlook(outcomes))
                tried.append(_Tried(score, cell, safety_score, outcomes))
                if score > best_score:
                    best, best_score = cell, score
            elif outcomes and cell == safest and not forced:
                why = Why.SAFEST_IS_DEAD

        tried.sort(key=lambda one: -one.score)
        rivals = [one for one in tried[:_MOST_RIVALS] if one.score >= _CLOSE * best_score]
        if len(rivals) > 1:
            best_score = 0.0
            for _, cell, safety_score, outcomes in rivals:
                score = rounded(safety_score * lookahead.deeper(outcomes, best_score / safety_score))
                if score > best_score:
                    best, best_score = cell, score
    return _Choice(best, why)
