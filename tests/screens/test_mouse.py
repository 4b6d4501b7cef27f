import random

import pytest

from sweeper_tui.engine.placement import place_mines
from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.term.events import Button, Press, Release, Wheel
from tests.formats.players import winning_game
from tests.screens.boards import CORNER
from tests.terminal.hands import fast_hands

BUTTONS = {"l": Button.LEFT, "m": Button.MIDDLE, "r": Button.RIGHT}


def hand(player, script):
    """Words such as `C5 r+ C4 l+ l- r-`: a cell moves the pointer, and a button goes down or comes up."""
    at = None
    for word in script.split():
        if word[0] in BUTTONS:
            (player.mouse_down if word[1] == "+" else player.mouse_up)(at, BUTTONS[word[0]])
        else:
            at = (0, 0) if word == "off" else player.point(word)
    return player


def last_moves(player):
    return [move.action.name.lower() for move in player.screen.game.moves[1:]]


def test_left_opens_and_chords_and_right_flags(playing):
    assert playing.click(playing.point("C5"), Button.RIGHT).seen("C5") == "F"
    assert playing.click(playing.point("C4")).seen("B5") == "2"
    assert "You won" in playing.click(playing.point("A5")).text


def test_the_middle_button_chords_and_never_opens(playing):
    assert "isn't open yet" in playing.click(playing.point("A3"), Button.MIDDLE).text
    assert playing.flag("C5").click(playing.point("C4"), Button.MIDDLE).seen("B5") == "2"


def test_a_cell_opens_where_the_button_is_released(playing):
    playing.mouse_down(playing.point("A3")).drag(playing.point("B5")).mouse_up(playing.point("B5"))
    assert (playing.seen("A3"), playing.seen("B5"), playing.cursor) == (".", "2", "B5")


@pytest.mark.parametrize("classic", [False, True])
@pytest.mark.parametrize(
    ("script", "moves"),
    [
        ("C5 r+", ["flag"]),
        ("C5 r+ B5 r-", ["flag"]),
        ("C5 r+ C4 l+ l- r-", ["flag", "chord"]),
        ("C5 r+ C4 l+ r- l-", ["flag", "chord"]),
        ("C4 r+ l+ l- r-", ["chord"]),
        ("C4 r+ l+ r- l-", ["chord"]),
        ("C4 l+ r+ l- B5 r-", ["chord"]),
        ("C4 l+ r+ r- A3 l-", ["chord"]),
        ("C4 l+ r+ off l- r-", []),
    ],
)
def test_two_buttons_make_one_chord_and_no_shortcut(launch, classic, script, moves):
    player = launch(classic_buttons=classic).play(CORNER).open("E1")
    assert last_moves(hand(player, script)) == moves


def test_classic_buttons_turn_the_shortcuts_off(launch):
    player = launch(classic_buttons=True).play(CORNER).open("E1")
    assert hand(player, "D4 r+ r-").seen("C5") != "F"
    assert hand(player, "C5 r+ r- C4 l+ l-").seen("B5") != "2"
    assert player.go("C4").press("space").seen("B5") == "2"


def test_a_right_click_on_a_number_flags_around_it(playing):
    assert hand(playing, "D4 r+ r-").seen("C5") == "F"


def test_leaving_the_board_cancels(playing):
    assert last_moves(hand(playing, "A3 l+ off l-")) == []


def test_a_press_that_tmux_drops_is_recovered_from_its_release(playing):
    assert last_moves(hand(playing, "C5 r+ r- B5 l- A3 r-")) == ["flag", "open", "flag"]


def test_the_pressed_cells_follow_the_pointer(playing):
    names = ["A3", "A4", "A5", "B5", "C5"]

    def sunk():
        return [name for name in names if playing.seen(name) != "."]

    hand(playing, "A3 l+")
    assert sunk() == ["A3"]
    playing.drag(playing.point("A5"))
    assert sunk() == ["A5"]
    hand(playing, "B4 r+")
    assert sunk() == names
    playing.drag((0, 0))
    assert sunk() == []
    hand(playing.drag(playing.point("B4")), "B4 l-")
    assert sunk() == []


def test_a_key_or_the_footer_swaps_what_a_tap_does(playing):
    assert "Tap flags" in playing.press("g").text
    assert hand(playing, "C5 l+ l-").seen("C5") == "F"
    assert hand(playing, "C4 l+ l-").seen("B5") == "2"
    assert "Tap flags" not in playing.click("g end flag mode").text
    assert "Tap flags" in playing.click("g flag mode").text
    assert "You won" in playing.click("g end flag mode").click(playing.point("A5")).text


@pytest.mark.parametrize("seed", range(3))
def test_fast_hands_make_the_same_moves_with_the_shortcuts_on(player, seed):
    rng = random.Random(seed)
    played = winning_game(rng, place_mines(LEVELS["beginner"], (0, 0), seed))
    game = player.play(str(played.field)).screen.game
    for button, down, cell, _time in fast_hands(rng, played):
        (player.mouse_down if down else player.mouse_up)(player.point(cell), list(BUTTONS.values())[button])
    assert [move[:3] for move in game.moves] == [move[:3] for move in played.moves]
    assert "You won" in player.text


def test_a_click_in_a_burst_lands_on_the_screen_that_the_one_before_opened(player):
    difficulty = player.find("Difficulty")
    expert = player.click(difficulty).find("Expert")
    player.press("q").send(
        *(kind(Button.LEFT, at) for at in (difficulty, expert) for kind in (Press, Release))
    )
    assert "Expert" in player.lines[0]


def test_the_wheel_scrolls_and_keeps_the_cursor_in_sight(player):
    player.choose("Difficulty").choose("Custom").type("20\t100\t300\r")
    first = player.screen.pane.viewport.first_row
    player.send(*[Wheel(1, 0)] * 10)
    assert player.screen.pane.viewport.first_row == first + 30
    assert player.cursor is not None


def test_a_click_at_the_edge_does_not_move_the_board_from_under_the_pointer(player):
    player.choose("Difficulty").choose("Custom").type("200\t100\t3000\r")
    port = player.screen.pane.viewport
    corner = port.first_row, port.first_column
    player.click(player.point(corner), Button.RIGHT)
    assert (port.first_row, port.first_column) == corner
    assert player.seen(corner) == "F"


def test_a_question_can_be_answered_by_clicking(playing):
    assert playing.wait(10).click("n new").click("y throw it away").seen("B4") == "."
