import pytest

from sweeper_tui.cli import main
from sweeper_tui.formats.challenge import Challenge
from sweeper_tui.session import starting
from sweeper_tui.session.rivals import Rival
from tests.driver import Player
from tests.screens.boards import COIN_FLIP, CORNER


def test_a_game_comes_back_paused_and_as_it_was(playing, launch):
    before = playing.flag("A3").wait(7.25).go("B2").text
    playing.quit()
    later = launch(glyphs="ascii").wait(1000).choose("Continue")
    assert "Paused" in later.text
    assert later.wait(50).press("p").text == before
    assert "You won in 8.250 s! Rank 1" in later.win(1).text


def test_a_game_that_is_never_closed_has_lost_at_most_a_second(playing, launch):
    playing.wait(20).flag("A3").wait(0.9)
    later = launch(glyphs="ascii").choose("Continue").press("p")
    assert later.seen("A3") == "F"


def test_a_kill_gives_no_free_time(playing, launch):
    playing.wait(50.9)
    assert "0:51" in launch().choose("Continue").lines[0]


def test_practice_stays_practice(playing, launch):
    playing.press("i", "i").quit()
    assert "practice" in launch().choose("Continue").lines[0]


def test_undo_works_after_resuming(playing, launch):
    playing.open("B5").quit()
    assert launch(glyphs="ascii").choose("Continue").press("p", "u", "u").seen("B5") == "."


def test_starting_another_game_keeps_the_saved_one(playing):
    playing.flag("A3").press("q").wait(1).play(COIN_FLIP).open("C1").wait(10).press("n", "c", "q")
    assert "2 saved games" in playing.text
    assert playing.choose("Continue").choose("5x5/3").press("p").seen("B4") == "3"


def test_a_saved_game_can_be_thrown_away_from_the_list(playing):
    playing.flag("A3").press("q").wait(1).play(CORNER).open("E1").press("q").choose("Continue").press(
        "x", "y", "q"
    )
    assert "1 saved game" in playing.text


def test_a_finished_game_cannot_be_resumed(playing):
    assert "Continue" not in playing.wait(2).lose().press("q").text


GONE = "continued or thrown away in another window"


def test_a_window_loses_its_game_to_the_one_that_continues_it(playing, launch):
    playing.wait(1)
    later = launch(glyphs="ascii").choose("Continue").press("p").flag("A3")
    assert GONE in playing.wait(1).prose
    assert "Difficulty" in playing.text
    assert "Rank 1" in later.win().text


def test_closing_the_first_window_does_not_undo_the_second_ones_moves(playing, launch):
    playing.wait(1)
    launch().choose("Continue").press("p").flag("A3", "A4").quit()
    playing.clock.now += 60
    playing.quit()
    last = launch(glyphs="ascii").choose("Continue").press("p")
    assert last.seen("A3") == last.seen("A4") == "F"


@pytest.mark.parametrize("keys", ["p", "pry", "pny"], ids=["looked at", "retried", "thrown away"])
def test_a_paused_window_cannot_use_what_another_has_seen(playing, launch, keys):
    playing.press("p")
    launch().choose("Continue").type(keys).wait(60).quit()
    assert GONE in playing.press("p").prose
    assert not hasattr(playing.screen, "game")


def test_a_game_thrown_away_from_the_list_is_gone_from_its_window_too(playing, launch):
    other = launch().play(COIN_FLIP).open("C1").press("q").choose("Continue")
    while "5x5" not in other.selected:
        other.press("down")
    other.press("x", "y")
    assert GONE in playing.go("B5").press("space").prose


def test_moves_that_the_first_window_had_not_saved_yet_are_not_lost(playing, launch):
    playing.wait(1).flag("A3")
    onlooker = launch().choose("Continue")
    playing.quit()
    onlooker.quit()
    assert launch(glyphs="ascii").choose("Continue").press("p").seen("A3") == "F"


def test_no_lease_outlives_its_game(playing, tmp_path):
    playing.wait(1).press("q").play(CORNER).open("E1").lose().play(CORNER).open("E1").press("r", "y")
    playing.press("q").choose("Continue").press("p").win().quit()
    assert list(tmp_path.glob(".game-*")) == []


def test_a_window_lets_go_when_a_copy_that_was_played_for_longer_is_imported(playing, tmp_path):
    playing.wait(1).press("p").store.flush()
    laptop = tmp_path / "laptop"
    assert main(["import", str(tmp_path / "sweeper.db"), "--data-dir", str(laptop)]) == 0
    Player(laptop, name="Player").choose("Continue").press("p").wait(60).quit()
    assert main(["import", str(laptop)]) == 0
    assert GONE in playing.press("p").prose
    assert "1:01" in playing.choose("Continue").lines[0]


def test_pencil_marks_come_back_even_after_a_kill(playing, launch):
    playing.go("A3").press("t").go("B5").press("t", "t").wait(1).kill()
    marks = [playing.seen(cell) for cell in ("A3", "B5")]
    later = launch(glyphs="ascii").choose("Continue").press("p")
    assert [later.seen(cell) for cell in ("A3", "B5")] == marks
    assert later.seen("A4") not in marks


@pytest.mark.parametrize("as_code", [False, True])
def test_a_race_goes_on_against_its_rival(playing, launch, as_code):
    recording = playing.win(9).screen.ending.recording._replace(player="Kim")
    rival = Rival.of(Challenge.of(recording) if as_code else recording)
    playing.stack.play(starting.race(playing.player_context, rival))
    playing.open("E1").wait(2).quit()
    later = launch().choose("Continue").press("p")
    assert "race" in later.lines[0]
    assert "Kim by 6.0" in later.win(1).prose


def test_games_left_after_one_click_do_not_pile_up(playing):
    playing.flag("A3").press("q").choose("Daily board").press("enter", "space", "q", "q")
    for _game in range(3):
        playing.play(CORNER).open("E1").wait(20).press("q")
    assert "3 saved games" in playing.text


@pytest.mark.parametrize(("flags", "seconds", "asks"), [(9, 9, False), (10, 1, True), (0, 11, True)])
def test_a_new_game_asks_first_after_ten_seconds_or_ten_moves(playing, flags, seconds, asks):
    playing.go("A3").press(*"f" * flags).wait(seconds).press("n")
    assert ("Throw away" in playing.text) == asks
