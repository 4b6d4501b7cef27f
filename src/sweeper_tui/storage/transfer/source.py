"""Reading another database, of any version and even if it is damaged. The file stays as it is."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from sweeper_tui.engine.errors import InputError
from sweeper_tui.formats.disk import naming
from sweeper_tui.records import Player, SavedGame, clean_name
from sweeper_tui.storage import damage, packing, players, schema
from sweeper_tui.storage.database import StorageError
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.finished.games import Packed
from sweeper_tui.storage.unfinished import daily, saves

Row = dict[str, Any]

_MAGIC = b"SQLite format 3\0"
# The rows of any other table with a `player` column can simply be added.
_TABLES_WITH_OWN_RULES = ("games", "saved_games", "daily_attempts", "logins", "replay_names")


class OldId(NamedTuple):
    """What the id of a player from before there were ids is made of."""

    name: str
    first_uid: str
    """Of the first thing that they did."""


def is_database(path: str | Path) -> bool:
    """Whether the file is an SQLite database. It goes by content, since a backup can have any name."""
    with naming(path):
        if not Path(path).is_file():
            return False
        with open(path, "rb") as file:
            return file.read(len(_MAGIC)) == _MAGIC


@contextmanager
def open_source(path: Path) -> Iterator["Source"]:
    """The database at this path. If parts of it were damaged, the end of the block raises to say so."""
    if not is_database(path):
        with naming(path):
            path.stat()
        raise StorageError(path, damage.not_ours())
    with TemporaryDirectory() as scratch, closing(sqlite3.connect("")) as copy:
        try:
            whole = damage.salvage(path, Path(scratch), copy)
        except damage.UnusableError as error:
            raise StorageError(path, error) from error
        except sqlite3.Error as error:
            raise InputError("{file}: {problem}", file=path, problem=error) from error
        source = Source(copy, path, whole=whole)
        yield source
    if not source.whole:
        raise StorageError(path, InputError("Parts of the database are damaged. The rest was imported."))


class Source:
    """A private, upgraded copy of a database. What is damaged is skipped, and then `whole` is false."""

    def __init__(self, copy: Connection, path: Path, *, whole: bool) -> None:
        self.db, self.whole = copy, whole
        self.daily_attempts: list[daily.Claim] = []
        with self._skipping_damage():
            saves.catch_up(copy, path)
        with self._skipping_damage():
            self.daily_attempts = daily.claims(copy)
        self.players = self._players()
        self.guest_names = self._guest_names()
        """By id, the name in each guest's replays. Their own may have been changed, or given a number."""

    def _players(self) -> list[Player]:
        """The players, and a stand-in for each owner of rows whose own row is lost."""
        found = {player.id: player for player in players.everyone(self.db)}
        tables = set(schema.player_tables()) - {"replay_names"}
        for (owner,) in self.db.execute(" UNION ".join(f"SELECT player FROM {table}" for table in tables)):
            found.setdefault(
                owner, Player(owner, clean_name(split_old_id(owner).name or owner) or players.ANONYMOUS)
            )
        return list(found.values())

    def _guest_names(self) -> dict[str, str]:
        """Guests who were merged have several names, and then only their own can stand for them."""
        query = """SELECT id, replay_names.name_key FROM players JOIN replay_names ON player = id
            WHERE guest AND (replay_names.name_key = players.name_key
                OR (SELECT count(*) FROM replay_names WHERE player = id) = 1)"""
        return dict(self.db.execute(query).fetchall())

    def games(self) -> Iterator[Packed]:
        ids = self.db.execute("SELECT id FROM games ORDER BY id").fetchall()
        return (game for (game_id,) in ids if (game := self.game(game_id)))

    def game(self, game_id: int) -> Packed | None:
        with self._skipping_damage():
            if game := games.packed(self.db, game_id):
                packing.unpack_field(game.result.category.spec, game.field)
                packing.check_moves(game.shrunk_moves)
                return game
        return None

    def has_game(self, uid: str) -> bool:
        """Whether it has this game, finished or saved."""
        query = "SELECT 1 FROM games WHERE uid = :uid UNION ALL SELECT 1 FROM saved_games WHERE uid = :uid"
        return self.db.execute(query, {"uid": uid}).fetchone() is not None

    def saved_games(self) -> Iterator[SavedGame]:
        for (uid,) in self.db.execute("SELECT uid FROM saved_games").fetchall():
            with self._skipping_damage():
                if game := saves.load(self.db, uid):
                    yield game

    def other_rows(self) -> Iterator[tuple[str, Row]]:
        """The rest of what players own, such as their answers in Learn, each with its table."""
        for table in schema.player_tables():
            if table not in _TABLES_WITH_OWN_RULES:
                yield from ((table, row) for row in self._rows(table))

    def copy_table(self, db: Connection, table: str) -> None:
        """Add to `db` the rows of one table whose keys are new."""
        for row in self._rows(table):
            add_row(db, table, row)

    def _rows(self, table: str) -> list[Row]:
        cursor = self.db.execute(f"SELECT * FROM {table}")
        columns = [name for name, *_rest in cursor.description]
        return [dict(zip(columns, values, strict=True)) for values in cursor]

    @contextmanager
    def _skipping_damage(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.IntegrityError, ValueError, TypeError) as error:
            if damage.is_outside(error):
                raise
            self.whole = False


def add_row(db: Connection, table: str, row: Row) -> None:
    """Add a row, unless its key is taken."""
    db.execute(f"INSERT OR IGNORE INTO {table} ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)


def split_old_id(player_id: str) -> OldId:
    """Both parts are empty for a player who has always had an id."""
    name, space, first_uid = player_id.rpartition(" ")
    return OldId(name, first_uid if space else "")
