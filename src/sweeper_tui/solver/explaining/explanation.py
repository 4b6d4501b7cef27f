"""Why a cell is safe, in steps that lean only on what is on screen or came in an earlier step."""

from collections.abc import Iterator
from contextlib import suppress

from sweeper_tui.engine.grid import indices
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.explaining.chains import Total
from sweeper_tui.solver.explaining.proof import Deduction, Proof, Prover
from sweeper_tui.solver.explaining.steps import Number, Rule, Step
from sweeper_tui.solver.logic.budget import Budget, OutOfWorkError
from sweeper_tui.solver.logic.nearby import distance, nearest, square_around
from sweeper_tui.solver.logic.planes import by_value
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import Proved

_WORK = 900_000
# With more numbers than this on the frontier, only those around the nearest wanted cell are read.
_MOST_NUMBERS = 1500
_RADIUS = 15

_RULES_OF_TOTAL = (Rule.TOTAL_SPENT, Rule.TOTAL_TOO_FEW, Rule.TOTAL_TOO_MANY, Rule.TOTAL_TRIAL)


def explain(position: Position, proved: Proved, wanted: int, near: Cell) -> tuple[Step, ...]:
    """The simplest proof that a `wanted` cell is safe. That cell comes first in the last step's `safe`."""
    grid = position.grid
    closest = nearest(grid, wanted, near)
    scene = _Scene(position, position.flags & proved.mines, closest)
    in_view = scene.frontier | grid.bit(closest)
    certain = dict.fromkeys(indices(proved.mines & in_view), True)
    certain |= dict.fromkeys(indices(proved.safe & in_view), False)
    targets = set(indices(wanted & in_view))

    def from_cursor(cell: int) -> int:
        return distance(grid.cell(cell), near)

    with suppress(OutOfWorkError):
        if proof := Prover(scene.clues, scene.total, certain, targets, from_cursor, Budget(_WORK)).simplest():
            *earlier, last = scene.steps(proof)
            safe = sorted(last.safe, key=lambda cell: (grid.index(cell) not in targets, distance(cell, near)))
            return (*earlier, last._replace(safe=tuple(safe)))
    return (Step(Rule.TOO_LONG, safe=(closest,)),)


class _Scene:
    """The numbers that a proof may use, with the `trusted` flags taken as mines."""

    def __init__(self, position: Position, trusted: int, focus: Cell) -> None:
        self._grid = grid = position.grid
        unknown = position.hidden ^ trusted
        numbers = position.opened & grid.spread(unknown)
        self.total: Total | None = Total(unknown.bit_count(), position.mines - trusted.bit_count())
        if numbers.bit_count() > _MOST_NUMBERS:
            numbers &= square_around(grid, focus, _RADIUS)
            self.total = None
        self.frontier = grid.spread(numbers) & unknown
        self._flags = frozenset(indices(grid.spread(numbers) & trusted))
        self._values = {
            number: value for value, cells in by_value(position.numbers, numbers) for number in indices(cells)
        }
        frontier = frozenset(indices(self.frontier))
        self.clues = {
            number: (self._around(number) & frontier, value - len(self._around(number) & self._flags))
            for number, value in sorted(self._values.items())
        }

    def steps(self, proof: Proof) -> Iterator[Step]:
        """Restate each deduction in the light of all that the steps before it have shown."""
        safe: set[int] = set()
        mines: set[int] = set()
        for deduction in _plain_mines_first(proof):
            if news := deduction.cells - safe - mines:
                yield self._step(deduction._replace(cells=news), safe, mines)
                (mines if deduction.are_mines else safe).update(news)

    def _step(self, deduction: Deduction, safe: set[int], mines: set[int]) -> Step:
        def described(numbers: tuple[int, ...]) -> tuple[Number, ...]:
            return tuple(
                Number(self._grid.cell(n), self._values[n], self.clues[n][1] - len(self.clues[n][0] & mines))
                for n in numbers
            )

        beside = frozenset().union(*map(self._around, deduction.numbers + deduction.others))
        proved = self._cells(deduction.cells)
        total = self.total if deduction.rule in _RULES_OF_TOTAL else None
        return Step(
            deduction.rule,
            described(deduction.numbers),
            described(deduction.others),
            safe=() if deduction.are_mines else proved,
            mines=proved if deduction.are_mines else (),
            known_safe=self._cells(beside & safe),
            known_mines=self._cells(beside & (self._flags | mines)),
            mines_left=total.mines - len(mines) if total else None,
        )

    def _around(self, number: int) -> frozenset[int]:
        return frozenset(number + step for step in self._grid.steps)

    def _cells(self, cells: frozenset[int]) -> tuple[Cell, ...]:
        return tuple(map(self._grid.cell, sorted(cells)))


def _plain_mines_first(proof: Proof) -> list[Deduction]:
    """The same proof, with all the mines that need no thought as one first step."""
    plain = [deduction for deduction in proof if deduction.is_plain]
    rest = [deduction for deduction in proof if not deduction.is_plain]
    if not plain:
        return rest
    numbers = tuple(sorted(deduction.numbers[0] for deduction in plain))
    cells = frozenset().union(*(deduction.cells for deduction in plain))
    return [plain[0]._replace(numbers=numbers, cells=cells), *rest]
