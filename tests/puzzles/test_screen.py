"""Solving puzzles, as a player meets them."""

import re

import pytest

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.session.learning.progress import Progress
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.term.events import Button
from sweeper_tui.training.puzzles.puzzle import ONE_NUMBER
from sweeper_tui.wording.patterns import pattern_name
from tests.puzzles.independent import cells_of, clues_of, fits
from tests.puzzles.solver_at_keys import fail, give_up, opened, right_cells, solve, wrong_cells


def numbered(player, first, pattern=None):
    return opened(player, "puzzles", pattern, first)


def rating(player):
    return int(re.search(r"Rating +(\d+)", player.text)[1])


def board(player):
    return player.screen.game.visible_rows()


def test_a_right_cell_names_the_pattern_and_raises_the_rating(player):
    solve(numbered(player, 1, Pattern.ONE_TWO_ONE), seconds=2.5)
    assert "Right! Pattern: 1-2-1" in player.text
    assert "2.5 s" in player.text
    assert rating(player) > 300
    assert "Open a cell that you can prove is safe." in player.press("enter").text


def test_every_provable_cell_is_right(player):
    for cell in right_cells(numbered(player, 4)):
        assert "Right!" in numbered(player, 4).click(player.point(cell)).text


@pytest.mark.parametrize("number", range(3))
def test_any_other_cell_is_wrong_and_is_shown_as_a_mine_in_a_layout_that_fits(player, number):
    game = numbered(player, number).screen.game
    rows, glyphs = game.visible_rows(), player.context.glyphs
    for cell in wrong_cells(player)[::4]:
        assert "Not that one" in numbered(player, number).click(player.point(cell)).text
        player.press("n")
        mines = [near for near in cells_of(rows, ".F") if player.seen(near) in glyphs.mine + glyphs.flag]
        assert cell in mines
        assert fits(rows, game.spec.mines, mines)


def test_after_a_miss_there_is_another_try_which_does_not_change_the_score(player):
    after_miss = rating(fail(numbered(player, 1, Pattern.ONE_ONE)))
    assert after_miss < 300
    assert "Have another try." in player.text
    assert "Pattern:" not in player.text
    assert rating(fail(player)) == after_miss
    assert "Now you have it!" in solve(player).text
    assert rating(player) == after_miss


def test_after_giving_up_enter_goes_through_the_reason_to_the_next_puzzle(player):
    assert "Here is the answer. Pattern: 1-2-1" in give_up(numbered(player, 1, Pattern.ONE_TWO_ONE)).text
    pages = int(re.search(r"reason 1/(\d+)", player.text)[1])
    said = " ".join(player.press("enter").prose for _ in range(pages - 1))
    assert re.search(r"(is|are) safe", said)
    assert "2/10" in player.press("enter").text


@pytest.mark.parametrize("pattern", [*ONE_NUMBER, Pattern.ONE_TWO_ONE, Pattern.CHAIN, Pattern.MINE_COUNT])
def test_the_hint_grows_and_marks_no_safe_cell_until_it_gives_the_answer(player, pattern):
    safe, said = right_cells(numbered(player, 3, pattern)), []
    while "Here is the answer." not in player.press("i").text:
        assert player.context.glyphs.safe not in map(player.seen, safe)
        said.append(player.prose)
    assert len(set(said)) == len(said) >= 2
    assert Progress(player.player_context).record(pattern)[:2] == (1, 0)


def test_a_hinted_answer_gains_no_rating_and_a_hinted_miss_still_costs(player):
    assert "Right, with a hint." in solve(opened(player, "puzzles").press("i")).text
    assert rating(player) == 300
    assert rating(fail(player.press("n", "i"))) < 300


@pytest.mark.parametrize(
    ("screen", "args"), [("puzzles", ()), ("drill", [Pattern.H2]), ("click_trainer", ())]
)
def test_a_puzzle_that_is_left_is_there_again_even_after_a_kill(launch, screen, args):
    player = opened(launch(name="Ann"), screen, *args)
    first = board(player)
    second = board(opened(player.wait(1).press("i", "q"), screen, *args))
    assert second != first
    assert board(opened(player.wait(60), screen, *args)) == second
    player.store.flush()
    player.kill()
    assert board(opened(launch(name="Ann"), screen, *args)) == second


def test_leaving_after_a_hint_is_a_miss_but_opening_help_is_not(player):
    assert rating(opened(player, "puzzles").press("i", "?", "esc")) == 300
    assert rating(opened(player.press("q"), "puzzles")) < 300


