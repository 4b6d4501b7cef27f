"""Choosing the guess that is most likely to win the game."""

from contextlib import suppress
from math import log

from sweeper_tui.engine.grid import indices
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.budget import Budget, OutOfWorkError
from sweeper_tui.solver.candidates import ranked, unavoidable, worth_trying
from sweeper_tui.solver.counting import Count
from sweeper_tui.solver.endgame import search_endgame
from sweeper_tui.solver.fifty_fifty import coin_flips
from sweeper_tui.solver.frontier import ROUNDING, Frontier
from sweeper_tui.solver.guess import Guess, Why
from sweeper_tui.solver.lookahead import outlook
from sweeper_tui.solver.position import Position

# The endgame is searched in full up to the first number of layouts, and narrowly up to the second.
_FULL_SEARCH = 250
_NARROW_SEARCH = 1500
_NARROW_BREADTH = 2
_ENDGAME_WORK = 400_000
_LOOKAHEAD_WORK = 300_000
_MOST_CANDIDATES = 16
_LEAST_PROMISE = 0.88
"""As a share of the first candidate's."""
_FIRST_MOVE_INSET = 3


def first_move(width: int, height: int) -> Cell:
    """Where to start when the first cell is sure to be a zero: near a corner, with room to open around it."""
    return min(height // 4, _FIRST_MOVE_INSET), min(width // 4, _FIRST_MOVE_INSET)


def best_guess(position: Position, counted: Count) -> Guess:
    """For a position with no safe cell, and some cell that may not be a mine."""
    grid = position.grid
    if counted.odds is None:
        unproved = position.hidden ^ counted.proved.mines
        cell = grid.cell(next(indices(counted.elsewhere & unproved or unproved)))
        return Guess(cell, None, cell, None, Why.UNCOUNTED)
    if not position.opened:
        cell = first_move(grid.width, grid.height)
        return Guess(cell, counted.odds.elsewhere, cell, counted.odds.elsewhere, Why.FIRST_MOVE)

    frontier = Frontier.of(position, counted)
    cells = worth_trying(frontier, counted.proved.mines)
    safest = min(cells, key=lambda cell: (frontier.risk(cell), cell))
    index, why, win_chance = _by_search(frontier) or _by_lookahead(frontier, position, cells, safest)
    if frontier.risk(index) == frontier.risk(safest):
        safest = index
        why = why if why in (Why.ENDGAME, Why.FIFTY_FIFTY) else Why.SAFEST
    return Guess(
        grid.cell(index), frontier.risk(index), grid.cell(safest), frontier.risk(safest), why, win_chance
    )


def _by_search(frontier: Frontier) -> tuple[int, Why, float | None] | None:
    with suppress(OutOfWorkError):
        if frontier.odds.log_layouts < log(_FULL_SEARCH + 0.5):
            cell, win_chance = search_endgame(frontier, Budget(_ENDGAME_WORK))
            return cell, Why.ENDGAME, win_chance
        if frontier.odds.log_layouts < log(_NARROW_SEARCH + 0.5):
            return search_endgame(frontier, Budget(_ENDGAME_WORK), _NARROW_BREADTH).cell, Why.FOLLOW_UP, None
    return None


def _by_lookahead(
    frontier: Frontier, position: Position, cells: list[int], safest: int
) -> tuple[int, Why, None]:
    """The candidate with the best score, among those that the budget reaches."""
    budget = Budget(_LOOKAHEAD_WORK)
    best, best_score, why = safest, 0.0, Why.FOLLOW_UP
    with suppress(OutOfWorkError):
        flips = list(coin_flips(frontier, position.opened, budget))
        forced = unavoidable(frontier, flips)
        if forced:
            best, why = forced[0], Why.FIFTY_FIFTY
        least_promise, tried = 0.0, 0
        for promise, cell, worth in ranked(frontier, forced or cells, flips):
            if promise < least_promise or tried == _MOST_CANDIDATES:
                break
            if worth <= best_score:
                continue
            average = outlook(frontier, cell, best_score / worth, budget)
            if average is None:
                if cell == safest and not forced:
                    why = Why.SAFEST_IS_DEAD
                continue
            least_promise, tried = least_promise or promise * _LEAST_PROMISE, tried + 1
            if worth * average > best_score + ROUNDING:
                best, best_score = cell, worth * average
    return best, why, None
