"""Solving puzzles, as a player meets them."""

import re
from itertools import product

import pytest

from sweeper_tui.cli import main
from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.session.learning.progress import Progress
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.term.events import Button
from tests.driver import Player
from tests.puzzles.independent import cells_of, clues_of, fits
from tests.puzzles.solver_at_keys import fail, learn, right_cells, solve, wrong_cells


def numbered(player, first, pattern=None):
    player.stack.menu()
    player.stack.puzzles(pattern, first)
    return player.send()


def rating(player):
    return int(re.search(r"Rating (\d+)", player.text)[1])


def test_a_right_cell_names_the_pattern_and_raises_the_rating(player):
    solve(numbered(player, 1, Pattern.ONE_TWO_ONE), seconds=2.5)
    assert "Right! Pattern: 1-2-1" in player.text
    assert "2.5 s" in player.text
    assert rating(player) > 900
    assert "Open a cell that you can prove is safe." in player.press("enter").text


def test_every_provable_cell_is_right(player):
    for cell in right_cells(numbered(player, 4)):
        assert "Right!" in numbered(player, 4).click(player.point(cell)).text


@pytest.mark.parametrize("number", range(4))
def test_any_other_cell_is_wrong_and_is_shown_as_a_mine_in_a_layout_that_fits(player, number):
    game = numbered(player, number).screen.game
    rows, glyphs = game.visible_rows(), player.context.glyphs
    for cell in wrong_cells(player)[::3]:
        numbered(player, number).click(player.point(cell))
        assert "Wrong." in player.text
        mines = [near for near in cells_of(rows, ".F") if player.seen(near) in glyphs.mine + glyphs.flag]
        assert cell in mines
        assert fits(rows, game.spec.mines, mines)


def test_after_a_wrong_cell_enter_goes_through_the_reason_to_the_next_puzzle(player):
    fail(numbered(player, 1, Pattern.ONE_TWO_ONE))
    assert rating(player) < 900
    assert "Pattern: 1-2-1" in player.text
    pages = int(re.search(r"reason 1/(\d+)", player.text)[1])
    said = " ".join(player.press("enter").prose for _ in range(pages - 1))
    assert re.search(r"(is|are) safe", said)
    assert "Wrong." not in player.press("enter").text


def test_asking_for_the_answer_counts_as_not_solved(player):
    learn(player, "Puzzles").press("i")
    assert "Here is the answer." in player.text
    assert rating(player) < 900


def test_only_the_first_attempt_moves_the_rating(player):
    first = rating(fail(numbered(player, 7)))
    assert rating(solve(numbered(player, 7))) == first


def test_flags_are_notes_and_a_chord_is_judged_by_all_that_it_opens(player):
    for mistaken in False, True:
        rows = numbered(player, 2, Pattern.ONE_TWO_ONE).screen.game.visible_rows()
        safe = set(right_cells(player))
        numbers = zip(sorted(cells_of(rows, "012345678")), clues_of(rows), strict=True)
        number, near = next(
            (cell, near) for cell, (near, n) in numbers if near & safe and len(near - safe) == n
        )
        flags = sorted(near - safe - cells_of(rows, "F"))
        flags[0] = min(near & safe) if mistaken else flags[0]
        assert "Wrong number of flags" in player.open(cell_name(number)).text
        for cell in flags:
            player.click(player.point(cell), Button.RIGHT)
        assert "is flagged" in player.open(cell_name(flags[0])).text
        assert ("Wrong." if mistaken else "Right!") in player.open(cell_name(number)).text


def test_a_double_click_does_not_skip_the_verdict(player):
    point = numbered(player, 4).point(right_cells(player)[0])
    assert "Right!" in player.click(point).wait(0.1).click(point).text
    assert "Right!" not in player.wait(1).click(point).text


def test_time_in_help_is_not_counted(player):
    numbered(player, 4).wait(1).press("?").wait(60).press("esc")
    assert "2.0 s" in solve(player).text


def test_a_drill_keeps_to_its_pattern_and_shows_in_the_record(player):
    learn(player, "By pattern").choose("Deep hole")
    for answer in solve, fail, solve:
        assert answer(player, 2).screen.exercise.puzzle.pattern is Pattern.H2
        player.press("n")
    assert re.search(r"Deep hole +2 of 3 solved +2\.0 s", player.press("esc").text)


def test_the_puzzles_get_harder_as_the_player_solves_them(player):
    learn(player, "Puzzles")
    ratings = []
    for _ in range(20):
        ratings.append(solve(player).screen.exercise.puzzle.rating)
        player.press("enter")
    assert ratings[0] < 900 < 1150 < ratings[-1]
    points = rating(player)
    assert re.search(rf"Rating +{points} +Puzzles +20", learn(player, "Progress").text)
    ticks = [int(tick) for tick in re.findall(r"(?m)^ +(\d{3,4})\b", player.text)]
    assert ticks == sorted(ticks, reverse=True)
    assert ticks[-1] < 1100 < ticks[0]


def test_progress_belongs_to_a_player_and_survives_a_kill(launch):
    ann = launch(name="Ann")
    points = rating(solve(learn(ann, "Puzzles")))
    ann.store.flush()
    ann.kill()
    assert rating(learn(launch(name="Bob"), "Puzzles")) == 900
    assert rating(learn(launch(name="Ann"), "Puzzles")) == points != 900


def test_merging_counts_nothing_twice(launch, tmp_path, capsys):
    home, away = launch(name="Ann"), Player(tmp_path / "away", name="Ann")
    solve(numbered(home, 1))
    fail(numbered(away, 1), seconds=5)  # later, so this one isn't the first attempt
    solve(numbered(away, 2))
    for each, lesson in product((home, away), ("first", "second")):
        Progress(each.player_context).finish_lesson(lesson)
    home.quit()
    away.quit()
    for _ in range(2):
        assert main(["import", str(tmp_path / "away" / "sweeper.db")]) == 0
    progress = Progress(launch(name="Ann").player_context)
    assert [rated.attempt.solved for rated in progress.puzzles.rated] == [True, True]
    assert sum(progress.record(pattern).attempts for pattern in Pattern) == 3
    assert progress.lessons_done == {"first", "second"}
