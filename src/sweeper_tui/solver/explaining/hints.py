"""What to do next, and why. `wording.explaining.hints` puts it into words."""

from enum import Enum, auto
from typing import NamedTuple

from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.analysis import Analysis, analyse
from sweeper_tui.solver.explaining.explanation import explain
from sweeper_tui.solver.explaining.steps import Step, pattern_of
from sweeper_tui.solver.guessing.recommendation import Guess
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.patterns.catalogue import Pattern


class Advice(Enum):
    """The kind of move that a hint gives."""

    SAFE = auto()
    WRONG_FLAG = auto()
    """The cell has a flag, and is provably safe."""
    GUESS = auto()
    """No cell is provably safe."""
    FIRST_MOVE = auto()
    UNKNOWN = auto()
    """No safe cell was found, but the position is too hard to be sure that there is none."""
    FINISHED = auto()
    """Every hidden cell is a mine."""


class Hint(NamedTuple):
    """The next move, with its proof if it is safe, or its odds if it is a guess."""

    advice: Advice
    cell: Cell | None = None
    """The cell to open. None only when finished."""
    flagged: bool = False
    """Whether a flag has to come off that cell first."""
    steps: tuple[Step, ...] = ()
    """For a safe cell or a wrong flag, the proof."""
    guess: Guess | None = None

    @property
    def pattern(self) -> Pattern | None:
        """The name of the proof. None for a guess, and for a proof that has no name."""
        return pattern_of(self.steps)


def find_hint(
    position: GameEngine | str | Position, near: Cell | None = None, *, mines: int | None = None
) -> Hint:
    """A wrong flag if one can be proved, or else the simplest safe cell nearest `near`, or the best guess."""
    return hint_from(analyse(position, mines), near)


def hint_from(analysis: Analysis, near: Cell | None = None) -> Hint:
    """As `find_hint`, for a position that has been analysed already."""
    position = analysis.position
    if safe := analysis.proved.safe:
        wrong_flags = safe & position.flags
        steps = explain(position, analysis.proved, wrong_flags or safe, near)
        return Hint(
            Advice.WRONG_FLAG if wrong_flags else Advice.SAFE, steps[-1].safe[0], bool(wrong_flags), steps
        )
    guess = analysis.guess
    if guess is None:
        return Hint(Advice.FINISHED)
    advice = Advice.GUESS if analysis.exact else Advice.UNKNOWN
    if not position.opened:
        advice = Advice.FIRST_MOVE
    return Hint(advice, guess.cell, bool(position.flags & position.grid.bit(guess.cell)), guess=guess)
