"""The current player's progress: the rating, and the answers to puzzles and drills."""

from dataclasses import replace
from functools import cached_property, partial
from statistics import median_low
from typing import NamedTuple

from sweeper_tui.records import new_uid
from sweeper_tui.session.learning import reviews
from sweeper_tui.session.player_context import PlayerContext
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.storage import course, learning
from sweeper_tui.storage.database import Connection
from sweeper_tui.storage.learning import DrillAnswer, Origin, PuzzleAttempt
from sweeper_tui.training.course.mastery import ANSWERS_JUDGED
from sweeper_tui.training.puzzles.rating import Rating

CLICKS = "clicks"
REDUCTION = "reduction"
"""The drills that the click trainer, and puzzles with flags to subtract, are stored under."""

# The rating is worked out again from this many answers, so that it is right after a merge too.
# Each answer shrinks an error in the starting point by about 3%, so earlier ones make no difference.
_ANSWERS_REPLAYED = 400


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

    # Puzzles.

    @property
    def rating(self) -> Rating:
        return self._ratings[-1][1] if self._ratings else Rating()

    @property
    def last_rated(self) -> PuzzleAttempt | None:
        return self._ratings[-1][0] if self._ratings else None

    def rating_history(self, count: int = _ANSWERS_REPLAYED) -> list[tuple[int, float]]:
        """The time of each of the latest rated answers, and the rating after it."""
        return [(answer.at_ms, rating.points) for answer, rating in self._ratings[-count:]]

    @cached_property
    def _ratings(self) -> list[tuple[PuzzleAttempt, Rating]]:
        return self.player_context.read(_read_ratings)

    def record(self, pattern: Pattern) -> PatternRecord:
        """It goes by as many answers as the course's mastery does."""
        query = partial(course.pattern_answers, patterns=[pattern], count=ANSWERS_JUDGED)
        answers = self.player_context.read(query)
        times = [time_ms for _at_ms, right, time_ms in answers if right]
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
            self._ratings.append((attempt, _rated(self.rating, attempt)))
        if attempt.origin is not Origin.GENERATED:
            attempt = attempt._replace(due_at_ms=reviews.due_at_ms([*earlier, attempt]))
        self.player_context.submit(partial(learning.add_attempt, attempt=attempt))
        return attempt

    # Drills, which aren't rated.

    def drill_answers(self, unit: str, count: int) -> list[DrillAnswer]:
        """The latest `count`, oldest first."""
        rows = self.player_context.read(partial(course.drill_answers, unit=unit, count=count))
        return [DrillAnswer(at_ms, bool(solved), time_ms) for at_ms, solved, time_ms in rows]

    def add_drill_answer(self, unit: str, *, solved: bool, time_ms: int) -> None:
        answer = DrillAnswer(self.player_context.clock.unix_ms(), solved, time_ms)
        self.player_context.submit(
            partial(learning.add_drill_answer, uid=new_uid(), unit=unit, answer=answer)
        )


def _read_ratings(db: Connection, player: str) -> list[tuple[PuzzleAttempt, Rating]]:
    """Each of the latest first answers, and the rating after it."""
    answers = learning.first_answers(db, player, _ANSWERS_REPLAYED)
    if not answers:
        return []
    rating = Rating(answers[0].player_rating or 0)
    if len(answers) == _ANSWERS_REPLAYED:  # so they begin long after the player did
        rating = replace(rating, attempts=_ANSWERS_REPLAYED, misses_to_place=0)
    ratings = []
    for answer in answers:
        rating = _rated(rating, answer)
        ratings.append((answer, rating))
    return ratings


def _rated(rating: Rating, answer: PuzzleAttempt) -> Rating:
    if answer.frozen_rating is not None:
        return Rating(answer.frozen_rating, rating.attempts + 1, misses_to_place=0)
    return rating.after(answer.rating, answer.solved, hinted=answer.hinted, quick=reviews.is_quick(answer))
