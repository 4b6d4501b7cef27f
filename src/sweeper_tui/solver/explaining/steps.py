"""The steps of a proof, as data for the words and the highlights of a hint."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.patterns.catalogue import Pattern, obscurity


class Rule(Enum):
    """The kind of argument that a step makes."""

    SATISFIED = auto()
    """The number has all its mines, so its other neighbours are safe."""
    NO_SPARE = auto()
    """Each number has only as many places for mines as it needs."""
    OVERLAP = auto()
    """`numbers` can only get their mines by filling the cells that `others` don't touch, and giving
    `others` all that they need. One on each side is a pair."""
    WALL = auto()
    """`numbers` are the 2s of a 1-2-1 or a 1-2-2-1, and `others` are its 1s."""
    TRIAL = auto()
    """No layout fits the numbers if the cell is the opposite of what the step says."""
    TOTAL_SPENT = auto()
    """The numbers share no cell and need all the mines that are left, so every other cell is safe."""
    TOTAL_TOO_FEW = auto()
    """With a mine on the cell, the numbers would need more mines than are left."""
    TOTAL_TOO_MANY = auto()
    """With a mine on the cell, there would be no room for all the mines that are left."""
    TOTAL_TRIAL = auto()
    """No layout fits both the numbers and the mines left if the cell is the opposite of what is said."""
    TOO_LONG = auto()
    """The cell is safe, but no proof was found that is short enough to show."""


class Number(NamedTuple):
    """An open number, as one step of a proof sees it."""

    cell: Cell
    value: int
    need: int
    """Its value, less the step's known mines around it."""
    undecided: tuple[Cell, ...]
    """The cells in which those mines could lie."""


class Step(NamedTuple):
    """One deduction. It proves `safe` cells, `mines` or both."""

    rule: Rule
    numbers: tuple[Number, ...] = ()
    others: tuple[Number, ...] = ()
    safe: tuple[Cell, ...] = ()
    mines: tuple[Cell, ...] = ()
    known_safe: tuple[Cell, ...] = ()
    """Hidden cells beside the numbers that an earlier step showed to be safe."""
    known_mines: tuple[Cell, ...] = ()
    """Mines beside the numbers that an earlier step showed, or that have a flag which can be proved."""
    mines_left: int | None = None
    """For the rules of the total: the mines on the board, less those flags and earlier steps."""
    pattern: Pattern | None = None
    """None for an argument that has no name."""
    all_flagged: bool = True
    """Whether every known mine has its flag."""

    @property
    def clues(self) -> tuple[Cell, ...]:
        """The cells of all the numbers that the step uses."""
        return tuple(number.cell for number in self.numbers + self.others)

    @property
    def reduced(self) -> bool:
        """Whether the pattern is in the needs, and not in the numbers as they stand."""
        return any(number.need != number.value for number in self.numbers + self.others)


def hardest(steps: Iterable[Step]) -> Step | None:
    """The step that a proof is named after."""
    return max(steps, key=lambda step: obscurity(step.pattern), default=None)


def pattern_of(steps: tuple[Step, ...]) -> Pattern | None:
    """The name of a proof, which is that of its hardest step."""
    step = hardest(steps)
    return step.pattern if step else None
