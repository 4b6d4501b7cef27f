"""A counted position that can be asked "what if?", counting again only the components that are affected.

Cells are `Grid` indices here.
"""

from collections.abc import Iterator
from itertools import product
from math import exp

from sweeper_tui.engine.grid import Grid
from sweeper_tui.solver.counting.components import CountedComponent
from sweeper_tui.solver.counting.conditioning import RevealCounts, layouts_with
from sweeper_tui.solver.counting.count import Count
from sweeper_tui.solver.counting.odds import Odds, weigh
from sweeper_tui.solver.logic.budget import Budget
from sweeper_tui.solver.logic.position import Position

_WORK_PER_CELL = 5
ROUNDING = 1e-7
"""Chances that differ by less than this share may be the same."""


def rounded(score: float) -> float:
    """Without the last digits, so that moves that are equally good tie on every machine."""
    return round(score / ROUNDING) * ROUNDING


class UndecidedCells:
    """The cells in doubt when a guess is needed, and the number of mines among them."""

    def __init__(self, grid: Grid, bits: int, mines: int) -> None:
        self.grid = grid
        self.bits = bits
        self.mines = mines
        self.size = bits.bit_count()
        # Steps off the top or the bottom of the board both land in the zeros at the end.
        self._digits = f"{bits:0{(grid.height + 2) * grid.stride}b}"[::-1]
        corners = product((0, grid.height - 1), (0, grid.width - 1))
        self.corners = [cell for cell in map(grid.index, corners) if cell in self]
        self._near: dict[int, frozenset[int]] = {}
        self._reveals: dict[tuple[object, ...], RevealCounts] = {}

    def __contains__(self, cell: int) -> bool:
        return self._digits[cell] == "1"

    def near(self, cell: int) -> frozenset[int]:
        """The neighbours that are in doubt."""
        if cell not in self._near:
            digits = self._digits
            self._near[cell] = frozenset([cell + s for s in self.grid.steps if digits[cell + s] == "1"])
        return self._near[cell]

    def reveal(self, components: list[CountedComponent], cell: int, budget: Budget) -> RevealCounts:
        """The counts for opening a cell. They are cached, as a guess far away leaves them as they were."""
        key = cell, *[clue for component in components for clue in component.clues]
        if key not in self._reveals:
            self._reveals[key] = RevealCounts(components, cell, self.near(cell), budget)
        return self._reveals[key]


class Frontier:
    """The odds of the unknown cells, given the numbers on the board and any that have been supposed."""

    def __init__(
        self,
        unknown: UndecidedCells,
        components: list[CountedComponent],
        odds: Odds,
        opened: tuple[int, ...] = (),
    ) -> None:
        self.unknown = unknown
        self.components = components
        self.odds = odds
        self.opened = opened
        """The cells whose numbers have been supposed."""
        self.risks = {cell: risk for cells, risk in odds.groups for cell in cells}
        """For the cells that touch a number."""
        self.interior_risk = odds.interior_risk

    @classmethod
    def of(cls, position: Position, counted: Count) -> "Frontier":
        """From an exact count that has no certain cell in its components."""
        assert counted.odds
        mines = counted.proved.mines
        unknown = UndecidedCells(position.grid, position.hidden ^ mines, position.mines - mines.bit_count())
        return cls(unknown, counted.components, counted.odds)

    def risk(self, cell: int) -> float:
        return self.risks.get(cell, self.interior_risk)

    def group_of(self) -> dict[int, int]:
        """For each cell that touches a number, the first of the cells that touch the same ones."""
        return {cell: cells[0] for cells, _ in self.odds.groups for cell in cells}

    def chance_of(self, mines: list[int], safe: list[int], budget: Budget) -> float:
        """The chance that these cells are mines and those are safe."""
        affected, untouched, beyond = self._divide(frozenset(mines + safe), budget)
        counted = layouts_with(affected, [(frozenset(mines), len(mines)), (frozenset(safe), 0)], budget)
        odds = counted and weigh([*untouched, counted], beyond, self.unknown.mines, budget)
        return exp(odds.log_layouts - self.odds.log_layouts) if odds else 0.0

    def outcomes(self, cell: int, budget: Budget) -> Iterator[tuple[float, "Frontier"]]:
        """For each number that the cell can show, likely ones first: its chance, and what follows from it."""
        unknown, opened = self.unknown, (*self.opened, cell)
        near = unknown.near(cell)
        affected, untouched, beyond = self._divide(near | {cell}, budget)
        reveal = unknown.reveal(affected, cell, budget)
        expected = rounded(sum(map(self.risk, near)))
        for _, number in sorted([(abs(number - expected), number) for number in reveal.numbers]):
            budget.spend(_WORK_PER_CELL * (unknown.size - beyond))
            components = [*untouched, reveal.showing(number)]
            if odds := weigh(components, beyond, unknown.mines, budget):
                yield (
                    exp(odds.log_layouts - self.odds.log_layouts),
                    Frontier(unknown, components, odds, opened),
                )

    def _divide(
        self, cells: frozenset[int], budget: Budget
    ) -> tuple[list[CountedComponent], list[CountedComponent], int]:
        """The components that hold any of these cells, the others, and how many further cells are in none."""
        budget.spend(_WORK_PER_CELL * len(self.risks))
        affected: list[CountedComponent] = []
        untouched: list[CountedComponent] = []
        for component in self.components:
            (untouched if all(map(cells.isdisjoint, component.groups)) else affected).append(component)
        return affected, untouched, self.unknown.size - len(self.risks) - len(cells.difference(self.risks))
