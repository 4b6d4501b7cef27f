"""Showing that a cell can't be proved safe, by a layout in which it is a mine."""

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.grid import lowest
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.counting.count import count
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import Proved


def layout_with_mine(position: Position, cell: Cell) -> list[Cell] | None:
    """All the mines of a layout that fits a small position and has one on the cell. None if it is safe."""
    try:
        return some_layout(position, Proved(0, position.grid.bit(cell)))
    except InputError:
        return None


def some_layout(position: Position, supposed: Proved) -> list[Cell]:
    counted = count(position, supposed)
    # A cell in doubt is a mine in some layouts and safe in others, so supposing either leaves at least one.
    while in_doubt := position.hidden ^ counted.proved.safe ^ counted.proved.mines:
        safe, mines = counted.proved
        counted = count(position, Proved(safe | lowest(in_doubt), mines))
    return position.grid.cells(counted.proved.mines)
