"""Finding cells near a place, without listing a huge board."""

from sweeper_tui.engine.grid import Grid
from sweeper_tui.engine.spec import Cell


def distance(one: Cell, other: Cell) -> int:
    """The square of the distance, which orders cells in the same way."""
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def king_moves(one: Cell, other: Cell) -> int:
    """The distance in steps to a neighbour, where a diagonal step counts as one (Chebyshev distance)."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def square_around(grid: Grid, centre: Cell, radius: int) -> int:
    """The cells at most `radius` rows and columns away."""
    row, column = centre
    span = (1 << min(column + radius + 1, grid.width)) - (1 << max(column - radius, 0))
    return grid.from_rows([span if abs(other - row) <= radius else 0 for other in range(grid.height)])


def nearest(grid: Grid, bits: int, centre: Cell) -> Cell:
    """The nearest cell of a set that isn't empty."""
    column = centre[1]
    candidates = []
    for row, cells in enumerate(grid.to_rows(bits)):
        if left := cells & (1 << column) - 1:
            candidates.append((row, left.bit_length() - 1))
        if right := cells >> column:
            candidates.append((row, column + (right & -right).bit_length() - 1))
    return min(candidates, key=lambda cell: distance(cell, centre))
