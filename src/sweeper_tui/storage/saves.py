"""Games in progress. Each has its own row, so starting one never replaces another."""

from sqlite3 import Connection
from typing import Any

from sweeper_tui.records import SavedGame, check_values
from sweeper_tui.storage import daily, packing, tables, unrankable

_SELECT = f"""SELECT {tables.COLUMNS}, uid, uid NOT IN unrankable, day,
    cursor_row, cursor_column, elapsed_ms, saved_at_ms FROM saved_games JOIN tables ON id = table_id"""


def save(db: Connection, game: SavedGame) -> None:
    """Does nothing if the game has been finished, here or in another terminal."""
    if db.execute("SELECT 1 FROM games WHERE uid = ?", [game.uid]).fetchone():
        return
    settle_ranking(db, game)
    db.execute(
        "INSERT OR REPLACE INTO saved_games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            game.uid,
            tables.ensure(db, game.table),
            game.day,
            *game.cursor,
            game.elapsed_ms,
            game.saved_at_ms,
            game.field,
            packing.shrink_moves(game.moves),
        ],
    )


def settle_ranking(db: Connection, game: SavedGame) -> None:
    """Spend the day's attempt on a daily board, and mark the game if it can't be ranked."""
    first_attempt = game.day is None or daily.claim(db, game.day, game.table, game.uid)
    if not (game.ranked and first_attempt):
        unrankable.add(db, game.uid)


def discard(db: Connection, uid: str) -> None:
    db.execute("DELETE FROM saved_games WHERE uid = ?", [uid])


def give_up(db: Connection, uid: str) -> None:
    """Discard a game for good. Its board may now be retried, so no copy in another terminal can be ranked."""
    discard(db, uid)
    unrankable.add(db, uid)


def listing(db: Connection) -> list[SavedGame]:
    """The most recently played first, with `field` and `moves` left empty."""
    return [_without_board(*row) for row in db.execute(f"{_SELECT} ORDER BY saved_at_ms DESC")]


def uids(db: Connection) -> list[str]:
    return [game.uid for game in listing(db)]


def load(db: Connection, uid: str) -> SavedGame | None:
    row = db.execute(f"{_SELECT} WHERE uid = ?", [uid]).fetchone()
    if row is None:
        return None
    field, moves = db.execute("SELECT field, moves FROM saved_games WHERE uid = ?", [uid]).fetchone()
    game = _without_board(*row)
    packing.unpack_field(game.table.spec, field)  # which raises if it is damaged
    return game._replace(field=field, moves=packing.expand_moves(moves))


def _without_board(*row: Any) -> SavedGame:
    uid, ranked, day, cursor_row, cursor_column, elapsed_ms, saved_at_ms = row[4:]
    check_values(texts=(uid, day or ""), numbers=(cursor_row, cursor_column, elapsed_ms, saved_at_ms))
    table, cursor = tables.from_key(*row[:4]), (cursor_row, cursor_column)
    return SavedGame(table, uid, bool(ranked), day, cursor, elapsed_ms, saved_at_ms, b"", b"")
