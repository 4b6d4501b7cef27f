"""A counted position that can be asked "what if?", counting again only the parts that are affected.

Cells are `Grid` indices here.
"""

from collections.abc import Iterator
from math import exp

from sweeper_tui.engine.grid import Grid
from sweeper_tui.solver.counting.components import Clue, Part, Tally, split, tally
from sweeper_tui.solver.counting.count import Count, around
from sweeper_tui.solver.counting.odds import Odds, weigh
from sweeper_tui.solver.logic.budget import Budget
from sweeper_tui.solver.logic.position import Position

_WORK_PER_GROUP = 12
ROUNDING = 1e-7
"""Chances that differ by less than this share may be the same."""


def rounded(score: float) -> float:
    """Without the last digits, so that moves that are equally good tie on every machine."""
    return round(score, 7)


class Unknown:
    """The cells in doubt when a guess is needed, and the number of mines among them."""

    def __init__(self, grid: Grid, bits: int, mines: int) -> None:
        self.grid = grid
        self.bits = bits
        self.mines = mines
        self.size = bits.bit_count()
        # Steps off the top or the bottom of the board both land in the zeros at the end.
        self._digits = f"{bits:0{(grid.height + 2) * grid.stride}b}"[::-1]
        self._near: dict[int, frozenset[int]] = {}

    def __contains__(self, cell: int) -> bool:
        return self._digits[cell] == "1"

    def near(self, cell: int) -> frozenset[int]:
        """The neighbours that are in doubt."""
        if cell not in self._near:
            digits = self._digits
            self._near[cell] = frozenset([n for n in around(cell, self.grid.steps) if digits[n] == "1"])
        return self._near[cell]


class Frontier:
    """The odds of the unknown cells, given the numbers on the board and any that have been supposed."""

    def __init__(self, unknown: Unknown, tallies: list[Tally], odds: Odds) -> None:
        self.unknown = unknown
        self.tallies = tallies
        self.odds = odds
        self.risks = {cell: risk for cells, risk in odds.groups for cell in cells}
        """For the cells that touch a number."""

    @classmethod
    def of(cls, position: Position, counted: Count) -> "Frontier":
        """From an exact count that has no certain cell in its parts."""
        assert counted.odds
        mines = counted.proved.mines
        unknown = Unknown(position.grid, position.hidden ^ mines, position.mines - mines.bit_count())
        return cls(unknown, counted.tallies, counted.odds)

    def risk(self, cell: int) -> float:
        return self.risks.get(cell, self.odds.elsewhere)

    def chance_of(self, supposed: list[Clue], budget: Budget) -> float:
        """The chance that all these clues hold."""
        clues, untouched = self._affected(frozenset().union(*(cells for cells, _ in supposed)))
        clues += supposed
        outcome = self._recount(split(clues), clues, untouched, budget)
        return outcome[0] if outcome else 0.0

    def outcomes(self, cell: int, budget: Budget) -> Iterator[tuple[float, "Frontier"]]:
        """For each number that the cell can show, likely ones first: its chance, and what follows from it."""
        near = self.unknown.near(cell)
        clues, untouched = self._affected(near | {cell})
        clues.append((frozenset([cell]), 0))
        parts = split([*clues, (near, 0)])
        expected = rounded(sum(map(self.risk, near)))
        unseen = safety = 1 - self.risk(cell)
        for number in sorted(range(len(near) + 1), key=lambda number: abs(number - expected)):
            if unseen < safety * ROUNDING:
                return
            if outcome := self._recount(parts, [*clues, (near, number)], untouched, budget):
                unseen -= outcome[0]
                yield outcome

    def _affected(self, cells: frozenset[int]) -> tuple[list[Clue], list[Tally]]:
        """The clues of the parts that hold any of these cells, and the other parts."""
        clues, untouched = [], []
        for part in self.tallies:
            if all(map(cells.isdisjoint, part.groups)):
                untouched.append(part)
            else:
                clues += part.clues
        return clues, untouched

    def _recount(
        self, parts: list[Part], clues: list[Clue], untouched: list[Tally], budget: Budget
    ) -> tuple[float, "Frontier"] | None:
        """The chance of the clues, and the frontier with them. None if they can't hold."""
        budget.spend(_WORK_PER_GROUP * (len(self.odds.groups) + 2 * len(clues)))
        tallies = untouched.copy()
        for part in parts:
            counted = tally(part, clues, budget)
            if counted is None:
                return None
            tallies.append(counted)
        elsewhere = self.unknown.size - sum([sum(map(len, part.groups)) for part in tallies])
        odds = weigh(tallies, elsewhere, self.unknown.mines, budget)
        if odds is None:
            return None
        return exp(odds.log_layouts - self.odds.log_layouts), Frontier(self.unknown, tallies, odds)
