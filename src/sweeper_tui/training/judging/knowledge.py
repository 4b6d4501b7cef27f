"""What a player knows as a game goes on. Keeping it costs by the cells opened, not by the board's size.

Cells are `Grid` indices here.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import compress, count

from sweeper_tui.engine.grid import Grid, indices
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.rows import columns, runs, widen
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.clues import decides_alone
from sweeper_tui.solver.counting.components import Clue
from sweeper_tui.solver.logic.nearby import distance, king_moves
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import by_one_number
from sweeper_tui.solver.sealed import MOST_CELLS, Undecided

# About this many cells can be looked up in a set in the time that it takes to measure the way to one.
_LOOKUPS_PER_DISTANCE = 20
_FROM_DIGITS = bytes.maketrans(b"01", b"\0\1")


class Knowledge:
    """All that single numbers prove, given the player's proved flags. Every other hidden cell is undecided.

    It is constraint propagation, kept up move by move. The layout is read only to learn what a number
    shows, and what a cell is once it has been proved.
    """

    def __init__(self, field: Minefield, opened: Sequence[int]) -> None:
        self.grid = grid = Grid(field.width, field.height)
        layout = grid.from_rows(field.rows)
        position = Position.showing(grid, layout, grid.from_rows(opened))
        safe, mines = by_one_number(position)
        undecided = position.hidden ^ safe ^ mines
        self._layout = _byte_per_cell(grid, layout)
        self._undecided = _byte_per_cell(grid, undecided)

        self.undecided_cells = undecided.bit_count()
        self.undecided_mines = position.mines - mines.bit_count()
        self.safe = set(indices(safe))
        """The hidden cells that are known to be safe."""
        self.clues: dict[int, Clue] = {}
        """What each number says about the undecided cells, if it touches any."""
        self.numbers_at: dict[int, list[int]] = {}
        """The numbers beside each undecided cell that has any."""
        self.changed: set[int] = set()
        """The numbers whose clues have changed since this was last emptied."""
        self._add_clues(indices(grid.spread(undecided) & position.opened))

    def is_undecided(self, cell: int) -> bool:
        return bool(self._undecided[cell])

    def interior(self) -> list[int]:
        """The undecided cells that touch no number."""
        return [cell for cell in compress(count(), self._undecided) if cell not in self.numbers_at]

    def nearest_safe(self, cell: Cell, certain: Mapping[int, bool]) -> Cell | None:
        """The nearest hidden cell that is known to be safe, or that counting has proved so in `certain`."""
        # A huge board has thousands, so look in ever wider squares while that is quicker than trying each.
        found: set[int] = set()
        reach = 2
        while not found and (2 * reach + 1) ** 2 < _LOOKUPS_PER_DISTANCE * (len(self.safe) + len(certain)):
            square = self._square(cell, reach)
            found = self.safe.intersection(square)
            found.update(near for near in certain.keys() & square if not certain[near])
            reach *= 2
        found = found or self.safe.union(index for index, is_mine in certain.items() if not is_mine)
        return min(
            map(self.grid.cell, found),
            key=lambda other: (king_moves(cell, other), distance(cell, other), other),
            default=None,
        )

    def see(self, changed: Mapping[int, int], opened: Sequence[int]) -> None:
        """Take in the safe cells that a move `changed`. `opened` has them already."""
        grid, undecided = self.grid, self._undecided
        whole_row = (1 << grid.width) - 1
        new_numbers: list[int] = []
        affected: list[int] = []
        for row, bits in changed.items():
            start = row * grid.stride
            for first, stop in runs(bits):
                cells = range(start + first, start + stop)
                self.safe.difference_update(cells)
                if surprises := undecided.count(1, cells.start, cells.stop):
                    self.undecided_cells -= surprises
                    undecided[cells.start : cells.stop] = bytes(len(cells))
                    for cell in filter(self.numbers_at.__contains__, cells):
                        affected += self._remove_from_clues(cell)
            open_above_and_below = opened[max(row - 1, 0)] & opened[min(row + 1, grid.height - 1)]
            beside_hidden = widen(whole_row ^ opened[row] & open_above_and_below)
            new_numbers += [start + column for column in columns(bits & beside_hidden)]
        self._propagate(affected + self._add_clues(new_numbers))

    def accept_flag(self, mine: int) -> None:
        """Take an undecided cell as a mine, as the player has proved it and flagged it."""
        self._propagate(self._decide(mine))

    def linked(self, numbers: Collection[int]) -> Iterator[int]:
        """The numbers, then those that share an undecided cell with them, and so on outwards."""
        queue, reached = list(numbers), set(numbers)
        for number in queue:
            yield number
            for cell in sorted(self.clues[number][0]):
                for other in self.numbers_at[cell]:
                    if other not in reached:
                        reached.add(other)
                        queue.append(other)

    def undecided(self, near: Iterable[int], certain: Mapping[int, bool], *, with_total: bool) -> Undecided:
        """What stays undecided around the cells `near`, once counting has proved those in `certain`."""

        def reduced(clue: Clue) -> Clue:
            cells, mines = clue
            return cells.difference(certain), mines - sum(certain.get(cell, False) for cell in cells)

        def is_proved_mine(cell: int) -> bool:
            return certain.get(cell, False) if self._undecided[cell] else bool(self._layout[cell])

        numbers = self.linked({number for cell in near for number in self.numbers_at.get(cell, ())})
        total = None
        if with_total and self.undecided_cells - len(certain) <= MOST_CELLS:
            numbers = iter(self.clues)
            total = reduced((frozenset([*self.numbers_at, *self.interior()]), self.undecided_mines))
        return Undecided(
            self.grid, [reduced(self.clues[number]) for number in numbers], is_proved_mine, total
        )

    def _square(self, centre: Cell, reach: int) -> list[int]:
        """The cells at most `reach` rows and columns away. Those of rows off the board do no harm."""
        row, column = centre
        first, stop = max(column - reach, 0), min(column + reach + 1, self.grid.width)
        cells: list[int] = []
        for near in range(row - reach, row + reach + 1):
            start = near * self.grid.stride
            cells += range(start + first, start + stop)
        return cells

    def _add_clues(self, numbers: Iterable[int]) -> list[int]:
        """Make the clues of newly opened numbers, and return those that have one."""
        undecided, steps, added = self._undecided, self.grid.steps, []
        for number in numbers:
            if cells := [number + step for step in steps if undecided[number + step]]:
                # What the number shows, less the mines that are known.
                self.clues[number] = frozenset(cells), sum(map(self._layout.__getitem__, cells))
                for cell in cells:
                    self.numbers_at.setdefault(cell, []).append(number)
                added.append(number)
        self.changed.update(added)
        return added

    def _propagate(self, numbers: list[int]) -> None:
        """Apply the one-number rule to these numbers, and to each that it changes in turn."""
        while numbers:
            if clue := self.clues.get(numbers.pop()):
                cells, need = clue
                if decides_alone(need, len(cells)):
                    for cell in cells:
                        numbers += self._decide(cell)

    def _decide(self, cell: int) -> list[int]:
        """Record a cell as proved, and return the numbers that this changes."""
        self._undecided[cell] = 0
        self.undecided_cells -= 1
        if self._layout[cell]:
            self.undecided_mines -= 1
        else:
            self.safe.add(cell)
        return self._remove_from_clues(cell)

    def _remove_from_clues(self, cell: int) -> list[int]:
        """Take a cell that is no longer undecided out of its clues, and return their numbers."""
        numbers = self.numbers_at.pop(cell, [])
        for number in numbers:
            cells, need = self.clues[number]
            if len(cells) == 1:
                del self.clues[number]
            else:
                self.clues[number] = cells - {cell}, need - self._layout[cell]
        self.changed.update(numbers)
        return numbers


def _byte_per_cell(grid: Grid, bits: int) -> bytearray:
    """A set as a byte for each cell. Reading one is quick, where a bit of a huge integer is not."""
    # Steps off the top or the bottom of the board both land in the zeros at the end.
    digits = f"{bits:0{(grid.height + 2) * grid.stride}b}"[::-1]
    return bytearray(digits.encode().translate(_FROM_DIGITS))
