"""Games in progress. Each has its own row, so starting one never replaces another."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from sweeper_tui.engine.errors import InputError
from sweeper_tui.records import SavedGame
from sweeper_tui.storage import categories, packing
from sweeper_tui.storage.damage import check_values
from sweeper_tui.storage.unfinished import daily, unrankable
from sweeper_tui.storage.unfinished.leases import Lease

_COLUMNS = "uid, player, day, cursor_row, cursor_column, elapsed_ms, saved_at_ms, undone"
_SELECT = f"""SELECT {categories.COLUMNS}, uid NOT IN (SELECT uid FROM unrankable), {_COLUMNS}
    FROM saved_games JOIN tables ON id = table_id"""


def save(db: Connection, game: SavedGame) -> None:
    """Of two copies of a game, the one that has got further is kept, with the longer time of the two."""
    note_ranking(db, game)
    with suppress(InputError):  # a damaged copy is simply replaced
        if stored := load(db, game.uid):
            further = max(game, stored, key=lambda copy: (copy.progress, copy.saved_at_ms))
            game = further._replace(elapsed_ms=max(game.elapsed_ms, stored.elapsed_ms))
    assert game.field is not None
    db.execute(
        f"INSERT OR REPLACE INTO saved_games ({_COLUMNS}, table_id, field, moves) VALUES (?{', ?' * 10})",
        [
            *(game.uid, game.player, game.day, *game.cursor, game.elapsed_ms, game.saved_at_ms, game.undone),
            categories.ensure(db, game.category),
            packing.pack_field(game.field),
            packing.shrink_moves(game.moves),
        ],
    )
    drop_if_finished(db, game.uid)


def catch_up(db: Connection, database: Path) -> None:
    """Take in what the leases beside this database say of its saved games."""
    for game in listing(db):
        lease = Lease(database, game.uid)
        if lease.has_ended():
            discard(db, game.uid)
        elif (latest := lease.update(game)) != game:
            db.execute("UPDATE saved_games SET elapsed_ms = ? WHERE uid = ?", [latest.elapsed_ms, game.uid])
            note_ranking(db, latest)


def note_ranking(db: Connection, game: SavedGame) -> None:
    """Spend the day's attempt on a daily board, and mark the game if it can't be ranked."""
    daily.note_attempt(db, game)
    if not game.ranked:
        unrankable.add(db, game.uid, game.saved_at_ms)


def drop_if_finished(db: Connection, uid: str) -> None:
    """An ending isn't ranked if, before it, a copy of the game had been played for longer."""
    longer = "elapsed_ms > (time_ms / 1000 + 1) * 1000"  # a running clock is noted up to a second ahead
    for saved_at_ms, played_for_longer in db.execute(
        f"SELECT saved_at_ms, {longer} FROM saved_games JOIN games USING (uid) WHERE uid = ?",
        [uid],
    ).fetchall():
        if played_for_longer:
            unrankable.add(db, uid, saved_at_ms)
        discard(db, uid)


def exists(db: Connection, uid: str) -> bool:
    return db.execute("SELECT 1 FROM saved_games WHERE uid = ?", [uid]).fetchone() is not None


def discard(db: Connection, uid: str) -> None:
    db.execute("DELETE FROM saved_games WHERE uid = ?", [uid])


def give_up(db: Connection, uid: str, now_ms: int) -> None:
    """Discard a game for good. Its board may now be retried, so no copy of it can be ranked."""
    discard(db, uid)
    unrankable.add(db, uid, now_ms)


def listing(db: Connection, player: str | None = None) -> list[SavedGame]:
    """One player's or everyone's, the most recently played first."""
    query = f"{_SELECT} WHERE player = coalesce(?, player) ORDER BY saved_at_ms DESC"
    return [_without_board(row) for row in db.execute(query, [player]).fetchall()]


def load(db: Connection, uid: str) -> SavedGame | None:
    row = db.execute(f"{_SELECT} WHERE uid = ?", [uid]).fetchone()
    if row is None:
        return None
    field, moves = db.execute("SELECT field, moves FROM saved_games WHERE uid = ?", [uid]).fetchone()
    game = _without_board(row)
    return game._replace(
        field=packing.unpack_field(game.category.spec, field), moves=packing.expand_moves(moves)
    )


def _without_board(row: Sequence[Any]) -> SavedGame:
    ranked, uid, player, day, *numbers = row[categories.KEY_LENGTH :]
    check_values(texts=(uid, player, day or ""), numbers=numbers)
    cursor_row, cursor_column, elapsed_ms, saved_at_ms, undone = numbers
    category, cursor = categories.from_key(*row[: categories.KEY_LENGTH]), (cursor_row, cursor_column)
    return SavedGame(category, uid, player, bool(ranked), day, cursor, elapsed_ms, saved_at_ms, undone)
