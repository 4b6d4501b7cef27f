"""Games in progress. Each has its own row, so starting one never replaces another."""

from sqlite3 import Connection

from sweeper_tui.storage import daily, packing, tables
from sweeper_tui.storage.records import SavedGame


def save(db: Connection, game: SavedGame) -> None:
    """Does nothing if the game has been finished, here or in another terminal."""
    if db.execute("SELECT 1 FROM games WHERE uid = ?", [game.uid]).fetchone():
        return
    first_attempt = game.day is None or daily.claim(db, game.day, game.table, game.uid)
    db.execute(
        "INSERT OR REPLACE INTO saved_games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            game.uid,
            tables.ensure(db, game.table),
            game.day,
            game.ranked and first_attempt and not is_practice(db, game.uid),
            *game.cursor,
            game.elapsed_ms,
            game.saved_at_ms,
            game.field,
            packing.shrink_moves(game.moves),
        ],
    )


def is_practice(db: Connection, uid: str) -> bool:
    return db.execute("SELECT 1 FROM saved_games WHERE uid = ? AND NOT ranked", [uid]).fetchone() is not None


def discard(db: Connection, uid: str) -> None:
    db.execute("DELETE FROM saved_games WHERE uid = ?", [uid])


def uids(db: Connection) -> list[str]:
    """The most recently played first."""
    return [uid for (uid,) in db.execute("SELECT uid FROM saved_games ORDER BY saved_at_ms DESC")]


def load(db: Connection, uid: str) -> SavedGame | None:
    row = db.execute(
        f"""SELECT {tables.COLUMNS}, ranked, day, cursor_row, cursor_column, elapsed_ms, saved_at_ms,
        field, moves FROM saved_games JOIN tables ON id = table_id WHERE uid = ?""",
        [uid],
    ).fetchone()
    if row is None:
        return None
    ranked, day, cursor_row, cursor_column, elapsed_ms, saved_at_ms, field, moves = row[4:]
    table, cursor = tables.from_key(*row[:4]), (cursor_row, cursor_column)
    return SavedGame(
        table, uid, bool(ranked), day, cursor, elapsed_ms, saved_at_ms, field, packing.expand_moves(moves)
    )


def load_all(db: Connection) -> list[SavedGame]:
    return [game for uid in uids(db) if (game := load(db, uid))]
