"""Board sizes: the standard levels and the limits of a custom one."""

from typing import NamedTuple, TypeGuard

from sweeper_tui.engine.errors import InputError

MIN_SIDE = 2
MAX_SIDE = 1000

Cell = tuple[int, int]
"""(row, column), counted from 0 at the top left."""


class Spec(NamedTuple):
    """A board's size and number of mines."""

    width: int
    height: int
    mines: int

    @property
    def centre(self) -> Cell:
        return self.height // 2, self.width // 2

    @property
    def safe_cells(self) -> int:
        return self.width * self.height - self.mines

    def contains(self, cell: Cell | None) -> TypeGuard[Cell]:
        return cell is not None and 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The up to eight cells that touch this one."""
        row, column = cell
        return [
            (r, c)
            for r in range(max(row - 1, 0), min(row + 2, self.height))
            for c in range(max(column - 1, 0), min(column + 2, self.width))
            if r != row or c != column
        ]

    def checked(self) -> "Spec":
        """This spec, if a game can be played on it."""
        check_size(self.width, self.height)
        most = self.width * self.height - 1
        if not 1 <= self.mines <= most:
            raise InputError("Mines must be from 1 to {most}, not {mines}.", most=most, mines=self.mines)
        return self


def check_size(width: int, height: int) -> None:
    """Refuse a board whose sides are outside the limits."""
    limits = {"least": MIN_SIDE, "most": MAX_SIDE}
    if not MIN_SIDE <= width <= MAX_SIDE:
        raise InputError("Width must be from {least} to {most}, not {width}.", width=width, **limits)
    if not MIN_SIDE <= height <= MAX_SIDE:
        raise InputError("Height must be from {least} to {most}, not {height}.", height=height, **limits)


LEVELS = {
    "beginner": Spec(9, 9, 10),
    "intermediate": Spec(16, 16, 40),
    "expert": Spec(30, 16, 99),
}
