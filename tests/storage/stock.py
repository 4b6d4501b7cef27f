"""Games to store, and ways to look at what is stored."""

import os
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

from sweeper_tui import Game
from sweeper_tui.engine.placement import place_mines
from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.records import Category, Kind, Player, SavedGame
from sweeper_tui.session.roster import Roster
from sweeper_tui.storage import players, schema
from sweeper_tui.storage.database import Database
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.finished.games import result_of
from sweeper_tui.storage.players import this_login
from sweeper_tui.storage.unfinished import saves
from tests.driver import NOON_MS

LOGIN = this_login(Path("sweeper.db"))
FROZEN = Path(__file__).with_name("frozen")
BEGINNER, EXPERT = Category(LEVELS["beginner"]), Category(LEVELS["expert"])
# Opening the centre shows only a number, so the game goes on.
BOARD = "*..\n...\n..*"


def database_in(folder, **options):
    return Database(folder / "sweeper.db", **options)


def old_database(folder, version, script=""):
    """A copy of a released version's database, changed by the script, and not yet upgraded."""
    folder.mkdir(exist_ok=True)
    database = database_in(folder)
    shutil.copyfile(FROZEN / f"version-{version}.db", database.path)
    tamper(database.path, script)
    return database


def unrelated_database(folder, version, script=""):
    """Like `old_database`, but other people's: they have the same names, and no game or answer in common."""
    database = old_database(folder, version, script)
    with closing(sqlite3.connect(database.path)) as db, db:
        for table, columns in schema.columns(db).items():
            if "uid" in columns:
                db.execute(f"UPDATE {table} SET uid = 'x' || uid")
    return database


def count_games(db):
    return db.execute("SELECT count(*) FROM games").fetchone()[0]


def id_of(database, name):
    return database.read(players.called, name).id


def stored(folder):
    """Every finished game, oldest first."""
    return database_in(folder).read(games.history)[::-1]


def without_ids(results):
    return sorted(result._replace(id=None) for result in results)


def game_on(category, *, won=None, time_ms=1000, seed=0):
    """A game that is won, lost, or only begun."""
    field = place_mines(category.spec, (0, 0), seed)
    game = Game.on(field)
    game.reveal((0, 0))
    if won:
        for cell in ((row, column) for row in range(field.height) for column in range(field.width)):
            if not (field.is_mine(cell) or game.is_open(cell)):
                game.reveal(cell, time_ms)
    elif won is not None:
        game.reveal(next(field.mine_cells()), time_ms)
    return game


def snapshot(category=BEGINNER, game=None, **fields):
    game = game or game_on(category)
    begun = SavedGame(
        category, os.urandom(16).hex(), "Ada", True, None, (0, 0), 0, NOON_MS, 0, game.field, game.moves
    )
    return begun._replace(**fields)


def finish(db, category=BEGINNER, *, won=True, time_ms=1000, name="Ada", at=NOON_MS, avoidable=None, **saved):
    """Store a game the way a session does, played by this login. A new player's id is their name."""
    game, name = game_on(category, won=won, time_ms=time_ms), players.register(db, LOGIN, Player(name, name))
    last = snapshot(category, game, player=name, saved_at_ms=at, elapsed_ms=time_ms, **saved)
    result = result_of(game, category, last.uid, Kind.RANKED if last.ranked else Kind.PRACTICE, name, at)
    return games.finish(db, result._replace(avoidable=avoidable), last)


def save(db, game):
    players.register(db, LOGIN, Player(game.player, game.player))
    saves.save(db, game)


def switch(window, name):
    """Make a running game play as the player with this name, who may be new."""
    window.player_context.switch_to(Roster(window.player_context).called(name) or Player.new(name))


def saved_uids(database):
    return [game.uid for game in database.read(saves.listing)]


def tamper(path, script):
    """Change a database as another program might, with no regard for its rules."""
    with closing(sqlite3.connect(path)) as db:
        db.executescript(f"PRAGMA ignore_check_constraints = ON; {script}")


@contextmanager
def locked(path, how="IMMEDIATE"):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute(f"BEGIN {how}")
        yield
