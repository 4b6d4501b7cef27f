"""Bitboards: a set of cells as one integer, so that a few shifts apply a rule to the whole board.

Cell (row, column) is bit `row * stride + column`. The stride is one more than the width: the spare
bit after each row catches whatever a sideways shift pushes over the edge.
"""

from collections.abc import Iterable, Iterator, Sequence

from sweeper_tui.engine.spec import Cell

# Shifting a long integer copies it. Past these sizes, one pass over bytes or text is cheaper.
_FEW_ROWS = 32
_FEW_CELLS = 16


class Grid:
    """The geometry of one board size. An `index` is a cell's bit number, and `bits` are a set of cells."""

    __slots__ = ("board", "height", "steps", "stride", "width")

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.stride = stride = width + 1
        self.board = self.from_rows([(1 << width) - 1] * height)
        """Every cell."""
        self.steps = (-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1)
        """What to add to an index to reach each neighbour, or a place off the board."""

    def index(self, cell: Cell) -> int:
        return cell[0] * self.stride + cell[1]

    def cell(self, index: int) -> Cell:
        return divmod(index, self.stride)

    def bit(self, cell: Cell) -> int:
        """The set of just this cell."""
        return 1 << (cell[0] * self.stride + cell[1])

    def bits(self, cells: Iterable[Cell]) -> int:
        """The set of these cells."""
        rows = [0] * self.height
        for row, column in cells:
            rows[row] |= 1 << column
        return self.from_rows(rows)

    def cells(self, bits: int) -> list[Cell]:
        """The cells of a set, in reading order."""
        stride = self.stride
        return [divmod(index, stride) for index in indices(bits)]

    def spread(self, bits: int) -> int:
        """The cells and all their neighbours."""
        bits |= bits << 1 | bits >> 1
        return (bits | bits << self.stride | bits >> self.stride) & self.board

    def from_rows(self, rows: Sequence[int]) -> int:
        """Join one integer per row, as `GameEngine` and `Minefield` keep them, into one set."""
        stride = self.stride
        if len(rows) > _FEW_ROWS:
            # Eight rows fill a whole number of bytes.
            eights = (self.from_rows(rows[top : top + 8]) for top in range(0, len(rows), 8))
            return int.from_bytes(b"".join(bits.to_bytes(stride, "little") for bits in eights), "little")
        bits = 0
        for row in reversed(rows):
            bits = bits << stride | row
        return bits

    def to_rows(self, bits: int) -> list[int]:
        """The opposite of `from_rows`."""
        stride, height, whole_row = self.stride, self.height, (1 << self.width) - 1
        if height <= _FEW_ROWS:
            return [bits >> start & whole_row for start in range(0, height * stride, stride)]
        data = bits.to_bytes(height * stride // 8 + 1, "little")
        return [
            int.from_bytes(data[start // 8 : (start + stride) // 8 + 1], "little") >> start % 8 & whole_row
            for start in range(0, height * stride, stride)
        ]


def indices(bits: int) -> Iterator[int]:
    """The numbers of the set bits, lowest first."""
    if bits.bit_count() <= _FEW_CELLS:
        while bits:
            bit = bits & -bits
            yield bit.bit_length() - 1
            bits ^= bit
        return
    digits = f"{bits:b}"[::-1]
    index = digits.find("1")
    while index >= 0:
        yield index
        index = digits.find("1", index + 1)


def lowest(bits: int) -> int:
    """The set of just the first cell in reading order."""
    return bits & -bits
