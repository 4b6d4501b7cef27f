"""A game that is forked, copied or pickled goes on by itself, just as the original would."""

import copy
import pickle
import random

import pytest

from sweeper_tui import Game

WAYS = {
    "fork": Game.fork,
    "copy": copy.copy,
    "deepcopy": copy.deepcopy,
    "pickle": lambda game: pickle.loads(pickle.dumps(game)),
}


def started(seed, fair):
    game = Game(9, 9, 16, seed=seed, fair=fair)
    game.reveal((4, 4))
    game.flag(next(game.field.mine_cells()))
    return game


def play_at_random(game, seed):
    cells = [(row, column) for row in range(9) for column in range(9)]
    for cell in random.Random(seed).sample(cells, len(cells)):
        game.reveal(cell)
    return str(game), game.field, game.status


@pytest.mark.parametrize("fair", [False, True])
@pytest.mark.parametrize("way", WAYS)
def test_a_copy_plays_on_alike_and_leaves_the_original_alone(way, fair):
    for seed in range(15):
        game = started(seed, fair)
        before = str(game), game.field, len(game.moves)
        other = WAYS[way](game)
        assert (type(other), other.fair) == (Game, fair)
        ending = play_at_random(other, seed)
        assert (str(game), game.field, len(game.moves)) == before
        assert ending == play_at_random(game, seed) == play_at_random(started(seed, fair), seed)


@pytest.mark.parametrize("way", ["copy", "deepcopy", "pickle"])
def test_a_copy_can_undo_the_moves_from_before_it(way):
    game = started(1, fair=True)
    other = WAYS[way](game)
    other.undo()
    assert (other.mines_left, game.mines_left) == (16, 15)
