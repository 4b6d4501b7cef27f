"""Adding what another database holds. Merging either way round, or again, gives the same games."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory

from sweeper_tui.engine.errors import InputError
from sweeper_tui.formats.disk import naming
from sweeper_tui.records import Kind, SavedGame, clean_name
from sweeper_tui.storage import damage, packing, schema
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


def is_database(path: str) -> bool:
    """By its content, since a backup can have any name."""
    with naming(path):
        if not Path(path).is_file():
            return False
        with open(path, "rb") as file:
            return file.read(len(_MAGIC)) == _MAGIC


def merge(
    path: str, target: Database, prepare: Callable[[Connection], object] | None = None
) -> Iterator[tuple[int, int]]:
    """Copy what `target` lacks from another database, and yield the games read and added, batch by batch.

    `prepare` may first change the copy that is read. The file itself stays as it is.
    """
    if not is_database(path):
        with naming(path):
            Path(path).stat()
        raise StorageError(Path(path), damage.not_ours())
    with TemporaryDirectory() as scratch, closing(sqlite3.connect("")) as copy:
        try:
            source = _Source(Path(path), copy, whole=damage.salvage(Path(path), Path(scratch), copy))
        except damage.UnusableError as error:
            raise StorageError(Path(path), error) from error
        except sqlite3.Error as error:
            raise InputError("{file}: {problem}", file=path, problem=error) from error
        if prepare:
            prepare(copy)
        yield from source.merge_into(target)
    if not source.whole:
        raise StorageError(
            Path(path), InputError("Parts of the database are damaged. The rest was imported.")
        )


class _Source:
    def __init__(self, path: Path, copy: Connection, *, whole: bool) -> None:
        self._path, self._db, self.whole = path, copy, whole

    def merge_into(self, target: Database) -> Iterator[tuple[int, int]]:
        with self._skipping_damage():
            saves.catch_up(self._db, self._path)
        target.write(saves.catch_up, target.path)
        ids = [game_id for (game_id,) in self._db.execute("SELECT id FROM games ORDER BY id")]
        for start in range(0, len(ids), _BATCH):
            batch = self._games(ids[start : start + _BATCH])
            yield len(batch), target.write(_add_games, batch)
        saved = self._saved_games()
        target.write(self._add_the_rest, saved)
        for game in saved:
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

    def _games(self, ids: Sequence[int]) -> list[Packed]:
        found = []
        for game_id in ids:
            with self._skipping_damage():
                if game := games.packed(self._db, game_id):
                    packing.unpack_field(game.result.category.spec, game.field)
                    packing.check_moves(game.shrunk_moves)
                    found.append(
                        game._replace(result=game.result._replace(name=clean_name(game.result.name)))
                    )
        return found

    def _saved_games(self) -> list[SavedGame]:
        found = []
        for (uid,) in self._db.execute("SELECT uid FROM saved_games").fetchall():
            with self._skipping_damage():
                if game := saves.load(self._db, uid):
                    found.append(game._replace(player=clean_name(game.player)))
        return found

    def _add_the_rest(self, db: Connection, saved: list[SavedGame]) -> None:
        with self._skipping_damage():
            for claim in daily.claims(self._db):
                daily.add_claim(db, claim._replace(player=clean_name(claim.player)))
        daily.unrank_later_attempts(db)
        marks = dict(unrankable.listing(self._db))
        for game in saved:
            saves.save(db, game)
        # Ours too, as an ending that has just arrived may have come after the game was helped here.
        for uid, since_ms in [*marks.items(), *unrankable.listing(db)]:
            unrankable.add(db, uid, since_ms)
        if not db.execute("SELECT 1 FROM logins").fetchone():  # a backup is being restored
            logins = self._db.execute("SELECT login, player, chosen FROM logins WHERE login != ''")
            db.executemany("INSERT INTO logins (login, player, chosen) VALUES (?, ?, ?)", logins)
        columns = schema.columns(self._db)
        for table in ("remembered", *schema.LOGS):
            names, places = ", ".join(columns[table]), ", ".join("?" * len(columns[table]))
            rows = self._db.execute(f"SELECT {names} FROM {table}")
            db.executemany(f"INSERT OR IGNORE INTO {table} ({names}) VALUES ({places})", rows)


def _add_games(db: Connection, batch: list[Packed]) -> int:
    db.execute(f"PRAGMA cache_size = -{_CACHE_KILOBYTES}")
    added = importing.add_replays(db, [game for game in batch if game.result.kind is Kind.IMPORTED])
    for game in batch:
        if game.result.kind is not Kind.IMPORTED and games.add_once(db, game)[1]:
            importing.remove_imported_copy(db, game)
            added += 1
    return added
