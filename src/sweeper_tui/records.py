"""Tables and results, as plain values that every layer above the engine shares."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from sweeper_tui.engine.spec import LEVELS, Cell, Spec
from sweeper_tui.text import printable

MAX_NAME_LENGTH = 20
# The year 3000 in Unix milliseconds, where the date functions of Windows end.
LARGEST_NUMBER = 32_503_680_000_000


class Mode(StrEnum):
    CLASSIC = "classic"
    NO_GUESS = "no-guess"
    DAILY = "daily"


class Grade(StrEnum):
    """How much thought a no-guess board takes."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EVIL = "evil"


class Kind(StrEnum):
    RANKED = "ranked"
    PRACTICE = "practice"
    IMPORTED = "imported"


class Table(NamedTuple):
    """The games that are ranked against each other."""

    spec: Spec
    mode: Mode = Mode.CLASSIC

    @property
    def level(self) -> str | None:
        return next((name for name, spec in LEVELS.items() if spec == self.spec), None)

    def order(self) -> tuple[bool, int, int, Spec]:
        """Sorts the levels before custom sizes, then by mode, then from small to large."""
        return self.level is None, list(Mode).index(self.mode), self.spec.width * self.spec.height, self.spec


class Result(NamedTuple):
    """A finished game, without its board and moves. The fields after `table` are the columns of `games`."""

    table: Table
    uid: str
    kind: Kind
    name: str
    played_at_ms: int
    won: bool
    time_ms: int
    bbbv: int
    bbbv_solved: int
    left_clicks: int
    right_clicks: int
    double_clicks: int
    avoidable: bool | None = None
    id: int | None = None

    @property
    def clicks(self) -> int:
        return self.left_clicks + self.right_clicks + self.double_clicks


class SavedGame(NamedTuple):
    """A game in progress. The field and moves are as `packing` makes them."""

    table: Table
    uid: str
    ranked: bool
    day: str | None
    cursor: Cell
    elapsed_ms: int
    saved_at_ms: int
    field: bytes
    moves: bytes


class Bar(NamedTuple):
    """Wins from this time up to the next bar's. The last bar takes all that are slower."""

    from_ms: int
    wins: int


class Statistics(NamedTuple):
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


def clean_name(text: str) -> str:
    """A player's name with no control characters, no runs of spaces, and within the length limit."""
    return " ".join(printable(text).split())[:MAX_NAME_LENGTH].strip()


def check_values(*, texts: Iterable[object] = (), numbers: Iterable[object] = ()) -> None:
    """Stop what was read from a damaged row here, where the database can still be blamed for it."""
    for text in texts:
        if type(text) is not str:
            raise TypeError(text)
    for number in numbers:
        if type(number) is not int or not 0 <= number <= LARGEST_NUMBER:
            raise TypeError(number)
