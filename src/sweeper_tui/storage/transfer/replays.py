"""A replay file as a stored game, and whether an arriving game is here already."""

import hashlib
from sqlite3 import Connection

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.moves import Action
from sweeper_tui.engine.spec import Spec
from sweeper_tui.records import Category, Kind, Mode, clean_name
from sweeper_tui.storage import deleted, packing
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.finished.games import Packed, result_of

_UID_BYTES = 16


def prepare(game: GameEngine, *, name: str, played_at_ms: int, avoidable: bool | None, fair: bool) -> Packed:
    """A replay as the database holds it, with a name but no player yet.

    Its uid is its fingerprint, so a second copy is recognised.
    """
    if game.field is None or not game.moves:
        raise InputError("It holds a board but no game. Play it with --board.")
    field = packing.pack_field(game.field)
    uid = _fingerprint(game, field)
    category = Category(game.spec, Mode.FAIR if fair else Mode.CLASSIC)
    result = result_of(game, category, uid, Kind.IMPORTED, "", played_at_ms)
    result = result._replace(name=clean_name(name), avoidable=avoidable, by_mouse=True)
    return Packed(result, field, packing.shrink_moves(game.moves))


def is_stored(db: Connection, game: Packed) -> bool:
    """Whether an arriving game is here. A replay also is if its game was played here."""
    result, field = game.result, game.field
    if result.kind is not Kind.IMPORTED:
        return games.same_ending(db, result) is not None
    return games.exists(db, result.uid) or any(
        _stored_fingerprint(result.category.spec, field, moves) == result.uid
        for kind in (Kind.RANKED, Kind.PRACTICE)
        for moves in games.lookalikes(db, result, field, kind)
    )


def is_wanted(db: Connection, game: Packed, *, undelete: bool) -> bool:
    """Whether an arriving game is neither here nor kept out."""
    return not is_stored(db, game) and (undelete or not deleted.has(db, *games.deletion_keys(game)))


def _stored_fingerprint(spec: Spec, field: bytes, shrunk_moves: bytes) -> str | None:
    """None if the moves are damaged, so that a sound copy of the game can be imported."""
    try:
        moves = packing.expand_moves(shrunk_moves)
    except InputError:
        return None
    return _fingerprint(GameEngine.on(packing.unpack_field(spec, field), moves), field)


def _fingerprint(game: GameEngine, field: bytes) -> str:
    # Formats differ on dates, wasted clicks and marks, so a game is known by what it opened, and when.
    opened = packing.pack_moves(
        move._replace(action=Action.OPEN)
        for move, outcome in zip(game.moves, game.outcomes, strict=True)
        if move.action in (Action.OPEN, Action.CHORD) and outcome.changed
    )
    size = b"%dx%d" % (game.spec.width, game.spec.height)
    return hashlib.blake2b(b" ".join((size, field, opened)), digest_size=_UID_BYTES).hexdigest()
