"""Puzzles from the player's own games: those that are due again, and then new ones."""

from collections.abc import Iterator
from random import Random

from sweeper_tui.engine.game import Game
from sweeper_tui.engine.moves import Recording
from sweeper_tui.records import Reporter
from sweeper_tui.session import studies
from sweeper_tui.session.learning.exercise import Exercise, Origin
from sweeper_tui.session.learning.progress import GameMove, Progress
from sweeper_tui.storage.database import Connection
from sweeper_tui.storage.finished import games
from sweeper_tui.training.puzzles.cutting import cut_near
from sweeper_tui.training.puzzles.patch import TURNS

LATEST_GAMES = 100
"""New puzzles come from these. One that has been attempted comes back for as long as its game is kept."""


class OwnGames:
    """A `Course`. Only attempts are stored, so a puzzle is cut afresh from its game each time."""

    def __init__(self, progress: Progress) -> None:
        self._progress, self._log, self._player_context = progress, progress.puzzles, progress.player_context
        self._scope = studies.own_games(progress.player_context)
        self._moments: list[studies.Moment] | None = None
        self._uncuttable: set[str] = set()
        self._player_context.store.flush()

    def __call__(self, report: Reporter) -> Exercise | None:
        for name, origin in self._candidates(report):
            if name not in self._uncuttable:
                report(0, 0)
                if exercise := self._exercise(name, origin):
                    return exercise
                self._uncuttable.add(name)
        return None

    def wait_ms(self) -> int | None:
        """Until the next puzzle comes back, if any will."""
        now_ms = self._player_context.clock.unix_ms()
        return next((due.at_ms - now_ms for due in self._log.coming_back() if due.at_ms > now_ms), None)

    def _candidates(self, report: Reporter) -> Iterator[tuple[str, Origin]]:
        yield from ((due.puzzle, due.origin) for due in self._progress.due_now())
        if self._moments is None:
            self._moments = studies.moments(
                self._player_context.store.database, self._scope, report, count=LATEST_GAMES
            )
        for _game_id, uid, trouble in self._moments:
            if (name := str(GameMove(uid, trouble.move))) not in self._log.by_puzzle:
                yield name, Origin(trouble.kind)

    def _exercise(self, name: str, origin: Origin) -> Exercise | None:
        uid, number = GameMove.parse(name)
        recording = self._player_context.store.database.read(_recording, uid)
        if recording is None or number >= len(recording.moves):
            return None
        *before, move = recording.moves[: number + 1]
        # Never as it was played, nor as it was last shown, so that the pattern is learned and not the place.
        turn = 1 + (number + 3 * len(self._log.by_puzzle.get(name, ()))) % (TURNS - 1)
        puzzle = cut_near(Game.on(recording.field, before), move.cell, turn, Random(name).random)
        return puzzle and Exercise(self._progress, puzzle, name, origin)


def _recording(db: Connection, uid: str) -> Recording | None:
    result = games.find(db, uid)
    return games.recording(db, result.id) if result and result.id else None
