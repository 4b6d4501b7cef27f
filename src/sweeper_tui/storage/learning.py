"""What players have learned. Rows are only ever added, so ratings and schedules are worked out from them."""

from enum import StrEnum
from sqlite3 import Connection
from typing import NamedTuple

from sweeper_tui.storage.damage import check_values


class Origin(StrEnum):
    """Where a puzzle came from. The last three are what the player did there, in a game of their own."""

    GENERATED = "generated"
    DIED = "died"
    GUESSED = "guessed"
    STALLED = "stalled"


class PuzzleAttempt(NamedTuple):
    """The fields are the columns of `puzzle_attempts`, after `player`."""

    uid: str
    at_ms: int
    puzzle: str
    """The same each time that the puzzle comes up."""
    origin: Origin
    pattern: str
    rating: int
    solved: bool
    time_ms: int
    rush: str = ""
    """The uid of the rush that it was part of."""


class RushScore(NamedTuple):
    rush: str
    player: str
    solved: int
    mistakes: int
    hardest: int
    """The highest rating solved."""
    ended_at_ms: int


_COLUMNS = ", ".join(PuzzleAttempt._fields)


def add_attempt(db: Connection, player: str, attempt: PuzzleAttempt) -> None:
    places = ", ?" * len(attempt)
    db.execute(
        f"INSERT OR IGNORE INTO puzzle_attempts (player, {_COLUMNS}) VALUES (?{places})", [player, *attempt]
    )


def attempts(db: Connection, player: str) -> list[PuzzleAttempt]:
    """Oldest first."""
    query = f"SELECT {_COLUMNS} FROM puzzle_attempts WHERE player = ? ORDER BY at_ms, uid"
    rows = db.execute(query, [player]).fetchall()
    found = []
    for uid, at_ms, puzzle, origin, pattern, rating, solved, time_ms, rush in rows:
        check_values(texts=[uid, puzzle, pattern, rush], numbers=[at_ms, rating, time_ms])
        found.append(
            PuzzleAttempt(uid, at_ms, puzzle, Origin(origin), pattern, rating, bool(solved), time_ms, rush)
        )
    return found


def rush_scores(db: Connection) -> list[RushScore]:
    """Everyone's, best first. A rush that was cut short counts as far as it got."""
    rows = db.execute(
        """SELECT rush, min(player), sum(solved) AS score, sum(NOT solved) AS mistakes,
            max(rating * solved), max(at_ms) AS ended_at_ms
        FROM puzzle_attempts WHERE rush != '' GROUP BY rush HAVING score > 0
        ORDER BY score DESC, mistakes, ended_at_ms, rush"""
    ).fetchall()
    for row in rows:
        check_values(texts=row[:2], numbers=row[2:])
    return list(map(RushScore._make, rows))


def add_lesson(db: Connection, player: str, uid: str, lesson: str, at_ms: int) -> None:
    db.execute(
        "INSERT OR IGNORE INTO lessons_done (uid, player, lesson, at_ms) VALUES (?, ?, ?, ?)",
        [uid, player, lesson, at_ms],
    )


def lessons_done(db: Connection, player: str) -> set[str]:
    rows = db.execute("SELECT lesson FROM lessons_done WHERE player = ?", [player]).fetchall()
    lessons = {lesson for (lesson,) in rows}
    check_values(texts=lessons)
    return lessons
