"""One showing of a puzzle: timing it, judging the answer and storing it."""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import uuid4

from sweeper_tui.engine import view
from sweeper_tui.engine.game import Game
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action, Move, Refusal
from sweeper_tui.engine.spec import Cell
from sweeper_tui.session.clock import Stopwatch
from sweeper_tui.session.learning.progress import Progress
from sweeper_tui.session.learning.schedule import due_at_ms
from sweeper_tui.solver.explaining.steps import Step
from sweeper_tui.storage.learning import Origin as Origin
from sweeper_tui.storage.learning import PuzzleAttempt
from sweeper_tui.training.puzzles.puzzle import Puzzle
from sweeper_tui.training.puzzles.refuting import layout_with_mine, some_layout


class Answer(NamedTuple):
    cell: Cell | None
    """None if the player gave up."""
    attempt: PuzzleAttempt
    steps: tuple[Step, ...]
    """The proof of the player's cell if it was right, and otherwise the simplest."""
    layout: Sequence[Cell]
    """For a wrong cell, mines that fit the position and include it."""
    rating_change: int | None
    """None if the attempt wasn't rated."""
    back_in_ms: int | None
    """For a puzzle from the player's games that isn't learned yet."""


class Exercise:
    def __init__(
        self,
        progress: Progress,
        puzzle: Puzzle,
        name: str = "",
        origin: Origin = Origin.GENERATED,
        rush: str = "",
    ) -> None:
        """A puzzle that can come up again needs a `name`, as only its first attempt is rated."""
        self.puzzle, self.origin = puzzle, origin
        self.game = _as_game(puzzle)
        """It takes the player's flags, which are only notes. No cell is ever opened in it."""
        self.stopwatch = Stopwatch(progress.player_context.clock)
        self.answer: Answer | None = None
        self._progress, self._name, self._rush = progress, name, rush

    def play(self, action: Action, cell: Cell) -> Refusal | None:
        """Opening answers the puzzle. A chord is right if every cell that it opens is."""
        if action in (Action.FLAG, Action.UNFLAG):
            return self.game.apply(Move(action, *cell)).refusal
        if refusal := self.game.fork().apply(Move(action, *cell)).refusal:
            return refusal
        rows, safe = self.game.visible_rows(), self.puzzle.safe
        around = [
            (row, column)
            for row, column in self.game.spec.neighbours(cell)
            if rows[row][column] == view.HIDDEN
        ]
        self.settle(min(around, key=safe.__contains__) if action is Action.CHORD else cell)
        return None

    def settle(self, cell: Cell | None) -> None:
        """Judge a hidden cell, or give up. A cell that is safe only by luck is wrong."""
        self.stopwatch.stop()
        puzzle, log = self.puzzle, self._progress.puzzles
        uid, now_ms, solved = uuid4().hex, self._progress.player_context.clock.unix_ms(), cell in puzzle.safe
        name, time_ms = self._name or uid, self.stopwatch.elapsed_ms
        attempt = PuzzleAttempt(
            uid, now_ms, name, self.origin, puzzle.pattern, puzzle.rating, solved, time_ms, self._rush
        )
        before = log.rating
        self._progress.add(attempt)
        due_ms = None if self.origin is Origin.GENERATED else due_at_ms(log.by_puzzle[name])
        self.answer = Answer(
            cell,
            attempt,
            puzzle.proof_of(cell) if cell and solved else puzzle.steps,
            (cell and layout_with_mine(puzzle.position, cell)) or (),
            None if log.rating == before else round(log.rating.points) - round(before.points),
            due_ms and due_ms - now_ms,
        )


def _as_game(puzzle: Puzzle) -> Game:
    position, grid = puzzle.position, puzzle.position.grid
    game = Game.on(Minefield.from_cells(grid.width, grid.height, some_layout(position, puzzle.proved)))
    for cell in grid.cells(position.flags):
        game.flag(cell)
    for cell in grid.cells(position.opened):
        game.apply(Move(Action.OPEN, *cell))
    return game.fork()
