"""Keys typed on other layouts than the US one."""

import pytest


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


def test_a_question_is_answered_on_another_layout(playing):
    assert playing.wait(10).type("тн").seen("B4") == "."


def test_a_prompt_takes_what_was_typed(playing):
    assert "Go to cell: йφｆ" in playing.type(":йφｆ").text


def test_a_letter_that_the_player_has_bound_keeps_that_meaning(launch):
    player = launch(keys={"pause": ("а",)}).choose("Play").press("space", "а")
    assert "Paused" in player.text
