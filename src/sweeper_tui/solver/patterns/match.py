"""A pattern found among the numbers. Cells are `Grid` indices."""

from typing import NamedTuple

from sweeper_tui.solver.patterns.catalogue import Pattern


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
