"""Measure what the generator's limits rest on: `python -m scripts.measure_generation uniform|grades`."""

import sys
from itertools import product

from benchmarks.timing import print_table
from sweeper_tui.engine.grid import Grid
from sweeper_tui.engine.placement import room_for_mines
from sweeper_tui.engine.seeded_random import SeededRandom
from sweeper_tui.engine.spec import Cell, Spec
from sweeper_tui.records import Grade
from sweeper_tui.solver.counting.count import WORK
from sweeper_tui.solver.generating.clearing import is_solvable
from sweeper_tui.solver.generating.generation import check_no_guess, is_uniform
from sweeper_tui.solver.generating.graded import DRAWS, GradedBuilder

# The ends of each band of `is_uniform`, then short and narrow boards.
SIZES = [(12, 12), (26, 23), (30, 20), (30, 30), (50, 50), (100, 100), (9, 9), (22, 11), (100, 8), (40, 4)]
SOLVABLE_BOARDS = 40
# The smallest, narrowest, sparsest and densest boards of each grade.
EXTREMES = {
    Grade.EASY: [(5, 3, 1), (5, 3, 6), (4, 4, 7), (250, 3, 337)],
    Grade.MEDIUM: [(6, 6, 6), (6, 6, 16), (12, 3, 6), (12, 3, 16), (9, 4, 16), (50, 50, 6)],
    Grade.HARD: [(7, 7, 8), (7, 7, 22), (10, 5, 8), (10, 5, 22), (50, 50, 8)],
    Grade.EVIL: [(8, 8, 10), (8, 8, 23), (49, 8, 10), (50, 8, 15), (50, 8, 144), (50, 50, 15)],
}


def draws_per_solvable_board(spec: Spec) -> float:
    grid = Grid(spec.width, spec.height)
    chance, room = SeededRandom(grid), room_for_mines(grid, grid.bit(spec.centre), spec.mines)
    draws = found = 0
    while found < SOLVABLE_BOARDS:
        draws += 1
        found += is_solvable(grid, chance.choose(room, spec.mines), room, WORK)
    return draws / found


def uniform() -> None:
    rows = []
    for width, height in SIZES:
        cells = width * height
        most = max(mines for mines in range(cells) if is_uniform(Spec(width, height, mines)))
        draws = [draws_per_solvable_board(Spec(width, height, mines)) for mines in (most, most + cells // 50)]
        rows.append([f"{width}x{height}/{most}", 100 * most / cells, *draws])
    header = ["densest uniform board", "percent", "draws", "at two points denser"]
    print_table("Mean draws for a solvable board", header, rows)


def draws_spent(spec: Spec, grade: Grade, start: Cell) -> int:
    grid = Grid(spec.width, spec.height)
    builder = GradedBuilder(grid, grade, SeededRandom(grid), often_solvable=is_uniform(spec))
    builder.layout(room_for_mines(grid, grid.bit(start), spec.mines), spec.mines)
    return DRAWS - builder.budget.left


def grades() -> None:
    rows = []
    for grade, sizes in EXTREMES.items():
        for spec in map(Spec._make, sizes):
            check_no_guess(spec, grade)
            # By symmetry, and because far from the edges one start is like another.
            starts = product(range(min(4, spec.centre[0] + 1)), range(min(4, spec.centre[1] + 1)))
            spent = [draws_spent(spec, grade, start) for start in [*starts, spec.centre]]
            rows.append([grade, "{}x{}/{}".format(*spec), sum(spent) // len(spent), max(spent)])
    print_table(f"Draws for a graded board, of {DRAWS:,} allowed", ["grade", "board", "mean", "most"], rows)


if __name__ == "__main__":
    for name in sys.argv[1:] or ("uniform", "grades"):
        {"uniform": uniform, "grades": grades}[name]()
