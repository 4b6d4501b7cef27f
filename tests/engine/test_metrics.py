"""3BV, ZiNi and the other figures."""

import random

import pytest

from sweeper_tui import Game
from sweeper_tui.engine.grid import Grid
from sweeper_tui.engine.groups import count_groups, find_groups
from sweeper_tui.engine.measures.metrics import (
    Figures,
    bbbv_per_second,
    efficiency,
    figures,
    islands,
    openings,
)
from sweeper_tui.engine.measures.zini import MAX_CELLS, zini
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action, Move
from tests.engine.model import Model, groups, random_field, random_move

TWO_OPENINGS = Minefield.parse("..*..\n.....\n..*..")


def test_the_figures_of_a_game_count_refused_clicks_too():
    moves = [
        Move(Action.FLAG, 0, 2),
        Move(Action.OPEN, 0, 0),
        Move(Action.OPEN, -1, -1, 300),
        Move(Action.CHORD, 1, 1, 500),
        Move(Action.QUESTION, 2, 2, 600),
        Move(Action.FLAG, 2, 2, 700),
        Move(Action.CHORD, 1, 1, 900),
        Move(Action.OPEN, 1, 4, 1500),
    ]
    result = figures(Game.on(TWO_OPENINGS, moves))
    assert result == Figures(won=True, time_ms=1500, bbbv=3, bbbv_solved=3, left=3, right=3, double=2)
    assert (result.clicks, bbbv_per_second(3, 1500), efficiency(3, 8)) == (8, 2.0, 0.375)
    assert (openings(TWO_OPENINGS), islands(TWO_OPENINGS), zini(TWO_OPENINGS)) == (2, 1, 3)


def test_nothing_is_divided_by_zero():
    assert figures(Game(9, 9, 10)) == (False, 0, 0, 0, 0, 0, 0)
    assert bbbv_per_second(1, 0) == efficiency(0, 0) == 0


def test_an_opening_is_solved_only_when_all_its_zeros_are_open():
    game = Game.on(TWO_OPENINGS, [Move(Action.FLAG, 2, 0), Move(Action.OPEN, 0, 0)])
    assert figures(game)[2:4] == (3, 0)
    game.unflag((2, 0))
    game.reveal((2, 0))
    assert figures(game)[2:4] == (3, 1)


@pytest.mark.parametrize("seed", range(4))
def test_figures_match_the_model(seed):
    rng = random.Random(seed)
    for _ in range(60):
        field = random_field(rng, 24)
        game, model = Game.on(field), Model(field)
        for _ in range(rng.randrange(60)):
            move = random_move(rng, field)
            game.apply(move)
            model.apply(move)
        assert figures(game)[2:4] == (model.bbbv(), model.bbbv_solved())
        assert (openings(field), islands(field)) == (len(groups(model.zeros)), len(groups(model.isolated)))


@pytest.mark.parametrize("seed", range(4))
def test_zini_matches_the_model(seed):
    rng = random.Random(seed)
    for _ in range(50):
        field = random_field(rng)
        assert zini(field) == Model(field).zini()


def test_zini_stops_at_its_size_limit():
    rows = MAX_CELLS // 1000
    assert zini(Minefield.from_cells(1000, rows, [(0, 0)])) == 1
    assert zini(Minefield.from_cells(1000, rows + 1, [(0, 0)])) is None


@pytest.mark.parametrize("share", [0.1, 0.3, 0.4, 0.45, 0.6, 1])
@pytest.mark.parametrize(("width", "height"), [(2, 300), (300, 2), (7, 5), (130, 110)])
def test_groups_match_the_model(width, height, share):
    rng, grid = random.Random(1), Grid(width, height)
    cells = {(row, column) for row in range(height) for column in range(width) if rng.random() < share}
    expected = sorted(map(sorted, groups(cells)))
    assert count_groups(grid, grid.bits(cells)) == len(expected)
    assert expected == sorted(
        [(row, column) for row, start, stop in runs for column in range(start, stop)]
        for runs in find_groups(grid.to_rows(grid.bits(cells)))
    )


def test_rings_inside_rings_are_separate_groups():
    grid = Grid(201, 201)
    every_cell = grid.cells(grid.board)
    rings = [(row, column) for row, column in every_cell if max(abs(row - 100), abs(column - 100)) % 20 == 0]
    assert count_groups(grid, grid.bits(rings)) == 6
