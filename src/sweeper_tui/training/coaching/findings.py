"""What the coach keeps of one game, as plain values."""

from enum import StrEnum
from typing import NamedTuple

from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.coaching.summary import Activity


class Habit(StrEnum):
    """What can cost time, other than a named pattern. The values are stored and printed."""

    DETOURS = "detours"
    """Leaving for another part of the board while a safe cell is at hand."""
    WASTED_CLICKS = "wasted-clicks"
    NEEDLESS_GUESSES = "needless-guesses"
    FORCED_GUESSES = "forced-guesses"
    """Taking long to see that a guess is needed, or to choose it."""
    WRONG_FLAGS = "wrong-flags"
    LONG_PROOFS = "long-proofs"
    """Deductions that have no name."""


class Killer(StrEnum):
    """What ended a lost game."""

    SLIP = "slip"
    """A mine that single numbers, or an earlier deduction, had already shown."""
    MISREAD_PATTERN = "misread-pattern"
    """A mine that it took more than single numbers to prove."""
    WRONG_FLAG = "wrong-flag"
    NEEDLESS_GUESS = "needless-guess"
    FORCED_GUESS = "forced-guess"
    UNJUDGED = "unjudged"


class TroubleKind(StrEnum):
    DIED = "died"
    """Avoidably."""
    GUESSED = "guessed"
    """Needlessly, and survived."""
    STALLED = "stalled"
    """A pattern took far longer than a plain move."""


class Trouble(NamedTuple):
    """A moment worth practising. `Game.on(field, moves[:move])` is its position."""

    move: int
    cell: Cell
    """Where the player clicked."""
    kind: TroubleKind
    pattern: Pattern | None
    """What proved that cell, if anything with a name did."""


class Cost(NamedTuple):
    times: int
    ms: int
    """For all those times together. It is below zero where they were quicker than plain moves."""
    usual_ms: int
    """What plain moves would have taken, for a habit that is measured against them."""


class Findings(NamedTuple):
    cells: int
    """The size of the board."""
    turns: int
    """The moves that were timed. 0 for a game too short to show the player's pace."""
    costs: dict[Pattern | Habit, Cost]
    spent_ms: dict[Activity, int]
    killer: Killer | None
    troubles: list[Trouble]
