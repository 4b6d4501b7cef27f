"""One game at a glance: where its seconds went, its slowest moments and its luck."""

from collections import Counter
from collections.abc import Sequence
from heapq import nlargest
from math import prod
from typing import NamedTuple

from sweeper_tui.training.coaching.turns import Part, Turn, find_turns, split_time
from sweeper_tui.training.judging.judge import Judgement, Mark

_SLOWEST = 5


class Summary(NamedTuple):
    """What a review says of the whole game."""

    marks: dict[Mark, int]
    """How many moves got each mark."""
    spent_ms: dict[Part, int]
    """The game's time, in the parts that the coach uses."""
    slowest: list[Turn]
    """The slowest first."""
    luck: float
    """The chance of surviving all the guesses whose risk is known."""
    guesses_without_odds: int
    """The guesses that `luck` leaves out."""


def summarise(judgements: Sequence[Judgement], time_ms: int) -> Summary:
    """The summary of a game with these moves, which took this long."""
    turns = find_turns(judgements)
    marks = Counter(judgement.mark for judgement in judgements)
    risks = [judgement.risk for judgement in judgements if judgement.is_guess]
    return Summary(
        marks={mark: marks[mark] for mark in Mark},
        spent_ms={part: round(ms) for part, ms in split_time(turns, time_ms).spent_ms().items()},
        slowest=nlargest(_SLOWEST, (turn for turn in turns if turn.ms), key=lambda turn: turn.ms),
        luck=prod((1 - risk for risk in risks if risk is not None), start=1.0),
        guesses_without_odds=risks.count(None),
    )
