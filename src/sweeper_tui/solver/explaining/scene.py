"""The numbers that a proof may use, read from a position with some cells taken as known."""

from sweeper_tui.engine.grid import indices
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.explaining.deductions import Deduction
from sweeper_tui.solver.explaining.steps import Number, Step
from sweeper_tui.solver.explaining.trials import Total
from sweeper_tui.solver.logic.nearby import square_around
from sweeper_tui.solver.logic.planes import by_value
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import Proved
from sweeper_tui.solver.patterns.catalogue import Pattern

# With more numbers than this on the frontier, only those around the focus are read.
_MOST_NUMBERS = 1500
_RADIUS = 15


class Scene:
    """The numbers in an `area` as clues, and the way back from a deduction about them to a `Step`."""

    def __init__(self, position: Position, known: Proved, area: int) -> None:
        self.grid = grid = position.grid
        unknown = position.hidden & ~(known.safe | known.mines)
        everywhere = position.opened & grid.spread(unknown)
        numbers = everywhere & area
        self.total: Total | None = None
        """The undecided cells and mines of the whole board. None unless every number was read."""
        if numbers == everywhere:
            self.total = Total(unknown.bit_count(), position.mines - known.mines.bit_count())
        beside = grid.spread(numbers)
        self.frontier = beside & unknown
        self._mines = frozenset(indices(beside & known.mines))
        self._flags = frozenset(indices(beside & position.flags))
        self._safe = frozenset(indices(beside & known.safe & position.hidden))
        self._values = {
            number: value for value, cells in by_value(position.numbers, numbers) for number in indices(cells)
        }
        frontier = frozenset(indices(self.frontier))
        self.clues = {}
        for number, value in sorted(self._values.items()):
            around = self._around(number)
            self.clues[number] = frontier.intersection(around), value - len(self._mines.intersection(around))

    @classmethod
    def around(cls, position: Position, known: Proved, focus: Cell, radius: int) -> "Scene":
        return cls(position, known, square_around(position.grid, focus, radius))

    @classmethod
    def whole(cls, position: Position, known: Proved, focus: Cell) -> "Scene":
        """The scene of every number, or of those around `focus` if there are too many."""
        grid = position.grid
        numbers = position.opened & grid.spread(position.hidden & ~(known.safe | known.mines))
        if numbers.bit_count() > _MOST_NUMBERS:
            return cls.around(position, known, focus, _RADIUS)
        return cls(position, known, numbers)

    def step(self, deduction: Deduction) -> Step:
        """The deduction with all that its words and colours need."""
        rule, match, safe, mines = deduction

        def described(number: int) -> Number:
            cells, need = self.clues[number]
            undecided = self._cells(cells - safe - mines)
            return Number(self.grid.cell(number), self._values[number], need - len(cells & mines), undecided)

        beside = frozenset().union(*map(self._around, match.numbers + match.others))
        known_mines = beside & (self._mines | mines)
        total = self.total if match.pattern is Pattern.MINE_COUNT else None
        return Step(
            rule,
            tuple(map(described, match.numbers)),
            tuple(map(described, match.others)),
            safe=self._cells(match.safe),
            mines=self._cells(match.mines),
            known_safe=self._cells(beside & (self._safe | safe)),
            known_mines=self._cells(known_mines),
            mines_left=total.mines - len(mines) if total else None,
            pattern=match.pattern,
            all_flagged=known_mines <= self._flags,
        )

    def _around(self, number: int) -> list[int]:
        return [number + step for step in self.grid.steps]

    def _cells(self, cells: frozenset[int]) -> tuple[Cell, ...]:
        return tuple(map(self.grid.cell, sorted(cells)))
