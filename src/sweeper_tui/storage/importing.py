"""Adding games that were played elsewhere: replay files, and other databases."""

import hashlib
from collections.abc import Iterator
from sqlite3 import Connection, IntegrityError

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import Game
from sweeper_tui.engine.moves import Recording
from sweeper_tui.storage import daily, games, packing, saves
from sweeper_tui.storage.database import Database
from sweeper_tui.storage.records import Kind, Result, SavedGame, Table, clean_name
from sweeper_tui.storage.results import result_of

# Games per transaction, so that a game being played meanwhile never waits long for the lock.
_BATCH = 1000
_LATEST_DATE_MS = 32_503_680_000_000  # the year 3000

Packed = tuple[Result, bytes, bytes]


def prepare(recording: Recording, file_date_ms: int) -> Packed:
    """A replay as the database holds it. Its uid comes from its content, so a second copy is recognised."""
    from sweeper_tui.solver.verdict import judge_loss

    game = Game.on(recording.field, recording.moves)
    if not game.moves:
        raise InputError("It holds a board but no game. Play it with --board.")
    field, moves = packing.pack_field(recording.field), packing.pack_moves(game.moves)
    played_at_ms = recording.played_at_ms
    if played_at_ms is None or not 0 < played_at_ms < _LATEST_DATE_MS:
        played_at_ms = max(file_date_ms, 0)
    result = result_of(game, Table(game.spec), "", Kind.IMPORTED, clean_name(recording.player), played_at_ms)
    # Formats differ on wasted clicks, so one game converted to another format is known by what it opened.
    opened = [
        move.cell for move, outcome in zip(game.moves, game.outcomes, strict=True) if not outcome.refusal
    ]
    uid = hashlib.blake2b(
        repr((game.spec, field, result.time_ms, opened)).encode(), digest_size=16
    ).hexdigest()
    avoidable = judge_loss(game).avoidable if game.exploded else None
    return result._replace(uid=uid, avoidable=avoidable), field, packing.shrink_moves(moves)


def add_replays(db: Connection, prepared: list[Packed]) -> int:
    """Store those that are new, and return how many were."""
    added = 0
    for result, field, moves in prepared:
        if not games.holds_replay(db, result, field):
            games.insert(db, result, field, moves)
            added += 1
    return added


def merge(source: Database, target: Database) -> Iterator[tuple[int, int]]:
    """Copy what `target` lacks. Yields the games read and the games added, batch by batch."""
    try:
        last_id = 0
        while batch := source.read(games.with_replays, last_id, _BATCH):
            last_id = batch[-1][0].id or 0
            yield len(batch), target.write(_add_games, batch)
        target.write(_add_unfinished, source.read(daily.all_claims), source.read(saves.load_all))
    except InputError:
        raise
    except (ValueError, TypeError) as error:
        raise InputError("{path} is damaged, or is not this game's database.", path=source.path) from error


def _add_games(db: Connection, batch: list[Packed]) -> int:
    added = 0
    for result, field, moves in batch:
        if games.exists(db, result.uid):
            continue
        result.table.spec.checked()
        if result.played_at_ms >= _LATEST_DATE_MS:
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
