"""One showing of a puzzle: timing it, judging the player's tries, and storing the first."""

from enum import Enum, auto
from typing import NamedTuple

from sweeper_tui.engine import view
from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action, Move, Recording, Refusal
from sweeper_tui.engine.spec import Cell
from sweeper_tui.records import new_uid
from sweeper_tui.session.clock import Stopwatch
from sweeper_tui.session.learning.progress import CLICKS, Progress
from sweeper_tui.solver.clicks.par import fewest_clicks
from sweeper_tui.storage.learning import Origin as Origin
from sweeper_tui.storage.learning import PuzzleAttempt
from sweeper_tui.training.puzzles.clicks import ClickPuzzle
from sweeper_tui.training.puzzles.puzzle import Puzzle, game_showing
from sweeper_tui.training.puzzles.refuting import some_layout


class Score(Enum):
    """How the first try at a puzzle went. Later tries don't change it."""

    RIGHT = auto()
    HINTED = auto()
    MISSED = auto()

    @classmethod
    def of(cls, *, solved: bool, hinted: bool) -> "Score":
        if not solved:
            return cls.MISSED
        return cls.HINTED if hinted else cls.RIGHT


class RealGame(NamedTuple):
    """The game that a puzzle was cut from, and the move at which it was cut."""

    recording: Recording
    move: int
    before: GameEngine
    """The game just before that move."""
    origin: Origin
    answers: tuple[Cell, ...]
    """The puzzle's safe cells, by their places in this game."""


class Exercise:
    """A puzzle in which the player opens a cell that can be proved safe."""

    def __init__(
        self,
        progress: Progress,
        puzzle: Puzzle,
        *,
        name: str = "",
        real_game: RealGame | None = None,
        rush: str = "",
        drill: str = "",
    ) -> None:
        """A puzzle that can come up again needs a `name`, as only its first answer is rated.

        `rush` is the uid of the rush that it is part of, and `drill` a drill that its answer counts for too.
        """
        self.puzzle, self.real_game = puzzle, real_game
        grid, mines = puzzle.position.grid, some_layout(puzzle.position, puzzle.proved)
        self.start = game_showing(puzzle.position, Minefield.from_cells(grid.width, grid.height, mines))
        self.game = self.start.fork()
        """It takes the player's flags, which are only notes. No cell is ever opened in it."""
        self.stopwatch = Stopwatch(progress.player_context.clock)
        self.hinted = False
        self.wrong: list[Cell] = []
        """The cells that were tried in vain."""
        self.found: Cell | None = None
        self.finished = False
        self.score: Score | None = None
        self.rating_change: int | None = None
        """None unless it has been rated."""
        self.back_in_ms: int | None = None
        """For a puzzle from the player's games that isn't learned yet."""
        self._progress, self._name, self._rush, self._drill = progress, name, rush, drill

    def play(self, action: Action, cell: Cell) -> Refusal | None:
        """Opening a cell is a try. A chord is right if every cell that it opens is."""
        move = Move(action, *cell)
        if action in (Action.FLAG, Action.UNFLAG):
            return self.game.apply(move).refusal
        if refusal := self.game.fork().apply(move).refusal:
            return refusal
        opened = [cell]
        if action is Action.CHORD:
            around = self.game.spec.neighbours(cell)
            opened = [near for near in around if self.game.visible_at(near) == view.HIDDEN]
        # A cell that is safe only by luck is wrong.
        if unproved := [near for near in opened if near not in self.puzzle.safe]:
            self.wrong.append(unproved[0])
        else:
            self.found, self.finished = opened[0], True
        self._store(solved=self.finished)
        return None

    def give_up(self) -> None:
        self.finished = True
        self._store(solved=False)

    def _store(self, *, solved: bool) -> None:
        if self.score:
            return
        self.stopwatch.stop()
        self.score = Score.of(solved=solved, hinted=self.hinted)
        progress, uid = self._progress, new_uid()
        before = progress.rating.points
        attempt = progress.add(
            PuzzleAttempt(
                uid=uid,
                at_ms=progress.player_context.clock.unix_ms(),
                puzzle=self._name or uid,
                origin=self.real_game.origin if self.real_game else Origin.GENERATED,
                pattern=self.puzzle.pattern,
                rating=self.puzzle.rating,
                solved=solved,
                time_ms=self.stopwatch.elapsed_ms,
                rush=self._rush,
                hinted=self.hinted,
            )
        )
        if self._drill:
            progress.add_drill_answer(self._drill, solved=self.score is Score.RIGHT, time_ms=attempt.time_ms)
        if attempt.is_first:
            self.rating_change = round(progress.rating.points) - round(before)
        if attempt.due_at_ms is not None:
            self.back_in_ms = attempt.due_at_ms - attempt.at_ms


class ClickExercise:
    """A position of the click trainer, to be cleared in par. Moves can be taken back at no cost."""

    def __init__(self, progress: Progress, puzzle: ClickPuzzle) -> None:
        self.puzzle = puzzle
        self.game = puzzle.start.fork()
        self.stopwatch = Stopwatch(progress.player_context.clock)
        self.hinted = False
        self.finished = False
        self.score: Score | None = None
        self._progress = progress

    @property
    def clicks(self) -> int:
        return len(self.game.moves)

    @property
    def in_par(self) -> bool:
        """Whether the board has been cleared in the fewest clicks."""
        return not (self.game.safe_left or self.game.exploded) and self.clicks <= self.puzzle.par

    def play(self, action: Action, cell: Cell) -> Refusal | None:
        """The first game to end is the one that is scored. A move that does nothing costs no click."""
        refusal = self.game.apply(Move(action, *cell)).refusal
        if refusal and refusal is not Refusal.GAME_OVER:
            self.game.undo()
        if self.game.over:
            self.finished = self.in_par
            self._store(solved=self.in_par)
        return refusal

    def way_to_par(self) -> tuple[Move, ...] | None:
        """The moves that finish in par from here, if any do."""
        if self.game.over:
            return None
        moves = fewest_clicks(self.game).moves
        return moves if self.clicks + len(moves) <= self.puzzle.par else None

    def undo(self) -> None:
        if self.game.moves:
            self.game.undo()

    def start_again(self) -> None:
        while self.game.moves:
            self.game.undo()

    def give_up(self) -> None:
        self.finished = True
        self._store(solved=False)

    def _store(self, *, solved: bool) -> None:
        if self.score is None:
            self.stopwatch.stop()
            self.score = Score.of(solved=solved, hinted=self.hinted)
            self._progress.add_drill_answer(
                CLICKS, solved=self.score is Score.RIGHT, time_ms=self.stopwatch.elapsed_ms
            )


AnyExercise = Exercise | ClickExercise
