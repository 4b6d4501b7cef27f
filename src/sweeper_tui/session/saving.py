"""Writing one game to the database: again and again while it is played, and once more when it ends."""

from collections.abc import Callable

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import Game
from sweeper_tui.engine.moves import Recording
from sweeper_tui.records import Kind, Mode, Result, SavedGame, Standing, clean_name
from sweeper_tui.session.player_context import PlayerContext
from sweeper_tui.storage.database import Connection
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.finished.games import result_of
from sweeper_tui.storage.unfinished import saves
from sweeper_tui.storage.unfinished.leases import Lease
from sweeper_tui.storage.writer import Job
from sweeper_tui.training.judging.verdict import Verdict, judge_loss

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
        store.submit(lambda db: games.clear_leases(db, store.path), key="leases", durable=False)
        store.flush()

    def give_up(self) -> None:
        player_context, now_ms = self._player_context, self._player_context.clock.unix_ms()
        self.end(lambda: player_context.store.submit(lambda db: saves.give_up(db, self.uid, now_ms)))


class Ending:
    def __init__(self, player_context: PlayerContext, game: Game, last: SavedGame, *, by_mouse: bool) -> None:
        assert last.field is not None
        kind = Kind.RANKED if last.ranked else Kind.PRACTICE
        result = result_of(game, last.category, last.uid, kind, player_context.player.name, last.saved_at_ms)
        self._recording = Recording(
            last.field, last.moves, fair=last.category.mode is Mode.FAIR, by_mouse=by_mouse
        )
        self._player_context, self._last, self._result = (
            player_context,
            last,
            result._replace(by_mouse=by_mouse),
        )
        self._jobs: list[Job[Standing]] = []

    @property
    def standing(self) -> Standing | None:
        """None until the database has taken the game."""
        return next((job.value for job in reversed(self._jobs) if job.done), None)

    @property
    def result(self) -> Result:
        return self.standing.result if self.standing else self._result

    @property
    def recording(self) -> Recording:
        return self._recording._replace(player=self.result.name, played_at_ms=self.result.played_at_ms)

    @property
    def is_ranked_win(self) -> bool:
        return self.result.won and self.result.kind is Kind.RANKED

    @property
    def asks_name(self) -> bool:
        return self.is_ranked_win and not self._player_context.given_name

    def store(self) -> None:
        """Storing it again changes nothing but its player."""
        result, last = self._result, self._last

        def change(db: Connection, name: str) -> Standing:
            return games.finish(db, result._replace(name=name), last._replace(player=name))

        self._jobs.append(self._player_context.submit(change))

    def name_player(self, typed: str) -> None:
        """Give the game to this player, who plays on from here."""
        name = clean_name(typed)
        if name and name != self._result.name:  # leaving the stand-in as it is chooses no name
            self._player_context.switch_to(name)
            self.store()
            self._player_context.store.flush()

    def verdict(self) -> "Verdict":
        """Judge a loss, and store whether it was avoidable. Any thread may call this."""
        verdict, result = judge_loss(Game.on(self.recording.field, self.recording.moves)), self._result
        avoidable = verdict.avoidable
        self._result = result._replace(avoidable=avoidable)
        self._player_context.store.submit(lambda db: games.set_verdict(db, result, avoidable))
        return verdict
