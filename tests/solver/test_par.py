"""The fewest clicks: against a breadth-first search, and played out on the engine."""

import random

import pytest

from sweeper_tui import Game, Status
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.measures.zini import zini
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action, Move
from sweeper_tui.engine.placement import place_mines
from sweeper_tui.engine.spec import LEVELS, Spec
from sweeper_tui.solver.clicks.par import fewest_clicks
from tests.solver.plain_par import plain_par


def cells_of(spec):
    return [(row, column) for row in range(spec.height) for column in range(spec.width)]


def breadth_first(game):
    """The fewest clicks, by trying every move on the engine but those that flag a safe cell or lose."""
    moves = [
        Move(action, *cell)
        for cell in cells_of(game.spec)
        for action in (
            [Action.FLAG] if game.field.is_mine(cell) else [Action.OPEN, Action.CHORD, Action.UNFLAG]
        )
    ]
    layer, seen, clicks = [game.fork()], set(), 0
    while True:
        clicks += 1
        following = []
        for position in layer:
            for move in moves:
                changed = position.apply(move).changed
                if position.status is Status.WON:
                    return clicks
                key = (*position.opened, *position.flags)
                if changed and not position.over and key not in seen:
                    seen.add(key)
                    following.append(position.fork())
                position.undo()
        layer = following


def after_random_moves(field, count, chooser):
    """A game with some safe cells open and some flags, right and wrong, which can cut an opening short."""
    game = Game.on(field)
    for cell in chooser.sample(cells_of(field.spec), count):
        if field.is_mine(cell) or chooser.random() < 0.3:
            game.flag(cell)
        elif not game.is_open(cell):
            game.reveal(cell)
        if game.over:
            game.undo()
    return game


def assert_wins(game, par):
    played = game.fork()
    assert all(played.apply(move).changed for move in par.moves)
    assert played.status is Status.WON
    assert len(played.moves) == par.clicks


def test_a_chain_of_chords_shares_a_flag():
    par = fewest_clicks(Minefield.parse("...\n.*.\n..."))
    assert (par.clicks, par.proved) == (5, True)
    assert [move.action for move in par.moves].count(Action.FLAG) == 1


@pytest.mark.parametrize("moves_made", [0, 2, 4])
def test_tiny_boards_agree_with_a_breadth_first_search(moves_made):
    chooser, chorded = random.Random(moves_made), 0
    for _ in range(40):
        spec = Spec(chooser.randint(3, 5), 3, chooser.randint(1, 3))
        field = Minefield.from_cells(spec.width, spec.height, chooser.sample(cells_of(spec), spec.mines))
        game = after_random_moves(field, moves_made, chooser)
        par = fewest_clicks(game)
        assert (par.clicks, par.proved) == (breadth_first(game), True), f"{field}\n\n{game}"
        assert_wins(game, par)
        chorded += any(move.action is Action.CHORD for move in par.moves)
    assert chorded >= 5


@pytest.mark.parametrize("spec", [LEVELS["beginner"], Spec(7, 12, 18), Spec(6, 6, 14)], ids=str)
def test_larger_boards_agree_with_a_plain_search(spec):
    for seed in range(15):
        field = place_mines(spec, spec.centre, seed)
        par = fewest_clicks(field, exact=True)
        assert (par.clicks, par.proved) == (plain_par(field), True), field


@pytest.mark.parametrize(("level", "boards"), [("beginner", 60), ("intermediate", 15), ("expert", 4)])
def test_every_plan_wins_in_just_that_many_clicks(level, boards):
    spec, chooser = LEVELS[level], random.Random(1)
    for seed in range(boards):
        field = place_mines(spec, spec.centre, seed)
        par = fewest_clicks(field)
        assert_wins(Game.on(field), par)
        assert par.clicks <= zini(field)
        assert par.proved or level != "beginner"
        game = after_random_moves(field, spec.mines, chooser)
        assert_wins(game, fewest_clicks(game))


def test_each_move_of_a_proved_route_leaves_one_click_fewer():
    spec = LEVELS["intermediate"]
    game = Game.on(place_mines(spec, spec.centre, 3))
    par = fewest_clicks(game, exact=True)
    assert par.proved
    for made, move in enumerate(par.moves, 1):
        game.apply(move)
        assert fewest_clicks(game, exact=True).clicks == par.clicks - made


def test_the_game_is_left_as_it_was():
    game = Game(*LEVELS["beginner"], seed=1)
    game.reveal((4, 4))
    before = str(game), list(game.moves)
    fewest_clicks(game)
    assert (str(game), game.moves) == before


def test_what_has_no_par_is_refused():
    with pytest.raises(InputError, match="up to 2,500 cells, and this one has 2,550"):
        fewest_clicks(Minefield.from_cells(51, 50, [(0, 0)]))
    with pytest.raises(InputError, match="no mines yet"):
        fewest_clicks(Game(9, 9, 10))
    with pytest.raises(InputError, match="lost"):
        fewest_clicks(Game.on(Minefield.parse("*.\n.."), [Move(Action.OPEN, 0, 0)]))
