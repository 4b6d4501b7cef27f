"""Where the next puzzle comes from."""

from collections.abc import Callable, Iterable, Sequence
from itertools import count
from random import Random

from sweeper_tui.records import Reporter
from sweeper_tui.session.learning.exercise import Exercise
from sweeper_tui.session.learning.progress import Progress
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.puzzles.puzzle import PATTERNS
from sweeper_tui.training.puzzles.supply import draw, numbered_puzzle

Course = Callable[[Reporter], Exercise | None]
"""Gives the next exercise, or None if there are no more. It may be slow, and any thread may call it."""


def at_own_level(progress: Progress, patterns: Sequence[Pattern] = PATTERNS) -> Course:
    """Without end, each for the rating that the player has by then, and no pattern twice running."""
    roll, log = Random(progress.player_context.clock.unix_ms()).random, progress.puzzles

    def next_exercise(_report: Reporter) -> Exercise:
        last = log.rated[-1].attempt.pattern if log.rated else None
        others = [pattern for pattern in patterns if pattern != last]
        return Exercise(progress, draw(roll, others or patterns, log.rating.suitable))

    return next_exercise


def by_number(progress: Progress, first: int, pattern: Pattern | None = None) -> Course:
    """Those that `sweeper puzzle --json` prints, whatever the player's rating."""
    numbers = count(first)

    def next_exercise(_report: Reporter) -> Exercise:
        puzzle = numbered_puzzle(number := next(numbers), pattern)
        return Exercise(progress, puzzle, f"{puzzle.pattern} {number}")

    return next_exercise


def in_turn(exercises: Iterable[Exercise]) -> Course:
    waiting = iter(exercises)
    return lambda _report: next(waiting, None)
