"""Adding what another database holds, as much of it as can be read."""

import shutil
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory

from sweeper_tui.engine.errors import InputError
from sweeper_tui.formats.disk import naming
from sweeper_tui.records import Kind, SavedGame, Table, check_values, clean_name
from sweeper_tui.storage import daily, damage, finishing, games, importing, packing, saves, unrankable
from sweeper_tui.storage.database import Database, StorageError, not_ours
from sweeper_tui.storage.games import Packed

# Games per transaction, so that a game being played meanwhile never waits long for the lock.
_BATCH = 2500
# Room for all that a batch changes. Spilling it would lock readers out until the commit.
_CACHE_KILOBYTES = 32_000
_MAGIC = b"SQLite format 3\0"
_PAGE_COUNT_OFFSET, _UNKNOWN_PAGE_COUNT = 28, bytes(4)
# No stored game is smaller. It bounds the numbers worth trying when the list of games is unreadable.
_LEAST_GAME_BYTES = 100


def is_database(path: str) -> bool:
    """By its content, since a backup can have any name."""
    with naming(path):
        if not Path(path).is_file():
            return False
        with open(path, "rb") as file:
            return file.read(len(_MAGIC)) == _MAGIC


def merge(path: str, target: Database) -> Iterator[tuple[int, int]]:
    """Copy what `target` lacks from another database. Yields the games read and added, batch by batch."""
    if not is_database(path):
        with naming(path):
            Path(path).stat()
        raise not_ours(Path(path))
    with TemporaryDirectory() as folder:
        # A copy is read, because reading an older database would upgrade it.
        source = _Source(_copy(path, Path(folder, "sweeper.db")))
        try:
            yield from source.merge_into(target)
        except StorageError as error:
            if error.path == target.path:
                raise
            raise StorageError(Path(path), error.cause) from error
    if source.damaged:
        raise StorageError(
            Path(path), InputError("Parts of the database are damaged. The rest was imported.")
        )


def _copy(path: str, copy: Path) -> Path:
    with naming(path):
        shutil.copyfile(path, copy)
        for companion in ("-journal", "-wal"):
            with suppress(FileNotFoundError):
                shutil.copyfile(path + companion, f"{copy}{companion}")
        # SQLite refuses a whole file that is shorter than its header says, but not one that doesn't say.
        with copy.open("r+b") as file:
            file.seek(_PAGE_COUNT_OFFSET)
            file.write(_UNKNOWN_PAGE_COUNT)
    return copy


class _Source:
    def __init__(self, path: Path) -> None:
        self.damaged = False
        self._database = Database(path)

    def merge_into(self, target: Database) -> Iterator[tuple[int, int]]:
        source = self._database
        if not source.read(damage.has_our_tables):
            raise not_ours(source.path)
        second_attempts = target.write(self._add_claims, source.read(self._claims))
        ids = source.read(self._game_ids)
        for start in range(0, len(ids), _BATCH):
            batch = source.read(self._games, ids[start : start + _BATCH])
            yield len(batch), target.write(_add_games, batch, second_attempts)
        target.write(self._add_unfinished, source.read(self._marks), source.read(self._saved_games))

    @contextmanager
    def _skipping_damage(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, ValueError, TypeError) as error:
            if damage.is_outside(error):
                raise
            self.damaged = True

    # Reading the source.

    def _game_ids(self, db: Connection) -> Sequence[int]:
        with self._skipping_damage():
            return [game_id for (game_id,) in db.execute("SELECT id FROM games NOT INDEXED")]
        return range(1, self._database.path.stat().st_size // _LEAST_GAME_BYTES)

    def _games(self, db: Connection, ids: Sequence[int]) -> list[Packed]:
        found = []
        for game_id in ids:
            with self._skipping_damage():
                if game := games.packed(db, game_id):
                    packing.unpack_field(game.result.table.spec, game.field)
                    packing.expand_moves(game.shrunk_moves)
                    found.append(
                        game._replace(result=game.result._replace(name=clean_name(game.result.name)))
                    )
        return found

    def _claims(self, db: Connection) -> list[tuple[str, Table, str]]:
        with self._skipping_damage():
            return daily.all_claims(db)
        return []

    def _marks(self, db: Connection) -> list[str]:
        with self._skipping_damage():
            uids = unrankable.uids(db)
            check_values(texts=uids)
            return uids
        return []

    def _saved_games(self, db: Connection) -> list[SavedGame]:
        found: list[SavedGame] = []
        with self._skipping_damage():
            for uid in saves.uids(db):
                with self._skipping_damage():
                    found += filter(None, [saves.load(db, uid)])
        return found

    # Writing what only the target's own checks can judge.

    def _add_claims(self, db: Connection, claims: list[tuple[str, Table, str]]) -> set[str]:
        """Returns the uids of attempts at daily boards that have been attempted here too."""
        second_attempts = set()
        for day, table, uid in claims:
            with self._skipping_refused():
                if not daily.claim(db, day, table, uid):
                    second_attempts.add(uid)
        return second_attempts

    def _add_unfinished(self, db: Connection, marks: list[str], saved: list[SavedGame]) -> None:
        for uid in marks:
            unrankable.add(db, uid)
        saved_here = {game.uid: game.saved_at_ms for game in saves.listing(db)}
        for game in saved:
            if saved_here.get(game.uid, -1) < game.saved_at_ms:
                with self._skipping_refused():
                    saves.save(db, game)

    @contextmanager
    def _skipping_refused(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.IntegrityError:
            self.damaged = True


def _add_games(db: Connection, batch: list[Packed], second_attempts: set[str]) -> int:
    db.execute(f"PRAGMA cache_size = -{_CACHE_KILOBYTES}")
    added = importing.add_replays(db, [game for game in batch if game.result.kind is Kind.IMPORTED])
    for game in batch:
        if game.result.kind is Kind.IMPORTED:
            continue
        if game.result.uid in second_attempts:
            game = game._replace(result=game.result._replace(kind=Kind.PRACTICE))
        if finishing.add_once(db, game)[1]:
            importing.remove_imported_copy(db, game)
            saves.discard(db, game.result.uid)
            added += 1
    return added
