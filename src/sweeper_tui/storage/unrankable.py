"""Games that may never be ranked: they were helped, or were finished and then deleted.

The mark outlives the game's other rows, because a copy of it may still be open in another terminal.
"""

from sqlite3 import Connection


def add(db: Connection, uid: str) -> None:
    db.execute("INSERT INTO unrankable VALUES (?) ON CONFLICT DO NOTHING", [uid])


def has(db: Connection, uid: str) -> bool:
    return db.execute("SELECT 1 FROM unrankable WHERE uid = ?", [uid]).fetchone() is not None


def uids(db: Connection) -> list[str]:
    return [uid for (uid,) in db.execute("SELECT uid FROM unrankable")]
