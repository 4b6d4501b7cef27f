"""The three rules of thumb that the unit on guessing teaches. The solver's own choice looks further ahead."""

from enum import Enum, auto
from typing import NamedTuple

from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.analysis import Analysis
from sweeper_tui.solver.sealed import Undecided, is_sealed_guess

# Nobody can tell risks apart by eye that are closer than this.
_AS_SAFE = 0.03


class GuessRule(Enum):
    """Which rule of thumb decides a guess. They apply in this order."""

    SEALED = auto()
    """Take a 50/50 that nothing can ever decide."""
    CORNER = auto()
    """Of the safest cells, take a corner that touches no number."""
    SAFEST = auto()


class GoodGuesses(NamedTuple):
    """The cells that a rule of thumb picks."""

    rule: GuessRule
    cells: list[Cell]


def risks(analysis: Analysis) -> dict[Cell, float]:
    """The chance of a mine in each hidden cell that isn't a proved mine."""
    position = analysis.position
    cells = position.grid.cells(position.hidden & ~analysis.proved.mines)
    return {(row, column): analysis.probabilities[row][column] or 0.0 for row, column in cells}


def sealed_cells(analysis: Analysis) -> list[Cell]:
    """Those of any 50/50 that nothing can ever decide."""
    position = analysis.position
    undecided = Undecided.of(position, analysis.proved)
    halves = (cell for cell, risk in risks(analysis).items() if abs(risk - 0.5) < _AS_SAFE)
    return [cell for cell in halves if is_sealed_guess(position.grid.index(cell), undecided)]


def good_guesses(analysis: Analysis) -> GoodGuesses:
    """For a position in which no cell can be proved safe."""
    if sealed := sealed_cells(analysis):
        return GoodGuesses(GuessRule.SEALED, sealed)
    position, grid, risk = analysis.position, analysis.position.grid, risks(analysis)
    least_risk = min(risk.values(), default=0)
    safest = [cell for cell in risk if risk[cell] <= least_risk + _AS_SAFE]
    beside_numbers = grid.cells(grid.spread(position.opened))
    corners = [
        (row, column)
        for row, column in safest
        if row in (0, grid.height - 1)
        and column in (0, grid.width - 1)
        and (row, column) not in beside_numbers
    ]
    return GoodGuesses(GuessRule.CORNER, corners) if corners else GoodGuesses(GuessRule.SAFEST, safest)
