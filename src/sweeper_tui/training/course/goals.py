"""The ladder of goals for each level: a first win, and then ever shorter times."""

from enum import IntEnum
from typing import NamedTuple


class Rank(IntEnum):
    """A rung of the ladder. Each level has the same rungs, at its own times."""

    WINNER = 0
    STEADY = 1
    CONFIDENT = 2
    QUICK = 3
    SKILLED = 4
    FAST = 5
    MASTER = 6
    ELITE = 7


class Goal(NamedTuple):
    """A win in under so many seconds, or for the first rung any win."""

    rank: Rank
    seconds: int | None

    def is_reached(self, best_ms: int | None) -> bool:
        return best_ms is not None and (self.seconds is None or best_ms < 1000 * self.seconds)


# Round figures, each about two thirds of the one before. They are a judgement, and not fitted to players.
_SECONDS = {
    "beginner": (None, 90, 60, 40, 25, 15, 10, 5),
    "intermediate": (None, 300, 200, 140, 100, 70, 45, 25),
    "expert": (None, 750, 500, 350, 240, 160, 100, 60),
}
LADDERS = {level: tuple(map(Goal, Rank, times)) for level, times in _SECONDS.items()}


def highest_goal(level: str, best_ms: int | None) -> Goal | None:
    """The highest that this best time reaches."""
    return next((goal for goal in reversed(LADDERS[level]) if goal.is_reached(best_ms)), None)


def next_goal(level: str, best_ms: int | None) -> Goal | None:
    """None at the top of the ladder."""
    return next((goal for goal in LADDERS[level] if not goal.is_reached(best_ms)), None)
