"""Whether a unit is mastered, from the latest first answers to its puzzles and their speed."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from sweeper_tui.records import DAY_MS

ANSWERS_JUDGED = 5
GOOD_ANSWERS_NEEDED = 4
ANSWERS_REMEMBERED = 40

# How long mastery lasts once it has been shown on one day, on two different days, and so on.
_DAYS_KEPT = (3, 7, 21, 60)


class FirstAnswer(NamedTuple):
    """The first answer to a puzzle. One that followed a hint isn't `right`."""

    at_ms: int
    right: bool
    time_ms: int

    def is_good(self, quick_seconds: int) -> bool:
        return self.right and self.time_ms <= 1000 * quick_seconds


class Mastery(Enum):
    """How well a unit is known."""

    NOT_YET = auto()
    MASTERED = auto()
    FADED = auto()
    """It was mastered, but so long ago that a review is due."""


def mastery(answers: Sequence[FirstAnswer], quick_seconds: int, now_ms: int) -> Mastery:
    """Mastery takes four good answers among the latest five. `answers` are oldest first."""
    good = [answer.is_good(quick_seconds) for answer in answers]
    if sum(good[-ANSWERS_JUDGED:]) < GOOD_ANSWERS_NEEDED or len(answers) < ANSWERS_JUDGED:
        return Mastery.NOT_YET
    days = {answer.at_ms // DAY_MS for answer in answers if answer.is_good(quick_seconds)}
    days_kept = _DAYS_KEPT[min(len(days), len(_DAYS_KEPT)) - 1]
    # Counted from the middle answer, so that one stray puzzle doesn't pass for a review.
    shown_at_ms = answers[-ANSWERS_JUDGED:][ANSWERS_JUDGED // 2].at_ms
    return Mastery.MASTERED if now_ms < shown_at_ms + days_kept * DAY_MS else Mastery.FADED
