"""Keeping one game in progress: its lease, and its saved copy."""

from collections.abc import Callable

from sweeper_tui.engine.errors import InputError
from sweeper_tui.records import SavedGame
from sweeper_tui.session.player_context import PlayerContext
from sweeper_tui.storage import finishing
from sweeper_tui.storage.connection import Connection
from sweeper_tui.storage.unfinished import saves
from sweeper_tui.storage.unfinished.leases import Lease

# Half of the second within which a move must be on disk. Moves in between share one write.
_DELAY_SECONDS = 0.5


class TakenOverError(InputError):
    """Another window owns the game now, so this one must let go of it."""


class Autosaver:
    def __init__(self, player_context: PlayerContext, uid: str, lease: Lease | None = None) -> None:
        """`lease` is given for a game that was resumed, and so is on disk already."""
        self.uid = uid
        self.checkpoint_ms = 0
        """The time that the lease shows. The board is never in sight for longer."""
        self._player_context = player_context
        self._lease = lease or Lease(player_context.store.path, uid)
        self._on_disk = lease is not None
        self._save_at: float | None = None

    # The lease.

    def is_owner(self) -> bool:
        return not self._lease.is_lost()

    def checkpoint_clock(self, elapsed_ms: int) -> bool:
        self.checkpoint_ms = elapsed_ms
        return self._lease.set_clock(elapsed_ms)

    def mark_helped(self) -> None:
        self._lease.mark_helped()

    # The saved copy.

    def note_change(self) -> None:
        # The first save loads SQLite. Straight after the opening, the player is busy reading the board.
        if self._save_at is None:
            self._save_at = self._player_context.clock.seconds() + (_DELAY_SECONDS if self._on_disk else 0)

    def save_in(self) -> float | None:
        return None if self._save_at is None else max(self._save_at - self._player_context.clock.seconds(), 0)

    def save(self, game: SavedGame) -> None:
        def change(db: "Connection", player: str) -> None:
            saves.save(db, game._replace(player=player))

        self._save_at, self._on_disk = None, True
        self._player_context.submit(change, key=self.uid)

    def end(self, record: Callable[[], object]) -> None:
        """No window can continue the game from now on. `record` queues what became of it."""
        store = self._player_context.store
        self._save_at = None
        self._lease.mark_ended()
        record()
        store.submit(lambda db: finishing.clear_leases(db, store.path), key="leases", durable=False)
        store.settle()

    def give_up(self) -> None:
        player_context, now_ms = self._player_context, self._player_context.clock.unix_ms()
        self.end(lambda: player_context.store.submit(lambda db: saves.give_up(db, self.uid, now_ms)))
