"""Games in progress. Each has its own row, so starting one never replaces another."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from sweeper_tui.engine.errors import InputError
from sweeper_tui.records import SavedGame
from sweeper_tui.storage import categories, deleted, packing
from sweeper_tui.storage.damage import check_values
from sweeper_tui.storage.unfinished import daily, unrankable
from sweeper_tui.storage.unfinished.leases import Lease

_COLUMNS = "uid, player, day, cursor_row, cursor_column, elapsed_ms, saved_at_ms, undone"
_SELECT = f"""SELECT {categories.COLUMNS}, uid NOT IN (SELECT uid FROM unrankable), {_COLUMNS}
    FROM saved_games JOIN tables ON id = table_id"""
_PENCIL_MARK = r"([MS]) (\d{1,9}) (\d{1,9})"
# A single move takes fewer bytes than this, so longer games needn't be unpacked to be ruled out.
_SHORT_MOVES_BYTES = 32


def save(db: Connection, game: SavedGame) -> None:
    """Store a game in progress. Of two copies, the one that has got further is kept, with the longer time."""
    note_ranking(db, game)
    if deleted.has_ending(db, game.uid, deleted.NO_ENDING):  # by another window, since this write was queued
        return
    if stored := load_if_sound(db, game.uid):
        further = max(game, stored, key=lambda copy: (copy.progress, copy.saved_at_ms))
        game = further._replace(player=stored.player, elapsed_ms=max(game.elapsed_ms, stored.elapsed_ms))
    assert game.field is not None
    row = {
        "uid": game.uid,
        "player": game.player,
        "table_id": categories.ensure(db, game.category),
        "day": game.day,
        "cursor_row": game.cursor[0],
        "cursor_column": game.cursor[1],
        "elapsed_ms": game.elapsed_ms,
        "saved_at_ms": game.saved_at_ms,
        "undone": game.undone,
        "field": packing.pack_field(game.field),
        "moves": packing.shrink_moves(game.moves),
        "pencil": ",".join(f"{mark} {row} {column}" for (row, column), mark in game.pencil),
        "rival": game.rival,
        "trips": game.trips,
    }
    db.execute(f"INSERT OR REPLACE INTO saved_games ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)
    drop_if_finished(db, game.uid)


def drop_other_single_clicks(db: Connection, kept: SavedGame, database: Path) -> None:
    """Discard the player's other games that were left after one click. A daily board or a race stays."""
    query = """SELECT uid FROM saved_games WHERE player = ? AND uid != ?
        AND day IS NULL AND rival = x'' AND pencil = '' AND length(moves) < ?"""
    for (uid,) in db.execute(query, [kept.player, kept.uid, _SHORT_MOVES_BYTES]).fetchall():
        game = load_if_sound(db, uid)
        # The lease of one that is being played in another window is ahead of its saved copy.
        if game and len(game.moves) == 1 and Lease(database, uid).update(game) == game:
            discard(db, uid)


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
    """Discard the saved copy of a game that has ended.

    The ending isn't ranked if, before it, a copy of the game had been played for longer.
    """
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
    deleted.add(db, uid)
    unrankable.add(db, uid, now_ms)


def listing(db: Connection, player: str | None = None) -> list[SavedGame]:
    """One player's saved games or everyone's, the most recently played first."""
    query = f"{_SELECT} WHERE player = coalesce(?, player) ORDER BY saved_at_ms DESC"
    return [_without_board(row) for row in db.execute(query, [player]).fetchall()]


def load(db: Connection, uid: str) -> SavedGame | None:
    row = db.execute(f"{_SELECT} WHERE uid = ?", [uid]).fetchone()
    if row is None:
        return None
    rest = "SELECT field, moves, pencil, rival, trips FROM saved_games WHERE uid = ?"
    field, moves, pencil, rival, trips = db.execute(rest, [uid]).fetchone()
    game = _without_board(row)
    return game._replace(
        field=packing.unpack_field(game.category.spec, field),
        moves=packing.expand_moves(moves),
        pencil=tuple(
            ((int(row), int(column)), mark) for mark, row, column in re.findall(_PENCIL_MARK, pencil)
        ),
        rival=rival,
        trips=trips,
    )


def load_if_sound(db: Connection, uid: str) -> SavedGame | None:
    """None for a damaged copy too, which any other may replace."""
    with suppress(InputError):
        return load(db, uid)
    return None


def _without_board(row: Sequence[Any]) -> SavedGame:
    ranked, uid, player, day, *numbers = row[categories.KEY_LENGTH :]
    check_values(texts=(uid, player, day or ""), numbers=numbers)
    cursor_row, cursor_column, elapsed_ms, saved_at_ms, undone = numbers
    return SavedGame(
        category=categories.from_key(*row[: categories.KEY_LENGTH]),
        uid=uid,
        player=player,
        ranked=bool(ranked),
        day=day,
        cursor=(cursor_row, cursor_column),
        elapsed_ms=elapsed_ms,
        saved_at_ms=saved_at_ms,
        undone=undone,
    )
