"""A pattern found among the numbers. Cells are `Grid` indices."""

from collections.abc import Mapping
from typing import NamedTuple

from sweeper_tui.solver.counting.components import Clue
from sweeper_tui.solver.patterns.catalogue import Pattern

Clues = Mapping[int, Clue]
"""By the index of each number: its undecided cells, and its need, which is the mines among them."""


class Match(NamedTuple):
    pattern: Pattern | None
    """None for a sound argument that has no name."""
    numbers: tuple[int, ...] = ()
    """Where there are two sides, the one whose own cells are mines."""
    others: tuple[int, ...] = ()
    """The side whose own cells are safe."""
    safe: frozenset[int] = frozenset()
    mines: frozenset[int] = frozenset()

    @property
    def proved(self) -> frozenset[int]:
        return self.safe | self.mines
