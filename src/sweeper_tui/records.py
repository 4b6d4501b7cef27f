"""Categories, results and players, as plain values that every layer above the engine shares."""

import os
import unicodedata
from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import NamedTuple

from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Move
from sweeper_tui.engine.spec import LEVELS, Cell, Spec
from sweeper_tui.text import printable

MAX_NAME_LENGTH = 20
JUMP = 5
"""How many cells, entries or seconds a jump covers."""
MINUTE_MS = 60_000
DAY_MS = 24 * 60 * MINUTE_MS
# The year 3000 in Unix milliseconds, where the date functions of Windows end.
LARGEST_NUMBER = 32_503_680_000_000

Reporter = Callable[[int, int], object]
"""Slow work tells it how much is done, and of how much. It may raise to stop the work."""


class Mode(StrEnum):
    """How a game's board is made, and the rules that it is played by."""

    CLASSIC = "classic"
    NO_GUESS = "no-guess"
    FAIR = "fair"
    DAILY = "daily"


class Grade(StrEnum):
    """How much thought a no-guess board takes."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EVIL = "evil"


class Kind(StrEnum):
    """Whether a finished game counts for the leaderboard, was practice, or came from a replay file."""

    RANKED = "ranked"
    PRACTICE = "practice"
    IMPORTED = "imported"


class Category(NamedTuple):
    """The games that are ranked against each other."""

    spec: Spec
    mode: Mode = Mode.CLASSIC
    grade: Grade | None = None  # only for no-guess boards

    @property
    def level(self) -> str | None:
        """The name of the standard level, or None for a custom size."""
        return next((name for name, spec in LEVELS.items() if spec == self.spec), None)

    def order(self) -> tuple[bool, int, int, int, Spec]:
        """Sorts the levels before custom sizes, then by mode and grade, then from small to large."""
        mode, grade = list(Mode).index(self.mode), [None, *Grade].index(self.grade)
        return self.level is None, mode, grade, self.spec.width * self.spec.height, self.spec


class Result(NamedTuple):
    """A finished game, without its board and moves."""

    category: Category
    uid: str
    kind: Kind
    player: str  # the player's id
    played_at_ms: int
    won: bool
    time_ms: int
    bbbv: int
    bbbv_solved: int
    left_clicks: int
    right_clicks: int
    double_clicks: int
    avoidable: bool | None = None
    by_mouse: bool | None = None  # whether most moves were clicks
    id: int | None = None  # the number that commands take, once it is stored
    name: str = ""  # what the player is called now

    @property
    def clicks(self) -> int:
        return self.left_clicks + self.right_clicks + self.double_clicks


class Standing(NamedTuple):
    """A stored game and, if it is a ranked win, its place."""

    result: Result
    rank: int = 0
    personal_best: bool = False
    best_before_ms: int | None = None  # the player's fastest other win in the category


class SavedGame(NamedTuple):
    """A game in progress. In a list of them, `field` and all after it are left out."""

    category: Category
    uid: str
    player: str
    ranked: bool
    day: str | None
    cursor: Cell
    elapsed_ms: int
    saved_at_ms: int
    undone: int = 0  # how many moves have been taken back
    field: Minefield | None = None
    moves: Sequence[Move] = ()
    pencil: Sequence[tuple[Cell, str]] = ()  # each pencil mark's cell and letter
    rival: bytes = b""  # the packed rival, in a race
    trips: bytes = b""  # the packed movement keys, for the coach

    @property
    def progress(self) -> int:
        """Grows with each move and each undo, so it is highest in the latest copy of a game."""
        return len(self.moves) + 2 * self.undone


class Attempt(NamedTuple):
    """A player's first attempt at a daily board."""

    uid: str
    won: bool | None  # None if the game wasn't finished
    time_ms: int | None
    kind: Kind
    in_progress: bool


class Player(NamedTuple):
    """Someone whose games are stored. The id never changes, and the name is only a label."""

    id: str
    name: str
    named: bool = True  # False until they give a name, while `name` is a placeholder such as "Player"
    guest: bool = False  # known only from imported replays

    @classmethod
    def new(cls, name: str, *, named: bool = True, guest: bool = False) -> "Player":
        return cls(new_uid(), name, named, guest)


class Holdings(NamedTuple):
    """How much is stored for a player."""

    games: int = 0
    saved_games: int = 0
    exercises: int = 0  # lessons done, and answers to drills and puzzles


def new_uid() -> str:
    """A random id, for a game, a player or an answer, that no other database has used."""
    return os.urandom(16).hex()


def name_key(name: str) -> str:
    """What names are compared by, so that case and character width don't matter."""
    return unicodedata.normalize("NFKC", name).casefold()


def clean_name(text: str, most: int = MAX_NAME_LENGTH) -> str:
    """A player's name with no control characters, no runs of spaces, and within the length limit."""
    return " ".join(printable(text).split())[:most].strip()
