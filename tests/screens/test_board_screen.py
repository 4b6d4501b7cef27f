"""What surrounds the board: progress, the side panel, the animation, restarting and the screen reader."""

import pytest

from sweeper_tui import generate
from sweeper_tui.ui.board import wave
from tests.screens.boards import CORNER

# Opening A1 leaves a 1 in the corner, three cells beside it, and an interior.
SPARSE = ".*..\n....\n...*\n*..."


def test_the_header_shows_progress_and_only_a_win_completes_it(player):
    assert player.play(CORNER).lines[1].endswith("-   0%")
    bar, share = player.open("E1").lines[1].split()
    assert (share, bar.count("=")) == ("90%", len(bar) * 20 // 22)


def test_the_interior_s_odds_are_said_once(player):
    player.play(SPARSE, ranked=False).open("A1").press("o")
    assert player.text.count("33%") == 3
    assert player.text.count("17%") == 1
    assert "Each cell that touches no number: 17%." in player.text
    assert "D4: 17% chance of a mine." in player.go("D4").text


def test_an_interior_that_is_certain_is_marked(player):
    assert player.play(".*..\n....", ranked=False).open("A1").press("o").seen("B4") == "o"


def test_the_terminal_s_cursor_follows_the_board_s(playing):
    assert playing.go("B4").canvas.caret == playing.point("B4")
    assert playing.resize(120, 40).press("left").canvas.caret == playing.point("B3")
    assert not playing.canvas.caret_visible


# The side panel.


def test_a_big_window_shows_the_figures_and_the_whole_hint(launch):
    player = launch((130, 40), glyphs="ascii").play(CORNER, ranked=False).open("E1").wait(2).flag("A3")
    assert "Safe cells left 2" in player.prose
    assert "Flags 1/3" in player.prose
    assert "3BV" not in player.text
    while "i more" in player.press("i").text:
        pass
    assert "No need to guess" in player.text
    assert "No need to guess" not in player.press("left", "f").open("B5").text
    assert "3BV/s" in player.win().text


@pytest.mark.parametrize("options", [{"size": (99, 40)}, {"size": (130, 40), "side_panel": False}])
def test_without_a_panel_the_board_is_alone(launch, options):
    assert "Figures" not in launch(**options).play(CORNER).open("E1").text


def test_the_panel_is_hidden_with_a_paused_game(launch):
    player = launch((130, 40)).play(CORNER).open("E1")
    assert "Safe cells left" in player.text
    assert "Safe cells left" not in player.press("p").text


INTERMEDIATE = str(generate(16, 16, 40, start=(8, 8), no_guess=True, seed=5))


def rows_to_a_cell(player):
    return player.point("B1")[0] - player.point("A1")[0]


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_intermediate_has_large_cells_at_120_by_35_and_its_words_beside_it(launch, language):
    player = launch((120, 35), language=language).play(INTERMEDIATE, ranked=False).open("I9")
    assert rows_to_a_cell(player) == 2
    edge = player.screen.pane.viewport.outline.stop
    board = [row[:edge] for row in player.go("I9").canvas.cells[:-1]]
    for keys in (["f"], [":", "a"], ["esc", "n"], ["esc"]):
        assert [row[:edge] for row in player.wait(11).press(*keys).canvas.cells[:-1]] == board
    assert not player.press("i", "i", "i").lose().wait(1).canvas.overflowed


def test_a_message_follows_the_layout_when_the_window_changes(launch):
    player = launch((120, 35)).play(INTERMEDIATE, ranked=False).open("I9").press("o")
    before, message = player.text, "I9 is open. Move to a hidden cell to read its odds."
    assert message not in before
    assert message in player.resize(80, 24).lines[-3]
    assert rows_to_a_cell(player) == 1
    assert player.resize(120, 35).text == player.press("?", "q").text == before


def test_a_name_can_be_typed_beside_the_board(launch):
    player = launch((110, 35)).play(INTERMEDIATE).open("I9").win().wait(5)
    assert "Wilhelmina" in player.press("enter", *"Wilhelmina").text
    assert not player.canvas.overflowed


@pytest.mark.parametrize("size", [(100, 10), (100, 24), (120, 30), (150, 41), (200, 50)])
def test_the_panel_keeps_clear_of_the_board_and_the_mouse_still_finds_its_cell(launch, size):
    player = launch(size, glyphs="ascii").play("\n".join([".*" + "." * 26 + "*."] * 16), ranked=False)
    player.open("H15").press("i", "i", "i").go("H30")
    assert player.click(player.point("H30")).seen("H30") == "3"
    assert not player.canvas.overflowed


# Dimmed numbers.


@pytest.mark.parametrize("colours", [0, 8, 256])
def test_a_number_dims_with_its_flags_right_or_wrong_and_the_game_stays_ranked(launch, colours):
    player = launch(dim_finished=True, colours=colours, glyphs="ascii").play(CORNER).open("E1")
    bright = player.style("D4")
    assert player.flag("C5").go("E1").style("D4") != bright
    assert player.flag("C5").go("E1").style("D4") == bright
    bright = player.style("C4")
    assert player.flag("B5").go("E1").style("C4") != bright  # B5 is safe
    assert player.flag("C5").go("E1").style("C4") == bright  # one flag too many
    assert "practice" not in player.text


def test_numbers_stay_bright_unless_that_is_asked_for(playing):
    bright = playing.style("D4")
    assert playing.flag("C5").go("E1").style("D4") == bright


# The end of a game.


def colours(player):
    return [[style.paper for _text, style in row] for row in player.canvas.cells[2:-3]]


@pytest.mark.parametrize("end", ["win", "lose"])
def test_the_end_is_animated_briefly_and_hides_nothing(launch, end):
    player = getattr(launch(glyphs="ascii", name="Al").play(CORNER).open("E1"), end)()
    text, still = player.text, colours(player)
    assert colours(player.wait(wave.SECONDS / 2)) != still
    assert player.text == text
    assert colours(player.wait(1)) == still
    assert player.app.wake_in() is None


def test_a_key_acts_at_once_during_the_animation(playing):
    assert "Open any cell" in playing.lose().wait(wave.SECONDS / 3).press("n").text


@pytest.mark.parametrize("setting", [{"animation": False}, {"screen_reader": True}])
def test_the_animation_can_be_turned_off(launch, setting):
    player = launch(**setting).play(CORNER).open("E1").lose()
    assert colours(player) == colours(player.wait(wave.SECONDS / 2))


def test_the_reason_for_an_avoidable_loss_is_one_key_away(playing):
    verdict = playing.open("C5").wait(1).text
    assert "avoidable" in verdict
    assert "i why" in verdict
    assert "The " in playing.press("i").lines[-3]
    for _step in range(5):
        if "i why" in playing.press("i").text:
            break
    assert playing.text == verdict


def test_a_loss_gives_the_time_that_it_was_heading_for(playing):
    assert "after 4.000 s. At that pace, a win would take 6.0 s." in playing.wait(4).open("B5").lose().text


def test_a_loss_after_one_click_has_no_pace(playing):
    assert "pace" not in playing.wait(4).lose().text


def test_a_personal_best_says_by_how_much(launch):
    player = launch(name="Al").play(CORNER).open("E1").win(5).wait(1)
    assert "A personal best by 1.250 s!" in player.play(CORNER).open("E1").win(3.75).text


# Restarting.


@pytest.mark.parametrize("key", ["n", "f2"])
def test_a_young_game_restarts_at_once_and_leaves_nothing(playing, key):
    assert "Open any cell" in playing.wait(9.9).press(key).text
    assert "Continue" not in playing.press("q").text


@pytest.mark.parametrize("key", ["n", "r"])
def test_a_setting_never_asks(launch, key):
    player = launch(glyphs="ascii", ask_to_restart=False).play(CORNER).open("E1").wait(60)
    assert player.press(key).seen("B4") == "."


def test_the_daily_board_always_asks_and_warns_that_help_spends_the_attempt(launch):
    player = launch(ask_to_restart=False).choose("Daily board").choose("Expert").press("space")
    assert "Throw away the game in progress?" in player.press("n").text
    assert "spends today's one ranked attempt" in player.press("esc", "i").text


# The screen reader.


@pytest.fixture
def listening(launch):
    return launch(screen_reader=True).play(CORNER)


def test_each_cell_and_move_is_said(listening):
    assert "C2: hidden." in listening.press("left").text
    assert "E1: empty. Opened 20 cells. 2 to go." in listening.open("E1").text
    assert "A3: flagged. Mines left: 2." in listening.flag("A3").text
    assert "B3: 2, with 1 flagged. Hidden: A4." in listening.press("down").text
    assert "B2: 1, done." in listening.press("left").text
    assert "You hit a mine" in listening.open("C5").text
    assert "A4: a mine." in listening.go("A4").text


def test_only_the_words_and_the_terminal_s_cursor_change_for_a_reader(listening):
    before = [list(row) for row in listening.open("E1").canvas.cells[:-3]]
    assert listening.wait(5).go("B4").canvas.cells[:-3] == before
    assert (listening.canvas.caret, listening.canvas.caret_visible) == (listening.point("B4"), True)
    assert "0:05" in listening.press("p").text


def test_a_reader_gets_the_hint_and_then_the_cells_again(listening):
    assert "No need to guess" in listening.open("E1").press("i", "i").text
    assert "D1: empty." in listening.press("up").text
    assert "A3: 100%, certainly a mine." in listening.press("o").go("A3").text
