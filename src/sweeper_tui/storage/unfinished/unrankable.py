"""Games that were helped, thrown away or deleted, and since when.

The mark outlives the game's other rows, because another window may still write its copy of the game.
"""

from sqlite3 import Connection


def add(db: Connection, uid: str, since_ms: int) -> None:
    """An ending that is already stored becomes practice too, unless it came first."""
    db.execute(
        """INSERT INTO unrankable (uid, since_ms) VALUES (?, ?)
        ON CONFLICT (uid) DO UPDATE SET since_ms = min(since_ms, excluded.since_ms)""",
        [uid, since_ms],
    )
    demote = "UPDATE games SET kind = 'practice' WHERE uid = ? AND kind = 'ranked' AND played_at_ms >= ?"
    db.execute(demote, [uid, since_ms])


def has(db: Connection, uid: str) -> bool:
    return db.execute("SELECT 1 FROM unrankable WHERE uid = ?", [uid]).fetchone() is not None


def listing(db: Connection) -> list[tuple[str, int]]:
    return db.execute("SELECT uid, since_ms FROM unrankable").fetchall()
