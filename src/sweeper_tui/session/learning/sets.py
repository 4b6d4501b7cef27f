"""Sets of puzzles, and where each one's next puzzle comes from.

A source seeds its next puzzle with what the player has answered so far. So a puzzle that is left
unanswered is there again next time, and quitting skips nothing.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from sweeper_tui.records import Reporter
from sweeper_tui.session.learning.exercise import AnyExercise, ClickExercise, Exercise, Score
from sweeper_tui.session.learning.progress import CLICKS, REDUCTION, Progress
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.puzzles.clicks import click_puzzle, level_after
from sweeper_tui.training.puzzles.patch import Roll
from sweeper_tui.training.puzzles.rating import EASIER_IN_A_DRILL
from sweeper_tui.training.puzzles.supply import numbered_puzzle, puzzle_near, puzzle_on

SET_SIZE = 10
_CLICK_ANSWERS_READ = 40
_PLAINEST = 400  # below every pattern's rating, so it asks for the easiest of each

Source = Callable[[Sequence[AnyExercise], Reporter], AnyExercise | None]
"""Given the exercises so far, makes the next, if there is one. It may be slow, and any thread may call it."""


class PuzzleSet:
    """Up to `size` exercises from one source, and how they went."""

    def __init__(self, progress: Progress, source: Source, size: int = SET_SIZE) -> None:
        self.progress, self.size = progress, size
        self.exercises: list[AnyExercise] = []
        self.rating_before = progress.rating.points
        self._source = source

    def make_next(self, report: Reporter) -> AnyExercise | None:
        """None at the end of the set. Any thread may call it; the caller adds it to `exercises`."""
        return self._source(self.exercises, report) if len(self.exercises) < self.size else None

    def count(self, score: Score) -> int:
        return sum(exercise.score is score for exercise in self.exercises)

    @property
    def went_well(self) -> bool:
        return 2 * self.count(Score.RIGHT) > len(self.exercises)

    @property
    def weakest(self) -> Pattern | None:
        """The pattern that went worst, if any was missed or needed a hint. The easier wins a tie."""
        trouble: Counter[Pattern] = Counter()
        for exercise in self.exercises:
            if isinstance(exercise, Exercise) and exercise.score is not Score.RIGHT:
                trouble[exercise.puzzle.pattern] += 2 if exercise.score is Score.MISSED else 1
        return max(
            (pattern for pattern in Pattern if trouble[pattern]), key=trouble.__getitem__, default=None
        )


def at_own_level(
    progress: Progress, patterns: Sequence[Pattern] = (), *, reduced: bool | None = None
) -> Source:
    """Each for the rating that the player has by then, on each of the `patterns` in turn, or else on any.

    `reduced` asks for proofs that subtract a flag from a number, or for a learner's plainest, which don't.
    """
    player = progress.player_context.player.name

    def make_next(_so_far: Sequence[AnyExercise], _report: Reporter) -> Exercise:
        rating, last = progress.rating, progress.last_rated
        roll = _seeded(player, last and (last.at_ms, last.time_ms, last.rating), round(rating.points))
        if not patterns:
            return Exercise(progress, puzzle_near(rating.suitable, roll))
        turn = patterns.index(last.pattern) + 1 if last and last.pattern in patterns else 0
        pattern = patterns[turn % len(patterns)]
        aim = min(rating.suitable, _PLAINEST) if reduced is False else rating.suitable
        puzzle = puzzle_on(pattern, roll, aim, reduced=reduced)
        puzzle = puzzle._replace(rating=max(puzzle.rating - EASIER_IN_A_DRILL, 0))
        return Exercise(progress, puzzle, drill=REDUCTION if reduced else "")

    return make_next


def by_number(progress: Progress, first: int, pattern: Pattern | None = None) -> Source:
    """Those that `sweeper puzzle --json` prints, whatever the player's rating."""

    def make_next(so_far: Sequence[AnyExercise], _report: Reporter) -> Exercise:
        number = first + len(so_far)
        puzzle = numbered_puzzle(number, pattern)
        return Exercise(progress, puzzle, name=f"{puzzle.pattern} {number}")

    return make_next


def for_fewest_clicks(progress: Progress) -> Source:
    """The click trainer's positions, which grow as the player clears them in par."""
    player = progress.player_context.player.name
    earlier = progress.drill_answers(CLICKS, _CLICK_ANSWERS_READ)

    def make_next(so_far: Sequence[AnyExercise], _report: Reporter) -> ClickExercise:
        solved = [answer.solved for answer in earlier] + [each.score is Score.RIGHT for each in so_far]
        times_ms = [answer.time_ms for answer in earlier] + [each.stopwatch.elapsed_ms for each in so_far]
        roll = _seeded(player, solved[-SET_SIZE:], times_ms[-SET_SIZE:])
        return ClickExercise(progress, click_puzzle(level_after(solved[-_CLICK_ANSWERS_READ:]), roll))

    return make_next


def _seeded(*state: object) -> Roll:
    return Random(repr(state)).random
