"""Sets of cells as integers, against sets of tuples."""

import random

import pytest

from sweeper_tui.engine.grid import Grid, indices, lowest
from sweeper_tui.engine.spec import Spec


@pytest.mark.parametrize(("width", "height"), [(2, 2), (2, 41), (7, 33), (30, 16), (41, 2), (50, 64)])
@pytest.mark.parametrize("count", [0, 1, 3, 40])
def test_a_set_of_bits_behaves_like_a_set_of_cells(width, height, count):
    grid, spec = Grid(width, height), Spec(width, height, 1)
    everywhere = [(row, column) for row in range(height) for column in range(width)]
    cells = sorted(random.Random(count).sample(everywhere, min(count, len(everywhere))))
    bits = grid.bits(cells)
    touching = {near for cell in cells for near in spec.neighbours(cell)}
    rows = [sum(1 << c for r, c in cells if r == row) for row in range(height)]

    assert grid.cells(grid.board) == everywhere
    assert grid.cells(bits) == cells
    assert bits == sum(map(grid.bit, cells))
    assert list(indices(bits)) == [grid.index(cell) for cell in cells]
    assert [grid.cell(index) for index in indices(bits)] == cells
    assert grid.cells(lowest(bits)) == cells[:1]
    assert set(grid.cells(grid.spread(bits))) == touching | set(cells)
    assert grid.to_rows(bits) == rows
    assert grid.from_rows(rows) == bits


def test_steps_lead_to_the_neighbours():
    grid = Grid(5, 4)
    assert [grid.cell(grid.index((2, 3)) + step) for step in grid.steps] == Spec(5, 4, 1).neighbours((2, 3))
