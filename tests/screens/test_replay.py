from threading import Event

import pytest

from sweeper_tui.session.archive import Archive
from sweeper_tui.training.judging import judge
from sweeper_tui.ui.board.replaying import reviewer


@pytest.fixture
def recorded(playing):
    """Moves at 0, 2, 8, 9 and 10 seconds: open E1, wrongly flag B5, unflag it, open it, and hit C5."""
    playing.wait(2).flag("B5").wait(6).flag("B5").wait(1).open("B5").wait(1).open("C5")
    return playing.press("q").choose("History")


def test_a_replay_plays_in_real_time_and_stops_at_the_end(recorded):
    recorded.press("enter", "enter")
    assert recorded.wait(1.9).seen("B5") == "."
    assert recorded.wait(0.2).seen("B5") == "F"
    assert "Time 10.000 s" in recorded.wait(60).text
    assert "!*!" in recorded.text
    assert recorded.app.wake_in() is None


def test_pause_speed_step_and_seek(recorded):
    recorded.press("enter", "enter", "+", "+").wait(1).press("space").wait(20)
    assert "move 2 of 5" in recorded.text
    assert "move 4 of 5" in recorded.press("shift+right").text
    assert recorded.press("left").seen("B5") == "."
    assert recorded.press("left").seen("B5") == "F"
    assert recorded.press("home").seen("E1") == "."
    assert "move 4 of 5" in recorded.click((1, recorded.screen.pane.header.columns[-1])).text


def test_the_review_counts_the_marks_and_shows_where_the_time_went(recorded):
    prose = recorded.press("v").prose
    assert "Moves: certain 1, blunders 1, wrong flags 1." in prose
    assert "Where the time went Hand speed 3.00 s" in prose
    assert "so it wasn't bad luck." in prose


def test_a_slow_moment_is_one_key_or_click_away(recorded):
    assert recorded.press("v").selected.split()[1:] == ["7.00", "s", "B5", "Wasted", "clicks"]
    assert "Move 4 of 5" in recorded.press("enter").text
    assert "Move 5 of 5" in recorded.press("home").click("C5").text


@pytest.mark.parametrize("size", [(30, 10), (44, 15), (200, 50)])
def test_the_summary_fits_any_window(recorded, size):
    assert "B5" in recorded.press("v").resize(*size).selected
    assert recorded.canvas.overflowed == []


def test_the_hint_key_pages_through_the_whole_reason(recorded):
    assert "i why" in recorded.press("v", "tab").text
    pages = [recorded.press("i").prose for _page in tuple(recorded.screen.adviser.pages_left)]
    assert len(pages) > 1
    assert "the flag on B5 is wrong" in pages[-1]


def test_moves_that_were_not_judged_are_counted(player, monkeypatch):
    monkeypatch.setattr(judge, "WORK", 0)
    monkeypatch.setattr(judge, "_WORK_FOR_A_PATTERN", 0)
    player.play("*.\n..\n..").open("C1", "A1").press("v")
    assert "1 move was too hard to judge." in player.prose
    assert "No mistakes after this move. 1 move was too hard to judge." in player.press("tab").prose


def test_a_long_way_is_gone_in_the_background_with_the_same_result(recorded, monkeypatch):
    monkeypatch.setattr("sweeper_tui.ui.board.replaying.recorded_game._SHORT_WAY", 1)
    assert "flag on B5 is wrong" in recorded.press("v", "end", "shift+tab", "shift+tab").prose
    assert recorded.press("right").seen("B5") == "F"
    assert recorded.press("t").seen("B5") == "F"


def test_a_slow_review_can_be_cancelled_and_leaves_the_replay(recorded, monkeypatch):
    may_end = Event()
    monkeypatch.setattr(reviewer, "review_game", lambda *_job: may_end.wait(5))
    monkeypatch.setattr("sweeper_tui.ui.worker.PROGRESS_SECONDS", 0)
    recorded.press("enter", "enter", "space").context.worker.grace = 0
    assert "Reviewing the game..." in recorded.press("v").text
    assert "move 2 of 5" in recorded.press("q", "right").text
    may_end.set()


def test_the_review_jumps_between_mistakes_and_explains_them(recorded):
    assert "flag on B5 is wrong" in recorded.press("v", "tab").prose
    assert "C5 is a mine" in recorded.press("tab").prose
    assert recorded.cursor == "C5"
    assert "No mistakes after" in recorded.press("tab").text
    assert recorded.press("shift+tab").cursor == "B5"


def test_playing_on_from_a_position_is_practice(recorded):
    recorded.press("v", "end", "t")
    assert "practice" in recorded.lines[0]
    assert "You won in 10.000 s" in recorded.win(1).text


def test_the_solver_plays_a_whole_game_giving_reasons(player):
    player.choose("Difficulty").choose("Rules").press("q").choose("Watch the solver")
    said = set()
    while not player.screen.game.over:
        said.add(player.wait(2).lines[-3].strip())
    assert any("is safe" in text or "are safe" in text for text in said)
    assert "The solver" in player.lines[-3]


def test_any_key_pauses_the_solver_and_the_player_can_take_over(player):
    player.choose("Difficulty").choose("Expert").press("q").choose("Watch the solver").wait(2.5).press("z")
    position = str(player.screen.game)
    assert set(position) - set(".\n")
    assert str(player.wait(60).screen.game) == position
    assert str(player.press("t").screen.game) == position
    assert "practice" in player.lines[0]


def test_help_in_the_viewer_is_about_the_viewer(recorded):
    assert "play on from the position shown" in recorded.press("v", "?").text


def test_a_review_can_open_at_a_move_with_a_note(recorded):
    recording = Archive(recorded.player_context).recording(recorded.screen.games.chosen)
    recorded.stack.replay(recording, reviewing=True, at=3, note="Look at B5.")
    assert "Look at B5." in recorded.send().text
    assert recorded.cursor == "B5"
    assert recorded.press("right").cursor == "C5"


def test_the_timeline_marks_a_blunder_as_a_mistake(recorded):
    timeline = recorded.press("v", "right").lines[1].strip()
    assert timeline.endswith(recorded.context.glyphs.wrong_flag)
