"""A counted position that can be asked "what if?", counting again only the parts that are affected."""

from collections.abc import Iterator, Sequence
from math import exp

from sweeper_tui.engine.grid import Grid, indices
from sweeper_tui.solver.budget import Budget
from sweeper_tui.solver.counting import Count, around, count
from sweeper_tui.solver.odds import Odds, weigh
from sweeper_tui.solver.parts import Clue, Part, Tally, split, tally
from sweeper_tui.solver.position import Position

_WORK_PER_GROUP = 12
# Rounding can leave this much of a chance unaccounted for.
ROUNDING = 1e-7


class Frontier:
    """The `unknown` cells, the number of `mines` among them, and their odds. Cells are `Grid` indices."""

    def __init__(self, grid: Grid, unknown: int, mines: int, tallies: list[Tally], odds: Odds) -> None:
        self.grid = grid
        self.unknown = unknown
        self.mines = mines
        self.tallies = tallies
        self.odds = odds
        self.risks = {cell: risk for cells, risk in odds.groups for cell in cells}
        """For the cells that touch a number."""
        self.size = unknown.bit_count()
        self._part_of = {cell: n for n, part in enumerate(tallies) for group in part.groups for cell in group}
        # Steps off the top or the bottom of the board both land in the zeros at the end.
        self._is_unknown = f"{unknown:0{(grid.height + 2) * grid.stride}b}"[::-1]
        self._near: dict[int, frozenset[int]] = {}
        self.variance = sum(r * (1 - r) for r in self.risks.values()) + (
            self.size - len(self.risks)
        ) * odds.elsewhere * (1 - odds.elsewhere)

    @classmethod
    def of(cls, position: Position, counted: Count) -> "Frontier":
        """For a position that was counted exactly and has no safe cell."""
        mines = counted.proved.mines
        assert counted.odds
        if any(risk == 1 for _, risk in counted.odds.groups):
            counted = count(position, counted.proved)
        assert counted.odds
        return cls(
            position.grid,
            position.hidden ^ mines,
            position.mines - mines.bit_count(),
            counted.tallies,
            counted.odds,
        )

    def risk(self, cell: int) -> float:
        return self.risks.get(cell, self.odds.elsewhere)

    def unknown_cells(self) -> list[int]:
        return list(indices(self.unknown))

    def is_unknown(self, cell: int) -> bool:
        return self._is_unknown[cell] == "1"

    def near(self, cell: int) -> frozenset[int]:
        """The unknown neighbours."""
        if cell not in self._near:
            digits = self._is_unknown
            self._near[cell] = frozenset([n for n in around(cell, self.grid.steps) if digits[n] == "1"])
        return self._near[cell]

    def chance_of(self, supposed: Sequence[Clue], budget: Budget) -> float:
        """The chance that all these clues hold."""
        clues, untouched = self._affected(frozenset().union(*(cells for cells, _ in supposed)))
        clues += supposed
        odds = self._recount(split(clues), clues, untouched, self.size, budget)
        return exp(odds.log_layouts - self.odds.log_layouts) if odds else 0.0

    def outcomes(self, cell: int, budget: Budget) -> Iterator[tuple[float, Odds]]:
        """For each number that the cell can show, likely ones first: its chance, and the odds after it."""
        near = self.near(cell)
        clues, untouched = self._affected(near | {cell})
        clues = [(cells - {cell}, mines) if cell in cells else (cells, mines) for cells, mines in clues]
        parts = split([*clues, (near, 0)])
        expected = sum(map(self.risk, sorted(near)))
        unseen = 1 - self.risk(cell)
        for number in sorted(range(len(near) + 1), key=lambda number: abs(number - expected)):
            if unseen < ROUNDING:
                return
            if odds := self._recount(parts, [*clues, (near, number)], untouched, self.size - 1, budget):
                chance = exp(odds.log_layouts - self.odds.log_layouts)
                unseen -= chance
                yield chance, odds

    def _affected(self, cells: frozenset[int]) -> tuple[list[Clue], list[Tally]]:
        """The clues of the parts that hold any of these cells, and the other parts."""
        touched = set(map(self._part_of.get, cells))
        clues = [clue for n, part in enumerate(self.tallies) if n in touched for clue in part.clues]
        return clues, [part for n, part in enumerate(self.tallies) if n not in touched]

    def _recount(
        self, parts: list[Part], clues: list[Clue], untouched: list[Tally], size: int, budget: Budget
    ) -> Odds | None:
        budget.spend(_WORK_PER_GROUP * (len(self.odds.groups) + 2 * len(clues)))
        tallies = untouched.copy()
        for part in parts:
            counted = tally(part, clues, budget)
            if counted is None:
                return None
            tallies.append(counted)
        elsewhere = size - sum([len(group) for part in tallies for group in part.groups])
        return weigh(tallies, elsewhere, self.mines, budget)
