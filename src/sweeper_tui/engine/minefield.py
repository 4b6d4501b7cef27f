"""Where the mines are."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.rows import as_hex_digits, columns, widen
from sweeper_tui.engine.spec import Cell, Spec, check_size
from sweeper_tui.engine.text_grid import read_grid

_TO_TEXT = str.maketrans("01", ".*")
_FROM_TEXT = str.maketrans(".*", "01")


class Minefield:
    """A fixed layout of mines. `rows` has one integer per row, in which bit c is a mine in column c."""

    def __init__(self, width: int, rows: Sequence[int]) -> None:
        self.width = width
        self.height = len(rows)
        self.rows = tuple(rows)

    @classmethod
    def parse(cls, text: str) -> "Minefield":
        """Read rows of `*` for a mine and `.` for a safe cell."""
        lines = read_grid(text, ".*")
        return cls.from_digits(len(lines[0]), "".join(lines).translate(_FROM_TEXT))

    @classmethod
    def from_digits(cls, width: int, digits: str) -> "Minefield":
        """From every cell in reading order, as 1 for a mine and 0 otherwise."""
        field = cls(width, [int(row[::-1], 2) for row in _split(digits, width)])
        field.spec.checked()
        return field

    @classmethod
    def from_cells(cls, width: int, height: int, mines: Iterable[Cell]) -> "Minefield":
        check_size(width, height)
        rows = [0] * height
        for row, column in mines:
            if not (0 <= row < height and 0 <= column < width):
                raise InputError("A mine lies off the board.")
            if rows[row] >> column & 1:
                raise InputError("Two mines lie on the same cell.")
            rows[row] |= 1 << column
        field = cls(width, rows)
        field.spec.checked()
        return field

    @cached_property
    def spec(self) -> Spec:
        return Spec(self.width, self.height, sum(map(int.bit_count, self.rows)))

    @cached_property
    def zeros(self) -> tuple[int, ...]:
        """For each row, the safe cells that touch no mine."""
        whole_row = (1 << self.width) - 1
        padded = (0, *self.rows, 0)
        return tuple(
            whole_row & ~widen(padded[row] | padded[row + 1] | padded[row + 2]) for row in range(self.height)
        )

    def is_mine(self, cell: Cell) -> bool:
        return self.spec.contains(cell) and bool(self.rows[cell[0]] >> cell[1] & 1)

    def mine_cells(self) -> Iterator[Cell]:
        return ((row, column) for row, bits in enumerate(self.rows) for column in columns(bits))

    def numbers(self, row: int) -> int:
        """The mines in each cell's 3×3 block, as one hexadecimal digit per cell."""
        stacked = sum(map(as_hex_digits, self.rows[max(row - 1, 0) : row + 2]))
        return (stacked + (stacked << 4) + (stacked >> 4)) & ((1 << 4 * self.width) - 1)

    def digits(self) -> str:
        """Every cell in reading order, as 1 for a mine and 0 otherwise."""
        return "".join(f"{bits:0{self.width}b}"[::-1] for bits in self.rows)

    def transposed(self) -> "Minefield":
        """The layout with its rows as columns."""
        digits, width = self.digits(), self.width
        return Minefield(self.height, [int(digits[column::width][::-1], 2) for column in range(width)])

    def __str__(self) -> str:
        return "\n".join(_split(self.digits().translate(_TO_TEXT), self.width))

    def __repr__(self) -> str:
        return f"<Minefield {self.width}x{self.height}, {self.spec.mines} mines>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Minefield) and (self.width, self.rows) == (other.width, other.rows)

    def __hash__(self) -> int:
        return hash((self.width, self.rows))


def _split(cells: str, width: int) -> list[str]:
    return [cells[start : start + width] for start in range(0, len(cells), width)]
