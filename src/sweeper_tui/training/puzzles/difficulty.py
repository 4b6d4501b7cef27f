"""A puzzle's rating, from its proof. The points are a judgement of what slows people down, not a fit."""

from collections.abc import Sequence
from math import log2

from sweeper_tui.solver.explaining.steps import Rule, Step
from sweeper_tui.solver.logic.nearby import distance

_BASE = 250
_SINGLE_NUMBER = 80
_PATTERN = 250
_EXTRA_NUMBER = 250
_NOT_SIDE_BY_SIDE = 150
_EXTRA_SHARED_CELL = 100
_EXTRA_NEED = 50
_FLAG_TO_SUBTRACT = 50
_TOTAL = 300
_TRIAL = 300
_HALVING_OF_RIGHT_CELLS = 60
_MOST = 2800
_ROUNDED_TO = 10


def rating_of(steps: Sequence[Step], right_share: float) -> int:
    """`right_share` is how many of the cells beside a number are right answers. Few are hard to find."""
    points = _BASE + sum(map(_points, steps)) - _HALVING_OF_RIGHT_CELLS * log2(min(right_share, 1))
    return round(min(points, _MOST) / _ROUNDED_TO) * _ROUNDED_TO


def _points(step: Step) -> int:
    if step.rule in (Rule.SATISFIED, Rule.NO_SPARE):
        return _SINGLE_NUMBER
    numbers = step.numbers + step.others
    points = _PATTERN + _FLAG_TO_SUBTRACT * len(step.known_mines)
    if step.rule is Rule.WALL:
        return points  # it is taken in whole
    points += _EXTRA_NUMBER * max(len(numbers) - 2, 0) + _EXTRA_NEED * sum(n.need - 1 for n in numbers)
    if step.mines_left is not None:
        points += _TOTAL
    if step.rule not in (Rule.OVERLAP, Rule.TOTAL_SPENT):
        points += _TRIAL
    elif len(step.numbers) == len(step.others) == 1:
        one, other = numbers
        points += _NOT_SIDE_BY_SIDE * (distance(one.cell, other.cell) > 1)
        points += _EXTRA_SHARED_CELL * (len(set(one.undecided) & set(other.undecided)) - 2)
    return points
