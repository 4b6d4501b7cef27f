"""Mastery, where Continue leads, and the ladders of goals."""

from random import Random

import pytest

from sweeper_tui.training.course.goals import LADDERS, Rank, highest_goal, next_goal
from sweeper_tui.training.course.mastery import FirstAnswer, Mastery, mastery

DAY_MS = 86_400_000


def answers(marks, day=0):
    """`+` is right and quick, `~` right and slow, and `-` wrong."""
    return [
        FirstAnswer(day * DAY_MS + place, mark != "-", 11_000 if mark == "~" else 10_000)
        for place, mark in enumerate(marks)
    ]


@pytest.mark.parametrize(
    ("marks", "is_mastered"),
    [
        ("", False),
        ("++++", False),
        ("++-++", True),
        ("+~-++", False),
        ("~~~~~", False),
        ("-----++++", True),
        ("++++++++--", False),
    ],
)
def test_mastery_takes_four_right_and_quick_answers_of_the_latest_five(marks, is_mastered):
    assert (mastery(answers(marks), 10, 1000) is Mastery.MASTERED) == is_mastered


def test_mastery_fades_and_lasts_longer_after_each_review():
    given, day = [], 0
    for days_kept in (3, 7, 21, 60, 60):
        given += answers("+++++", day)
        day += days_kept
        assert mastery(given, 10, day * DAY_MS) is Mastery.MASTERED
        assert mastery(given, 10, day * DAY_MS + 10) is Mastery.FADED


def test_one_stray_answer_is_no_review():
    assert mastery(answers("+++++") + answers("+", day=30), 10, 30 * DAY_MS + 10) is Mastery.FADED


@pytest.mark.parametrize("level", LADDERS)
def test_any_time_stands_on_one_rung_with_the_next_above_it(level):
    assert (highest_goal(level, None), next_goal(level, None).rank) == (None, Rank.WINNER)
    random = Random(level)
    for time_ms in [*(random.randrange(1_000_000) for _ in range(200)), 0, 60_000, 59_999]:
        reached, following = highest_goal(level, time_ms), next_goal(level, time_ms)
        assert reached.seconds is None or time_ms < 1000 * reached.seconds
        if reached.rank is not Rank.ELITE:
            assert following.rank == reached.rank + 1
            assert time_ms >= 1000 * following.seconds
