"""Keys typed on other layouts than the US one."""

import pytest

from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.course.units import GUESSING, Part
from tests.screens.boards import CORNER


@pytest.mark.parametrize(
    ("left_down", "flag", "go_to", "back"),
    [("фы", "а", "Ж", "й"), ("фі", "А", "Ж", "й"), ("ασ", "φ", ":", ";"), ("ａｓ", "ｆ", "：", "ｑ")],
    ids=["Russian", "Ukrainian with Caps Lock", "Greek", "full-width"],
)
def test_a_game_is_played_on_another_layout(playing, left_down, flag, go_to, back):
    assert playing.type(f"{go_to}1 4\r{left_down}").cursor == "B3"
    assert playing.type(f"{go_to}1 3\r{flag}").seen("A3") == "F"
    assert "Difficulty" in playing.press(back).text


def test_the_full_width_question_mark_gives_help(playing):
    help_text = playing.press("?").text
    assert playing.press("q", "？").text == help_text


def test_a_semicolon_quits_only_while_the_layout_is_greek(playing):
    assert playing.press(";", "α", "d", ";").cursor == "E2"


def test_a_guessed_yes_is_confirmed_with_enter(playing):
    """On a Serbian layout it is the N key that types н."""
    assert "which key types н" in playing.wait(10).type("тн").prose
    assert playing.seen("B4") == "3"
    assert playing.press("enter").seen("B4") == "."


def test_enter_alone_answers_no_question(playing):
    assert playing.wait(10).press("n", "enter").seen("B4") == "3"


@pytest.mark.parametrize(("settings", "letter"), [({}, "т"), ({}, "ν"), ({"ask_to_restart": False}, "к")])
def test_a_guessed_key_asks_before_it_throws_a_game_away(launch, settings, letter):
    player = launch(glyphs="ascii", **settings).play(CORNER).open("E1")
    assert "Throw away the game in progress?" in player.press(letter).text
    assert player.press("left", "enter").seen("B4") == "3", "any other key must end the question"
    assert player.press(letter, "enter").seen("B4") == "."


def test_a_full_width_letter_is_no_guess(playing):
    assert playing.press("ｎ").seen("B4") == "."


def test_a_guessed_key_asks_before_it_wipes_or_opens(launch):
    player = launch(keys={"open": ("b",)}).play(CORNER).go("E1").press("b").go("A3").press("t")
    assert "Wipe the pencil marks?" in player.press("я").text
    assert "Open at A3?" in player.press("esc", "и").text
    assert player.press("esc").screen.session.pencil
    assert not player.screen.game.over


def test_a_guessed_key_asks_before_it_costs_a_puzzle_or_a_rush(player):
    player.stack.rush()
    assert "Stop the rush?" in player.send().press("й").text
    player.stack.drill(Pattern.ALL_SAFE, size=1)
    assert "Take a hint?" in player.send().press("ш").text
    assert not player.screen.exercise.hinted
    assert "Give up this puzzle?" in player.press("enter", "й").text


@pytest.mark.parametrize("letter", "шщгу")
def test_a_guessed_key_asks_before_it_makes_a_game_practice(playing, letter):
    assert "Turn the game into unranked practice?" in playing.press(letter, letter).text
    assert playing.screen.session.ranked
    assert not playing.press("enter").screen.session.ranked
    assert not playing.press(letter).screen.dialog


def test_a_guessed_key_asks_before_it_flags_in_a_puzzle_that_is_scored(player):
    player.stack.lesson(GUESSING, Part.PUZZLES, player.stack.back)
    assert "Flag at " in player.send().press("а").text


def test_a_guessed_key_asks_before_it_changes_a_binding(player):
    player.stack.keys()
    assert "Remove the key?" in player.send().press("ч").text
    assert not player.context.keymap.own


@pytest.mark.parametrize("letter", "שب한ㄹดั雷ђΣ")
def test_a_letter_that_fits_no_one_key_is_explained_once(playing, letter):
    assert playing.go("C3").press(letter, letter).cursor == "C3"
    assert "can't tell which key that letter is on" in playing.prose
    assert "can't tell" not in playing.press("up", letter).prose


def test_it_is_explained_at_a_question_but_not_in_a_prompt_or_for_latin_letters(playing):
    assert "can't tell" not in playing.type("éßệ€:ש").prose
    assert "Switch to a Latin layout" in playing.press("esc").wait(10).press("n", "ט").prose
    assert "Throw away" in playing.text


def test_a_prompt_takes_what_was_typed(playing):
    assert "Go to cell: йφｆ" in playing.type(":йφｆ").text


def test_a_letter_that_the_player_has_bound_keeps_that_meaning(launch):
    player = launch(keys={"pause": ("а",)}).choose("Play").press("space", "а")
    assert "Paused" in player.text
