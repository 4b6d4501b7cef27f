"""Constraint propagation: cheap deductions from one number or two, for the whole board at once."""

from itertools import product
from typing import NamedTuple

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.grid import lowest
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.logic.planes import count_around, equal, minus, plus_one
from sweeper_tui.solver.logic.position import Position

# Rounds times cells. Only a board of tens of thousands of cells can run out before the rules do.
_ONE_NUMBER_WORK = 30_000_000
_TWO_NUMBER_WORK = 1_000_000

_AROUND = frozenset(product(range(-1, 2), range(-1, 2))) - {(0, 0)}
_OVERLAPPING = frozenset(product(range(-2, 3), range(-2, 3))) - {(0, 0)}


class Proved(NamedTuple):
    """The hidden cells that are proved safe, and those proved mines, as `Grid` sets."""

    safe: int = 0
    mines: int = 0


NOTHING = Proved()


def by_one_number(position: Position, proved: Proved = NOTHING) -> Proved:
    """Add all that follows from one number at a time.

    A number with no cell to spare has mines all round it, and one that has its mines has no others.
    """
    grid, numbers, opened = position.grid, position.numbers, position.opened
    safe, mines = proved
    for _ in range(_ONE_NUMBER_WORK // (grid.width * grid.height)):
        suspects = position.hidden ^ safe
        mines |= grid.spread(equal(numbers, count_around(grid, suspects), opened)) & suspects
        cleared = grid.spread(equal(numbers, count_around(grid, mines), opened)) & (suspects ^ mines)
        if not cleared:
            break
        safe |= cleared
    return Proved(safe, mines)


def by_two_numbers(position: Position, proved: Proved = NOTHING) -> Proved:
    """Add all that follows from one number or from two that overlap."""
    grid = position.grid
    for _ in range(max(1, _TWO_NUMBER_WORK // (grid.width * grid.height))):
        before = proved = by_one_number(position, proved)
        for offset in sorted(_OVERLAPPING):
            proved = _compare_pairs(position, proved, offset)
        if proved == before:
            break
    return proved


def _compare_pairs(position: Position, proved: Proved, offset: Cell) -> Proved:
    """Compare each number with the one `offset` away.

    The cells that both touch cancel out. Say that a 2 and a 1 each touch one cell that the other doesn't.
    The 2 has one mine more, so its cell is a mine and the 1's is safe. In general, this holds wherever
    the difference is as great as those cells allow.
    """
    grid, numbers = position.grid, position.numbers
    safe, mines = proved
    suspects = position.hidden ^ safe
    around_second = {(row + offset[0], column + offset[1]) for row, column in _AROUND}
    first_only = [grid.index(step) for step in _AROUND - around_second - {offset}]
    second_only = [grid.index(step) for step in around_second - _AROUND - {(0, 0)}]

    apart = grid.index(offset)
    ones, twos, fours, eights = (seen_from(plane, apart) for plane in numbers)
    most, least = (ones, twos, fours, eights), numbers
    for step in first_only:
        most = plus_one(most, seen_from(suspects, step))
    for step in second_only:
        least = plus_one(least, seen_from(mines, step))
    # A sideways step of two would jump the spare bit into the next row, so the cell between must exist.
    between = seen_from(grid.board, int(offset[1] / 2))
    tight = equal(most, least, position.opened & seen_from(position.opened, apart) & between)
    if tight:
        for step in first_only:
            mines |= seen_from(tight, -step) & suspects
        for step in second_only:
            safe |= seen_from(tight, -step) & (suspects ^ mines)
    return Proved(safe, mines)


def seen_from(bits: int, step: int) -> int:
    """The cells from which `step` leads into the set."""
    return bits >> step if step >= 0 else bits << -step


def check_numbers(position: Position, proved: Proved) -> None:
    """Raise if a number has too many proved mines beside it, or too few cells that could be mines."""
    grid, numbers = position.grid, position.numbers
    _, too_many = minus(numbers, count_around(grid, proved.mines))
    _, too_few = minus(count_around(grid, position.hidden ^ proved.safe), numbers)
    if wrong := (too_many | too_few) & position.opened:
        raise impossible_number(position, grid.cells(lowest(wrong))[0])


def impossible_number(position: Position, cell: Cell) -> InputError:
    """The error for a number that no layout can give."""
    return InputError(
        "No layout of mines fits the {number} at {cell} and the cells around it.",
        number=position.number(cell),
        cell=cell_name(cell),
    )
