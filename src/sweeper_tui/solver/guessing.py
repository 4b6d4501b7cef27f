"""Choosing the guess that is most likely to win the game."""

from sweeper_tui.engine.grid import indices
from sweeper_tui.solver.counting import Count
from sweeper_tui.solver.guess import Guess, Why
from sweeper_tui.solver.position import Position


def best_guess(position: Position, counted: Count) -> Guess:
    """For a position with no safe cell, and some cell that may not be a mine."""
    grid = position.grid
    if counted.odds is None:
        cell = grid.cell(next(indices(counted.elsewhere or position.hidden ^ counted.proved.mines)))
        return Guess(cell, None, cell, None, Why.UNCOUNTED)
    risks = [(risk, min(cells)) for cells, risk in counted.odds.groups]
    if counted.elsewhere:
        risks.append((counted.odds.elsewhere, next(indices(counted.elsewhere))))
    risk, index = min(risks)
    cell = grid.cell(index)
    return Guess(cell, risk, cell, risk, Why.SAFEST if position.opened else Why.FIRST_MOVE)
