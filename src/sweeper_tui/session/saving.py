"""Writing one game to the database: again and again while it is played, and once more when it ends."""

from collections.abc import Callable

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.moves import Recording
from sweeper_tui.records import Kind, Mode, Result, SavedGame, Standing
from sweeper_tui.session.player_context import PlayerContext
from sweeper_tui.storage.database import Connection
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.unfinished import saves
from sweeper_tui.storage.unfinished.leases import Lease
from sweeper_tui.storage.writer import Job

# Half of the second within which a move must be on disk. Moves in between share one write.
_DELAY_SECONDS = 0.5


class TakenOverError(InputError):
    """Another window owns the game now, so this one must let go of it."""


class Autosaver:
    """Keeps one game in progress on disk: its moves in the database, and its clock in the lease."""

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
        """Note the game's time in its lease, and return whether that could be written."""
        self.checkpoint_ms = elapsed_ms
        return self._lease.set_clock(elapsed_ms)

    def mark_helped(self) -> None:
        self._lease.mark_helped()

    # The saved copy.

    def note_change(self) -> None:
        """Plan a save, unless one is due already."""
        # The first save is slow. Straight after the opening, the player is busy reading the board.
        if self._save_at is None:
            self._save_at = self._player_context.clock.seconds() + (_DELAY_SECONDS if self._on_disk else 0)

    def save_in(self) -> float | None:
        """Seconds until the planned save, if there is one."""
        return None if self._save_at is None else max(self._save_at - self._player_context.clock.seconds(), 0)

    def save(self, game: SavedGame, *, leaving: bool = False) -> None:
        """Queue the game for the database. Of those left after one click, only the last is kept."""

        def change(db: Connection, player: str) -> None:
            own = game._replace(player=player)
            saves.save(db, own)
            if leaving and len(own.moves) == 1:
                saves.drop_other_single_clicks(db, own, self._player_context.store.path)

        self._save_at, self._on_disk = None, True
        self._player_context.submit(change, key=self.uid)

    def end(self, record: Callable[[], object]) -> None:
        """Close the game, so that no window can continue it. `record` queues what became of it."""
        store = self._player_context.store
        self._save_at = None
        self._lease.mark_ended()
        record()
        store.submit(lambda db: games.clear_leases(db, store.path), key="leases", durable=False)
        store.flush()

    def give_up(self) -> None:
        store, now_ms = self._player_context.store, self._player_context.clock.unix_ms()
        self.end(lambda: store.submit(lambda db: saves.give_up(db, self.uid, now_ms)))


class Ending:
    """A game that has just ended: its result at once, and its place once the database has taken it."""

    def __init__(
        self, player_context: PlayerContext, game: GameEngine, last: SavedGame, *, by_mouse: bool
    ) -> None:
        assert last.field is not None
        player, kind = player_context.player, Kind.RANKED if last.ranked else Kind.PRACTICE
        result = games.result_of(game, last.category, last.uid, kind, player.id, last.saved_at_ms)
        is_fair = last.category.mode is Mode.FAIR
        self._player_context, self._last = player_context, last
        self._result = result._replace(by_mouse=by_mouse)
        self._recording = Recording(last.field, last.moves, fair=is_fair, by_mouse=by_mouse)
        self._job: Job[Standing] | None = None

    @property
    def standing(self) -> Standing | None:
        """The stored game and its place. None until the database has taken it."""
        return self._job.value if self._job else None

    @property
    def result(self) -> Result:
        result = self.standing.result if self.standing else self._result
        player = self._player_context.player  # who may have given a name since
        return result._replace(player=player.id, name=player.name)

    @property
    def recording(self) -> Recording:
        return self._recording._replace(player=self.result.name, played_at_ms=self.result.played_at_ms)

    @property
    def is_ranked_win(self) -> bool:
        return self.result.won and self.result.kind is Kind.RANKED

    def store(self) -> None:
        """Queue the game for the database."""
        result, last = self._result, self._last

        def change(db: Connection, player: str) -> Standing:
            return games.finish(db, result._replace(player=player), last._replace(player=player))

        self._job = self._player_context.submit(change)

    def store_verdict(self, *, avoidable: bool | None) -> None:
        """Store whether a loss could have been avoided. Any thread may call this."""
        result = self._result
        self._result = result._replace(avoidable=avoidable)
        self._player_context.store.submit(lambda db: games.set_verdict(db, result, avoidable))
