"""One game being played: its moves, its clock, and whether it is ranked."""

from collections.abc import Callable, Sequence

from sweeper_tui.engine.game import GameEngine, Status
from sweeper_tui.engine.moves import Action, Move, Outcome
from sweeper_tui.engine.spec import Cell
from sweeper_tui.records import Category, SavedGame, new_uid
from sweeper_tui.session.clock import Stopwatch
from sweeper_tui.session.player_context import PlayerContext
from sweeper_tui.session.rivals import Rival
from sweeper_tui.session.saving import Autosaver, Ending, TakenOverError
from sweeper_tui.storage.unfinished.leases import Lease
from sweeper_tui.training.coaching.trips import TripLog


class Session:
    """One game from its first click to its stored result: the moves, the clock, and whether it is ranked.

    Whatever shows or changes the board raises `TakenOverError` once another window has the game.
    """

    def __init__(
        self,
        player_context: PlayerContext,
        game: GameEngine,
        category: Category,
        *,
        ranked: bool,
        start: Cell | None = None,
    ) -> None:
        self.player_context, self.game, self.category = player_context, game, category
        self.start = start  # the cell to open first, on a board whose mines are already placed
        self.cursor = start or game.spec.centre
        self.day: str | None = None  # of a daily board
        self.slow_to_place = False
        self.rival: Rival | None = None
        self.pencil: dict[Cell, str] = {}  # the letter of each pencil mark
        self.trips = TripLog()
        self.was_resumed = False
        self.ending: Ending | None = None
        self._ranked = ranked
        self._autosaver: Autosaver | None = Autosaver(player_context, new_uid())
        self._watch = Stopwatch(player_context.clock, game.moves[-1].time_ms if game.moves else 0)
        self._turn_starts: list[int] = []
        self._turns_by_mouse = self._undone = 0
        self._saved_view = self._view()

    @classmethod
    def resumed(
        cls, player_context: PlayerContext, game: GameEngine, saved: SavedGame, lease: Lease
    ) -> "Session":
        """A saved game with its clock stopped. `game` holds its moves, played through again."""
        session = cls(player_context, game, saved.category, ranked=saved.ranked)
        session.was_resumed = True
        session.day = saved.day
        session.pencil = {cell: mark for cell, mark in saved.pencil if game.spec.contains(cell)}
        session.trips = TripLog(saved.trips)
        session._undone = saved.undone
        session._autosaver = Autosaver(player_context, saved.uid, lease)
        session._watch.stop(max(session.elapsed_ms, saved.elapsed_ms))
        if game.spec.contains(saved.cursor):
            session.cursor = saved.cursor
        session._saved_view = session._view()
        return session

    @property
    def ranked(self) -> bool:
        return self._ranked

    @property
    def started(self) -> bool:
        return self.game.status is not Status.READY

    @property
    def in_progress(self) -> bool:
        return self.game.status is Status.PLAYING

    @property
    def running(self) -> bool:
        return self._watch.running

    @property
    def elapsed_ms(self) -> int:
        return self._watch.elapsed_ms

    # Time. The clock runs whenever the board is in sight.

    def show(self) -> None:
        """The board has come into sight: start the clock."""
        if self.in_progress and not self.running:
            self._owned_autosaver()
            self._watch.start()
            self._checkpoint_ahead()

    def hide(self) -> None:
        """The board has gone out of sight: stop the clock, and save."""
        if self._autosaver and self.running:
            self._watch.stop()
            if self._autosaver.is_owner():
                self._autosaver.checkpoint_clock(self.elapsed_ms)
            self._save(self._autosaver, leaving=True)

    def wake_in(self) -> float | None:
        """Seconds until `tick` or `autosave` has something to do."""
        if not (self._autosaver and self.running):
            return None
        next_second, save = (1000 - self.elapsed_ms % 1000) / 1000, self._autosaver.save_in()
        return next_second if save is None else min(save, next_second)

    def tick(self) -> None:
        """Keep the clock on disk ahead of the one on screen."""
        if self._autosaver and self.running and self.elapsed_ms >= self._autosaver.checkpoint_ms:
            self._checkpoint_ahead()

    def autosave(self) -> None:
        """Save the game, if a change has waited long enough."""
        if self._autosaver and self.running:
            if self._view() != self._saved_view:
                self._autosaver.note_change()
            if self._autosaver.save_in() == 0:
                self._save(self._autosaver)

    def _checkpoint_ahead(self) -> None:
        """Note each second on disk before it is played, so neither a kill nor a takeover gives free time."""
        autosaver, checkpoint_ms = self._owned_autosaver(), (self.elapsed_ms // 1000 + 1) * 1000
        if not autosaver.checkpoint_clock(checkpoint_ms):  # the disk was full before the game began
            autosaver.save(self._snapshot(autosaver)._replace(elapsed_ms=checkpoint_ms))

    # Moves.

    def play(self, action: Action, cells: Sequence[Cell], *, by_mouse: bool = False) -> Outcome:
        """One turn: the same move on each cell, undone as one. If it ends the game, `ending` is set.

        With no cells, it is a click beside the board.
        """
        moves = [Move(action, *cell) for cell in cells] or [Move.beside_board(action)]
        return self.play_moves(moves, by_mouse=by_mouse)

    def precompute(self, action: Action, cell: Cell) -> Callable[[], object] | None:
        """If placing or moving mines can make this move slow, a call that does so ahead, in any thread."""
        game = self.game
        if action not in (Action.OPEN, Action.CHORD) or not (
            game.referee if game.field else self.slow_to_place
        ):
            return None
        copy = game.fork()
        copy.referee = game.referee
        return lambda: copy.apply(Move(action, *cell))

    def play_moves(
        self, moves: Sequence[Move], *, by_mouse: bool = False, same_turn: bool = False
    ) -> Outcome:
        autosaver, game, now = self._owned_autosaver(), self.game, self.elapsed_ms
        had_mines = game.field is not None
        if not same_turn:
            self._turn_starts.append(len(game.moves))
        self._turns_by_mouse += by_mouse
        self.trips.arrive(len(game.moves), self.cursor, by_mouse=by_mouse)
        outcomes = [game.apply(move._replace(time_ms=now)) for move in moves]
        if game.over:
            self._watch.stop(now)
            self._finish(autosaver)
        else:
            self.show()
            autosaver.note_change()
        if game.field and not had_mines:
            self.player_context.remember_size(game.spec)
        return outcomes[-1]

    def accept_help(self) -> None:
        """Make the game practice. That is on disk before the help is on screen, so a kill can't undo it."""
        autosaver = self._owned_autosaver()
        if self._ranked:
            self._ranked = False
            if self.in_progress:
                autosaver.mark_helped()
                self._save(autosaver)
                self.player_context.store.flush()

    @property
    def can_undo(self) -> bool:
        return any(outcome.changed for outcome in reversed(self.game.outcomes))

    def undo(self) -> None:
        """Take back the last turn that changed anything. Once the game has begun, that is help."""
        game, was_started = self.game, self.started
        if game.over:  # it stays stored as it ended, and goes on as another
            self._autosaver, self.ending = Autosaver(self.player_context, new_uid()), None
        if was_started:
            self.accept_help()
        self._take_back_turn()
        if was_started and not self.started:
            self.abandon()
            self._autosaver = Autosaver(self.player_context, new_uid())
            self._watch.stop(0)
            if game.field and not self.start and not game.field.is_mine(self.cursor):
                self.start = self.cursor
        self.show()
        self._owned_autosaver().note_change()

    def _take_back_turn(self) -> None:
        game, changed = self.game, False
        while game.moves and not changed:
            first = self._turn_starts.pop() if self._turn_starts else len(game.moves) - 1
            changed = any(outcome.changed for outcome in game.outcomes[first:])
            while len(game.moves) > first:
                undone = game.undo()
                self._undone += 1
                if game.spec.contains(undone.cell):
                    self.cursor = undone.cell

    # The end.

    def abandon(self) -> None:
        """Throw the game away. A daily board's attempt stays spent."""
        autosaver = self._owned_autosaver()
        self._watch.stop()
        self._autosaver = None
        autosaver.give_up()

    def _finish(self, autosaver: Autosaver) -> None:
        by_mouse = 2 * self._turns_by_mouse > len(self._turn_starts)
        self.ending = Ending(self.player_context, self.game, self._snapshot(autosaver), by_mouse=by_mouse)
        self._autosaver = None
        autosaver.end(self.ending.store)

    def _owned_autosaver(self) -> Autosaver:
        """The game's autosaver. Raises `TakenOverError` if the game is no longer this window's."""
        autosaver = self._autosaver
        if autosaver and autosaver.is_owner():
            return autosaver
        self.hide()  # which saves any moves that the new owner hasn't got
        self._autosaver = None
        raise TakenOverError("That game has been continued or thrown away in another window.")

    def _view(self) -> tuple[Cell, dict[Cell, str]]:
        """What is saved with the game, but changes without a move."""
        return self.cursor, dict(self.pencil)

    def _save(self, autosaver: Autosaver, *, leaving: bool = False) -> None:
        self._saved_view = self._view()
        autosaver.save(self._snapshot(autosaver), leaving=leaving)

    def _snapshot(self, autosaver: Autosaver) -> SavedGame:
        """The game as it stands, in values that another thread can store."""
        return SavedGame(
            category=self.category,
            uid=autosaver.uid,
            player="",  # filled in as it is stored
            ranked=self._ranked,
            day=self.day,
            cursor=self.cursor,
            elapsed_ms=self.elapsed_ms,
            saved_at_ms=self.player_context.clock.unix_ms(),
            undone=self._undone,
            field=self.game.field,
            moves=tuple(self.game.moves),
            pencil=tuple(self.pencil.items()),
            rival=self.rival.packed if self.rival else b"",
            trips=self.trips.packed(),
        )
