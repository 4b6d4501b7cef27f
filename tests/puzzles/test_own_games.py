"""Puzzles from the player's own games, and when they come back."""

import re

import pytest

from sweeper_tui.records import DAY_MS
from sweeper_tui.session.learning.reviews import due_count
from sweeper_tui.solver.patterns.catalogue import Pattern
from tests.puzzles.solver_at_keys import give_up, opened, solve
from tests.screens.boards import COIN_FLIP

DAY = DAY_MS / 1000

# Opening G12 leaves a wall under row C that has a 1-2-1 at D3. The mine at F2 spoils its symmetry.
WALL = """
..*.......*.
.....*......
.*.*.*..*..*
............
............
.*..........
............
"""


@pytest.fixture
def loser(launch):
    player = launch(name="Ann", glyphs="ascii")
    player.play(WALL).open("G12").wait(1).open("C4").wait(1)
    return player


def own(player):
    return opened(player, "own_puzzles")


def test_a_loss_comes_back_as_it_was_and_then_turned_differently_each_time(loser):
    seen = []
    for _ in range(4):
        assert "You lost a game here." in own(loser).text
        puzzle = loser.screen.exercise.puzzle
        assert puzzle.pattern is Pattern.ONE_TWO_ONE
        assert max(loser.screen.game.spec[:2]) < 12
        seen.append("/".join(puzzle.rows()))
        assert "back in 1 minute" in give_up(loser).text
        loser.wait(60)
    assert "2121111/" in seen[0]
    assert len(set(seen)) == 4


def test_after_the_answer_comes_the_real_game_at_that_move(loser):
    solve(own(loser)).press("enter")
    assert re.search(r"Your game: you opened C4, a mine. C[35] could be proved safe.", loser.prose)
    assert loser.screen.game.spec == (12, 7, 9)
    assert "Your game" not in loser.press("r").text
    assert "1 of 1 at the first try" in loser.press("q", "enter").text


def test_the_gaps_grow_until_it_is_solved_quickly(loser):
    for gap, seconds in ("10 minutes", 600), ("1 day", DAY), ("3 days", 3 * DAY), ("7 days", 7 * DAY):
        assert f"back in {gap}" in solve(own(loser), seconds=30).text
        assert f"comes back in {gap}" in loser.press("n").prose
        assert due_count(loser.wait(seconds - 1).player_context) == 0
        assert due_count(loser.wait(1).player_context) == 1
    assert "learned" in solve(own(loser), seconds=2).text
    assert "No puzzles now." in own(loser.wait(400 * DAY)).prose


def test_quick_answers_count_only_after_a_day_and_a_miss_or_a_hint_starts_again(loser):
    def hinted(player):
        return solve(player.press("i"))

    for answer, back in [
        (solve, "10 minutes"),
        (solve, "1 day"),
        (give_up, "1 minute"),
        (solve, "10 minutes"),
        (hinted, "1 minute"),
    ]:
        assert f"back in {back}" in answer(own(loser.wait(DAY))).text


def test_a_new_puzzle_is_due_once_its_game_has_been_searched(loser):
    own(loser)
    assert due_count(loser.player_context) == 1


def test_forced_guesses_and_other_players_games_give_none(loser, launch):
    loser.quit()
    player = launch(name="Bob").play(COIN_FLIP).open("C1", "A1").wait(1)
    assert "No puzzles now." in own(player).prose


def test_a_puzzle_goes_with_its_game(loser):
    give_up(own(loser)).wait(60)
    assert "No puzzles now." in own(opened(loser, "history").press("x", "y")).prose
    assert due_count(loser.player_context) == 0
