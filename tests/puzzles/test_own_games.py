"""Puzzles from the player's own games, and when they come back."""

import pytest

from sweeper_tui.session.learning.schedule import DAY_MS
from sweeper_tui.solver.patterns.catalogue import Pattern
from tests.puzzles.solver_at_keys import fail, learn, solve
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
    return learn(player, "From your games")


def test_a_loss_comes_back_cut_down_and_turned_differently_each_time(loser):
    seen = set()
    for _ in range(4):
        assert "You lost a game when" in own(loser).text
        puzzle = loser.screen.exercise.puzzle
        assert puzzle.pattern is Pattern.ONE_TWO_ONE
        assert max(loser.screen.game.spec[:2]) < 12
        seen.add(tuple(puzzle.rows()))
        assert "back in 1 minute" in fail(loser).text
        loser.wait(60)
    assert len(seen) == 4


def test_the_gaps_grow_until_it_is_solved_quickly(loser):
    for gap, seconds in ("10 minutes", 600), ("1 day", DAY), ("3 days", 3 * DAY), ("7 days", 7 * DAY):
        assert f"back in {gap}" in solve(own(loser), seconds=30).text
        assert f"comes back in {gap}" in loser.press("enter").prose
        assert "That is all for now." in loser.wait(seconds - 1).press("enter").prose
        assert "1 due" in learn(loser.wait(1), "Progress").press("esc").text
    assert "learned" in solve(own(loser), seconds=2).text
    assert "No puzzles now." in own(loser.wait(400 * DAY)).prose


def test_quick_answers_count_only_after_a_day_and_a_failure_starts_again(loser):
    for answer, back in (solve, "10 minutes"), (solve, "1 day"), (fail, "1 minute"), (solve, "10 minutes"):
        assert f"back in {back}" in answer(own(loser.wait(DAY))).text


def test_a_needless_guess_that_survived_comes_back_too(launch):
    player = launch(name="Ann").play(WALL).open("G12").wait(1).open("A1").wait(1).lose().wait(1)
    assert "You guessed when" in own(player).text


def test_forced_guesses_and_other_players_games_give_none(loser, launch):
    loser.quit()
    player = launch(name="Bob").play(COIN_FLIP).open("C1", "A1").wait(1)
    assert "No puzzles now." in own(player).prose


def test_a_puzzle_goes_with_its_game(loser):
    fail(own(loser)).wait(60)
    loser.stack.menu()
    loser.stack.history()
    assert "No puzzles now." in own(loser.send().press("x", "y")).prose
    assert "due" not in loser.press("esc").text
