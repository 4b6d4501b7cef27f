"""A recorded game, wound to any move or time."""

from bisect import bisect_right
from collections.abc import Callable, Container
from itertools import accumulate

from sweeper_tui.engine.game import Game
from sweeper_tui.engine.moves import Recording
from sweeper_tui.records import Reporter
from sweeper_tui.training.judging.review import reporting
from sweeper_tui.ui.worker import Worker
from sweeper_tui.wording.i18n import _

# A longer way than this, in moves, could hold up a key, so the game is played again in the background.
_SHORT_WAY = 3000


class ReplayCursor:
    def __init__(
        self, recording: Recording, worker: Worker, on_change: Callable[[], object], holds: Container[str]
    ) -> None:
        """After a long way, `game` is a new one. The actions in `holds` wait for it."""
        self.game = Game.on(recording.field)
        self.times = list(accumulate((move.time_ms for move in recording.moves), max))
        self.time_ms = 0.0
        self._recording, self._worker, self._on_change, self._holds = recording, worker, on_change, holds

    @property
    def made(self) -> int:
        return len(self.game.moves)

    @property
    def at_end(self) -> bool:
        return self.made == len(self.times)

    @property
    def is_held(self) -> bool:
        """Whether it must wait for the worker."""
        return self._worker.task is not None and self._worker.task.holds is self._holds

    @property
    def ms_to_next(self) -> float:
        return 0 if self.at_end else self.times[self.made] - self.time_ms

    def time_after(self, made: int) -> int:
        return self.times[made - 1] if made else 0

    def pass_time(self, ms: float) -> None:
        self.time_ms = min(max(self.time_ms + ms, 0), self.time_after(len(self.times)))
        self._wind(bisect_right(self.times, self.time_ms))

    def go_to(self, made: int) -> None:
        made = min(max(made, 0), len(self.times))
        self.time_ms = self.time_after(made)
        self._wind(made)

    def _wind(self, made: int) -> None:
        field, moves = self._recording.field, self._recording.moves

        def play_again(report: Reporter) -> Game:
            return Game.on(field, reporting(moves[:made], report))

        if abs(made - self.made) > _SHORT_WAY:
            self._worker.start(_("Finding the move..."), play_again, self._arrive, self._holds)
        elif made != self.made:
            while self.made > made:
                self.game.undo()
            for move in moves[self.made : made]:
                self.game.apply(move)
            self._on_change()

    def _arrive(self, game: Game) -> None:
        self.game = game
        self._on_change()
