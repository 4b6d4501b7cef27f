"""The coach's screen."""

import pytest

from tests.coaching import import_games
from tests.storage.stock import database_in, finish


@pytest.fixture
def coached(player):
    import_games(player.folder)
    return player.choose("Learn").choose("Coach")


def test_habits_are_ranked_and_explained(coached):
    assert coached.selected.split()[1] == "1-1"
    assert "1-1 takes you 5.0 s longer than a plain move" in coached.prose
    assert "Clicks that do nothing cost you" in coached.press("down").prose
    assert "From the latest 12 games" in coached.prose


def test_one_key_drills_a_pattern(coached):
    assert coached.press("enter").screen.exercise.puzzle.pattern == "1-1"


def test_wasted_clicks_are_practised_in_a_game(coached):
    assert "Clicks that do nothing cost you" in coached.click("Wasted clicks").prose
    assert coached.click("Wasted clicks").screen.session.ranked


def test_the_game_to_practise_in_is_on_the_board_that_is_shown(coached):
    assert "Expert" in coached.press("right", "down", "enter").lines[0]


def test_tables_and_players_by_key_and_by_mouse(coached):
    coached.play("*..\n...\n..*").open("B2").lose().press("q")
    coached.stack.coach()
    assert "What ended the one loss: " in coached.send().prose
    assert "None of these games was lost" in coached.press("right").prose
    assert "Too few games to tell" in coached.click("your games").prose
    assert "1-1" in coached.press("tab").selected


def test_games_imported_under_another_players_name_are_theirs(coached):
    database_in(coached.folder).write(finish, name="Sim")
    coached.player_context.switch_to("Ann")
    coached.stack.coach()
    assert "and you have 0." in coached.send().prose


@pytest.mark.parametrize("size", [(30, 10), (44, 15), (60, 18), (200, 50)])
def test_it_fits_any_window(coached, size):
    coached.resize(*size)
    assert "1-1" in coached.selected
    assert coached.canvas.overflowed == []
