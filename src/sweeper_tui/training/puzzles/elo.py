"""The player's rating. Each first attempt is a game between the player and the puzzle, scored as in chess."""

from math import log10
from typing import NamedTuple

SOLVED_SHARE = 0.75

_SCALE = 400
# The stake shrinks with each attempt: a new rating finds its level quickly, and an old one is steady.
_FIRST_STAKE = 200
_STAKE_KEPT = 0.96
_LEAST_STAKE = 32


def chance_of_solving(player: float, puzzle: float) -> float:
    return 1 / (1 + 10 ** ((puzzle - player) / _SCALE))


class Rating(NamedTuple):
    points: float = 900
    attempts: int = 0

    def after(self, puzzle: int, solved: bool) -> "Rating":
        stake = max(_LEAST_STAKE, _FIRST_STAKE * _STAKE_KEPT**self.attempts)
        return Rating(
            self.points + stake * (solved - chance_of_solving(self.points, puzzle)), self.attempts + 1
        )

    @property
    def suitable(self) -> float:
        """The rating of the puzzles of which the player should solve `SOLVED_SHARE`."""
        return self.points - _SCALE * log10(SOLVED_SHARE / (1 - SOLVED_SHARE))
