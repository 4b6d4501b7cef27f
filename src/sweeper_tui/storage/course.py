"""What the course asks of the database. Each query reads a few rows, however many answers are stored."""

from collections.abc import Iterable
from sqlite3 import Connection

from sweeper_tui.engine.spec import Spec
from sweeper_tui.storage.damage import check_values

AnswerRow = tuple[int, int, int]
"""When it was given, whether it was right without a hint, and how long it took."""


def add_done(db: Connection, player: str, *, uid: str, key: str, at_ms: int) -> None:
    """Store that the player finished a lesson, or a unit's board."""
    db.execute(
        "INSERT OR IGNORE INTO lessons_done (uid, player, lesson, at_ms) VALUES (?, ?, ?, ?)",
        [uid, player, key, at_ms],
    )


def done(db: Connection, player: str) -> list[str]:
    """The keys of the finished lessons and boards, oldest first."""
    rows = db.execute("SELECT lesson FROM lessons_done WHERE player = ? ORDER BY at_ms", [player]).fetchall()
    keys = [key for (key,) in rows]
    check_values(texts=keys)
    return keys


def pattern_answers(db: Connection, player: str, patterns: Iterable[str], count: int) -> list[AnswerRow]:
    """The latest first answers to puzzles with any of these patterns, oldest first."""
    # One query for each pattern, as SQLite would sort all their rows to answer `pattern IN (...)`.
    query = """SELECT at_ms, solved AND NOT hinted, time_ms FROM puzzle_attempts
        WHERE player = ? AND pattern = ? AND is_first ORDER BY at_ms DESC LIMIT ?"""
    rows = [row for pattern in patterns for row in db.execute(query, [player, pattern, count])]
    return _latest(rows, count)


def drill_answers(db: Connection, player: str, unit: str, count: int) -> list[AnswerRow]:
    """The latest answers of a unit that has no pattern of its own, oldest first."""
    query = """SELECT at_ms, solved, time_ms FROM drill_answers
        WHERE player = ? AND unit = ? ORDER BY at_ms DESC LIMIT ?"""
    return _latest(db.execute(query, [player, unit, count]).fetchall(), count)


def best_time(db: Connection, player: str, spec: Spec, except_uid: str = "") -> int | None:
    """The player's fastest ranked win on this size of board, under any rules."""
    query = """SELECT min((
            SELECT time_ms FROM games INDEXED BY games_by_time
            WHERE table_id = tables.id AND kind = 'ranked' AND won = 1 AND player = ? AND uid != ?
            ORDER BY time_ms LIMIT 1
        )) FROM tables WHERE (width, height, mines) = (?, ?, ?)"""
    (time_ms,) = db.execute(query, [player, except_uid, *spec]).fetchone()
    check_values(numbers=[time_ms or 0])
    return None if time_ms is None else int(time_ms)


def has_won(db: Connection, player: str) -> bool:
    query = """SELECT 1 FROM tables CROSS JOIN games INDEXED BY games_by_time
        WHERE table_id = tables.id AND kind = 'ranked' AND won = 1 AND player = ? LIMIT 1"""
    return db.execute(query, [player]).fetchone() is not None


def _latest(rows: list[AnswerRow], count: int) -> list[AnswerRow]:
    check_values(numbers=[value for row in rows for value in row])
    return sorted(rows)[-count:]
