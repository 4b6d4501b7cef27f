"""Players' answers to puzzles and drills. Rows are only ever added.

A player may have tens of thousands of answers, so each query goes by an index.
"""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from sqlite3 import Connection
from typing import Any, NamedTuple

from sweeper_tui.storage.damage import check_values
from sweeper_tui.storage.players import name_sql


class Origin(StrEnum):
    """Where a puzzle came from. The last three are what the player did there, in a game of their own."""

    GENERATED = "generated"
    DIED = "died"
    GUESSED = "guessed"
    STALLED = "stalled"


class PuzzleAttempt(NamedTuple):
    """One showing of a puzzle. The fields are the columns of `puzzle_attempts`, after `player`."""

    uid: str
    at_ms: int
    puzzle: str
    """The same each time that the puzzle comes up. For one that never comes again, it is the uid."""
    origin: Origin
    pattern: str
    rating: int
    """The puzzle's."""
    solved: bool
    """Whether the first cell opened was right, with or without a hint."""
    time_ms: int
    rush: str = ""
    """The uid of the rush that it was part of."""
    hinted: bool = False
    is_first: bool = False
    """Whether it was the player's first answer to this puzzle, outside a rush. Only those are rated."""
    player_rating: float | None = None
    """The player's rating before a first answer."""
    due_at_ms: int | None = None
    """When a puzzle from the player's games comes back. None once it is learned."""
    frozen_rating: float | None = None
    """The player's rating after it, where that isn't to be worked out by today's rules."""


class DrillAnswer(NamedTuple):
    """An answer in an unrated drill, such as the click trainer."""

    at_ms: int
    solved: bool
    time_ms: int


class Repeat(NamedTuple):
    """Where a puzzle from the player's games stands after its latest answer."""

    origin: Origin
    answers: int
    due_at_ms: int | None


class RushScore(NamedTuple):
    """A line of the rush's leaderboard."""

    rush: str
    player: str
    name: str
    solved: int
    mistakes: int
    hardest: int
    """The highest rating solved."""
    ended_at_ms: int


_COLUMNS = ", ".join(PuzzleAttempt._fields)


# Puzzles.


def add_attempt(db: Connection, player: str, attempt: PuzzleAttempt) -> None:
    places = ", ?" * len(attempt)
    db.execute(
        f"INSERT OR IGNORE INTO puzzle_attempts (player, {_COLUMNS}) VALUES (?{places})", [player, *attempt]
    )


def first_answers(db: Connection, player: str, count: int) -> list[PuzzleAttempt]:
    """The latest `count`, oldest first."""
    query = f"""SELECT {_COLUMNS} FROM puzzle_attempts
        WHERE player = ? AND is_first
        ORDER BY at_ms DESC, uid DESC LIMIT ?"""
    rows = db.execute(query, [player, count]).fetchall()
    # Two databases that were merged may each have had a first answer to the same puzzle.
    earliest: dict[str, PuzzleAttempt] = {}
    for attempt in map(_attempt, reversed(rows)):
        earliest.setdefault(attempt.puzzle, attempt)
    return list(earliest.values())


def attempts_at(db: Connection, player: str, puzzle: str) -> list[PuzzleAttempt]:
    """Oldest first."""
    # `puzzle != uid` is the condition of the partial index, which SQLite uses only if the query repeats it.
    query = f"""SELECT {_COLUMNS} FROM puzzle_attempts
        WHERE player = ? AND puzzle = ? AND puzzle != uid ORDER BY at_ms"""
    return list(map(_attempt, db.execute(query, [player, puzzle]).fetchall()))


def _attempt(row: tuple[Any, ...]) -> PuzzleAttempt:
    read = PuzzleAttempt._make(row)
    check_values(
        texts=[read.uid, read.puzzle, read.pattern, read.rush],
        numbers=[read.at_ms, read.rating, read.time_ms, read.due_at_ms or 0],
    )
    before, after = (
        None if each is None else float(each) for each in (read.player_rating, read.frozen_rating)
    )
    return read._replace(
        origin=Origin(read.origin),
        solved=bool(read.solved),
        hinted=bool(read.hinted),
        is_first=bool(read.is_first),
        player_rating=before,
        frozen_rating=after,
    )


# Puzzles from the player's games.


def repeats(db: Connection, player: str) -> dict[str, Repeat]:
    """Each puzzle from the player's games that has been answered, by its name."""
    # Beside max(), SQLite takes the other columns from the row that has the maximum.
    query = """SELECT puzzle, origin, count(*), due_at_ms, max(at_ms) FROM puzzle_attempts
        WHERE player = ? AND puzzle != uid AND origin != 'generated' GROUP BY puzzle"""
    found = {}
    for puzzle, origin, answers, due_at_ms, _at_ms in db.execute(query, [player]).fetchall():
        check_values(texts=[puzzle], numbers=[due_at_ms or 0])
        found[puzzle] = Repeat(Origin(origin), answers, due_at_ms)
    return found


def game_puzzles(db: Connection, uids: Iterable[str]) -> dict[str, dict[int, Origin] | None]:
    """For each of these games that is still kept, the moves that give a puzzle. None until it is searched."""
    query = "SELECT moments FROM games LEFT JOIN game_puzzles ON game_id = id WHERE uid = ?"
    found: dict[str, dict[int, Origin] | None] = {}
    for uid in uids:
        for (moments,) in db.execute(query, [uid]).fetchall():
            found[uid] = None if moments is None else _parse_moments(moments)
    return found


def keep_game_puzzles(db: Connection, uid: str, moments: Mapping[int, Origin]) -> None:
    text = " ".join(f"{move}:{origin}" for move, origin in moments.items())
    db.execute(
        "INSERT OR REPLACE INTO game_puzzles (game_id, moments) SELECT id, ? FROM games WHERE uid = ?",
        [text, uid],
    )


def _parse_moments(text: str) -> dict[int, Origin]:
    check_values(texts=[text])
    pairs = (moment.split(":") for moment in text.split())
    return {int(move): Origin(origin) for move, origin in pairs}


# The rush.


def rush_scores(db: Connection) -> list[RushScore]:
    """Everyone's, best first. A rush that was cut short counts as far as it got."""
    rows = db.execute(
        f"""SELECT rush, player, {name_sql("player")}, sum(solved) AS score, sum(NOT solved) AS mistakes,
            max(rating * solved), max(at_ms) AS ended_at_ms
        FROM puzzle_attempts WHERE rush != '' GROUP BY player, rush HAVING score > 0
        ORDER BY score DESC, mistakes, ended_at_ms, rush"""
    ).fetchall()
    for row in rows:
        check_values(texts=row[:3], numbers=row[3:])
    return list(map(RushScore._make, rows))


def best_rush(db: Connection, player: str) -> int:
    query = """SELECT coalesce(max(score), 0) FROM (
        SELECT sum(solved) AS score FROM puzzle_attempts WHERE player = ? AND rush != '' GROUP BY rush)"""
    best: int = db.execute(query, [player]).fetchone()[0]
    check_values(numbers=[best])
    return best


# Drills.


def add_drill_answer(db: Connection, player: str, uid: str, unit: str, answer: DrillAnswer) -> None:
    db.execute(
        """INSERT OR IGNORE INTO drill_answers (uid, player, unit, at_ms, solved, time_ms)
        VALUES (?, ?, ?, ?, ?, ?)""",
        [uid, player, unit, *answer],
    )
