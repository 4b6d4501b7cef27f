"""Why a cell is safe, in steps that lean only on what is on screen or came in an earlier step."""

from contextlib import suppress

from sweeper_tui.engine.grid import indices
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.explaining.deductions import Deduction
from sweeper_tui.solver.explaining.proof import Proof, Prover
from sweeper_tui.solver.explaining.scene import Scene
from sweeper_tui.solver.explaining.steps import Rule, Step
from sweeper_tui.solver.logic.budget import Budget, OutOfWorkError
from sweeper_tui.solver.logic.nearby import distance, nearest
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import Proved

_WORK = 900_000
_CORNER = (0, 0)


def explain(position: Position, certain: Proved, wanted: int, near: Cell | None = None) -> tuple[Step, ...]:
    """The simplest proof that a `wanted` cell is safe. That cell comes first in the last step's `safe`.

    Of equally simple proofs it takes the nearest to `near`, if that is given, and then the best known.
    """
    grid = position.grid
    focus = near or _CORNER
    steps = prove(position, Proved(mines=position.flags & certain.mines), certain, wanted, near, _WORK)
    if not steps:
        return (Step(Rule.TOO_LONG, safe=(nearest(grid, wanted, focus),)),)
    *earlier, last = steps
    safe = sorted(last.safe, key=lambda cell: (not wanted & grid.bit(cell), distance(cell, focus)))
    return (*earlier, last._replace(safe=tuple(safe)))


def prove(
    position: Position, known: Proved, certain: Proved, wanted: int, near: Cell | None, work: int
) -> tuple[Step, ...]:
    """The steps from what is `known` to one of the `wanted` cells, or none if the work runs out."""
    grid = position.grid
    closest = nearest(grid, wanted, near or _CORNER)
    scene = Scene.whole(position, known, closest)
    in_view = scene.frontier | grid.bit(closest)
    is_mine = dict.fromkeys(indices(certain.mines & in_view), True)
    is_mine |= dict.fromkeys(indices(certain.safe & in_view), False)

    def from_cursor(cell: int) -> int:
        return distance(grid.cell(cell), near) if near else 0

    targets = set(indices(wanted & in_view))
    prover = Prover(
        scene.clues, grid, targets, Budget(work), distance=from_cursor, certain=is_mine, total=scene.total
    )
    with suppress(OutOfWorkError):
        if proof := prover.simplest():
            return tuple(map(scene.step, _plain_mines_first(proof)))
    return ()


def _plain_mines_first(proof: Proof) -> list[Deduction]:
    """The same proof, with all the mines that need no thought as one first step."""
    plain = [deduction.match for deduction in proof if deduction.is_plain]
    rest = [deduction for deduction in proof if not deduction.is_plain]
    if not plain:
        return rest
    numbers = tuple(sorted(match.numbers[0] for match in plain))
    mines = frozenset().union(*(match.mines for match in plain))
    return [Deduction(Rule.NO_SPARE, plain[0]._replace(numbers=numbers, mines=mines)), *rest]
