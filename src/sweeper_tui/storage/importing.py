"""Adding games that were played elsewhere: replay files, and other databases."""

import hashlib
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection, IntegrityError
from tempfile import TemporaryDirectory

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import Game
from sweeper_tui.engine.moves import Action
from sweeper_tui.formats.disk import naming
from sweeper_tui.formats.replay import believable
from sweeper_tui.storage import daily, games, packing, saves
from sweeper_tui.storage.database import Database, StorageError, not_ours
from sweeper_tui.storage.records import Kind, Result, SavedGame, Table, clean_name
from sweeper_tui.storage.results import result_of

# Games per transaction, so that a game being played meanwhile never waits long for the lock.
_BATCH = 1000

Packed = tuple[Result, bytes, bytes]


def prepare(game: Game, player: str, played_at_ms: int) -> Packed:
    """A replay as the database holds it. Its uid comes from its content, so a second copy is recognised."""
    if game.field is None or not game.moves:
        raise InputError("It holds a board but no game. Play it with --board.")
    field = packing.pack_field(game.field)
    result = result_of(game, Table(game.spec), "", Kind.IMPORTED, clean_name(player), played_at_ms)
    # Formats differ on wasted clicks and marks, so a game converted to another is known by what it opened.
    opened = [
        (move.cell, move.time_ms)
        for move, outcome in zip(game.moves, game.outcomes, strict=True)
        if move.action in (Action.OPEN, Action.CHORD) and outcome.changed
    ]
    uid = hashlib.blake2b(repr((game.spec, field, opened)).encode(), digest_size=16).hexdigest()
    if game.exploded:
        from sweeper_tui.solver.verdict import judge_loss

        result = result._replace(avoidable=judge_loss(game).avoidable)
    return result._replace(uid=uid), field, packing.shrink_moves(packing.pack_moves(game.moves))


def add_replays(db: Connection, prepared: list[Packed]) -> int:
    """Store those that are new, and return how many were."""
    added = 0
    for result, field, moves in prepared:
        if not games.holds_replay(db, result, field):
            games.insert(db, result, field, moves)
            added += 1
    return added


def merge(path: str, target: Database) -> Iterator[tuple[int, int]]:
    """Copy what `target` lacks from another database. Yields the games read and added, batch by batch."""
    with TemporaryDirectory() as folder:
        # A copy is read, because reading an older database would upgrade it.
        source = Database(Path(folder, "sweeper.db"))
        with naming(path):
            shutil.copyfile(path, source.path)
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{path}-journal", f"{source.path}-journal")
        try:
            last_id = 0
            while batch := source.read(games.with_replays, last_id, _BATCH):
                last_id = batch[-1][0].id or 0
                yield len(batch), target.write(_add_games, batch)
            target.write(_add_unfinished, source.read(daily.all_claims), source.read(saves.load_all))
        except StorageError as error:
            if error.path == target.path:
                raise
            raise StorageError(Path(path), error.cause) from error
        except (ValueError, TypeError) as error:
            raise not_ours(Path(path)) from error


def _add_games(db: Connection, batch: list[Packed]) -> int:
    added = 0
    for result, field, moves in batch:
        if games.exists(db, result.uid):
            continue
        result.table.spec.checked()
        if result.played_at_ms and not believable(result.played_at_ms):
            raise ValueError(result.played_at_ms)
        try:
            games.insert(db, result._replace(name=clean_name(result.name)), field, moves)
        except IntegrityError as error:
            raise ValueError from error
        saves.discard(db, result.uid)
        added += 1
    return added


def _add_unfinished(db: Connection, claims: list[tuple[str, Table, str]], saved: list[SavedGame]) -> None:
    for day, table, uid in claims:
        daily.claim(db, day, table._replace(spec=table.spec.checked()), uid)
    for game in saved:
        packing.unpack_field(game.table.spec.checked(), game.field)
        ours = saves.load(db, game.uid)
        if ours is None or ours.saved_at_ms < game.saved_at_ms:
            saves.save(db, game)
