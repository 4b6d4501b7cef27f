"""What can be known about a position: safe cells, mines, exact odds and the best move."""

from functools import cached_property

from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.grid import lowest
from sweeper_tui.engine.rows import as_hex_digits, hex_text
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.counting.count import count
from sweeper_tui.solver.guessing.choice import best_guess
from sweeper_tui.solver.guessing.recommendation import Guess
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import by_two_numbers, check_numbers
from sweeper_tui.solver.reading import Dots, read_position


class Analysis:
    """The solver's view of one position. Each attribute is worked out when it is first read."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self._count = count(position)
        self.exact = self._count.exact
        """False if the position was too hard to count: `safe` and `mines` are true but may be incomplete."""
        self.proved = self._count.proved
        """`safe` and `mines` as `Grid` sets."""
        if not self.exact:
            self.proved = by_two_numbers(position, self.proved)
            check_numbers(position, self.proved)

    @cached_property
    def safe(self) -> list[Cell]:
        """The hidden cells that can't be mines, in reading order. A wrongly flagged cell can be one."""
        return self.position.grid.cells(self.proved.safe)

    @cached_property
    def mines(self) -> list[Cell]:
        """The cells that must be mines, flagged or not, in reading order."""
        return self.position.grid.cells(self.proved.mines)

    @cached_property
    def probabilities(self) -> list[list[float | None]]:
        """Each cell's chance of a mine, by row and column: 0.0 if it is open, and None if it is unknown."""
        grid, odds = self.position.grid, self._count.odds
        safe, mines = self.proved
        size = grid.stride * grid.height
        kinds = as_hex_digits(self.position.hidden ^ safe) + as_hex_digits(mines)
        chance_of = {"0": 0.0, "1": odds.interior_risk if odds else None, "2": 1.0}
        chances = list(map(chance_of.__getitem__, hex_text(kinds, size)))
        for cells, chance in odds.groups if odds else ():
            for index in cells:
                chances[index] = chance
        return [chances[start : start + grid.width] for start in range(0, size, grid.stride)]

    @cached_property
    def guess(self) -> "Guess | None":
        """The guess most likely to win the game. None if a cell is safe, or only mines are left."""
        if self.proved.safe or self.proved.mines == self.position.hidden:
            return None
        return best_guess(self.position, self._count._replace(proved=self.proved))

    @property
    def best_move(self) -> Cell | None:
        """The first safe cell, or else the best guess. None if only mines are left."""
        if self.proved.safe:
            return self.position.grid.cells(lowest(self.proved.safe))[0]
        return self.guess.cell if self.guess else None


def analyse(
    position: str | Position | GameEngine, mines: int | None = None, *, dots: Dots | None = None
) -> Analysis:
    """Analyse a `Game`, a `Position`, or text that `read_position` takes, with `mines` in all.

    Flags count as hidden cells. A position that no layout fits raises `InputError`.
    """
    if isinstance(position, GameEngine):
        position = Position.of(position)
    if isinstance(position, Position):
        return Analysis(position if mines is None else position._replace(mines=mines))
    return Analysis(read_position(position, mines, dots))
