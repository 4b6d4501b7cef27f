import random

from sweeper_tui.solver.logic.position import Position
from sweeper_tui.training.puzzles.refuting import layout_with_mine
from tests.solver.brute_force import all_layouts, hidden_cells, small_position


def test_a_cell_gets_a_layout_with_a_mine_on_it_unless_there_is_none():
    rng = random.Random(13)
    for _ in range(80):
        rows, mines = small_position(rng, most_hidden=11)
        layouts = all_layouts(rows, mines)
        for cell in hidden_cells(rows):
            shown = layout_with_mine(Position.from_rows(rows, mines), cell)
            possible = [layout for layout in layouts if cell in layout]
            assert frozenset(shown) in possible if possible else shown is None
