"""Many finished games at once, as plain values: how to list them, and their statistics."""

from enum import StrEnum
from typing import NamedTuple

from sweeper_tui.records import Category, Kind


class Order(StrEnum):
    """What a list of games is sorted by."""

    DATE = "date"
    TIME = "time"
    SPEED = "speed"
    EFFICIENCY = "efficiency"
    BBBV = "3bv"
    CLICKS = "clicks"
    NAME = "name"

    @property
    def falls(self) -> bool:
        """Whether it starts with the largest, unless it is reversed."""
        return self not in (Order.TIME, Order.CLICKS, Order.NAME)


class Listing(NamedTuple):
    """Which finished games to list, and how. None lets every game through."""

    category: Category | None = None
    kind: Kind | None = None
    won: bool | None = None
    player: str | None = None  # an id
    flagged: bool | None = None
    order: Order = Order.DATE
    reverse: bool = False


class Bar(NamedTuple):
    """Wins from this time up to the next bar's. The last bar takes all that are slower."""

    from_ms: int
    wins: int


class RankedWin(NamedTuple):
    """A line of a leaderboard. It takes half the memory of a `Result`, which matters when all are printed."""

    category: Category
    rank: int
    name: str
    time_ms: int
    played_at_ms: int
    bbbv: int
    bbbv_solved: int
    clicks: int
    id: int


class Statistics(NamedTuple):
    """The win rate, streaks and times of a set of games."""

    games: int
    wins: int
    current_streak: int
    longest_streak: int
    best_ms: int | None
    median_ms: int | None
    judged_losses: int
    avoidable_losses: int
    recent_ms: list[int]
    histogram: list[Bar]
    wins_only: bool = False
    """Whether these are imported wins alone. Collections keep no losses, so they show no rate or streak."""
