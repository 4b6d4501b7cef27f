"""What a player knows as a game goes on. Keeping it costs by the cells opened, not by the board's size.

Cells are `Grid` indices here.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import compress, count

from sweeper_tui.engine.grid import Grid, indices
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.rows import columns, runs, widen
from sweeper_tui.solver.counting.components import Clue
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import by_one_number

_FROM_DIGITS = bytes.maketrans(b"01", b"\0\1")


class Knowledge:
    """All that follows from single numbers, and from the harder deductions that it is told to `learn`."""

    def __init__(self, field: Minefield, opened: Sequence[int]) -> None:
        self.grid = grid = Grid(field.width, field.height)
        layout = grid.from_rows(field.rows)
        position = Position.showing(grid, layout, grid.from_rows(opened))
        safe, mines = by_one_number(position)
        doubtful = position.hidden ^ safe ^ mines
        self._layout = _byte_per_cell(grid, layout)
        self._doubtful = _byte_per_cell(grid, doubtful)

        self.doubtful_cells = doubtful.bit_count()
        self.doubtful_mines = position.mines - mines.bit_count()
        self.safe = set(indices(safe))
        """The hidden cells that are known to be safe."""
        self.clues: dict[int, Clue] = {}
        """What each number says about the cells in doubt, if it touches any."""
        self.numbers_at: dict[int, list[int]] = {}
        """The numbers beside each cell in doubt that has any."""
        self.changed: set[int] = set()
        """The numbers whose clues have changed since this was last emptied."""
        self._read(indices(grid.spread(doubtful) & position.opened))

    def is_doubtful(self, cell: int) -> bool:
        return bool(self._doubtful[cell])

    def interior(self) -> list[int]:
        """The cells in doubt that touch no number."""
        return [cell for cell in compress(count(), self._doubtful) if cell not in self.numbers_at]

    def see(self, changed: Mapping[int, int], opened: Sequence[int]) -> None:
        """Take in the safe cells that a move `changed`. `opened` has them already."""
        grid, doubtful = self.grid, self._doubtful
        whole_row = (1 << grid.width) - 1
        numbers: list[int] = []
        news: list[int] = []
        for row, bits in changed.items():
            start = row * grid.stride
            for first, stop in runs(bits):
                cells = range(start + first, start + stop)
                self.safe.difference_update(cells)
                news += filter(self.numbers_at.__contains__, cells)
                self.doubtful_cells -= doubtful.count(1, cells.start, cells.stop)
                doubtful[cells.start : cells.stop] = bytes(len(cells))
            open_above_and_below = opened[max(row - 1, 0)] & opened[min(row + 1, grid.height - 1)]
            beside_hidden = widen(whole_row ^ opened[row] & open_above_and_below)
            numbers += [start + column for column in columns(bits & beside_hidden)]
        decided = [number for cell in news for number in self._strike(cell)]
        self._follow(decided + self._read(numbers))

    def learn(self, cells: Iterable[int]) -> None:
        """Settle cells that have been proved, with all that then follows from single numbers."""
        self._follow([number for cell in cells if self._doubtful[cell] for number in self._settle(cell)])

    def linked(self, numbers: Collection[int]) -> Iterator[int]:
        """The numbers, then those that share a cell in doubt with them, and so on outwards."""
        queue, reached = list(numbers), set(numbers)
        for number in queue:
            yield number
            for cell in sorted(self.clues[number][0]):
                for other in self.numbers_at[cell]:
                    if other not in reached:
                        reached.add(other)
                        queue.append(other)

    def _read(self, numbers: Iterable[int]) -> list[int]:
        """Make the clues of newly opened numbers, and return those that have one."""
        doubtful, steps, read = self._doubtful, self.grid.steps, []
        for number in numbers:
            if cells := [number + step for step in steps if doubtful[number + step]]:
                # What the number shows, less the mines that are known.
                self.clues[number] = frozenset(cells), sum(map(self._layout.__getitem__, cells))
                for cell in cells:
                    self.numbers_at.setdefault(cell, []).append(number)
                read.append(number)
        self.changed.update(read)
        return read

    def _follow(self, numbers: list[int]) -> None:
        while numbers:
            if clue := self.clues.get(numbers.pop()):
                cells, mines = clue
                if mines in (0, len(cells)):
                    for cell in cells:
                        numbers += self._settle(cell)

    def _settle(self, cell: int) -> list[int]:
        self._doubtful[cell] = 0
        self.doubtful_cells -= 1
        if self._layout[cell]:
            self.doubtful_mines -= 1
        else:
            self.safe.add(cell)
        return self._strike(cell)

    def _strike(self, cell: int) -> list[int]:
        """Take a cell that is no longer in doubt out of its clues, and return their numbers."""
        numbers = self.numbers_at.pop(cell, [])
        for number in numbers:
            cells, mines = self.clues[number]
            if len(cells) == 1:
                del self.clues[number]
            else:
                self.clues[number] = cells - {cell}, mines - self._layout[cell]
        self.changed.update(numbers)
        return numbers


def _byte_per_cell(grid: Grid, bits: int) -> bytearray:
    # Steps off the top or the bottom of the board both land in the zeros at the end.
    digits = f"{bits:0{(grid.height + 2) * grid.stride}b}"[::-1]
    return bytearray(digits.encode().translate(_FROM_DIGITS))
