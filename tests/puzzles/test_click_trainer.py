"""The click trainer: its positions, and playing them."""

import re
from random import Random

import pytest

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.game import Status
from sweeper_tui.engine.moves import Action
from sweeper_tui.session.learning.progress import CLICKS, Progress
from sweeper_tui.training.puzzles.clicks import LEVELS, click_puzzle
from tests.puzzles.independent import cells_of, safe_cells
from tests.puzzles.solver_at_keys import opened, right_cells, wrong_cells


def play(player, moves):
    for move in moves:
        (player.flag if move.action is Action.FLAG else player.open)(cell_name(move.cell))
    return player.wait(1)


def best(player):
    return player.screen.exercise.puzzle.best


def one_by_one(player):
    for cell in right_cells(player):
        if not player.screen.game.is_open(cell):
            player.open(cell_name(cell))
    return player


def results(player):
    return [answer.solved for answer in Progress(player.player_context).drill_answers(CLICKS, 10)]


@pytest.fixture
def trainee(player):
    return opened(player, "click_trainer")


@pytest.mark.parametrize("level", LEVELS)
def test_all_of_a_position_can_be_proved_and_its_best_way_wins_and_saves_clicks(level):
    roll = Random(5).random
    for _ in range(3):
        puzzle = click_puzzle(level, roll)
        game = puzzle.start.fork()
        assert len(safe_cells(game.visible_rows())) == game.safe_left
        assert all(game.apply(move).refusal is None for move in puzzle.best)
        assert game.status is Status.WON
        assert puzzle.par < puzzle.plain_clicks


def test_positions_grow_from_one_chord_to_chains_as_they_are_cleared_in_par(trainee):
    chords = []
    for _ in range(10):
        chords.append(sum(move.action is Action.CHORD for move in best(trainee)))
        assert "In par!" in play(trainee, best(trainee)).text
        trainee.press("enter")
    assert chords == [1, 1, 1, 1, 2, 2, 2, 2, 3, 3]
    assert "10 of 10" in trainee.text
    assert Progress(trainee.player_context).rating.attempts == 0


def test_undo_and_moves_that_do_nothing_cost_no_click(trainee):
    number = min(cells_of(trainee.screen.game.visible_rows(), "12"))
    assert "Clicks 1," in trainee.flag(cell_name(number), cell_name(right_cells(trainee)[0])).text
    assert "Clicks 0," in trainee.press("u", "u").text
    assert "In par!" in play(trainee, best(trainee)).text
    assert results(trainee) == [True]


def test_above_par_one_can_start_again_but_the_first_result_stands(trainee):
    assert f"It can be done in {len(best(trainee))}" in one_by_one(trainee).prose
    assert "Now it is in par!" in play(trainee.press("r"), best(trainee)).text
    assert results(trainee) == [False]


def test_a_mine_can_be_undone(trainee):
    assert "was a mine" in trainee.open(cell_name(wrong_cells(trainee)[0])).text
    assert "Now it is in par!" in play(trainee.press("u"), best(trainee)).text


def test_the_best_way_is_shown_click_by_click(trainee):
    moves = best(trainee)
    one_by_one(trainee)
    for number, move in enumerate(moves, 1):
        assert re.search(rf"Click {number}: \D+ {cell_name(move.cell)}\.", trainee.press("enter").prose)
    assert f"That is {len(moves)} clicks." in trainee.press("enter").prose
    assert "2/10" in trainee.press("enter").text


def test_following_the_hints_reaches_par_and_a_wasted_click_is_told(trainee):
    assert "Par can't be reached" in trainee.flag(cell_name(right_cells(trainee)[0])).press("i").prose
    trainee.press("u")
    for _ in best(trainee):
        verb, cell = re.search(
            r"(Flag|Open|Chord on) ([A-Z]\d+)\.", trainee.press("i", "i", "i").prose
        ).groups()
        (trainee.flag if verb == "Flag" else trainee.open)(cell)
    assert "In par!" in trainee.text
    assert results(trainee) == [False]
