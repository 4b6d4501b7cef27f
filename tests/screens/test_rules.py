"""Choosing and playing grades and fair rules, the obvious moves, and pencil marks."""

import pytest

from sweeper_tui import analyse
from sweeper_tui.cli import main
from sweeper_tui.records import Grade, Mode
from sweeper_tui.solver.generating.hardest import hardest_step
from sweeper_tui.solver.generating.stalls import Depth
from tests.storage.stock import stored

# Opening E1 leaves single numbers to find the mine at A3, and then a 1-1 to be seen.
STALLS = """
..*..*
......
....*.
......
.....*
"""


def with_rules(player, *turns):
    """Left and right turn the rules, and on the last row the grade."""
    player.choose("Difficulty").press(*turns)
    return player.press("home")


@pytest.mark.parametrize(("turns", "grade"), list(enumerate(Grade, 1)))
def test_each_grade_is_explained_played_and_ranked_on_its_own(launch, tmp_path, turns, grade):
    player = with_rules(launch(name="Ann"), "right", "end", *["right"] * turns)
    assert f"{grade.capitalize()}: " in player.text
    assert f"Beginner no-guess {grade}" in player.press("enter", "space").lines[0]
    depth = hardest_step(player.screen.game.field, (4, 4)).depth
    assert depth is {Grade.EASY: Depth.ONE_NUMBER, Grade.MEDIUM: Depth.TWO_NUMBERS}.get(grade, Depth.DEEP)
    assert "Hardest step: " in player.win().text
    assert [game.category[1:] for game in stored(tmp_path)] == [(Mode.NO_GUESS, grade)]
    assert f"Beginner no-guess {grade}" in launch().selected


def test_a_size_that_cannot_give_the_grade_says_so_in_the_form(player):
    with_rules(player, "right", "end", "left").choose("Custom").type("6\t6\t5\r")
    assert "Custom board" in player.text
    assert "This grade needs at least 8 rows and columns." in player.prose


def test_a_lost_no_guess_board_names_its_hardest_step_too(player):
    assert "Hardest step" in with_rules(player, "right").choose("Expert").press("space").lose().text


def test_under_fair_rules_a_needless_guess_loses_even_after_resuming(launch, tmp_path):
    player = with_rules(launch(), "left").choose("Expert").press("space")
    while not analyse(player.screen.game).safe:
        player.press("n", "space")
    player.quit()
    player = launch().choose("Continue").press("p")
    game = player.screen.game
    odds = analyse(game).probabilities
    cells = ((row, column) for row in range(16) for column in range(30))
    row, column = next(c for c in cells if 0 < odds[c[0]][c[1]] < 1 and not game.field.is_mine(c))
    assert "Under fair rules, a needless guess always loses." in player.open(f"{row + 1} {column + 1}").prose
    assert stored(tmp_path)[-1].category.mode is Mode.FAIR
    assert "Expert fair" in player.press("b").lines[0]


@pytest.mark.parametrize(
    "arguments",
    ["--fair --no-guess", "--fair --daily", "--grade evil --size 5x5 --mines 3", "--race 1 --fair"],
)
def test_rules_that_do_not_go_together_are_refused_before_the_screen_is_taken(arguments, capsys):
    assert main(arguments.split()) == 2
    assert "terminal" not in capsys.readouterr().err


def test_one_key_makes_the_obvious_moves_as_one_turn_of_practice(player):
    before = str(player.play(STALLS).open("E1").screen.game)
    assert "unranked practice" in player.press("e").text
    assert str(player.screen.game) == before
    assert "practice" in player.press("e").lines[0]
    assert player.seen("A3") == "F"
    assert "No move follows from one number alone." in player.press("e").text
    assert str(player.press("u").screen.game) == before


def test_the_obvious_moves_can_win_a_game(player):
    assert "You won" in player.play(".*.\n...\n...").open("C1", "A1").press("e", "e").text


def test_the_setting_makes_them_after_each_move_but_spares_the_daily(launch):
    player = launch(glyphs="ascii", auto_play=True).play(STALLS)
    assert "practice" in player.lines[0]
    assert player.open("E1").seen("A3") == "F"
    player.press("q").choose("Daily board").choose("Expert").press("space")
    assert "practice" not in player.lines[0]
    assert len(player.screen.game.moves) == 1


def test_pencil_marks_cost_no_click_and_leave_the_game_ranked(playing):
    assert playing.go("A5").press("t").go("B5").press("t", "t").seen("A5") == "f"
    assert playing.seen("B5") == "s"
    assert playing.press("t").seen("B5") == "."
    assert "takes no pencil mark" in playing.go("E1").press("t").text
    assert playing.press("z").seen("A5") == "."
    assert playing.go("B5").press("t", "space").seen("B5") == "2"
    assert "Rank 1" in playing.win().text
    assert "Clicks 3" in playing.text
