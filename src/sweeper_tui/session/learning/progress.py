"""The current player's progress: lessons done, the rating, and the record on each pattern."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from statistics import median_low
from typing import NamedTuple
from uuid import uuid4

from sweeper_tui.session.learning.schedule import due_at_ms
from sweeper_tui.session.player_context import PlayerContext
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.storage import learning
from sweeper_tui.storage.database import Connection
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.learning import Origin, PuzzleAttempt
from sweeper_tui.training.puzzles.elo import Rating


class PatternRecord(NamedTuple):
    attempts: int
    solved: int
    median_ms: int | None
    """Of those solved."""


class Rated(NamedTuple):
    attempt: PuzzleAttempt
    after: Rating


class GameMove(NamedTuple):
    """A move in a stored game. As text, it is the name of the puzzle that is cut there."""

    game_uid: str
    move: int

    def __str__(self) -> str:
        return f"{self.game_uid} {self.move}"

    @classmethod
    def parse(cls, name: str) -> "GameMove":
        uid, _, move = name.rpartition(" ")
        return cls(uid, int(move))


class Due(NamedTuple):
    at_ms: int
    puzzle: str
    origin: Origin


class PuzzleLog:
    """All that follows from a player's attempts, which must be added oldest first."""

    def __init__(self, attempts: Iterable[PuzzleAttempt] = ()) -> None:
        self.rated: list[Rated] = []
        """The first attempt at each puzzle. A rush is a race, so it says little about a rating."""
        self.by_puzzle: dict[str, list[PuzzleAttempt]] = defaultdict(list)
        self.by_pattern: dict[str, list[PuzzleAttempt]] = defaultdict(list)
        self.from_games: dict[str, Origin] = {}
        for attempt in attempts:
            self.add(attempt)

    def add(self, attempt: PuzzleAttempt) -> None:
        if not attempt.rush and attempt.puzzle not in self.by_puzzle:
            self.rated.append(Rated(attempt, self.rating.after(attempt.rating, attempt.solved)))
        if attempt.origin is not Origin.GENERATED:
            self.from_games[attempt.puzzle] = attempt.origin
        self.by_puzzle[attempt.puzzle].append(attempt)
        self.by_pattern[attempt.pattern].append(attempt)

    @property
    def rating(self) -> Rating:
        return self.rated[-1].after if self.rated else Rating()

    def coming_back(self) -> list[Due]:
        """The puzzles from the player's games that aren't learned yet, soonest first."""
        return sorted(
            Due(at_ms, puzzle, origin)
            for puzzle, origin in self.from_games.items()
            if (at_ms := due_at_ms(self.by_puzzle[puzzle])) is not None
        )


class Progress:
    """It reads the database once, when first asked, so make a new one for each visit to a screen."""

    def __init__(self, player_context: PlayerContext) -> None:
        self.player_context = player_context

    @cached_property
    def lessons_done(self) -> set[str]:
        return self.player_context.read(learning.lessons_done)

    def finish_lesson(self, lesson: str) -> None:
        if lesson not in self.lessons_done:
            self.lessons_done.add(lesson)
            uid, now_ms = uuid4().hex, self.player_context.clock.unix_ms()
            self.player_context.submit(
                lambda db, player: learning.add_lesson(db, player, uid, lesson, now_ms)
            )

    @cached_property
    def puzzles(self) -> PuzzleLog:
        return self.player_context.read(_read_log)

    def add(self, attempt: PuzzleAttempt) -> None:
        self.puzzles.add(attempt)
        self.player_context.submit(lambda db, player: learning.add_attempt(db, player, attempt))

    def due_now(self) -> list[Due]:
        now_ms = self.player_context.clock.unix_ms()
        return [due for due in self.puzzles.coming_back() if due.at_ms <= now_ms]

    def record(self, pattern: Pattern) -> PatternRecord:
        attempts = self.puzzles.by_pattern[pattern]
        times = [attempt.time_ms for attempt in attempts if attempt.solved]
        return PatternRecord(len(attempts), len(times), median_low(times) if times else None)


def _read_log(db: Connection, player: str) -> PuzzleLog:
    log = PuzzleLog(learning.attempts(db, player))
    for name in list(log.from_games):
        if not games.exists(db, GameMove.parse(name).game_uid):
            del log.from_games[name]
    return log
