"""What each player owns, and the only ways in which that changes: giving, merging and deleting.

Each is a deliberate act that its caller has asked about first.
"""

from collections import Counter, defaultdict
from sqlite3 import Connection

from sweeper_tui.engine.errors import InputError
from sweeper_tui.records import Holdings, Player
from sweeper_tui.storage import players, schema
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.unfinished import daily

_EXERCISE_TABLES = ("lessons_done", "drill_answers", "puzzle_attempts")


def holdings(db: Connection) -> defaultdict[str, Holdings]:
    """How much each player has, by id."""

    def rows_in(*tables: str) -> Counter[str]:
        counts: Counter[str] = Counter()
        for table in tables:
            counts.update(
                dict(db.execute(f"SELECT player, count(*) FROM {table} GROUP BY player").fetchall())
            )
        return counts

    finished, saved, exercises = rows_in("games"), rows_in("saved_games"), rows_in(*_EXERCISE_TABLES)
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


def give_game(db: Connection, uid: str, taker: Player) -> None:
    """Give one finished game to a player, who is stored if they are new."""
    if known := players.find(db, taker.id):
        players.identify(db, taker, known)
    else:
        players.add(db, taker)
    taker_id = (known or taker).id
    db.execute("UPDATE games SET player = ? WHERE uid = ?", [taker_id, uid])
    daily.pass_on(db, uid, taker_id)


def merge(db: Connection, leaving: Player, staying: Player) -> None:
    """Give all that one player has to another. One who has no name yet takes the other's."""
    leaving, staying = _stored(db, leaving), _stored(db, staying)
    if leaving.id == staying.id:
        raise InputError("A merge needs two different players.")
    reassign(db, leaving.id, staying.id)
    _retire(db, leaving, merged_into=staying.id)
    players.identify(db, leaving, staying)
    daily.unrank_later_attempts(db)


def delete(db: Connection, player: Player) -> None:
    """Delete a player and all that they have."""
    player = _stored(db, player)
    for (uid,) in db.execute("SELECT uid FROM games WHERE player = ?", [player.id]).fetchall():
        games.delete(db, uid)
    drop_rows(db, player.id)
    _retire(db, player, merged_into=None)


def reassign(db: Connection, old_id: str, new_id: str) -> None:
    """Move a player's rows to another id. Where only one of two rows can stay, the new id's does."""
    for table in schema.player_tables():
        db.execute(f"UPDATE OR IGNORE {table} SET player = ? WHERE player = ?", [new_id, old_id])
    drop_rows(db, old_id)


def drop_rows(db: Connection, player_id: str) -> None:
    for table in schema.player_tables():
        db.execute(f"DELETE FROM {table} WHERE player = ?", [player_id])


def _retire(db: Connection, player: Player, *, merged_into: str | None) -> None:
    """Leave a forwarding address for the windows, backups and replays that still know this player."""
    db.execute("DELETE FROM players WHERE id = ?", [player.id])
    db.execute("UPDATE former_players SET merged_into = ? WHERE merged_into = ?", [merged_into, player.id])
    db.execute(
        "INSERT OR REPLACE INTO former_players (id, name, merged_into) VALUES (?, ?, ?)",
        [player.id, player.name if player.named else "", merged_into],
    )


def _stored(db: Connection, player: Player) -> Player:
    """The player as they are now. Another window may have merged or deleted them since the question."""
    known = players.find(db, player.id)
    if known is None or known.id != player.id:
        raise InputError("{name} has just been merged or deleted in another window.", name=player.name)
    return known
