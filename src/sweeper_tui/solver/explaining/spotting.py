"""The pattern behind a cell, quickly, with all that single numbers prove taken as known.

The answer is the one step that has the name. `find_hint` gives the steps before and after it too.
"""

from sweeper_tui.engine.grid import lowest
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.counting.count import count
from sweeper_tui.solver.explaining.deductions import Deduction, by_counting
from sweeper_tui.solver.explaining.explanation import prove
from sweeper_tui.solver.explaining.scene import Scene
from sweeper_tui.solver.explaining.steps import Step, hardest
from sweeper_tui.solver.logic.budget import Budget
from sweeper_tui.solver.logic.nearby import distance
from sweeper_tui.solver.logic.planes import count_around, equal
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import NOTHING, Proved, by_one_number
from sweeper_tui.solver.patterns.catalogue import obscurity
from sweeper_tui.solver.patterns.match import Match
from sweeper_tui.solver.patterns.search import Search

_WORK = 100_000
# A pair that proves a cell lies within three cells of it, and a 1-2-2-1 within four.
_NEAR = 4


def pattern_at(position: Position, cell: Cell, known: Proved = NOTHING) -> Step | None:
    """The step that proves what a hidden cell is, at once or with single numbers after it.

    `known` must be true, and leave out the cell. Where no pair nearby will do, it is the hardest step
    of the whole proof. None if no proof is found.
    """
    bit = position.grid.bit(cell)
    settled = by_one_number(position, known)
    if bit & (settled.safe | settled.mines):
        return _counted(position, settled, cell)
    scene = Scene.around(position, settled, cell, _NEAR)
    pairs = next(Search(scene.clues, scene.grid, Budget(_WORK)).rounds())
    if match := _leading_to(position, settled, pairs, cell):
        return scene.step(Deduction.of(match))
    certain = count(position, settled, _WORK).proved
    if bit & (certain.safe | certain.mines):
        return hardest(prove(position, settled, certain, bit, cell, _WORK))
    return None


def _counted(position: Position, settled: Proved, cell: Cell) -> Step | None:
    """The number beside the cell that proves it, given all else that is settled."""
    grid, bit = position.grid, position.grid.bit(cell)
    is_mine = bool(bit & settled.mines)
    counted = position.hidden & ~settled.safe if is_mine else settled.mines
    provers = equal(position.numbers, count_around(grid, counted), position.opened & grid.spread(bit))
    if not provers:
        return None
    given = Proved(safe=settled.safe) if is_mine else Proved(mines=settled.mines)
    scene = Scene(position, given, lowest(provers))
    ((number, (cells, _)),) = scene.clues.items()
    return scene.step(by_counting(number, cells, is_mine))


def _leading_to(position: Position, settled: Proved, matches: list[Match], cell: Cell) -> Match | None:
    """The best known pattern that proves the cell, or else the nearest that lets single numbers do so."""
    grid, index = position.grid, position.grid.index(cell)
    if direct := [match for match in matches if index in match.proved]:
        return min(direct, key=lambda match: obscurity(match.pattern))

    def remoteness(match: Match) -> tuple[int, int]:
        return min(distance(grid.cell(other), cell) for other in match.proved), obscurity(match.pattern)

    for match in sorted(matches, key=remoteness):
        safe, mines = (sum(1 << other for other in cells) for cells in (match.safe, match.mines))
        safe, mines = by_one_number(position, Proved(settled.safe | safe, settled.mines | mines))
        if (safe | mines) >> index & 1:
            return match
    return None
