"""The hardest step that a no-guess board asks of a player who always takes the easiest one there is."""

from typing import NamedTuple

from sweeper_tui.engine.grid import Grid
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.counting.count import WORK
from sweeper_tui.solver.explaining.explanation import prove
from sweeper_tui.solver.explaining.steps import Step, hardest
from sweeper_tui.solver.generating.stalls import Depth, Stall, stalls
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import Proved

_WORK_PER_PROOF = 30_000


class Hardest(NamedTuple):
    """The hardest step that a board asks of a player who always takes the easiest one."""

    depth: Depth
    times: int = 0
    """How many stalls take a step of that depth."""
    step: Step | None = None
    """The least known of those steps. None if single numbers clear the board, or every proof is too long."""


def hardest_step(field: Minefield, start: Cell) -> Hardest:
    """Its depth is `GUESS` if logic can't clear the board from `start`."""
    if field.is_mine(start):
        return Hardest(Depth.GUESS, 1)
    grid = Grid(field.width, field.height)
    layout = grid.from_rows(field.rows)
    found = list(stalls(grid, layout, grid.board ^ grid.bit(start), WORK))
    depth = max((stall.depth for stall in found), default=Depth.ONE_NUMBER)
    deepest = [stall for stall in found if stall.depth is depth]
    steps = []
    for stall in deepest if depth is not Depth.GUESS else ():
        position = Position.showing(grid, layout, grid.board ^ (layout | stall.unknown))
        position = position._replace(flags=layout & ~stall.unknown)
        if step := _way_out(position, stall, layout):
            steps.append(step)
    return Hardest(depth, len(deepest), hardest(steps))


def _way_out(position: Position, stall: Stall, layout: int) -> Step | None:
    certain = Proved(stall.proved & ~layout, stall.proved & layout | position.flags)
    wanted = certain.safe or stall.proved
    return hardest(prove(position, Proved(mines=position.flags), certain, wanted, None, _WORK_PER_PROOF))
