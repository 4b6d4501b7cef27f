"""The moves that follow from single numbers: all of them, no others, and none from an unproved flag."""

import random

from sweeper_tui import Game, Status, analyse, generate
from sweeper_tui.engine.moves import Action, Move
from sweeper_tui.engine.spec import Spec
from sweeper_tui.solver.obvious import obvious_moves
from tests.solver.brute_force import scattered_game
from tests.solver.games import drawn
from tests.solver.plain_logic import assuming, hidden, visible_clues


def flagged(game):
    return {cell for cell in hidden(game) if game.flags[cell[0]] >> cell[1] & 1}


def by_single_numbers(game):
    clues = visible_clues(game)
    mines = flagged(game).intersection(analyse(game).mines)
    mines |= {cell for cells, count in clues if count == len(cells) for cell in cells}
    safe = set()
    while True:
        left = assuming(assuming(clues, mines, True), safe, False)
        if not (useful := [(cells, count) for cells, count in left if cells and count in (0, len(cells))]):
            return safe, mines
        for cells, count in useful:
            (mines if count else safe).update(cells)


def test_every_move_is_proved_and_none_is_left_whatever_the_flags():
    rng = random.Random(1)
    actions = set()
    for _ in range(60):
        game = scattered_game(rng, Spec(rng.randint(2, 9), rng.randint(5, 8), rng.randint(3, 9)), 3)
        for cell in rng.sample(sorted(hidden(game)), len(hidden(game)) // rng.randint(3, 20)):
            game.flag(cell)
        before = str(game), len(game.moves)
        moves = list(obvious_moves(game))
        assert (str(game), len(game.moves)) == before
        for move in moves:
            safe, mines = by_single_numbers(game)
            assert move.cell in (mines if move.action is Action.FLAG else safe)
            assert game.apply(move).changed
            actions.add(move.action)
        safe, mines = by_single_numbers(game)
        assert game.status is Status.WON or (not safe and mines <= flagged(game))
        assert list(obvious_moves(game)) == []
    assert actions == {Action.OPEN, Action.UNFLAG, Action.FLAG}


def test_a_right_flag_that_nothing_proves_is_not_trusted():
    assert list(obvious_moves(drawn("F.* o.. ..."))) == []


def test_it_stops_at_a_pattern_and_goes_on_from_the_flag_that_the_player_worked_out():
    game = drawn("*.* ooo ooo")
    assert list(obvious_moves(game)) == []
    game.flag((0, 0))
    assert list(obvious_moves(game)) == [Move(Action.OPEN, 0, 1)]


def test_there_are_none_before_the_first_click_or_after_the_last():
    assert list(obvious_moves(Game(9, 9, 10))) == []
    game = drawn("*o. ... ..*")
    game.reveal((0, 0))
    assert list(obvious_moves(game)) == []


def test_a_large_board_is_swept_without_a_mistake():
    game = Game.on(generate(150, 150, 2700, seed=1))
    game.reveal(game.spec.centre)
    assert all(game.apply(move).changed for move in obvious_moves(game))
    assert not game.exploded
    assert game.safe_left < 300
