"""How long a plain move takes in one game, so that travel and stray clicks aren't blamed on thought.

A plain move follows from single numbers. Each game is its own yardstick, which allows for the player's
form, the board and the device all at once.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from math import log2
from statistics import fmean, linear_regression, median

from sweeper_tui.engine.moves import Action
from sweeper_tui.training.coaching.turns import Turn

_FEWEST_PLAIN_MOVES = 8
# Moves are compared within these bands of distance, in cells.
_BANDS = (1.5, 2.5, 3.5, 5.5, 8.5, 14.5)
# A longer wait than both of these is time away from the game.
_LONGEST_MS = 10_000
_LONGEST_IN_MEDIANS = 10


class Yardstick:
    def __init__(self, plain: Sequence[Turn], by_mouse: bool) -> None:
        self._by_mouse = by_mouse
        self._longest_ms = max(_LONGEST_MS, _LONGEST_IN_MEDIANS * median(turn.ms for turn in plain))
        efforts = [self._effort(turn.distance) for turn in plain]
        times = [self._timed(turn) for turn in plain]
        self._ms_per_click = _ms_per_wasted_click(plain, efforts, times)
        times = [ms - self.wasted_ms(turn) for turn, ms in zip(plain, times, strict=True)]
        self._slope = max(_slope(efforts, times) or 0, 0)
        # What the line leaves over is matched like with like, so the line's shape hardly matters.
        alike: dict[tuple[int, Action | None] | None, list[float]] = defaultdict(list)
        for turn, ms, effort in zip(plain, times, efforts, strict=True):
            for kind in _kinds(turn):
                alike[kind].append(ms - self._slope * effort)
        self._base_ms = {kind: fmean(times) for kind, times in alike.items()}

    @classmethod
    def of(cls, turns: Sequence[Turn], by_mouse: bool) -> "Yardstick | None":
        """None if the game is too short to tell, or has no times."""
        # One key can make several moves, and then only the first takes any time.
        plain = [turn for turn in turns if turn.is_plain and turn.ms]
        return cls(plain, by_mouse) if len(plain) >= _FEWEST_PLAIN_MOVES else None

    def usual_ms(self, turn: Turn) -> float:
        """What a plain move of the same action would take, over that distance and after those clicks."""
        base = next(self._base_ms[kind] for kind in _kinds(turn) if kind in self._base_ms)
        return base + self._slope * self._effort(turn.distance) + self.wasted_ms(turn)

    def extra_ms(self, turn: Turn) -> float:
        return self._timed(turn) - self.usual_ms(turn)

    def travel_ms(self, turn: Turn) -> float:
        """What the distance adds to a move on the next cell."""
        return self._slope * max(self._effort(turn.distance) - self._effort(1), 0)

    def wasted_ms(self, turn: Turn) -> float:
        return self._ms_per_click * turn.wasted

    def _timed(self, turn: Turn) -> float:
        return min(turn.ms, self._longest_ms)

    def _effort(self, distance: float) -> float:
        """A pointer follows Fitts's law, and keys take a press for each cell."""
        return log2(1 + distance) if self._by_mouse else distance


def _kinds(turn: Turn) -> tuple[tuple[int, Action | None] | None, ...]:
    """The moves to compare it with, from the most alike to all of them."""
    band = bisect(_BANDS, turn.distance)
    return (band, turn.judgement.move.action), (band, None), None


def _ms_per_wasted_click(plain: Sequence[Turn], efforts: list[float], times: list[float]) -> float:
    """What each adds to a move of the same distance. Many are made on the way, and cost next to nothing."""
    clicks = [float(turn.wasted) for turn in plain]
    if not any(clicks):
        return 0
    most = sum(turn.wasted_ms for turn in plain) / sum(clicks)
    if len(set(clicks)) == 1:
        return most
    by_distance = _slope(efforts, clicks) or 0
    unexplained = [count - by_distance * effort for count, effort in zip(clicks, efforts, strict=True)]
    return min(_slope(unexplained, times) or 0, most)


def _slope(across: list[float], up: list[float]) -> float | None:
    """None if there is nothing to go by."""
    # Rounding, so that values which differ only in their last digits count as the same.
    if round(max(across) - min(across), 6) == 0:
        return None
    return linear_regression(across, up).slope
