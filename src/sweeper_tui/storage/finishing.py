"""Storing a game that was played here, and naming its player."""

from sqlite3 import Connection

from sweeper_tui.storage import daily, games, packing, remembered, saves
from sweeper_tui.storage.games import Standing
from sweeper_tui.storage.records import Kind, Result, SavedGame, clean_name


def finish(db: Connection, result: Result, game: SavedGame, name: str | None) -> Standing:
    """Store the game under `name` or the last name used, and drop its saved copy in the same transaction."""
    if name:
        remembered.set_name(db, name)
    result = result._replace(name=remembered.name(db) or result.name)
    if result.kind is Kind.RANKED and not _may_rank(db, game):
        result = result._replace(kind=Kind.PRACTICE)
    saves.discard(db, game.uid)
    if games.exists(db, game.uid):  # it was resumed in two terminals, and the other finished first
        result = result._replace(uid=f"{game.uid}-{result.played_at_ms}")
    return games.standing(db, games.insert(db, result, game.field, packing.shrink_moves(game.moves)))


def _may_rank(db: Connection, game: SavedGame) -> bool:
    if games.exists(db, game.uid) or saves.is_practice(db, game.uid):
        return False
    return game.day is None or daily.claim(db, game.day, game.table, game.uid)


def name_winner(db: Connection, uid: str, typed: str, stand_in: str) -> Standing | None:
    """`stand_in` is what games are stored under until a name has been given."""
    name = clean_name(typed) or remembered.name(db) or stand_in
    if not remembered.name(db):
        # A loss never asks for a name, so those from before the first win belong to this player.
        db.execute(
            "UPDATE games SET name = ? WHERE name = ? AND NOT won AND kind != 'imported'", [name, stand_in]
        )
    remembered.set_name(db, name)
    return games.rename(db, uid, name)
