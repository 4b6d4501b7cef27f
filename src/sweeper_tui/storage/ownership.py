"""What each player owns, and the only ways in which that changes: giving, merging and deleting.

Each is a deliberate act of the user's.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from sqlite3 import Connection

from sweeper_tui.engine.errors import InputError
from sweeper_tui.records import Holdings, Player, new_uid
from sweeper_tui.storage import deleted, players, schema
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.unfinished import daily


def holdings(db: Connection) -> defaultdict[str, Holdings]:
    """How much each player has, by id."""

    def rows_in(*tables: str) -> Counter[str]:
        counts: Counter[str] = Counter()
        for table in tables:
            counts.update(
                dict(db.execute(f"SELECT player, count(*) FROM {table} GROUP BY player").fetchall())
            )
        return counts

    finished, saved, exercises = rows_in("games"), rows_in("saved_games"), rows_in(*schema.EXERCISE_TABLES)
    owners = finished | saved | exercises
    return defaultdict(
        Holdings, {each: Holdings(finished[each], saved[each], exercises[each]) for each in owners}
    )


def rename(db: Connection, player: Player, name: str) -> None:
    """Change a player's name, and nothing more."""
    player = _stored(db, player)
    if (namesake := players.called(db, name)) and namesake.id != player.id:
        raise InputError("There is already a player called {name}. To join them, merge.", name=namesake.name)
    players.store(db, player._replace(name=name, named=True))
    players.stop_getting_nameless_replays(db, player.id)


def give_game(db: Connection, uid: str, taker: Player) -> None:
    """Give one finished game to a player, who is stored if they are new."""
    taker = players.find(db, taker.id) or players.add(db, taker)
    was_played = "SELECT 1 FROM games WHERE uid = ? AND kind != 'imported'"
    if taker.guest and db.execute(was_played, [uid]).fetchone():  # a guest has only replays
        taker = players.promote_guest(db, taker, new_uid())
    db.execute("UPDATE games SET player = ? WHERE uid = ?", [taker.id, uid])
    daily.pass_on(db, uid, taker.id)


def drop_guest_without_games(db: Connection, player_id: str) -> None:
    """Remove a guest whose replays have all been claimed. They aren't noted as deleted, as nothing was."""
    # Naming the categories and kinds lets SQLite use its index.
    has_games = """SELECT 1 FROM games WHERE table_id IN (SELECT id FROM tables)
        AND kind IN ('ranked', 'practice', 'imported') AND player = :id"""
    drop = f"DELETE FROM players WHERE id = :id AND guest AND NOT EXISTS ({has_games})"
    if db.execute(drop, {"id": player_id}).rowcount:
        db.execute("DELETE FROM replay_names WHERE player = ?", [player_id])


def merge(db: Connection, leaving: Sequence[Player], staying: Player) -> None:
    """Give all that some players have to another, whose name stays."""
    leaving, staying = [_stored(db, player) for player in leaving], _stored(db, staying)
    if staying in leaving:
        raise InputError("A merge needs two different players.")
    for player in leaving:
        players.stop_getting_nameless_replays(db, player.id)
        staying = players.join(db, player, staying)
    players.inherit(db, staying.id)
    daily.unrank_later_attempts(db)


def delete(db: Connection, player: Player) -> None:
    """Delete a player and all that they have."""
    player = _stored(db, player)
    for table in ("games", "saved_games", *schema.EXERCISE_TABLES):
        remove = games.delete if table == "games" else deleted.add
        for (uid,) in db.execute(f"SELECT uid FROM {table} WHERE player = ?", [player.id]).fetchall():
            remove(db, uid)
    for table in schema.player_tables():
        db.execute(f"DELETE FROM {table} WHERE player = ?", [player.id])
    players.retire(db, player.id, merged_into=None)


def _stored(db: Connection, player: Player) -> Player:
    """The player as they are now. Another window may have merged or deleted them since the question."""
    known = players.find(db, player.id)
    if known is None or known.id != player.id:
        raise InputError("{name} has just been merged or deleted in another window.", name=player.name)
    return known
