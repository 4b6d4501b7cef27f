"""The uids of the games and answers that were deleted or thrown away here, which no import brings back."""

from sqlite3 import Connection

NO_ENDING = 0
"""In place of when a game ended, for all that isn't a finished game."""


def add(db: Connection, uid: str, played_at_ms: int = NO_ENDING) -> None:
    db.execute("INSERT OR IGNORE INTO deleted (uid, played_at_ms) VALUES (?, ?)", [uid, played_at_ms])


def has(db: Connection, uid: str, played_at_ms: int | None = None) -> bool:
    """With `played_at_ms`, only what ended at that moment counts."""
    query = "SELECT 1 FROM deleted WHERE uid = ? AND played_at_ms = coalesce(?, played_at_ms)"
    return db.execute(query, [uid, played_at_ms]).fetchone() is not None


def uids(db: Connection) -> set[str]:
    return {uid for (uid,) in db.execute("SELECT uid FROM deleted")}


def forget(db: Connection, uid: str) -> None:
    """If this was deleted, let it come back, and be ranked if it was."""
    if db.execute("DELETE FROM deleted WHERE uid = ?", [uid]).rowcount:
        db.execute("DELETE FROM unrankable WHERE uid = ?", [uid])
