"""Storing a game that was played here, and naming its player."""

from sqlite3 import Connection

from sweeper_tui.records import Kind, Result, SavedGame, clean_name
from sweeper_tui.storage import games, packing, remembered, saves, unrankable
from sweeper_tui.storage.games import Packed, Standing

_ANOTHER_ENDING = "+"


def finish(db: Connection, result: Result, game: SavedGame, name: str | None) -> Standing:
    """Store the game under `name` or the last name used, and drop its saved copy in the same transaction."""
    if name:
        remembered.set_name(db, name)
    result = result._replace(name=remembered.name(db) or result.name)
    saves.settle_ranking(db, game)
    if unrankable.has(db, game.uid):
        result = result._replace(kind=Kind.PRACTICE)
    saves.discard(db, game.uid)
    return games.standing(db, add_once(db, Packed(result, game.field, packing.shrink_moves(game.moves)))[0])


def add_once(db: Connection, game: Packed) -> tuple[Result, bool]:
    """The game as it is stored, and whether it is new.

    A saved game can be finished in two terminals, or on two machines. Each ending is kept, but only the
    first to be stored can be ranked.
    """
    result = game.result
    first_uid = result.uid.partition(_ANOTHER_ENDING)[0]
    own_uid = f"{first_uid}{_ANOTHER_ENDING}{result.played_at_ms}-{result.time_ms}"
    if first := games.find(db, first_uid):
        if (first.played_at_ms, first.time_ms) == (result.played_at_ms, result.time_ms):
            return first, False
        result = result._replace(uid=own_uid, kind=Kind.PRACTICE)
    if same := games.find(db, own_uid):
        return same, False
    return games.insert(db, result, game.field, game.shrunk_moves), True


def name_winner(db: Connection, uid: str, typed: str, stand_in: str) -> Standing | None:
    """`stand_in` is what games are stored under until a name has been given."""
    name = clean_name(typed) or remembered.name(db) or stand_in
    if not remembered.name(db):
        # Only a ranked win asks for a name, so the other games until now belong to this player.
        never_asked = "kind = 'practice' OR kind = 'ranked' AND NOT won"
        db.execute(f"UPDATE games SET name = ? WHERE name = ? AND ({never_asked})", [name, stand_in])
    remembered.set_name(db, name)
    return games.rename(db, uid, name)
