"""Writing a rescue file back. It holds this database's own late changes, so it can do all that they would."""

from pathlib import Path
from sqlite3 import Connection

from sweeper_tui.formats.disk import naming
from sweeper_tui.storage import deleted, players
from sweeper_tui.storage.database import Database
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.players import Login
from sweeper_tui.storage.transfer.source import Source, add_row, open_source, split_old_id
from sweeper_tui.storage.unfinished import daily, saves, unrankable


def write_back(file: Path, database: Database) -> None:
    """Make the changes that the file's window would have made, had the database let it."""
    with open_source(file) as rescued:
        name, last_player = rescued.db.execute("SELECT login, player FROM logins").fetchone() or ("", "")
        with naming(file):
            name = name or players.login_name(file)  # 0.1.0 didn't record it
            is_owner = not database.path.exists() or name == players.login_name(database.path)
        database.write(_write, rescued, Login(name, is_owner), last_player, database.path)
        database.read(games.clear_leases, database.path)


def _write(db: Connection, rescued: Source, login: Login, last_player: str, database: Path) -> None:
    # In an older release's file, ids can be names. Its upgrade and the database's gave them different ones.
    known = players.known_ids(db)
    by_old_name = {name: player_id for player_id in known if (name := split_old_id(player_id).name)}
    for player in rescued.players:
        if (
            player.named
            and player.id not in known
            and (here := by_old_name.get(split_old_id(player.id).name))
        ):
            players.retire(db, player.id, players.latest_id(db, here))
    # The unnamed come first, or they would be taken for whoever the login became after them.
    in_order = sorted(rescued.players, key=lambda player: player.named)
    ids = {player.id: players.register(db, login, player) for player in in_order}
    if last := players.find(db, last_player):
        players.choose(db, login, last)
    saves.catch_up(db, database)
    for game in rescued.games():
        if not deleted.has_ending(db, game.result.uid, game.result.played_at_ms):
            games.add_once(db, game._replace(result=game.result._replace(player=ids[game.result.player])))
    for claim in rescued.daily_attempts:
        daily.add_claim(db, claim._replace(player=ids[claim.player]))
    daily.unrank_later_attempts(db)
    for saved in rescued.saved_games():
        saves.save(db, saved._replace(player=ids[saved.player]))
    # Ours too, as an ending that has just arrived may have come after the game was helped.
    for uid, since_ms in [*unrankable.listing(rescued.db), *unrankable.listing(db)]:
        unrankable.add(db, uid, since_ms)
    rescued.copy_table(db, "deleted")
    for table, row in rescued.other_rows():
        add_row(db, table, row | {"player": ids[row["player"]]})
