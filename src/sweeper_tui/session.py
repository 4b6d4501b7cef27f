"""One game being played: the engine, its clock, the cursor, and whether it is ranked."""

import os
import time
from collections.abc import Callable, Sequence

from sweeper_tui.engine.game import Game, Status
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action, Move, Outcome, Recording
from sweeper_tui.engine.spec import Cell
from sweeper_tui.records import Mode, SavedGame, Table
from sweeper_tui.storage import packing


class Clock:
    """Real time. Tests put their own in its place."""

    def seconds(self) -> float:
        # time.monotonic moves in steps of 16 ms on Windows before Python 3.13.
        return time.perf_counter()

    def unix_ms(self) -> int:
        return time.time_ns() // 1_000_000


class Session:
    def __init__(
        self, game: Game, mode: Mode, clock: Clock, *, ranked: bool, start: Cell | None = None
    ) -> None:
        self.game = game
        self.table = Table(game.spec, mode)
        self.ranked = ranked
        self.start = start  # the cell to open first, on a board that was laid beforehand
        self.cursor = start or game.spec.centre
        self.day: str | None = None
        self.uid = _new_uid()
        self.on_disk = False  # whether it began as a saved game
        self.turns = 0  # counts undos too, so it differs whenever the game does
        self._clock = clock
        self._banked_ms = float(game.moves[-1].time_ms if game.moves else 0)
        self._running_since: float | None = None
        self._turn_starts: list[int] = []
        self._packed_field = b""
        self._packed_moves = bytearray(packing.pack_moves(game.moves))

    @classmethod
    def new(cls, table: Table, clock: Clock) -> "Session":
        """A ranked game. There is only one daily board, so that table gets a no-guess game."""
        table = check_playable(table._replace(mode=Mode.NO_GUESS) if table.mode is Mode.DAILY else table)
        return cls(Game(*table.spec, lay=_mine_layer(table)), table.mode, clock, ranked=True)

    @classmethod
    def practice(
        cls, field: Minefield, clock: Clock, start: Cell | None = None, moves: Sequence[Move] = ()
    ) -> "Session":
        """A known board, from the start or from after `moves`."""
        session = cls(Game.on(field, moves), Mode.CLASSIC, clock, ranked=False, start=start)
        if moves and field.spec.contains(moves[-1].cell):
            session.cursor = moves[-1].cell
        return session

    @classmethod
    def resumed(cls, saved: SavedGame, clock: Clock) -> "Session":
        game = Game.on(packing.unpack_field(saved.table.spec, saved.field), packing.unpack_moves(saved.moves))
        session = cls(game, saved.table.mode, clock, ranked=saved.ranked)
        session.uid, session.day, session.on_disk = saved.uid, saved.day, True
        session._banked_ms = max(session._banked_ms, saved.elapsed_ms)
        if game.spec.contains(saved.cursor):
            session.cursor = saved.cursor
        return session

    def successor(self) -> "Session":
        return Session.new(self.table, self._clock)

    def retry(self) -> "Session":
        """The same board again, as practice."""
        field = self.game.field
        assert field is not None
        start = self.start or first_opened(field, self.game.moves)
        return Session(Game.on(field), self.table.mode, self._clock, ranked=False, start=start)

    @property
    def started(self) -> bool:
        return self.game.status is not Status.READY

    @property
    def in_progress(self) -> bool:
        return self.game.status is Status.PLAYING

    @property
    def running(self) -> bool:
        return self._running_since is not None

    @property
    def elapsed_ms(self) -> int:
        if self._running_since is None:
            return round(self._banked_ms)
        return round(self._banked_ms + (self._clock.seconds() - self._running_since) * 1000)

    def stop_clock(self) -> None:
        if self._running_since is not None:
            self._banked_ms += (self._clock.seconds() - self._running_since) * 1000
            self._running_since = None

    def start_clock(self) -> None:
        if self._running_since is None and self.in_progress:
            self._running_since = self._clock.seconds()

    def play(self, action: Action, cells: Sequence[Cell]) -> Outcome:
        """One turn: the same move on each cell, undone as one."""
        first = len(self.game.moves)
        now = self.elapsed_ms
        outcomes = [self.game.apply(Move(action, *cell, now)) for cell in cells]
        self.turns += 1
        self._turn_starts.append(first)
        self._packed_moves += packing.pack_moves(self.game.moves[first:])
        if self.game.over:
            self._banked_ms, self._running_since = now, None
        self.start_clock()
        return outcomes[-1]

    @property
    def can_undo(self) -> bool:
        return any(outcome.changed for outcome in reversed(self.game.outcomes))

    def undo(self) -> None:
        """Take back the last turn that changed anything. Once it has begun, that makes the game practice."""
        game = self.game
        if game.over:
            self.uid = _new_uid()  # the finished game stays stored as it ended
        self.ranked = self.ranked and not self.started
        self.turns += 1
        was_started, changed = self.started, False
        while game.moves and not changed:
            first = self._turn_starts.pop() if self._turn_starts else len(game.moves) - 1
            changed = any(outcome.changed for outcome in game.outcomes[first:])
            while len(game.moves) > first:
                undone = game.undo()
                if game.spec.contains(undone.cell):
                    self.cursor = undone.cell
        del self._packed_moves[len(game.moves) * packing.MOVE_BYTES :]
        if was_started and not self.started:
            self._banked_ms, self._running_since = 0, None
            if game.field and not self.start and not game.field.is_mine(self.cursor):
                self.start = self.cursor
        self.start_clock()

    def snapshot(self) -> SavedGame:
        """The game as it stands, in values that another thread can store."""
        assert self.game.field is not None
        self._packed_field = self._packed_field or packing.pack_field(self.game.field)
        return SavedGame(
            self.table,
            self.uid,
            self.ranked,
            self.day,
            self.cursor,
            self.elapsed_ms,
            self._clock.unix_ms(),
            self._packed_field,
            bytes(self._packed_moves),
        )


def check_playable(table: Table) -> Table:
    table.spec.checked()
    if table.mode is not Mode.CLASSIC:
        from sweeper_tui.solver.generating.generation import check_no_guess

        check_no_guess(table.spec)
    return table


def _mine_layer(table: Table) -> Callable[[Cell], Minefield]:
    def lay(start: Cell) -> Minefield:
        if table.mode is Mode.CLASSIC:
            from sweeper_tui.engine.laying import lay_mines

            return lay_mines(table.spec, start)
        from sweeper_tui.solver.generating.generation import generate

        return generate(*table.spec, start=start, no_guess=True)

    return lay


def first_opened(field: Minefield, moves: Sequence[Move]) -> Cell | None:
    """Where a recorded game began, unless that was on a mine."""
    game = Game.on(field)
    for move in moves:
        if game.apply(move).changed and move.action is Action.OPEN:
            return None if game.exploded else move.cell
    return None


def start_of(recording: Recording) -> Cell:
    """A safe cell to begin on: the recording's own, or else the first in reading order."""
    field = recording.field
    cells = ((row, column) for row in range(field.height) for column in range(field.width))
    return first_opened(field, recording.moves) or next(cell for cell in cells if not field.is_mine(cell))


def _new_uid() -> str:
    return os.urandom(16).hex()
