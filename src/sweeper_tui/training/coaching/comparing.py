"""A player's split of time against real players of the same speed, and against their own past.

Against peers, the part in which someone differs is a lasting trait: players get faster without changing it.
So it says where they differ, and not what they would gain.
"""

from collections.abc import Sequence
from math import hypot, log, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from sweeper_tui.records import MINUTE_MS
from sweeper_tui.training.coaching.turns import Part, Split

NAMEABLE = (Part.MOVES, Part.HAND, Part.READING, Part.TRAVEL)
"""The parts that can be called weak or strong. `HARD` differs too much between halves of one history."""
FEWEST_FOR_PEERS = 10
_FASTER = 0.85
# A difference is named only if it is this share of the time, and this many standard errors.
_LEAST_SHARE = 0.02
_ERRORS_AGAINST_PEERS = 2.5  # the usual 5% level, shared between four parts
_ERRORS_AGAINST_PAST = 3

Gap = dict[Part, float]
"""The milliseconds by which one split is slower than another, by part. They add up to the whole gap."""


class Scale(NamedTuple):
    """How one player's games grow with a board's 3BV: time and turns each follow a power of it."""

    usual_bbbv: float
    time_power: float
    turns_power: float

    def to_usual_board(self, split: Split, bbbv: int) -> Split:
        ratio = self.usual_bbbv / bbbv
        return split.scaled(turns=ratio**self.turns_power, time=ratio**self.time_power)


class Reference(NamedTuple):
    """Real players of one level, on a board of the usual 3BV, as a least-squares fit.

    A split here has turns, and then shares of the time. That of a player is
    `base + by_speed * ln(time / 1 minute) + by_style * (share of games without flags)`.
    """

    scale: Scale
    fastest_ms: int
    slowest_ms: int
    base: Split
    by_speed: Split
    by_style: Split

    def peer(self, ms: float, no_flags: float) -> Split:
        """The typical player with this time and this share of games without flags."""
        speed = speed_of(ms)
        terms = zip(self.base, self.by_speed, self.by_style, strict=True)
        shares = Split._make(
            base + by_speed * speed + by_style * no_flags for base, by_speed, by_style in terms
        )
        return shares.scaled(turns=1, time=ms / shares.ms)  # rounded shares add up only nearly to 1


class Win(NamedTuple):
    """What a comparison with peers needs of a won game."""

    split: Split
    bbbv: int
    no_flags: bool


class Peers(NamedTuple):
    """A player beside others of the same style. The figures are for the player's own boards."""

    typical: Split
    """Of the same speed."""
    same_speed: Gap
    faster: Gap | None
    """Against players 15% faster, or as near to that as the reference goes. None if it has hardly any."""
    weak: Part | None
    strong: Part | None


def speed_of(ms: float) -> float:
    """The measure of speed that the reference is linear in."""
    return log(ms / MINUTE_MS)


def gap(mine: Split, theirs: Split) -> Gap:
    """Each extra turn is priced at the mean of both taps. The rest of the hand's difference is its speed."""
    moves = (mine.turns - theirs.turns) * (mine.tap_ms + theirs.tap_ms) / 2
    return {
        Part.MOVES: moves,
        Part.HAND: mine.hand - theirs.hand - moves,
        Part.READING: mine.reading - theirs.reading,
        Part.TRAVEL: mine.travel - theirs.travel,
        Part.HARD: mine.hard - theirs.hard,
    }


def usual_ms(wins: Sequence[Win], reference: Reference) -> float:
    """The player's mean time on a board of the usual 3BV."""
    return fmean(reference.scale.to_usual_board(win.split, win.bbbv).ms for win in wins)


def against_peers(wins: Sequence[Win], reference: Reference) -> Peers:
    """It takes two wins or more. The caller checks that the reference covers the player's speed."""
    splits = [reference.scale.to_usual_board(win.split, win.bbbv) for win in wins]
    usual, real = Split.mean(splits), Split.mean([win.split for win in wins])
    no_flags = fmean(win.no_flags for win in wins)

    def peer_on_own_boards(ms: float) -> Split:
        return reference.peer(ms, no_flags).scaled(turns=real.turns / usual.turns, time=real.ms / usual.ms)

    typical = peer_on_own_boards(usual.ms)
    same_speed = gap(real, typical)
    each_game = [
        gap(split, reference.peer(split.ms, win.no_flags)) for split, win in zip(splits, wins, strict=True)
    ]

    def stands_out(part: Part) -> bool:
        error = standard_error(
            [found[part] / split.ms for found, split in zip(each_game, splits, strict=True)]
        )
        return abs(same_speed[part]) / real.ms >= max(
            _LEAST_SHARE, _student(_ERRORS_AGAINST_PEERS, len(wins)) * error
        )

    weak, strong = max(NAMEABLE, key=same_speed.__getitem__), min(NAMEABLE, key=same_speed.__getitem__)
    faster_ms = max(usual.ms * _FASTER, reference.fastest_ms)
    has_faster = faster_ms < usual.ms * (1 - _LEAST_SHARE)
    return Peers(
        typical,
        same_speed,
        faster=gap(real, peer_on_own_boards(faster_ms)) if has_faster else None,
        weak=weak if same_speed[weak] > 0 and stands_out(weak) else None,
        strong=strong if same_speed[strong] < 0 and stands_out(strong) else None,
    )


def against_past(earlier: Sequence[Split], later: Sequence[Split]) -> Gap:
    """How much slower the later games are, in just the parts where that can't be chance."""
    before, after = Split.mean(earlier), Split.mean(later)
    middle = Split.mean([before, after])
    earlier_gaps, later_gaps = ([gap(split, middle) for split in splits] for splits in (earlier, later))
    return {
        part: change
        for part, change in gap(after, before).items()
        if abs(change) >= _LEAST_SHARE * middle.ms
        and differ([each[part] for each in earlier_gaps], [each[part] for each in later_gaps])
    }


def differ(first: Sequence[float], second: Sequence[float]) -> bool:
    """Whether the means of two samples are three standard errors apart."""
    error = hypot(standard_error(first), standard_error(second))
    return abs(fmean(first) - fmean(second)) > _ERRORS_AGAINST_PAST * error


def _student(errors: float, games: int) -> float:
    """Student's t that is as unlikely in so few games as `errors` is in many, by Fisher's expansion."""
    return errors + (errors**3 + errors) / (4 * (games - 1))


def standard_error(values: Sequence[float]) -> float:
    return stdev(values) / sqrt(len(values))
