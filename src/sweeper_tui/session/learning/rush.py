"""The rush: ever harder puzzles, for three minutes or three lives."""

from random import Random

from sweeper_tui.engine.moves import Action, Refusal
from sweeper_tui.engine.spec import Cell
from sweeper_tui.records import new_uid
from sweeper_tui.session.clock import Stopwatch
from sweeper_tui.session.learning.exercise import Exercise
from sweeper_tui.session.learning.progress import Progress
from sweeper_tui.session.player_context import PlayerContext
from sweeper_tui.storage import learning
from sweeper_tui.storage.learning import RushScore as RushScore
from sweeper_tui.training.puzzles.supply import puzzle_near

RUSH_MS = 180_000
LIVES = 3

# The same climb for everyone, whatever their rating, so that scores compare.
_FIRST_RATING = 550
_RATING_PER_PUZZLE = 25


class Rush:
    """One rush. Its clock starts at once, and nothing stops it."""

    def __init__(self, progress: Progress) -> None:
        self.uid = new_uid()
        self.solved = 0
        self.missed: list[Exercise] = []
        self.last: Exercise | None = None
        self._progress, self._roll = progress, Random(progress.player_context.clock.unix_ms()).random
        self.exercise = self._next()
        self._stopwatch = Stopwatch(progress.player_context.clock)
        self._stopwatch.start()

    @property
    def lives(self) -> int:
        return LIVES - len(self.missed)

    @property
    def left_ms(self) -> int:
        return max(RUSH_MS - self._stopwatch.elapsed_ms, 0)

    @property
    def over(self) -> bool:
        return not (self.lives and self.left_ms)

    def play(self, action: Action, cell: Cell) -> Refusal | None:
        if self.over:
            return Refusal.GAME_OVER
        refusal = self.exercise.play(action, cell)
        if self.exercise.score:
            if self.exercise.found:
                self.solved += 1
            else:
                self.exercise.give_up()  # a rush has no second tries
                self.missed.append(self.exercise)
            self.last, self.exercise = self.exercise, self._next()
        return refusal

    def _next(self) -> Exercise:
        puzzle = puzzle_near(_FIRST_RATING + _RATING_PER_PUZZLE * self.solved, self._roll)
        exercise = Exercise(self._progress, puzzle, rush=self.uid)
        exercise.stopwatch.start()
        return exercise


def leaderboard(player_context: PlayerContext) -> list[RushScore]:
    return player_context.store.read(learning.rush_scores)
