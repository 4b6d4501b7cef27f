"""A player's habits over many games, ranked by what they cost. Only what stands out from chance is named."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from enum import StrEnum
from math import hypot, sqrt
from operator import mul
from statistics import mode
from typing import NamedTuple

from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.coaching.findings import Cost, Findings, Habit, Killer
from sweeper_tui.training.coaching.summary import Activity

FEWEST_GAMES = 10
# In standard errors. About thirty habits are tested at once, so the first bar is high.
_SURE_OF_COST = 3
_SURE_OF_TREND = 2
_FEWEST_GAMES_WITH_HABIT = 5
# Less than this is too little to practise for, however sure it is.
_LEAST_MS_PER_GAME = 20
# No comparison with plain moves is perfect, and enough games would make its small errors look sure.
# So a habit must be surely slower than they are by this share.
_TOLERANCE = 0.25
_LEAST_CHANGE = 0.1


class Trend(StrEnum):
    """The later half of the games against the earlier, on the size of board that was played most."""

    IMPROVING = "improving"
    WORSENING = "worsening"
    STEADY = "steady"
    """No change stands out from chance."""
    UNKNOWN = "unknown"
    """It came up in too few games."""


class HabitCost(NamedTuple):
    habit: Pattern | Habit
    times_per_game: float
    ms_per_game: float
    trend: Trend

    @property
    def ms_each(self) -> float:
        return self.ms_per_game / self.times_per_game


class Report(NamedTuple):
    games: int
    timed_games: int
    """Those long enough to show the player's pace. The figures per game are for these."""
    habits: list[HabitCost]
    """The costliest first. Empty with fewer than `FEWEST_GAMES` timed games."""
    spent_ms: dict[Activity, float]
    """In a game."""
    killers: list[tuple[Killer, int]]
    """The commonest first, with the games that each ended."""


def report(games: Sequence[Findings]) -> Report:
    """`games` go from the oldest to the newest."""
    timed = [game for game in games if game.turns]
    costs: dict[Pattern | Habit, list[Cost]] = defaultdict(list)
    spent: dict[Activity, float] = defaultdict(float)
    for game in timed:
        for habit, cost in game.costs.items():
            costs[habit].append(cost)
        for activity, ms in game.spent_ms.items():
            spent[activity] += ms / len(timed)
    # A change of level must not pass for a change of habit, so trends go by the commonest size of board.
    usual_size = mode(game.cells for game in timed) if timed else 0
    alike = [game for game in timed if game.cells == usual_size]
    habits = [
        HabitCost(habit, *_per_game(each, len(timed)), _trend(habit, alike))
        for habit, each in costs.items()
        if _stands_out(each, len(timed))
    ]
    return Report(
        len(games),
        len(timed),
        sorted(habits, key=lambda habit: -habit.ms_per_game),
        {activity: spent[activity] for activity in Activity if activity in spent},
        Counter(game.killer for game in games if game.killer).most_common(),
    )


def _stands_out(costs: list[Cost], games: int) -> bool:
    """`costs` are from the games in which a habit came up."""
    if games < FEWEST_GAMES or len(costs) < _FEWEST_GAMES_WITH_HABIT:
        return False
    times, ms, usual_ms = zip(*costs, strict=True)
    each, error = _rate([cost - _TOLERANCE * usual for cost, usual in zip(ms, usual_ms, strict=True)], times)
    # With few games the error is itself uncertain. This widens it about as Student's t does.
    error *= 1 + 2.5 / len(costs) + 30 / len(costs) ** 2
    return each > _SURE_OF_COST * error and sum(ms) >= _LEAST_MS_PER_GAME * games


def _per_game(costs: list[Cost], games: int) -> tuple[float, float]:
    return sum(cost.times for cost in costs) / games, sum(cost.ms for cost in costs) / games


def _trend(habit: Pattern | Habit, games: list[Findings]) -> Trend:
    if isinstance(habit, Pattern) or habit in (Habit.FORCED_GUESSES, Habit.LONG_PROOFS):
        # The board decides how often these come up, so only their speed can improve.
        costs = [game.costs[habit] for game in games if habit in game.costs]
        return _change([cost.ms for cost in costs], [cost.times for cost in costs])
    ms = [game.costs[habit].ms if habit in game.costs else 0 for game in games]
    return _change(ms, [game.turns for game in games])


def _change(ms: Sequence[int], chances: Sequence[int]) -> Trend:
    half = len(ms) // 2
    if half < FEWEST_GAMES:
        return Trend.UNKNOWN
    before, error_before = _rate(ms[:half], chances[:half])
    after, error_after = _rate(ms[half:], chances[half:])
    least = max(_SURE_OF_TREND * hypot(error_before, error_after), _LEAST_CHANGE * abs(before))
    if abs(after - before) <= least:
        return Trend.STEADY
    return Trend.IMPROVING if after < before else Trend.WORSENING


def _rate(ms: Sequence[float], chances: Sequence[int]) -> tuple[float, float]:
    """The cost per chance and its standard error, with each game as one observation."""
    total = sum(chances)
    rate = sum(ms) / total
    misses = [cost - rate * count for cost, count in zip(ms, chances, strict=True)]
    return rate, sqrt(sum(map(mul, misses, misses)) * len(ms) / (len(ms) - 1)) / total
