"""Generated puzzles, checked by a solver that shares no code with the game's."""

from itertools import pairwise
from random import Random
from statistics import mean, median

import pytest

from sweeper_tui.solver.explaining.hints import find_hint
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.puzzles.patch import TURNS, Patch
from sweeper_tui.training.puzzles.puzzle import ONE_NUMBER, PATTERNS, puzzle_of
from sweeper_tui.training.puzzles.supply import dealt, numbered_puzzle, puzzle_near, puzzle_on, stock
from tests.puzzles.independent import cells_of, check_puzzle, clues_of


@pytest.mark.parametrize("pattern", PATTERNS)
def test_every_pattern_has_puzzles_whose_answers_are_right(pattern):
    for number in range(12):
        puzzle = numbered_puzzle(number, pattern)
        check_puzzle(puzzle)
        assert find_hint(puzzle.position).pattern is puzzle.pattern is pattern


@pytest.mark.parametrize("rating", [100, 250, 400, 500])
def test_the_easiest_puzzles_take_one_number_and_a_click_at_random_seldom_solves_them(rating):
    roll = Random(rating).random
    for pattern in ONE_NUMBER * 4:
        puzzle = puzzle_on(pattern, roll, rating)
        check_puzzle(puzzle)
        rows = puzzle.rows()
        satisfied = [
            near - flags for near, n in clues_of(rows) if len(flags := near & cells_of(rows, "F")) == n
        ]
        assert any(satisfied) == (pattern is Pattern.ALL_SAFE)
        assert len(puzzle.safe) <= len(cells_of(rows, ".")) / 2


def test_the_stock_is_what_it_says():
    """If this fails after a change to the patterns, run scripts/stock_puzzles.py."""
    roll = Random(1).random
    some = stock()[::7]
    usable = [any(dealt(stocked, roll) for _ in range(4)) for stocked in some]
    assert mean(usable) > 0.97


def test_mixed_puzzles_go_through_every_pattern_and_do_not_repeat():
    puzzles = [numbered_puzzle(number) for number in range(-50, 100)]
    assert {puzzle.pattern for puzzle in puzzles[: len(PATTERNS)]} == set(PATTERNS)
    assert len({tuple(puzzle.rows()) for puzzle in puzzles}) == len(puzzles)


def test_a_draw_comes_near_the_rating_that_is_asked_for():
    roll = Random(2).random
    for wanted in 150, 300, 450, 600, 900, 1200, 1600:
        assert median(puzzle_near(wanted, roll).rating for _ in range(21)) == pytest.approx(wanted, abs=80)


def test_longer_arguments_are_rated_higher():
    rising = Pattern.ONE_ONE, Pattern.H3, Pattern.SUM, Pattern.CHAIN
    ratings = [median(numbered_puzzle(n, pattern).rating for n in range(15)) for pattern in rising]
    assert all(easier < harder for easier, harder in pairwise(ratings))


def test_flags_to_subtract_make_a_pattern_harder():
    plain = puzzle_of(Patch.parse("ssmss/smsms/ooooo/ooooo").stalled())
    reduced = puzzle_of(Patch.parse("ssmss/smsms/ooooo/oofoo/ooooo").stalled())
    assert (plain.rows()[2], reduced.rows()[2]) == ("11211", "12321")
    assert plain.pattern is reduced.pattern is Pattern.ONE_TWO_ONE
    assert plain.rating < reduced.rating


def test_the_turns_are_the_eight_rotations_and_mirror_images():
    turned = {str(Patch.parse("om/sf").turned(turn)) for turn in range(TURNS)}
    assert turned == {"om/sf", "mo/fs", "sf/om", "fs/mo", "os/mf", "so/fm", "mf/os", "fm/so"}
