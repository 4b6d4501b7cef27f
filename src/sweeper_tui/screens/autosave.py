"""Keeping a game in progress on disk."""

from typing import TYPE_CHECKING

from sweeper_tui.records import SavedGame
from sweeper_tui.screens.context import Context
from sweeper_tui.session import Session
from sweeper_tui.storage import heartbeat

if TYPE_CHECKING:
    from sweeper_tui.storage.database import Connection

# Half of the second within which a move must be on disk. Moves in between share one write.
_DELAY_SECONDS = 0.5


class Autosave:
    def __init__(self, context: Context, session: Session) -> None:
        self._context, self._session = context, session
        self._seen: object = None
        self._due: float | None = None
        self._saved = (self._state(), session.elapsed_ms) if session.on_disk else None
        self._beaten_second = 0
        self._fresh = session.game.field is None

    def wake_in(self) -> float | None:
        return None if self._due is None else max(self._due - self._context.clock.seconds(), 0)

    def check(self) -> None:
        """Note any change, and save the changes that have waited long enough."""
        session = self._session
        if not session.running:
            return
        now = self._context.clock.seconds()
        state = self._state()
        if state != self._seen:
            self._seen = state
            # The first save loads SQLite. Straight after the opening, the player is busy reading the board.
            self._due = self._due or now + (_DELAY_SECONDS if self._saved else 0)
        if self._due and now >= self._due:
            self.save()
        elapsed_ms = session.elapsed_ms
        if elapsed_ms // 1000 != self._beaten_second:
            self._beaten_second = elapsed_ms // 1000
            heartbeat.beat(self._context.store.database.path, session.uid, elapsed_ms)

    def save(self) -> None:
        self._due = None
        if self._fresh and self._session.started:
            self._fresh = False
            self._context.store.remember_difficulty(self._session.table)
        # A game that was only looked at must not overwrite what another terminal has saved since.
        if self._session.in_progress and self._saved != (state := (self._state(), self._session.elapsed_ms)):
            self._saved = state
            self._submit(self._session.snapshot())

    def discard(self) -> None:
        """Forget the saved game. A daily board's attempt stays spent."""
        if self._session.day:
            self.save()
            self._context.store.settle()
        self._due = None
        self._submit(None)

    def _state(self) -> object:
        return self._session.turns, self._session.cursor, self._session.ranked

    def _submit(self, snapshot: SavedGame | None) -> None:
        uid, path, running = self._session.uid, self._context.store.database.path, self._session.running

        def change(db: "Connection") -> None:
            from sweeper_tui.storage import saves

            if snapshot:
                saves.save(db, snapshot)
            else:
                saves.give_up(db, uid)
            if not (snapshot and running):
                heartbeat.stop(path, uid)

        self._context.store.writer.submit(change, key=uid, precious=snapshot is not None)
