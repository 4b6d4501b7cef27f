"""The player's saved games: listing them, taking one over, and throwing one away."""

from typing import NamedTuple

from sweeper_tui.engine.errors import InputError
from sweeper_tui.records import Mode, SavedGame
from sweeper_tui.session.game import Session
from sweeper_tui.session.player_context import PlayerContext
from sweeper_tui.session.rivals import Rival, unpack_rival
from sweeper_tui.session.saving import Autosaver
from sweeper_tui.solver.fair.game import Game
from sweeper_tui.storage.unfinished import saves
from sweeper_tui.storage.unfinished.leases import Lease


class Replayed(NamedTuple):
    """A saved game with its moves made again, and its rival's too if it is a race."""

    game: Game
    rival: Rival | None


def saved_games(player_context: PlayerContext) -> list[SavedGame]:
    """The player's saved games, the most recently played first, without their boards."""
    leased = (
        (game, Lease(player_context.store.path, game.uid)) for game in player_context.read(saves.listing)
    )
    return [lease.update(game) for game, lease in leased if not lease.has_ended()]


def resume(player_context: PlayerContext, uid: str) -> Session:
    """Continue a game, with its clock stopped. Any other window that has it loses it."""
    saved = load(player_context, uid)
    return take_over(player_context, saved, replay(saved))


def load(player_context: PlayerContext, uid: str) -> SavedGame:
    """The whole of a saved game. Raises `InputError` if it is gone, or can't be continued just now."""
    # Its latest moves may be among those that the database has refused.
    if refusal := player_context.store.recover():
        raise _not_now(refusal.cause)
    saved = player_context.store.database.read(saves.load, uid)
    if saved is None:
        raise _gone()
    return saved


def replay(saved: SavedGame) -> Replayed:
    """The slow part of resuming, which any thread may do."""
    assert saved.field is not None
    game = Game.on(saved.field, saved.moves, fair=saved.category.mode is Mode.FAIR)
    return Replayed(game, unpack_rival(game.spec, saved.rival))


def take_over(player_context: PlayerContext, saved: SavedGame, replayed: Replayed) -> Session:
    """Become the game's one owner."""
    lease = Lease(player_context.store.path, saved.uid)
    if lease.has_ended() or not player_context.store.database.read(saves.exists, saved.uid):
        raise _gone()
    _take(lease)
    session = Session.resumed(player_context, replayed.game, lease.update(saved), lease)
    session.rival = replayed.rival
    return session


def throw_away(player_context: PlayerContext, uid: str) -> None:
    lease = Lease(player_context.store.path, uid)
    _take(lease)
    Autosaver(player_context, uid, lease).give_up()


def _take(lease: Lease) -> None:
    try:
        lease.take()
    except OSError as error:
        raise _not_now(
            InputError("{file}: {problem}", file=lease.path.parent, problem=error.strerror)
        ) from error


def _not_now(problem: InputError) -> InputError:
    return InputError("That game must wait until saving works again. {problem}", problem=problem)


def _gone() -> InputError:
    return InputError("That game has been finished or thrown away.")
