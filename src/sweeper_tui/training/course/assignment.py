"""A lesson's position, played by proof: a move is made only if what shows proves it right.

In a picture `o` is open, `O` is open and pointed out, `F` is a flagged mine, `*` a hidden mine and `.` a
hidden safe cell. The answer is `M`, a mine to flag, and `S`, a safe cell to open.
"""

from enum import Enum, auto

from sweeper_tui.engine.game import Game, Status
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action, Move
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.analysis import analyse
from sweeper_tui.solver.explaining.hints import find_hint
from sweeper_tui.solver.explaining.spotting import pattern_at
from sweeper_tui.solver.explaining.steps import Rule, Step
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.puzzles.refuting import layout_with_mine

_LAYOUT = str.maketrans("oOSFM", "...**")


class Goal(Enum):
    BEGIN = auto()
    """Make the first click, on the cell of the answer."""
    READ = auto()
    ANSWER = auto()
    CHORD = auto()
    """Open the answer with a chord."""
    WIN = auto()
    """A real game, in which nothing holds a move back."""


class Slip(Enum):
    """Why a move was held back."""

    ELSEWHERE = auto()
    NOT_A_CHORD = auto()
    IS_A_MINE = auto()
    IS_SAFE = auto()
    UNPROVED = auto()


class Assignment:
    def __init__(self, picture: str, goal: Goal) -> None:
        self.goal = goal
        self._rows = picture.split()
        self.game = Game.on(Minefield.parse("\n".join(self._rows).translate(_LAYOUT)))
        for cell in self._drawn("F"):
            self.game.flag(cell)
        for cell in self._drawn("oO"):
            self.game.apply(Move(Action.OPEN, *cell))
        self.start = Position.of(self.game)
        self.pointed_out = self._drawn("O")
        self.safe, self.mines = self._drawn("S"), self._drawn("M")

    @property
    def cells_left(self) -> int:
        """Those of the answer that are not yet opened or flagged."""
        unflagged = [cell for cell in self.mines if not self.game.flags[cell[0]] >> cell[1] & 1]
        return len(unflagged) + sum(not self.game.is_open(cell) for cell in self.safe)

    @property
    def solved(self) -> bool:
        return self.game.status is Status.WON or (self.goal is not Goal.WIN and not self.cells_left)

    def reason(self, near: Cell | None = None) -> tuple[Step, ...]:
        """The step behind the answer, or in a whole game the steps to a safe cell."""
        if self.goal is Goal.WIN:
            return find_hint(Position.of(self.game), near).steps
        step = pattern_at(self.start, (self.safe + self.mines)[0])
        assert step is not None
        if step.rule is Rule.TOTAL_SPENT and not self.mines:
            return (step._replace(safe=tuple(self.safe)),)
        if step.pattern is Pattern.MINE_COUNT:  # which proves one cell at a time
            return tuple(filter(None, (pattern_at(self.start, cell) for cell in self.mines + self.safe[:1])))
        return (step,)

    def layout_against(self, move: Move) -> list[Cell]:
        """Mines that fit what shows, with one where the move would open a cell."""
        layout = layout_with_mine(Position.of(self.game), move.cell) if move.action == Action.OPEN else None
        return layout or []

    def slip(self, move: Move) -> Slip | None:
        """What is wrong with a move, if anything. As every flag is proved, no chord can be wrong."""
        if self.goal is Goal.WIN or move.action not in (Action.OPEN, Action.FLAG):
            return None
        opening = move.action == Action.OPEN
        if self.goal is Goal.BEGIN:
            return None if opening and move.cell in self.safe else Slip.ELSEWHERE
        if self.game.is_open(move.cell):
            return None
        analysis = analyse(Position.of(self.game))
        if move.cell in analysis.mines:
            return Slip.IS_A_MINE if opening else None
        if move.cell not in analysis.safe:
            return Slip.UNPROVED
        if not opening:
            return Slip.IS_SAFE
        return Slip.NOT_A_CHORD if self.goal is Goal.CHORD else None

    def _drawn(self, symbols: str) -> list[Cell]:
        return [
            (row, column)
            for row, line in enumerate(self._rows)
            for column, symbol in enumerate(line)
            if symbol in symbols
        ]
