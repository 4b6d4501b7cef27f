"""A puzzle: a small position in which some cell can be proved safe, with its simplest proof."""

from typing import NamedTuple

from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action, Move
from sweeper_tui.engine.spec import Cell
from sweeper_tui.engine.view import FLAG, HIDDEN
from sweeper_tui.solver.counting.count import certainties, count
from sweeper_tui.solver.explaining.explanation import explain
from sweeper_tui.solver.explaining.steps import Step, pattern_of
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import Proved, by_one_number
from sweeper_tui.solver.patterns.catalogue import Family, Pattern
from sweeper_tui.training.puzzles.rating import puzzle_rating

ONE_NUMBER = (Pattern.ALL_SAFE, Pattern.ALL_MINES)
"""In an `ALL_SAFE` puzzle the flags satisfy a number. In an `ALL_MINES` one, a mine must be found first."""
PATTERNS = tuple(pattern for pattern in Pattern if pattern.family is not Family.COUNTING)
"""The patterns that take more than one number."""


class Puzzle(NamedTuple):
    """The task is always the same: open a cell that can be proved safe."""

    position: Position
    """Its flags are right. In a pattern's puzzle, they are all the mines that single numbers prove."""
    proved: Proved
    steps: tuple[Step, ...]
    """The simplest proof of any safe cell."""
    pattern: Pattern
    rating: int
    pointed: bool = False
    """Whether it says which number to look at, as the very easiest do."""

    @property
    def safe(self) -> list[Cell]:
        return self.position.grid.cells(self.proved.safe)

    @property
    def reduced(self) -> bool:
        """Whether its pattern shows only once known mines are subtracted from the numbers."""
        return any(step.reduced for step in self.steps if step.pattern is self.pattern)

    def is_mine(self, cell: Cell) -> bool:
        """Whether the cell can be proved to be one."""
        return bool(self.proved.mines & self.position.grid.bit(cell))

    def rows(self) -> list[str]:
        """The position as `sweeper solve` reads it."""
        position, grid = self.position, self.position.grid

        def symbol(cell: Cell) -> str:
            if position.hidden & grid.bit(cell):
                return FLAG if position.flags & grid.bit(cell) else HIDDEN
            return str(position.number(cell))

        return ["".join(symbol((row, column)) for column in range(grid.width)) for row in range(grid.height)]

    def proof_of(self, safe: Cell) -> tuple[Step, ...]:
        return explain(self.position, self.proved, self.position.grid.bit(safe), safe)


def puzzle_of(position: Position) -> Puzzle | None:
    """The position as a puzzle, if it has a named proof, and a wrong answer too."""
    counted = count(position, Proved(0, position.flags))
    safe, unflagged = counted.proved.safe, position.hidden ^ position.flags
    if not (counted.exact and safe) or safe == unflagged:
        return None
    # The total of a cut-down position is an accident of the cut: it is the whole point, or plays no part.
    without_total = by_one_number(position).safe.bit_count()
    without_total += sum(len(cells) for cells, chance in certainties(counted.components) if not chance)
    if without_total not in (0, safe.bit_count()):
        return None
    steps = explain(position, counted.proved, safe)
    pattern = pattern_of(steps)
    if pattern is None:
        return None
    if pattern in ONE_NUMBER:
        pattern = Pattern.ALL_MINES if any(step.mines for step in steps) else Pattern.ALL_SAFE
    choices = position.grid.spread(position.opened) & unflagged | safe
    rating = puzzle_rating(steps, right_share=safe.bit_count() / choices.bit_count())
    return Puzzle(position, counted.proved, steps, pattern, rating)


def game_showing(position: Position, field: Minefield) -> GameEngine:
    """A game on `field` that has reached this position, with no moves to undo."""
    game, grid = GameEngine.on(field), position.grid
    for cell in grid.cells(position.flags):
        game.flag(cell)
    for cell in grid.cells(position.opened):
        game.apply(Move(Action.OPEN, *cell))
    return game.fork()
