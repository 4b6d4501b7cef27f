"""Learn, the main menu's line on today, and the moments."""

import shutil
from pathlib import Path

import pytest

from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.records import Category
from sweeper_tui.session import starting
from sweeper_tui.session.learning.course import Course
from sweeper_tui.training.course.units import UNIT_BY_KEY, Part
from tests.course.learner import begin, finish_part
from tests.driver import NOON_MS, FakeClock
from tests.screens.boards import CORNER

DAY_MS = 86_400_000


def continues_with(player):
    player.stack.menu()
    player.choose("Learn")
    assert player.selected.endswith("Continue")
    return " ".join(player.lines[player.find("Continue")[0]].split()[2:])


def play_beginner(player):
    player.stack.menu()
    player.stack.play(starting.new_game(player.player_context, Category(LEVELS["beginner"])))
    return player.send()


def test_the_first_menu_is_short_and_enter_still_plays(player):
    assert "New here?" in player.text
    assert "Leaderboard" not in player.text
    assert "Today" not in player.text
    assert "Beginner" in player.press("enter").lines[0]
    assert "Play a code" in player.press("q").choose("More...").text


def test_the_menu_is_whole_once_a_game_has_been_played(player, launch):
    player.play(CORNER).open("E1").win().quit()
    text = launch().send().text
    assert "New here?" not in text
    assert "Leaderboard" in text
    assert "Today  a new daily board" in text
    assert "streak" not in text


def test_continue_leads_through_a_unit_to_its_moment_and_the_next_unit(player):
    assert continues_with(player) == "First steps - Lesson"
    finish_part(player.press("enter"))
    assert "Next unit" in player.selected
    finish_part(player.press("enter")).press("q")
    assert continues_with(player) == "One number - Five puzzles"
    finish_part(player.press("enter"), seconds=9)
    assert "Small board" in player.lines[0]
    assert "One number: done!" in finish_part(player).text
    assert "2 of 14 units done" in player.text
    assert "2 of 14 units done" in player.press("q").text
    assert continues_with(player) == "Flag and chord - Lesson"


def test_the_puzzles_on_reduction_count_for_that_unit(player):
    finish_part(begin(player, "Reduction", "Five puzzles"))
    assert Course(player.player_context).units[UNIT_BY_KEY["reduction"]].done == {Part.PUZZLES}


def test_the_unit_on_clicks_leads_to_the_click_trainer(player):
    assert "Fewest clicks 1/5" in finish_part(begin(player, "Fewest clicks")).lines[0]


def test_skipping_ahead_moves_continue_and_progress_is_each_player_s_own(launch):
    player = launch(name="Ann", glyphs="ascii")
    finish_part(begin(player, "Holes")).quit()
    assert continues_with(launch(name="Ann", glyphs="ascii")) == "Holes - Five puzzles"
    assert continues_with(launch(name="Bo", glyphs="ascii")) == "First steps - Lesson"


def test_a_winner_is_not_sent_to_first_steps_nor_a_master_to_the_lesson(launch):
    player = launch(name="Ann", glyphs="ascii")
    play_beginner(player).win().wait(1)
    assert continues_with(player) == "One number - Lesson"
    finish_part(begin(player, "One number", "Five puzzles"))
    assert continues_with(player) == "Flag and chord - Lesson"


def test_mastery_fades_into_a_review_that_the_menu_and_learn_both_count(launch):
    player = launch(glyphs="ascii")
    finish_part(finish_part(begin(player, "The 1-1"))).press("q")
    assert "1 mastered" in player.text
    assert "review" not in player.press("q").text
    player.quit()
    player = launch(glyphs="ascii", clock=FakeClock(NOON_MS + 4 * DAY_MS))
    assert "1 review in Learn" in player.send().text
    assert "Review 1 due" in player.choose("Learn").prose
    assert "1 mastered" not in player.text
    finish_part(player.choose("Review")).press("q")
    assert "1 mastered" in player.text
    assert "review" not in player.press("q").text


def test_a_daily_win_shows_with_its_streak(launch):
    player = launch(name="Ann", glyphs="ascii")
    player.choose("Daily board").press("enter", "space").win().wait(1)
    player.stack.menu()
    assert "Today  daily board won - 1-day streak" in player.send().text


def test_progress_made_in_version_0_2_carries_over(launch, tmp_path):
    """There Ann did the first three lessons, of which the third is now two units, and four wall puzzles."""
    shutil.copy(Path(__file__).parents[1] / "storage/frozen/version-2.db", tmp_path / "sweeper.db")
    player = launch(name="Ann", glyphs="ascii")
    units = Course(player.player_context).units
    assert {unit.key: set(progress.done) for unit, progress in units.items() if progress.done} == {
        key: {Part.LESSON} for key in ("first-steps", "counting", "1-1", "1-2")
    }
    assert sorted(answer.right for answer in units[UNIT_BY_KEY["walls"]].answers) == [False, True, True, True]
    assert continues_with(player) in (
        "One number - Five puzzles",
        "The 1-1 - Five puzzles",
    )  # they tie in time


def test_a_first_win_and_each_new_goal_get_a_banner_and_other_wins_the_next_goal(launch):
    player = launch(name="Ann")
    assert "Your first Beginner win!" in play_beginner(player).win(100).wait(1).text
    assert "Next goal: Steady, under 90 s." in player.text
    assert "first Beginner" not in player.press("left").text
    assert "A new Beginner goal!" in play_beginner(player).win(50).wait(1).text
    assert "Confident: under 60 s" in player.text
    assert "goal!" not in play_beginner(player).win(45).wait(1).text
    assert "Next goal: Quick, under 40 s." in player.text
    player.press("q").choose("Learn").choose("Beginner")
    assert "Your best is 45.0 s: Confident. Next goal: Quick, under 40 s." in player.prose
    assert "Intermediate" in player.press("right", "enter").lines[0]


def test_until_the_first_win_a_loss_gives_its_reason_and_no_figures(launch):
    player = launch(name="Ann")
    board = "\n".join(["*........", *["........."] * 6, "*********", "........."])
    player.play(board).open("D5", "A1")
    assert "You hit a mine after" in player.lines[1]
    assert "This loss was avoidable. The 1 at" in player.prose
    assert "So A1 is a mine." in player.prose
    assert "3BV" not in player.text
    player.play(board).open("D5").win().wait(1)
    assert "3BV" in player.play(board).open("D5", "A1").text


def test_left_and_right_cross_the_columns(player):
    player.choose("Learn").press("down", "down")
    assert [player.press("right").selected[2:] for _column in range(3)] == [
        "Mine count",
        "Review",
        "One number",
    ]


@pytest.mark.parametrize("language", ["en", "zh_CN", "zh_TW"])
@pytest.mark.parametrize("size", [(40, 16), (80, 24), (120, 35)])
def test_every_entry_can_be_reached_and_fits(launch, language, size):
    player = launch(size=size, language=language)
    player.stack.learn()
    seen = []
    for _entry in range(player.screen.selection.count):
        seen.append(player.press("down").selected)
        assert not player.canvas.overflowed, player.text
    assert len(set(seen)) == len(seen)
    if size >= (80, 24):
        assert all(label[2:] in player.text for label in seen)
    for key in UNIT_BY_KEY:
        player.stack.unit(key)
        assert not player.send().canvas.overflowed, player.text


def test_the_ladder_shows_its_first_rung_whole(player):
    player.stack.goals("beginner")
    assert player.send().text.count("win once") == 3
