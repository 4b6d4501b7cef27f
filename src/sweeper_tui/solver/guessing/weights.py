"""The numbers that score a guess.

Today's values come from a C++ version of this method, which no longer exists. It fitted the last four by
least squares, to games in which rival guesses were played on the same board. How it got the first four
isn't recorded. `scripts/tune_guesses.py` refits them all, in about five CPU hours.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    """What each feature of a guess, or of the position after it, adds to or takes from its score."""

    coin_flip_credit: float = 0.64
    """The share that is forgiven of a risk that would be run anyway."""
    corner_cost: float = 0.016
    """An opening in a corner of the board has little room to spread."""
    neighbour_cost: float = 0.003
    """A number says less about each cell the more there are around it."""
    off_frontier_cost: float = 0.012
    """It says least about those off the frontier."""
    next_risk: float = 0.65
    """For the safest cell that would still be a guess."""
    second_risk: float = 0.37
    """For the next safest."""
    still_stuck: float = 0.5
    """The chance that one more number leaves the player needing a guess."""
    no_opening: float = 0.5
    """For the chance that no safe cell clears all its neighbours."""


WEIGHTS = Weights()