def test_a_key_meant_for_the_last_page_answers_nothing(player):
    solve(opened(player, "puzzles")).press("enter", "enter")
    assert "Move to the cell that you want" in player.text
    assert player.press("n").screen.exercise.score is None
    assert player.press("enter").screen.exercise.score


def test_only_the_first_attempt_moves_the_rating(player):
    first = rating(fail(numbered(player, 7, Pattern.ONE_ONE)))
    assert rating(solve(numbered(player, 7, Pattern.ONE_ONE))) == first


def test_flags_are_notes_and_a_chord_is_judged_by_all_that_it_opens(player):
    for mistaken in False, True:
        rows = board(numbered(player, 2, Pattern.ONE_TWO_ONE))
        safe = set(right_cells(player))
        numbers = zip(sorted(cells_of(rows, "012345678")), clues_of(rows), strict=True)
        number, near = next(
            (cell, near) for cell, (near, n) in numbers if near & safe and len(near - safe) == n
        )
        flags = sorted(near - safe - cells_of(rows, "F"))
        flags[0] = min(near & safe) if mistaken else flags[0]
        assert player.open(cell_name(number)).screen.exercise.score is None
        for cell in flags:
            player.click(player.point(cell), Button.RIGHT)
        assert player.open(cell_name(flags[0])).screen.exercise.score is None
        assert ("Not that one" if mistaken else "Right!") in player.open(cell_name(number)).text


def test_a_double_click_does_not_skip_the_verdict(player):
    point = numbered(player, 4).point(right_cells(player)[0])
    assert "Right!" in player.click(point).wait(0.1).click(point).text
    assert "Right!" not in player.wait(1).click(point).text


def test_time_in_help_is_not_counted(player):
    numbered(player, 4).wait(1).press("?").wait(60).press("esc")
    assert "2.0 s" in solve(player).text


def test_a_new_player_starts_on_one_number_and_a_strong_one_climbs_within_a_set(player):
    opened(player, "puzzles")
    met = []
    for _ in range(10):
        met.append(solve(player, seconds=2).screen.exercise.puzzle)
        player.press("enter")
    assert met[0].pattern in ONE_NUMBER
    assert met[-1].rating > 1500
    assert "Perfect! 10 of 10 at the first try" in player.text
    assert "1/10" in player.press("enter").text


def test_a_player_who_keeps_missing_is_shown_which_number_to_look_at_for_free(player):
    opened(player, "puzzles")
    for _ in range(9):
        give_up(player).press("n")
    assert re.search(r"Look at the \d at \w+\. Open a cell", player.prose)
    before = rating(player)
    assert "Right!" in solve(player).text
    assert rating(player) > before >= 100


def test_two_early_slips_do_not_hold_a_strong_player_down(player):
    give_up(give_up(opened(player, "puzzles")).press("n"))
    for _ in range(8):
        solve(player.press("n"), seconds=1.5)
    assert rating(player) > 1000


def test_drills_on_named_patterns_do_not_make_the_rating_leap(player):
    for pattern in Pattern.ALL_SAFE, Pattern.ONE_ONE, Pattern.ONE_TWO:
        opened(player, "drill", pattern, size=5, reduced=False)
        for _ in range(5):
            solve(player, seconds=4).press("n")
    assert 300 < rating(player) < 1100


def test_a_set_ends_with_its_weakest_pattern_and_offers_to_practise_it(player):
    numbered(player, 1)
    for place in range(10):
        if place == 6:
            missed = give_up(player).screen.exercise.puzzle.pattern
        else:
            solve(player.press("i") if place == 2 else player)
        player.press("n")
    assert "8 of 10 at the first try" in player.text
    assert "o o ? o o o X o o o" in player.text
    assert re.search(rf"{re.escape(pattern_name(missed))} +X +weakest", player.text)
    assert player.choose(f"Practise: {pattern_name(missed)}").screen.exercise.puzzle.pattern is missed


@pytest.mark.parametrize("reduced", [False, True])
def test_a_drill_keeps_to_its_patterns_and_then_goes_on(player, reduced):
    went_on, patterns = [], [Pattern.ONE_ONE, Pattern.ONE_TWO]
    opened(player, "drill", *patterns, size=4, reduced=reduced, then=lambda: went_on.append(True))
    for pattern in patterns * 2:
        puzzle = solve(player, seconds=2).screen.exercise.puzzle
        assert puzzle.pattern is pattern
        assert puzzle.reduced == reduced
        player.press("n")
    assert "Continue" in player.selected
    player.press("enter")
    assert went_on
    progress = Progress(player.player_context)
    assert progress.record(Pattern.ONE_ONE) == (2, 2, 2000)
    assert len(progress.drill_answers("reduction", 10)) == 4 * reduced
