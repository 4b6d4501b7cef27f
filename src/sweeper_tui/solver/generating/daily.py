"""The daily board: the same no-guess board for everyone on a date, with no network."""

import datetime

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.grid import Grid
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.placement import room_for_mines
from sweeper_tui.engine.seeded_random import SeededRandom
from sweeper_tui.engine.spec import LEVELS, Cell
from sweeper_tui.solver.generating.clearing import is_solvable

# Far more than any standard level needs. The board is then simply the first of the day's draws that
# logic can clear, which no tuning of the solver or of the generator can change.
_AMPLE_WORK = 10**12


def daily_board(level_name: str, date: datetime.date) -> tuple[Minefield, Cell]:
    """A level's board for a UTC date, and the cell to start from."""
    if level_name not in LEVELS:
        raise InputError("There is no daily board for the level '{name}'.", name=level_name)
    width, height, mines = LEVELS[level_name]
    grid = Grid(width, height)
    random = SeededRandom(grid, int.from_bytes(f"{level_name} {date.toordinal()}".encode()))
    start = random.choose(grid.board, 1)
    room = room_for_mines(grid, start, mines)
    while True:
        layout = random.choose(room, mines)
        if is_solvable(grid, layout, room, _AMPLE_WORK):
            return Minefield(width, grid.to_rows(layout)), grid.cells(start)[0]
