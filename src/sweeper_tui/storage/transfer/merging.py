"""Adding what another database holds. Nothing that is already stored changes hands or is deleted."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory

from sweeper_tui.engine.errors import InputError
from sweeper_tui.formats.disk import naming
from sweeper_tui.records import Kind, Player, SavedGame, clean_name
from sweeper_tui.storage import damage, ownership, packing, players, schema
from sweeper_tui.storage.database import Database, StorageError
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.finished.games import Packed
from sweeper_tui.storage.transfer import importing
from sweeper_tui.storage.unfinished import daily, saves, unrankable
from sweeper_tui.storage.unfinished.leases import Lease

# Games per transaction, so that a game being played meanwhile never waits long for the lock.
_BATCH = 2500
# Room for all that a batch changes. Spilling it would lock readers out until the commit.
_CACHE_KILOBYTES = 32_000
_MAGIC = b"SQLite format 3\0"
# The rows of any other table with a `player` column never change, so the new ones are simply added.
_TABLES_WITH_OWN_RULES = ("games", "saved_games", "daily_attempts", "logins")


def is_database(path: str) -> bool:
    """Whether the file is an SQLite database. It goes by content, since a backup can have any name."""
    with naming(path):
        if not Path(path).is_file():
            return False
        with open(path, "rb") as file:
            return file.read(len(_MAGIC)) == _MAGIC


@dataclass
class Tally:
    """What has become of the finished games that an import has read so far."""

    read: int = 0
    added: Counter[str] = field(default_factory=Counter)
    """By the id of the player who got them."""
    left_out: int = 0
    """Those that had been deleted here, by themselves or with their player."""


def merge(
    path: str,
    target: Database,
    *,
    undelete: bool = False,
    prepare: Callable[[Connection], object] | None = None,
) -> Iterator[Tally]:
    """Copy what `target` lacks from another database, and yield a tally for each batch of games.

    What has been deleted in `target` stays out, unless `undelete` is set. `prepare` is first shown the copy
    that is read. The file itself stays as it is.
    """
    if not is_database(path):
        with naming(path):
            Path(path).stat()
        raise StorageError(Path(path), damage.not_ours())
    with TemporaryDirectory() as scratch, closing(sqlite3.connect("")) as copy:
        try:
            whole = damage.salvage(Path(path), Path(scratch), copy)
        except damage.UnusableError as error:
            raise StorageError(Path(path), error) from error
        except sqlite3.Error as error:
            raise InputError("{file}: {problem}", file=path, problem=error) from error
        if prepare:
            prepare(copy)
        source = _Source(Path(path), copy, whole=whole, undelete=undelete)
        yield from source.merge_into(target)
    if not source.whole:
        raise StorageError(
            Path(path), InputError("Parts of the database are damaged. The rest was imported.")
        )


class _Source:
    """A private copy of the database that is being imported. `whole` says that none of it was damaged."""

    def __init__(self, path: Path, copy: Connection, *, whole: bool, undelete: bool) -> None:
        self._path, self._db, self._undelete = path, copy, undelete
        self.whole = whole

    def merge_into(self, target: Database) -> Iterator[Tally]:
        with self._skipping_damage():
            saves.catch_up(self._db, self._path)
        target.write(saves.catch_up, target.path)
        before = games.count_games(self._db)
        self._take_ids(target.write(self._add_players))
        ids = [game_id for (game_id,) in self._db.execute("SELECT id FROM games ORDER BY id")]
        yield Tally(read=before - len(ids), left_out=before - len(ids))
        for start in range(0, len(ids), _BATCH):
            yield target.write(self._add_games, self._games(ids[start : start + _BATCH]))
        for game in target.write(self._add_the_rest):
            Lease(target.path, game.uid).revoke_if_behind(game)
        target.read(games.clear_leases, target.path)

    @contextmanager
    def _skipping_damage(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.IntegrityError, ValueError, TypeError) as error:
            if damage.is_outside(error):
                raise
            self.whole = False

    # Players.

    def _players(self) -> list[Player]:
        """The source's players, and a stand-in for each owner of rows whose own row is lost."""
        found = {player.id: player for player in players.everyone(self._db)}
        owners = " UNION ".join(f"SELECT player FROM {table}" for table in schema.player_tables())
        for (owner,) in self._db.execute(owners).fetchall():
            found.setdefault(owner, Player(owner, clean_name(owner) or players.ANONYMOUS))
        return list(found.values())

    def _add_players(self, db: Connection) -> dict[str, str | None]:
        """Store the players who are new. Returns each one's id in `db`, or None if they were deleted there.

        Players are the same if they have the same id, or else if both have given the same name.
        """
        here, arriving = players.everyone(db), self._players()
        arriving_ids = {player.id for player in arriving}
        namesakes = [player for player in here if player.named and player.id not in arriving_ids]
        ids: dict[str, str | None] = {}
        for player in arriving:
            known = players.find(db, player.id)
            if not known and players.was_deleted(db, player.id) and not self._undelete:
                ids[player.id] = None
                continue
            if not known and player.named:
                known = players.with_name(namesakes, player.name)
            if known:
                players.identify(db, player, known)
            elif players.with_name(here, player.name):
                others = [*players.everyone(db), *arriving]
                players.store(db, player._replace(name=players.free_name(player.name, others)))
            else:
                players.store(db, player)
            ids[player.id] = (known or player).id
        if not here:  # a backup is being restored
            for table in ("logins", "former_players", "deleted_games"):
                self._copy_rows(db, table)
        return ids

    def _take_ids(self, ids: dict[str, str | None]) -> None:
        """Give the copy's rows the ids that their players have in the target."""
        for old_id, new_id in ids.items():
            if new_id is None:
                ownership.drop_rows(self._db, old_id)
            elif new_id != old_id:
                ownership.reassign(self._db, old_id, new_id)

    # Games.

    def _games(self, ids: Sequence[int]) -> list[Packed]:
        found = []
        for game_id in ids:
            with self._skipping_damage():
                if game := games.packed(self._db, game_id):
                    packing.unpack_field(game.result.category.spec, game.field)
                    packing.check_moves(game.shrunk_moves)
                    found.append(game)
        return found

    def _add_games(self, db: Connection, batch: list[Packed]) -> Tally:
        db.execute(f"PRAGMA cache_size = -{_CACHE_KILOBYTES}")
        wanted = [game for game in batch if self._undelete or not games.was_deleted(db, game.result)]
        added = importing.add_replays(db, [game for game in wanted if game.result.kind is Kind.IMPORTED])
        for game in wanted:
            if game.result.kind is not Kind.IMPORTED:
                _uid, is_new = games.add_once(db, game)
                if is_new:
                    importing.remove_imported_copy(db, game)
                    added[game.result.player] += 1
        return Tally(read=len(batch), added=added, left_out=len(batch) - len(wanted))

    def _saved_games(self) -> list[SavedGame]:
        found = []
        for (uid,) in self._db.execute("SELECT uid FROM saved_games").fetchall():
            with self._skipping_damage():
                if game := saves.load(self._db, uid):
                    found.append(game)
        return found

    def _add_the_rest(self, db: Connection) -> list[SavedGame]:
        """Add all but the finished games. Returns the saved games that brought something new."""
        with self._skipping_damage():
            daily.add_claims(db, daily.claims(self._db))
        daily.unrank_later_attempts(db)
        saved = [game for game in self._saved_games() if not saves.is_outdated(db, game)]
        for game in saved:
            saves.save(db, game)
        # Ours too, as an ending that has just arrived may have come after the game was helped here.
        for uid, since_ms in [*unrankable.listing(self._db), *unrankable.listing(db)]:
            unrankable.add(db, uid, since_ms)
        for table in (*schema.player_tables(), "old_verdicts"):
            if table not in _TABLES_WITH_OWN_RULES:
                self._copy_rows(db, table)
        return saved

    def _copy_rows(self, db: Connection, table: str) -> None:
        """Add the rows of one table whose keys are new."""
        columns = schema.columns(self._db)[table]
        names, places = ", ".join(columns), ", ".join("?" * len(columns))
        rows = self._db.execute(f"SELECT {names} FROM {table}")
        db.executemany(f"INSERT OR IGNORE INTO {table} ({names}) VALUES ({places})", rows)
