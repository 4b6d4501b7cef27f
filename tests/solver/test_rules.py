"""The whole-board rules and their arithmetic, against the same done a cell at a time."""

import random
from itertools import product

from sweeper_tui.engine.grid import Grid
from sweeper_tui.engine.spec import Spec
from sweeper_tui.solver.logic import planes
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import by_one_number, by_two_numbers
from tests.solver.brute_force import hidden_cells, scattered_game


def values(grid, numbers):
    return {cell: value for value, bits in planes.by_value(numbers, grid.board) for cell in grid.cells(bits)}


def test_planes_count_add_and_subtract():
    rng = random.Random(1)
    for _ in range(60):
        spec = Spec(rng.randint(1, 7), rng.randint(1, 7), 0)
        grid = Grid(spec.width, spec.height)
        dense, sparse = (
            (rng.getrandbits(64) | rng.getrandbits(64)) & grid.board,
            rng.getrandbits(64) & grid.board,
        )
        first, second = planes.count_around(grid, dense), planes.count_around(grid, sparse)
        one, other = values(grid, first), values(grid, second)
        difference, negative = planes.minus(first, second)
        differences, more = values(grid, difference), values(grid, planes.plus_one(first, sparse))
        for cell in grid.cells(grid.board):
            bit = grid.bit(cell)
            assert one[cell] == (grid.bits(spec.neighbours(cell)) & dense).bit_count()
            assert more[cell] == one[cell] + bool(sparse & bit)
            assert differences[cell] == (one[cell] - other[cell]) % 16
            assert bool(negative & bit) == (one[cell] < other[cell])
            assert bool(planes.equal(first, second, bit)) == (one[cell] == other[cell])


def slow_rules(game, pairs):
    rows = game.visible_rows()
    hidden, safe, mines = set(hidden_cells(rows)), set(), set()
    numbers = [
        (hidden.intersection(game.spec.neighbours((r, c))), int(symbol))
        for r, row in enumerate(rows)
        for c, symbol in enumerate(row)
        if symbol.isdigit()
    ]
    nothing = [(set(), 0)]
    compared = [*product(numbers, nothing), *product(nothing, numbers)]
    if pairs:
        compared += [(first, second) for first, second in product(numbers, numbers) if first[0] & second[0]]
    while True:
        before = len(safe) + len(mines)
        for (first, greater), (second, less) in compared:
            if greater - less == len(first - second - safe) - len((second - first) & mines):
                mines |= first - second - safe
                safe |= second - first - mines
        if len(safe) + len(mines) == before:
            return sorted(safe), sorted(mines)


def test_rules_prove_what_they_would_a_number_at_a_time():
    rng = random.Random(2)
    for _ in range(300):
        width, height = rng.randint(2, 9), rng.randint(2, 9)
        game = scattered_game(rng, Spec(width, height, width * height // 4), rng.randint(1, 20))
        position = Position.of(game)
        assert tuple(map(position.grid.cells, by_one_number(position))) == slow_rules(game, pairs=False)
        assert tuple(map(position.grid.cells, by_two_numbers(position))) == slow_rules(game, pairs=True)
