"""Why one given cell is safe or a mine, for reviews and lessons. A hint chooses its own cell instead."""

from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.counting.count import count
from sweeper_tui.solver.explaining.explanation import prove
from sweeper_tui.solver.explaining.steps import Step, hardest
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import NOTHING, Proved, by_one_number
from sweeper_tui.solver.patterns.catalogue import Family

_WORK = 200_000


def proof_at(position: Position, cell: Cell, known: Proved = NOTHING) -> tuple[Step, ...]:
    """The steps that prove what a hidden cell is, or none if no proof is found.

    Flags that can be proved are taken as given. If the cell takes a pattern, so is all that single numbers
    prove. `known` must be true, and leave out the cell.
    """
    bit = position.grid.bit(cell)
    certain = count(position, known, _WORK).proved
    given = Proved(known.safe, known.mines | position.flags & certain.mines & ~bit)
    plain = by_one_number(position, given)
    if not bit & (plain.safe | plain.mines):
        given = plain
    return prove(position, given, certain, bit, cell, _WORK)


def pattern_at(position: Position, cell: Cell, known: Proved = NOTHING) -> Step | None:
    """The step that the cell's proof is named after. Of single numbers alone, it is the last."""
    steps = proof_at(position, cell, known)
    step = hardest(steps)
    if step and step.pattern and step.pattern.family is Family.COUNTING:
        return steps[-1]
    return step
