"""The player's saved games: listing them, taking one over, and throwing one away."""

from sweeper_tui.engine.errors import InputError
from sweeper_tui.records import Mode, SavedGame
from sweeper_tui.session.game import Session
from sweeper_tui.session.player_context import PlayerContext
from sweeper_tui.session.saving import Autosaver
from sweeper_tui.solver.fair.game import Game
from sweeper_tui.storage.unfinished import saves
from sweeper_tui.storage.unfinished.leases import Lease


def saved_games(player_context: PlayerContext) -> list[SavedGame]:
    """The most recently played first, without their boards."""
    leased = (
        (game, Lease(player_context.store.path, game.uid)) for game in player_context.read(saves.listing)
    )
    return [lease.update(game) for game, lease in leased if not lease.has_ended()]


def resume(player_context: PlayerContext, uid: str) -> Session:
    """The game, with its clock stopped. Any other window that has it loses it."""
    saved = load(player_context, uid)
    return take_over(player_context, saved, replay(saved))


def load(player_context: PlayerContext, uid: str) -> SavedGame:
    # Its latest moves may be among those that the database has refused.
    if refusal := player_context.store.recover():
        raise _not_now(refusal.cause)
    saved = player_context.store.database.read(saves.load, uid)
    if saved is None:
        raise _gone()
    return saved


def replay(saved: SavedGame) -> Game:
    """The slow part of resuming, which any thread may do."""
    assert saved.field is not None
    return Game.on(saved.field, saved.moves, fair=saved.category.mode is Mode.FAIR)


def take_over(player_context: PlayerContext, saved: SavedGame, game: Game) -> Session:
    lease = Lease(player_context.store.path, saved.uid)
    if lease.has_ended() or not player_context.store.database.read(saves.exists, saved.uid):
        raise _gone()
    _take(lease)
    return Session.resumed(player_context, game, lease.update(saved), lease)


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
