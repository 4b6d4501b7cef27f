"""One game at a glance: where its seconds went, its slowest moments and its luck."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from heapq import nlargest
from math import prod
from typing import NamedTuple

from sweeper_tui.solver.patterns.catalogue import Family
from sweeper_tui.training.coaching.turns import Turn, turns
from sweeper_tui.training.coaching.yardstick import Yardstick
from sweeper_tui.training.judging.judge import Judgement, Mark

_SLOWEST = 5


class Activity(StrEnum):
    """What time is spent on. The values are stored and printed."""

    SINGLE_NUMBERS = "single-numbers"
    BASIC_PATTERNS = "basic-patterns"
    HOLES_AND_TRIANGLES = "holes-and-triangles"
    LONGER_PROOFS = "longer-proofs"
    MINE_COUNT = "mine-count"
    GUESSES = "guesses"
    TRAVEL = "travel"
    WASTED_CLICKS = "wasted-clicks"
    UNJUDGED = "unjudged"


_BY_FAMILY = {
    Family.BASIC: Activity.BASIC_PATTERNS,
    Family.HOLES: Activity.HOLES_AND_TRIANGLES,
    Family.TRIANGLES: Activity.HOLES_AND_TRIANGLES,
    Family.ADVANCED: Activity.LONGER_PROOFS,
    Family.ENDGAME: Activity.MINE_COUNT,
}


class Summary(NamedTuple):
    marks: dict[Mark, int]
    """How many moves got each mark."""
    spent_ms: dict[Activity, int]
    """The game's time, shared out. Only what took any is there."""
    slowest: list[Turn]
    """The slowest first."""
    luck: float
    """The chance of surviving all the guesses whose risk is known."""
    guesses_without_odds: int
    """The guesses that `luck` leaves out."""


def summarise(judgements: Sequence[Judgement], by_mouse: bool) -> Summary:
    made = turns(judgements, by_mouse)
    marks = Counter(judgement.mark for judgement in judgements)
    risks = [each.risk for each in judgements if each.is_guess or each.mark is Mark.BLUNDER]
    spent = time_spent(made, Yardstick.of(made, by_mouse))
    # An unfinished game can end on clicks that did nothing.
    if after := sum(each.thinking_ms for each in judgements[made[-1].number + 1 :]) if made else 0:
        spent[Activity.WASTED_CLICKS] = spent.get(Activity.WASTED_CLICKS, 0) + after
    return Summary(
        {mark: marks[mark] for mark in Mark},
        spent,
        nlargest(_SLOWEST, (turn for turn in made if turn.ms), key=lambda turn: turn.ms),
        prod((1 - risk for risk in risks if risk is not None), start=1.0),
        risks.count(None),
    )


def time_spent(made: Sequence[Turn], yardstick: Yardstick | None) -> dict[Activity, int]:
    """Travel and wasted clicks take their share of each turn, and the rest goes to its kind of move."""
    spent = dict.fromkeys(Activity, 0)
    for turn in made:
        wasted = min(max(round(yardstick.wasted_ms(turn)), 0), turn.ms) if yardstick else turn.wasted_ms
        travel = min(round(yardstick.travel_ms(turn)), turn.ms - wasted) if yardstick else 0
        spent[Activity.WASTED_CLICKS] += wasted
        spent[Activity.TRAVEL] += travel
        spent[_activity(turn.judgement)] += turn.ms - wasted - travel
    return {activity: ms for activity, ms in spent.items() if ms}


def _activity(judgement: Judgement) -> Activity:
    if judgement.mark is not Mark.CERTAIN:
        return Activity.UNJUDGED if judgement.mark is Mark.UNJUDGED else Activity.GUESSES
    if not judgement.deduced:
        return Activity.SINGLE_NUMBERS
    return _BY_FAMILY[judgement.pattern.family] if judgement.pattern else Activity.LONGER_PROOFS
