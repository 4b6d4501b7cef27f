"""Attempts at the daily boards. A day is a UTC date, as YYYY-MM-DD."""

from datetime import date, timedelta
from sqlite3 import Connection
from typing import NamedTuple

from sweeper_tui.records import Kind, Table, check_values
from sweeper_tui.storage import tables


class Attempt(NamedTuple):
    uid: str
    won: bool | None  # None if the game wasn't finished
    time_ms: int | None
    kind: Kind


def claim(db: Connection, day: str, table: Table, uid: str) -> bool:
    """Whether this game is the day's first attempt, which it becomes if there was none."""
    db.execute(
        "INSERT INTO daily_attempts VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
        [day, tables.ensure(db, table), uid],
    )
    return attempts(db, day)[table].uid == uid


def attempts(db: Connection, day: str) -> dict[Table, Attempt]:
    rows = db.execute(
        f"""SELECT {tables.COLUMNS}, uid, won, time_ms, kind FROM daily_attempts AS attempt
        JOIN tables ON tables.id = attempt.table_id LEFT JOIN games USING (uid) WHERE day = ?""",
        [day],
    )
    found = {}
    for *key, uid, won, time_ms, kind in rows:
        check_values(texts=[uid], numbers=[time_ms or 0])
        found[tables.from_key(*key)] = Attempt(
            uid, None if won is None else bool(won), time_ms, Kind(kind or Kind.RANKED)
        )
    return found


def all_claims(db: Connection) -> list[tuple[str, Table, str]]:
    rows = db.execute(f"SELECT day, uid, {tables.COLUMNS} FROM daily_attempts JOIN tables ON id = table_id")
    return [(day, tables.from_key(*key), uid) for day, uid, *key in rows]


def streak(db: Connection, today: str) -> int:
    """Days in a row with a ranked daily win at any level. Today doesn't break it before it is over."""
    won = "SELECT day FROM daily_attempts JOIN games USING (uid) WHERE won AND kind = 'ranked'"
    days = {date.fromisoformat(day) for (day,) in db.execute(won)}
    last = date.fromisoformat(today)
    if last not in days:
        last -= timedelta(days=1)
    length = 0
    while last - timedelta(days=length) in days:
        length += 1
    return length
