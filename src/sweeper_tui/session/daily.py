"""The daily boards: everyone starts at the same cell, and each player's first attempt is ranked."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.moves import Action, Move, Outcome, Recording
from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.records import Attempt, Category, Mode
from sweeper_tui.session.game import Session
from sweeper_tui.session.player_context import PlayerContext
from sweeper_tui.session.resuming import resume
from sweeper_tui.solver.generating.daily import daily_board
from sweeper_tui.storage.database import Database
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.unfinished import daily
from sweeper_tui.storage.unfinished.leases import Lease


class Today(NamedTuple):
    """How the player stands with the daily boards."""

    day: str
    attempts: dict[Category, Attempt]
    streak: int


def today(player_context: PlayerContext) -> Today:
    day = player_context.clock.utc_day()
    streak = player_context.read(lambda db, player: daily.streak(db, player, day))
    return Today(day, _attempts(player_context, day), streak)


def daily_game(player_context: PlayerContext, level: str) -> Session:
    """Today's board: the first attempt, that attempt resumed, or else practice."""
    day, category = player_context.clock.utc_day(), Category(LEVELS[level], Mode.DAILY)
    attempt = _attempts(player_context, day).get(category)
    if attempt and attempt.in_progress:
        return resume(player_context, attempt.uid)
    field, start = daily_board(level, date.fromisoformat(day))
    session = _DailySession(
        player_context, GameEngine.on(field), category, ranked=attempt is None, start=start
    )
    session.day = day
    return session


def unspoiled_recording(database: Database, game_id: int, player: str, day: str) -> Recording:
    """A stored game, unless it would show the player the day's board before their own attempt is over."""
    recording = database.read(games.recording, game_id)
    level = Category(recording.field.spec).level
    # A game that ended today may have been on an earlier day's board.
    may_spoil = database.read(daily.may_spoil, game_id, player, day)
    if level and may_spoil and recording.field == daily_board(level, date.fromisoformat(day))[0]:
        raise InputError("That game would give away today's board. Play it yourself first.")
    return recording


def _attempts(player_context: PlayerContext, day: str) -> dict[Category, Attempt]:
    attempts = player_context.read(lambda db, player: daily.attempts(db, player, day))
    for category, attempt in attempts.items():
        if Lease(player_context.store.path, attempt.uid).has_ended():
            attempts[category] = attempt._replace(in_progress=False)
    return attempts


class _DailySession(Session):
    """A daily game, whose first click must be on the marked cell and spends the attempt."""

    def play_moves(
        self, moves: Sequence[Move], *, by_mouse: bool = False, same_turn: bool = False
    ) -> Outcome:
        if self.started or moves[0].action is not Action.OPEN:
            return super().play_moves(moves, by_mouse=by_mouse, same_turn=same_turn)
        assert self.start is not None
        assert self.day is not None
        if moves[0].cell != self.start:
            self.cursor = self.start
            raise InputError("Everyone starts the daily board at {cell}.", cell=cell_name(self.start))
        # Another window may have begun the day's attempt since this board was shown.
        if attempt := _attempts(self.player_context, self.day).get(self.category):
            if attempt.in_progress:
                raise InputError("Today's board is already in progress. Continue it from the menu.")
            self.accept_help()
        outcome = super().play_moves(moves, by_mouse=by_mouse)
        self.autosave()
        self.player_context.store.flush()  # the attempt is spent before the opening is seen
        return outcome
