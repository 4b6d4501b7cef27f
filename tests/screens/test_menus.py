import pytest


def test_a_newcomer_is_playing_within_two_keys(player):
    player.press("enter", "space")
    assert "Beginner" in player.lines[0]
    assert player.cursor == "E5"
    assert player.seen("E5") == " "


@pytest.mark.parametrize("keys", [["q"], ["esc"], ["up", "enter"]])
def test_quitting(player, keys):
    assert not player.press(*keys).running


def test_the_last_difficulty_and_the_no_guess_switch_are_remembered(launch):
    first = launch().choose("Difficulty").choose("Rules").choose("Expert")
    assert "Expert no-guess" in first.lines[0]
    first.quit()
    assert "Expert no-guess" in launch().press("enter").lines[0]


def test_difficulty_shows_each_level_s_best_time_in_the_chosen_mode(launch):
    player = launch(name="Ann")
    player.press("enter").win(7.5).press("n").win(9).press("q").choose("Difficulty")
    assert "best 7.500 s" in player.selected
    assert player.text.count("no win yet") == 2
    assert player.press("right").text.count("no win yet") == 3


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("1", "Width must be from 2 to 1000, not 1."),
        ("5\t1001", "Height must be from 2 to 1000, not 1001."),
        ("5\t4\t20", "Mines must be from 1 to 19, not 20."),
        ("5\t4\t0", "Mines must be from 1 to 19, not 0."),
        ("\b", "Fill in all three numbers."),
    ],
)
def test_the_custom_form_objects_as_values_are_typed_and_will_not_start(player, typed, message):
    player.choose("Difficulty").choose("Custom").type(typed)
    assert message in player.text
    assert "Custom board" in player.press("enter").text


def test_a_custom_board_with_one_safe_cell_is_won_by_the_first_click(player):
    player.choose("Difficulty").choose("Custom").type("9\t9\t80\r").press("space")
    assert "You won in 0.000 s" in player.text


def test_a_no_guess_board_that_cannot_be_made_is_refused_in_the_form(player):
    player.choose("Difficulty").choose("Rules").choose("Custom").type("9\t9\t70\r")
    assert "Custom board" in player.text
    assert "no-guess" in player.prose.lower()


def test_menus_and_the_footer_can_be_clicked(player):
    player.click("Difficulty").click("Intermediate")
    assert "Intermediate" in player.lines[0]
    assert "How to play" in player.click("? help").text


def test_a_short_window_scrolls_the_menu(launch):
    player = launch((40, 10))
    assert "Quit" not in player.text
    assert "Quit" in player.press("end").selected
