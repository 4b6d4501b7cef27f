"""Storing the ending of a game that was played in this program."""

from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from sweeper_tui.records import Kind, Result, SavedGame, Standing
from sweeper_tui.storage import packing, players
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.finished.games import Packed
from sweeper_tui.storage.unfinished import saves, unrankable
from sweeper_tui.storage.unfinished.leases import Lease, leased_games

_ANOTHER_ENDING = "+"


def finish(db: Connection, result: Result, game: SavedGame) -> Standing:
    """Store the game, and drop its saved copy in the same transaction."""
    assert game.field is not None
    saves.note_ranking(db, game)
    if unrankable.has(db, game.uid):
        result = result._replace(kind=Kind.PRACTICE)
    uid, _is_new = add_once(
        db, Packed(result, packing.pack_field(game.field), packing.shrink_moves(game.moves))
    )
    players.give_game(db, uid, result.name)
    return games.standing(db, games.find(db, uid) or result)


def add_once(db: Connection, game: Packed) -> tuple[str, bool]:
    """The uid under which the game is stored, and whether it is new.

    A saved game can be finished on two machines. Both endings are kept, but only the earlier can be ranked,
    and it alone keeps the game's own uid.
    """
    uid = game.result.uid.partition(_ANOTHER_ENDING)[0]
    result = game.result._replace(uid=uid)
    if first := games.find(db, uid):
        if _moment(first) == _moment(result):
            return uid, False
        if _moment(first) < _moment(result):
            result = _as_later_ending(result)
            if games.exists(db, result.uid):
                return result.uid, False
        else:
            later = _as_later_ending(first)
            db.execute("UPDATE games SET uid = ?, kind = ? WHERE id = ?", [later.uid, later.kind, later.id])
    games.insert(db, result, game.field, game.shrunk_moves)
    saves.drop_if_finished(db, uid)
    return result.uid, True


def _moment(result: Result) -> tuple[int, int]:
    return result.played_at_ms, result.time_ms


def _as_later_ending(result: Result) -> Result:
    uid = f"{result.uid}{_ANOTHER_ENDING}{result.played_at_ms}-{result.time_ms}"
    return result._replace(uid=uid, kind=Kind.PRACTICE)


def clear_leases(db: Connection, database: Path) -> None:
    """Remove the leases that the database has caught up with. It must see only committed changes."""
    for uid in leased_games(database):
        lease = Lease(database, uid)
        if games.exists(db, uid) or (
            lease.has_ended() and unrankable.has(db, uid) and not saves.exists(db, uid)
        ):
            with suppress(OSError):
                lease.path.unlink()
