"""Merging rescue files back into their database."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection

from sweeper_tui.engine.errors import InputError
from sweeper_tui.records import Player
from sweeper_tui.storage import damage, players
from sweeper_tui.storage.database import Database, StorageError
from sweeper_tui.storage.logins import Login
from sweeper_tui.storage.transfer import merging


def recover(file: Path, database: Database) -> InputError:
    """Merge the file, remove it, and return what to tell the player. Raises if the database still refuses."""
    try:
        for _batch in merging.merge(str(file), database, partial(_match_players, database)):
            pass
    except StorageError as error:
        if error.path == database.path:
            raise
        aside = damage.dated_name(file.parent, "damaged")
        with suppress(OSError):
            os.rename(file, aside)
        return InputError("A file of unsaved games was damaged. It is kept as {path}", path=aside)
    with suppress(OSError):
        file.unlink()
    return InputError("The games that couldn't be saved last time have now been added.")


def _match_players(database: Database, rescued: Connection) -> None:
    """The database may not have been readable to say who was playing, or writable to hear a first name."""
    for login_name, name, chosen in rescued.execute("SELECT login, player, chosen FROM logins").fetchall():
        login = Login(login_name, owns_database=True)
        known = database.read(players.current, login)
        if chosen and not (known and known.chosen):
            database.write(players.choose, login, name)
        elif not chosen:
            players.hand_over(
                rescued, name, database.write(players.settle, login, Player(name, chosen=False))
            )
