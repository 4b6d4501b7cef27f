"""A recommended guess, and the reason for it."""

from enum import Enum, auto
from typing import NamedTuple

from sweeper_tui.engine.spec import Cell


class Why(Enum):
    """Why a guess is recommended."""

    FIRST_MOVE = auto()
    """Nothing is open yet."""
    SAFEST = auto()
    """No cell is safer."""
    FIFTY_FIFTY = auto()
    """The cell is safe or half of a 50/50 that nothing will ever decide, so waiting gains nothing."""
    SAFEST_IS_DEAD = auto()
    """The safest cell can show only one number, so opening it would tell nothing."""
    FOLLOW_UP = auto()
    """It is riskier than the safest cell, but leaves better moves after it."""
    ENDGAME = auto()
    """Every way to play the rest of the game was searched, and none wins more often."""
    UNCOUNTED = auto()
    """The position was too hard to count. The cell is a rough choice, and the risks are unknown."""


class Guess(NamedTuple):
    """The recommended cell, beside the safest one, which may differ."""

    cell: Cell
    risk: float | None
    """The exact chance of a mine there. None only with `Why.UNCOUNTED`."""
    safest: Cell
    safest_risk: float | None
    why: Why
    win_chance: float | None = None
    """With `Why.ENDGAME`, the chance of winning the game with best play."""
