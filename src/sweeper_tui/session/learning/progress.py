"""The current player's progress: lessons done, the rating, and recent answers on each pattern and drill."""

from dataclasses import replace
from functools import cached_property, partial
from statistics import median_low
from typing import NamedTuple
from uuid import uuid4

from sweeper_tui.session.learning import reviews
from sweeper_tui.session.player_context import PlayerContext
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.storage import learning
from sweeper_tui.storage.database import Connection
from sweeper_tui.storage.learning import DrillAnswer, Origin, PuzzleAttempt
from sweeper_tui.training.puzzles.rating import Rating

RECENT = 10
"""The answers that a record goes by."""
CLICKS = "clicks"
REDUCTION = "reduction"
"""The drills that the click trainer, and puzzles with flags to subtract, are stored under."""

# The rating is worked out again from this many answers, so that it is right after a merge too.
# Each answer shrinks an error in the starting point by about 3%, so earlier ones make no difference.
_ANSWERS_REPLAYED = 400
_FIRST_RATING_IN_0_2 = 900


class FirstAnswer(NamedTuple):
    """How a player did on first meeting a puzzle."""

    at_ms: int
    solved: bool
    """At the first try, with no hint."""
    time_ms: int
    quick: bool
    """Solved, and fast for the puzzle's rating. A drill has no rating, so there every solved one is."""


class PatternRecord(NamedTuple):
    """The recent first answers on a pattern, summed up."""

    attempts: int
    solved: int
    median_ms: int | None
    """Of those solved."""


class Progress:
    """What a player has learned. It keeps what it has read, so make a new one for each visit to a screen."""

    def __init__(self, player_context: PlayerContext) -> None:
        self.player_context = player_context

    # Lessons.

    @cached_property
    def lessons_done(self) -> set[str]:
        return self.player_context.read(learning.lessons_done)

    def finish_lesson(self, lesson: str) -> None:
        if lesson not in self.lessons_done:
            self.lessons_done.add(lesson)
            uid, now_ms = uuid4().hex, self.player_context.clock.unix_ms()
            self.player_context.submit(partial(learning.add_lesson, uid=uid, lesson=lesson, at_ms=now_ms))

    # Puzzles.

    @property
    def rating(self) -> Rating:
        return self._ratings[-1][1] if self._ratings else Rating()

    def rating_history(self, count: int = _ANSWERS_REPLAYED) -> list[tuple[int, float]]:
        """The time of each of the latest rated answers, and the rating after it."""
        return [(at_ms, rating.points) for at_ms, rating in self._ratings[-count:]]

    @cached_property
    def _ratings(self) -> list[tuple[int, Rating]]:
        return self.player_context.read(_read_ratings)

    def recent(self, pattern: Pattern) -> list[FirstAnswer]:
        """Oldest first."""
        answers = self.player_context.read(partial(learning.first_answers, count=RECENT, pattern=pattern))
        return [
            FirstAnswer(answer.at_ms, reviews.is_right(answer), answer.time_ms, reviews.is_quick(answer))
            for answer in answers
        ]

    def record(self, pattern: Pattern) -> PatternRecord:
        answers = self.recent(pattern)
        times = [answer.time_ms for answer in answers if answer.solved]
        return PatternRecord(len(answers), len(times), median_low(times) if times else None)

    @property
    def best_rush(self) -> int:
        return self.player_context.read(learning.best_rush)

    def add(self, attempt: PuzzleAttempt) -> PuzzleAttempt:
        """Rate an answer and store it. Returns it as stored, with when its puzzle comes back."""
        earlier = []
        if attempt.puzzle != attempt.uid:
            earlier = self.player_context.read(partial(learning.attempts_at, puzzle=attempt.puzzle))
        if not earlier and not attempt.rush:  # a rush is a race, so it says little about a rating
            attempt = attempt._replace(is_first=True, player_rating=self.rating.points)
            self._ratings.append((attempt.at_ms, _rated(self.rating, attempt)))
        if attempt.origin is not Origin.GENERATED:
            attempt = attempt._replace(due_at_ms=reviews.due_at_ms([*earlier, attempt]))
        self.player_context.submit(partial(learning.add_attempt, attempt=attempt))
        return attempt

    # Drills, which aren't rated.

    def recent_drill(self, unit: str, count: int = RECENT) -> list[FirstAnswer]:
        """Oldest first."""
        answers = self.player_context.read(partial(learning.drill_answers, unit=unit, count=count))
        return [FirstAnswer(answer.at_ms, answer.solved, answer.time_ms, answer.solved) for answer in answers]

    def add_drill_answer(self, unit: str, *, solved: bool, time_ms: int) -> None:
        answer = DrillAnswer(self.player_context.clock.unix_ms(), solved, time_ms)
        self.player_context.submit(
            partial(learning.add_drill_answer, uid=uuid4().hex, unit=unit, answer=answer)
        )


def _read_ratings(db: Connection, player: str) -> list[tuple[int, Rating]]:
    """The time of each of the latest first answers, and the rating after it."""
    answers = learning.first_answers(db, player, _ANSWERS_REPLAYED)
    if not answers:
        return []
    earlier = max(learning.count_first_answers(db, player) - _ANSWERS_REPLAYED, 0)
    points = answers[0].player_rating
    rating = Rating(_FIRST_RATING_IN_0_2 if points is None else points, attempts=earlier)
    if earlier:
        rating = replace(rating, misses_to_place=0)
    ratings = []
    for answer in answers:
        rating = _rated(rating, answer)
        ratings.append((answer.at_ms, rating))
    return ratings


def _rated(rating: Rating, answer: PuzzleAttempt) -> Rating:
    if answer.player_rating is None:
        return rating.after_in_0_2(answer.rating, answer.solved)
    return rating.after(answer.rating, answer.solved, hinted=answer.hinted, quick=reviews.is_quick(answer))
