"""Ratings: how hard a puzzle is, and how strong a player is, on one Elo scale.

There is no crowd to rate the puzzles, so a puzzle's rating comes from its proof. The points are a
judgement of what slows people down, not a fit. `benchmarks/puzzles.py` tries the scheme on simulated players.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import log2, log10

from sweeper_tui.solver.explaining.steps import Rule, Step
from sweeper_tui.solver.logic.nearby import distance

SOLVED_SHARE = 0.75
"""Puzzles are chosen so that the player solves about this share of them."""
EASIEST = 100
EASIER_IN_A_DRILL = 200
"""A pattern is easier to find for a player who has been told which it is."""

_ELO_SCALE = 400
_EASIER_BY = _ELO_SCALE * log10(SOLVED_SHARE / (1 - SOLVED_SHARE))

# The stake shrinks with each attempt: a new rating finds its level quickly, and an old one is steady.
_FIRST_STAKE = 200
_STAKE_KEPT = 0.96
_LEAST_STAKE = 32
# A low rating has little way to fall, and a beginner shouldn't lose half of it to one miss.
_MOST_SHARE_STAKED = 0.15

# Everyone starts at the bottom, where Elo alone would keep a strong player for dozens of puzzles. So until
# a player's first few misses, a quick answer or a streak leaps past the level that the puzzle has shown.
_PLACEMENT_MISSES = 2
_QUICK_LEAP = 230
_LEAP_PER_STREAK = 25
# After that it takes a run of quick answers, which is rare at a player's true level.
_QUICK_STREAK_TO_LEAP = 5

_ONE_NUMBER_RULES = (Rule.SATISFIED, Rule.NO_SPARE)
_ONE_NUMBER_BASE = 50
_UNFLAGGED_MINE = 120
_EXTRA_MINE_TO_COUNT = 30

_PATTERN_BASE = 250
_ONE_NUMBER_STEP = 80
_PATTERN_STEP = 250
_EXTRA_NUMBER = 250
_NOT_SIDE_BY_SIDE = 150
_EXTRA_SHARED_CELL = 100
_EXTRA_NEED = 50
_FLAG_TO_SUBTRACT = 50
_MINE_TOTAL = 300
_TRIAL = 300

_HALVING_OF_RIGHT_CELLS = 60
_HARDEST = 2800
_ROUNDED_TO = 10


def chance_of_solving(player: float, puzzle: float) -> float:
    return 1 / (1 + 10 ** ((puzzle - player) / _ELO_SCALE))


@dataclass(frozen=True)
class Rating:
    """A player's strength. Each first attempt is a game against the puzzle, scored as in chess."""

    points: float = 300
    attempts: int = 0
    streak: int = 0
    """Puzzles solved in a row, without a hint."""
    quick_streak: int = 0
    misses_to_place: int = _PLACEMENT_MISSES
    """Until these are used up, the player's level is still being found."""

    @property
    def suitable(self) -> float:
        """The rating of the puzzles of which the player should solve `SOLVED_SHARE`."""
        return self.points - _EASIER_BY

    def after(self, puzzle: int, solved: bool, *, hinted: bool = False, quick: bool = False) -> "Rating":
        """The rating after a first answer to a puzzle. A right one with a hint neither gains nor costs."""
        without_streak = Rating(self.points, self.attempts + 1, misses_to_place=self.misses_to_place)
        if solved and hinted:
            return without_streak
        points = self._by_elo(puzzle, solved)
        if not solved:
            misses_to_place = max(self.misses_to_place - 1, 0)
            return replace(without_streak, points=max(points, EASIEST), misses_to_place=misses_to_place)
        after = replace(
            without_streak, streak=self.streak + 1, quick_streak=self.quick_streak + 1 if quick else 0
        )
        level_shown = min(self.points, puzzle + _EASIER_BY)
        return replace(after, points=max(points, level_shown + after._leap))

    @property
    def _leap(self) -> int:
        """How far past the level that a right answer has shown the rating goes at once."""
        if not self.misses_to_place:
            return _QUICK_LEAP if self.quick_streak >= _QUICK_STREAK_TO_LEAP else 0
        if self.quick_streak and self.streak > 1:  # one quick answer by itself may be a lucky click
            return _QUICK_LEAP
        return min(_LEAP_PER_STREAK * self.streak, _QUICK_LEAP)

    def _by_elo(self, puzzle: int, solved: bool) -> float:
        most_staked = _MOST_SHARE_STAKED * self.points
        stake = max(min(_FIRST_STAKE * _STAKE_KEPT**self.attempts, most_staked), _LEAST_STAKE)
        return max(self.points + stake * (solved - chance_of_solving(self.points, puzzle)), 0)


def puzzle_rating(steps: Sequence[Step], right_share: float) -> int:
    """From the proof, and from the share of the cells beside a number that are right answers."""
    if all(step.rule in _ONE_NUMBER_RULES for step in steps):
        points = _ONE_NUMBER_BASE + sum(map(_counting_points, steps))
    else:
        points = _PATTERN_BASE + sum(map(_step_points, steps))
    total = points - _HALVING_OF_RIGHT_CELLS * log2(min(right_share, 1))
    return round(min(max(total, EASIEST), _HARDEST) / _ROUNDED_TO) * _ROUNDED_TO


def _counting_points(step: Step) -> int:
    """For a step of a proof that reads one number at a time."""
    extra_mines = sum(max(number.value - 1, 0) for number in step.numbers)
    return _UNFLAGGED_MINE * len(step.mines) + _EXTRA_MINE_TO_COUNT * extra_mines


def _step_points(step: Step) -> int:
    """For a step of a proof that needs a pattern."""
    if step.rule in _ONE_NUMBER_RULES:
        return _ONE_NUMBER_STEP
    numbers = step.numbers + step.others
    points = _PATTERN_STEP + _FLAG_TO_SUBTRACT * len(step.known_mines)
    if step.rule is Rule.WALL:
        return points  # a 1-2-1 or a 1-2-2-1 is seen at a glance
    points += _EXTRA_NUMBER * max(len(numbers) - 2, 0)
    points += _EXTRA_NEED * sum(number.need - 1 for number in numbers)
    if step.mines_left is not None:
        points += _MINE_TOTAL
    if step.rule not in (Rule.OVERLAP, Rule.TOTAL_SPENT):
        points += _TRIAL
    elif len(step.numbers) == len(step.others) == 1:
        one, other = numbers
        if distance(one.cell, other.cell) > 1:
            points += _NOT_SIDE_BY_SIDE
        shared = set(one.undecided) & set(other.undecided)
        points += _EXTRA_SHARED_CELL * (len(shared) - 2)
    return points
