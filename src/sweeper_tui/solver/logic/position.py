"""What the player can see. It holds no mines, so nothing that works from it can cheat."""

from collections.abc import Sequence
from typing import NamedTuple

from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.grid import Grid
from sweeper_tui.engine.spec import Cell
from sweeper_tui.engine.view import FLAG, HIDDEN, QUESTION
from sweeper_tui.solver.logic.planes import Planes, count_around


def _selecting(symbols: str) -> bytes:
    """A table for `bytes.translate` that turns these symbols into 1 and all others into 0."""
    return bytes(ord("1" if chr(code) in symbols else "0") for code in range(256))


_SETS = tuple(map(_selecting, (HIDDEN + FLAG + QUESTION, FLAG, "1357", "2367", "4567", "8")))


class Position(NamedTuple):
    """The hidden cells, the numbers on the others and the mine total. Sets are as in `Grid`."""

    grid: Grid
    hidden: int
    """Every cell that isn't open, flagged or not."""
    numbers: Planes
    mines: int
    """The total on the board, whatever has been flagged."""
    flags: int = 0
    """The player's opinion. No deduction rests on it."""

    @classmethod
    def of(cls, game: GameEngine) -> "Position":
        """What the player of a game sees now."""
        return cls.from_rows(game.visible_rows(), game.spec.mines)

    @classmethod
    def from_rows(cls, rows: Sequence[str], mines: int) -> "Position":
        """The position in rows of text, as `GameEngine.visible_rows` gives them. They are not checked."""
        # The space is the spare bit after each row, and the last cell is the highest digit.
        symbols = " ".join(rows).encode()[::-1]
        hidden, flags, ones, twos, fours, eights = [int(symbols.translate(table), 2) for table in _SETS]
        return cls(Grid(len(rows[0]), len(rows)), hidden, (ones, twos, fours, eights), mines, flags)

    @classmethod
    def showing(cls, grid: Grid, layout: int, opened: int) -> "Position":
        """What is seen of the mines in `layout` once the cells in `opened` are open."""
        ones, twos, fours, eights = count_around(grid, layout)
        numbers = ones & opened, twos & opened, fours & opened, eights & opened
        return cls(grid, grid.board ^ opened, numbers, layout.bit_count())

    @property
    def opened(self) -> int:
        return self.grid.board ^ self.hidden

    def number(self, cell: Cell) -> int:
        """The number on an open cell."""
        index = self.grid.index(cell)
        return sum((plane >> index & 1) << place for place, plane in enumerate(self.numbers))
