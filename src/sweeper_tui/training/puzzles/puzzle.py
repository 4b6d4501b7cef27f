"""A puzzle: a small position in which single numbers give nothing, but some cell can be proved safe."""

from typing import NamedTuple

from sweeper_tui.engine.spec import Cell
from sweeper_tui.engine.view import FLAG, HIDDEN
from sweeper_tui.solver.counting.count import certainties, count
from sweeper_tui.solver.explaining.explanation import explain
from sweeper_tui.solver.explaining.steps import Step, pattern_of
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import Proved
from sweeper_tui.solver.patterns.catalogue import Family, Pattern
from sweeper_tui.training.puzzles.difficulty import rating_of

PATTERNS = tuple(pattern for pattern in Pattern if pattern.family is not Family.COUNTING)
"""The patterns that have puzzles."""


class Puzzle(NamedTuple):
    position: Position
    """Its flags are the mines that single numbers prove."""
    proved: Proved
    steps: tuple[Step, ...]
    """The simplest proof of any safe cell."""
    pattern: Pattern
    rating: int

    @property
    def safe(self) -> list[Cell]:
        return self.position.grid.cells(self.proved.safe)

    def rows(self) -> list[str]:
        position, grid = self.position, self.position.grid

        def symbol(cell: Cell) -> str:
            if position.hidden & grid.bit(cell):
                return FLAG if position.flags & grid.bit(cell) else HIDDEN
            return str(position.number(cell))

        return ["".join(symbol((row, column)) for column in range(grid.width)) for row in range(grid.height)]

    def proof_of(self, safe: Cell) -> tuple[Step, ...]:
        return explain(self.position, self.proved, self.position.grid.bit(safe), safe)


def puzzle_of(stall: Position) -> Puzzle | None:
    """The position as a puzzle, if it has a named proof, and a wrong answer too."""
    counted = count(stall, Proved(0, stall.flags))
    safe = counted.proved.safe
    if not (counted.exact and safe) or safe == stall.hidden ^ stall.flags:
        return None
    # The total of a cut-down position is an accident of the cut: it is the whole point, or plays no part.
    without_total = sum(len(cells) for cells, chance in certainties(counted.components) if not chance)
    if without_total not in (0, safe.bit_count()):
        return None
    steps = explain(stall, counted.proved, safe)
    pattern = pattern_of(steps)
    if pattern is None:
        return None
    choices = stall.grid.spread(stall.opened) & (stall.hidden ^ stall.flags) | safe
    return Puzzle(
        stall, counted.proved, steps, pattern, rating_of(steps, safe.bit_count() / choices.bit_count())
    )
