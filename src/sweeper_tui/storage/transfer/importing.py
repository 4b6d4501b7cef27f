"""Adding replay files to the history, each game once."""

import hashlib
from sqlite3 import Connection

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import Game
from sweeper_tui.engine.moves import Action
from sweeper_tui.engine.spec import Spec
from sweeper_tui.records import Category, Kind, clean_name
from sweeper_tui.storage import packing
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.finished.games import Packed, result_of

_UID_BYTES = 16


def prepare(game: Game, player: str, played_at_ms: int, avoidable: bool | None) -> Packed:
    """A replay as the database holds it. Its uid is its fingerprint, so a second copy is recognised."""
    if game.field is None or not game.moves:
        raise InputError("It holds a board but no game. Play it with --board.")
    field = packing.pack_field(game.field)
    uid = _fingerprint(game, field)
    result = result_of(game, Category(game.spec), uid, Kind.IMPORTED, clean_name(player), played_at_ms)
    result = result._replace(avoidable=avoidable, by_mouse=True)
    return Packed(result, field, packing.shrink_moves(game.moves))


def add_replays(db: Connection, prepared: list[Packed]) -> int:
    """Store those that are new, and return how many were."""
    added = 0
    for game in prepared:
        if not (games.exists(db, game.result.uid) or _was_played_here(db, game)):
            games.insert(db, *game)
            added += 1
    return added


def remove_imported_copy(db: Connection, played: Packed) -> None:
    """For a game that comes with its database after it has come as a replay file."""
    result, field, moves = played
    if games.lookalikes(db, result, field, Kind.IMPORTED) and (
        uid := _stored_fingerprint(result.category.spec, field, moves)
    ):
        games.delete(db, uid)


def _was_played_here(db: Connection, imported: Packed) -> bool:
    result, field, _moves = imported
    return any(
        _stored_fingerprint(result.category.spec, field, moves) == result.uid
        for kind in (Kind.RANKED, Kind.PRACTICE)
        for moves in games.lookalikes(db, result, field, kind)
    )


def _stored_fingerprint(spec: Spec, field: bytes, shrunk_moves: bytes) -> str | None:
    """None if the moves are damaged, so that a sound copy of the game can be imported."""
    try:
        moves = packing.expand_moves(shrunk_moves)
    except InputError:
        return None
    return _fingerprint(Game.on(packing.unpack_field(spec, field), moves), field)


def _fingerprint(game: Game, field: bytes) -> str:
    # Formats differ on dates, wasted clicks and marks, so a game is known by what it opened, and when.
    opened = packing.pack_moves(
        move._replace(action=Action.OPEN)
        for move, outcome in zip(game.moves, game.outcomes, strict=True)
        if move.action in (Action.OPEN, Action.CHORD) and outcome.changed
    )
    size = b"%dx%d" % (game.spec.width, game.spec.height)
    return hashlib.blake2b(b" ".join((size, field, opened)), digest_size=_UID_BYTES).hexdigest()
