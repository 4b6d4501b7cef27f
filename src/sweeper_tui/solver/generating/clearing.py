"""How far logic gets on a layout that we know, for the no-guess generator.

Knowing the layout spares the arithmetic: "this number has all its mines" is just "it touches no
unproved mine". The cells proved are the same ones that a player could prove. Throughout, `unknown`
is the set of cells not yet proved, and every other safe cell is open.
"""

from sweeper_tui.engine.grid import Grid
from sweeper_tui.solver.counting.count import count
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import Proved


def is_solvable(grid: Grid, layout: int, unknown: int, work: int) -> bool:
    """Whether logic alone clears the board. A position that takes more than `work` to count is a no."""
    if has_coin_flip(grid, layout, unknown):
        return False
    while unknown := sweep(grid, layout, unknown):
        position = Position.showing(grid, layout, grid.board ^ (layout | unknown))
        safe, mines = count(position, Proved(0, layout & ~unknown), work).proved
        if not safe:
            return False
        unknown &= ~(safe | mines)
    return True


def sweep(grid: Grid, layout: int, unknown: int) -> int:
    """What is still unknown after using single numbers, and numbers side by side, again and again."""
    spread = grid.spread
    free = grid.board ^ layout
    mines = unknown & layout
    safe = unknown ^ mines
    while safe and mines:
        numbers = free ^ safe
        mines ^= mines & spread(numbers ^ numbers & spread(safe))
        if cleared := safe & spread(numbers ^ numbers & spread(mines)):
            safe ^= cleared
        elif proved := _proved_by_pairs(grid, numbers, safe, mines):
            safe ^= safe & proved
            mines ^= mines & proved
        else:
            break
    # The mine total settles a rest that is all safe or all mines.
    return safe | mines if safe and mines else 0


def _proved_by_pairs(grid: Grid, numbers: int, safe: int, mines: int) -> int:
    """Two numbers side by side differ only by the line of three cells at each end of the pair.

    The difference gives both lines away when one holds no unknown safe cell and the other no unknown mine.
    """
    proved = 0
    for along, across in (1, grid.stride), (grid.stride, 1):
        some_safe = safe | safe << across | safe >> across
        some_mine = mines | mines << across | mines >> across
        unclear = (some_safe << along | some_mine >> 2 * along) & (
            some_mine << along | some_safe >> 2 * along
        )
        pairs = numbers & numbers >> along
        pairs ^= pairs & unclear
        ends = pairs >> along | pairs << 2 * along
        proved |= ends | ends << across | ends >> across
    return proved & (safe | mines)


def has_coin_flip(grid: Grid, layout: int, unknown: int) -> bool:
    """Whether some cells could trade mines, in one of the commonest ways, without any number showing it.

    This costs a few shifts, and spares solving more than half of all Expert boards.
    """
    down = grid.stride
    free = grid.board ^ layout
    safe, mines = free & unknown, layout & unknown
    mixed = []
    for along, across in (1, down), (down, 1):
        # Swapping a mine with the cell beside it changes only the line of three cells at each end.
        # That goes unseen if the line is all mines, or if a like swap beyond it changes it back.
        line = free | free << across | free >> across
        seen_before, seen_after = line << along, line >> 2 * along
        mine_first, mine_last = mines & safe >> along, safe & mines >> along
        for pairs in mine_first, mine_last:
            chain = pairs ^ pairs & seen_before
            while chain:
                if chain & seen_after != chain:
                    return True
                chain = pairs & chain << 3 * along
        mixed.append(mine_first | mine_last)
    # A square is a chequerboard when its top, bottom and left sides are mixed. Only its corners could tell.
    squares = mixed[0] & mixed[0] >> down & mixed[1]
    corners = free << 1 | free >> 2
    return squares & (corners << down | corners >> 2 * down) != squares
