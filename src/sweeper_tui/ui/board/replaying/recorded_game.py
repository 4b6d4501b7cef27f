"""A recorded game as something to play back, step through and seek in."""

from collections.abc import Callable, Container

from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.moves import Recording
from sweeper_tui.records import Reporter
from sweeper_tui.training.judging.review import reporting
from sweeper_tui.ui.board.replaying.replay_cursor import ReplayCursor
from sweeper_tui.ui.worker import Worker
from sweeper_tui.wording.i18n import _

# A longer way than this, in moves, could hold up a key, so the game is played again in the background.
_SHORT_WAY = 3000


class RecordedGame:
    """A `Playable` with a clock of its own, `time_ms`."""

    def __init__(
        self, recording: Recording, worker: Worker, on_change: Callable[[], object], holds: Container[str]
    ) -> None:
        """After a long way, the cursor has a new `game`. The actions in `holds` wait for it."""
        self.cursor = ReplayCursor(recording.field, recording.moves)
        self.time_ms = 0.0
        self.total_ms = self.cursor.time_after(len(recording.moves))
        self._recording, self._worker = recording, worker
        self._on_change, self._holds = on_change, holds

    @property
    def at_end(self) -> bool:
        return self.cursor.made == len(self.cursor.moves) or self.cursor.game.over

    @property
    def ms_to_change(self) -> float | None:
        if self._worker.task and self._worker.task.holds is self._holds:
            return None
        return 0 if self.at_end else self.cursor.time_after(self.cursor.made + 1) - self.time_ms

    def pass_time(self, ms: float) -> None:
        self.time_ms = min(max(self.time_ms + ms, 0), self.total_ms)
        self._wind_to(self.cursor.made_by(self.time_ms))

    def restart(self) -> None:
        self.go_to(0)

    def go_to(self, made: int) -> None:
        """Go to just after so many moves, or as near as there is."""
        made = min(max(made, 0), len(self.cursor.moves))
        self.time_ms = self.cursor.time_after(made)
        self._wind_to(made)

    def _wind_to(self, made: int) -> None:
        def play_again(report: Reporter) -> GameEngine:
            return GameEngine.on(self._recording.field, reporting(self._recording.moves[:made], report))

        if abs(made - self.cursor.made) > _SHORT_WAY:
            self._worker.start(_("Finding the move..."), play_again, self._arrive, self._holds)
        elif made != self.cursor.made:
            self.cursor.wind_to(made)
            self._on_change()

    def _arrive(self, game: GameEngine) -> None:
        self.cursor.game = game
        self._on_change()
