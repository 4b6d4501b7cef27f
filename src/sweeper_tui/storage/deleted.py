"""The games and answers that were deleted or thrown away here, which no import brings back.

Each is noted by its uid. A finished game also has a `lookalike` key, by which its replay file is known, or
the game that a replay was exported from.
"""

from sqlite3 import Connection

NO_ENDING = 0
"""In place of when a game ended, for all that isn't a finished game."""

_MATCHING = "FROM deleted WHERE uid = ? OR lookalike = ?"


def add(db: Connection, uid: str, played_at_ms: int = NO_ENDING, lookalike: str | None = None) -> None:
    insert = "INSERT OR IGNORE INTO deleted (uid, played_at_ms, lookalike) VALUES (?, ?, ?)"
    db.execute(insert, [uid, played_at_ms, lookalike])


def has(db: Connection, uid: str, lookalike: str | None = None) -> bool:
    return db.execute(f"SELECT 1 {_MATCHING}", [uid, lookalike]).fetchone() is not None


def has_ending(db: Connection, uid: str, played_at_ms: int) -> bool:
    """Whether this very ending was deleted. With `NO_ENDING`, whether the game was thrown away."""
    query = "SELECT 1 FROM deleted WHERE uid = ? AND played_at_ms = ?"
    return db.execute(query, [uid, played_at_ms]).fetchone() is not None


def uids(db: Connection) -> set[str]:
    return {uid for (uid,) in db.execute("SELECT uid FROM deleted")}


def forget(db: Connection, uid: str, lookalike: str | None = None) -> None:
    """Let this come back, and be ranked if it was. A saved game that was helped stays practice."""
    unmark = f"DELETE FROM unrankable WHERE uid IN (SELECT uid {_MATCHING})"
    db.execute(f"{unmark} AND uid NOT IN (SELECT uid FROM saved_games)", [uid, lookalike])
    db.execute(f"DELETE {_MATCHING}", [uid, lookalike])
