"""How far logic gets on a layout that we know, on bitboards: the whole board as one integer.

These are the rules of `logic/rules.py`, made cheap enough to try thousands of boards a second. Knowing the
layout spares the arithmetic: "this number has all its mines" is just "it touches no unproved mine". The
cells proved are the same ones that a player could prove.

Throughout, `unknown` is the set of cells not yet proved, and every other safe cell is open. `a ^ (a & b)`
is `a` without `b`, which is quicker than `a & ~b`, as it makes no negative integer.
"""

from collections.abc import Callable
from itertools import product

from sweeper_tui.engine.grid import Grid
from sweeper_tui.solver.counting.count import count
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import Proved, seen_from

PairRule = Callable[[Grid, int, int, int], int]
"""From the open cells, the unknown safe cells and the unknown mines, the cells that it proves."""

_AROUND = [step for step in product(range(-1, 2), repeat=2) if any(step)]
# For each way that a second number can overlap a first, the places in `_AROUND` that the first has to itself.
_OWN = {
    (down, right): [n for n, (r, c) in enumerate(_AROUND) if abs(r - down) > 1 or abs(c - right) > 1]
    for down, right in product(range(-2, 3), repeat=2)
    if down or right
}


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
    unknown = deduce(grid, layout, unknown, side_by_side)
    # The mine total proves a rest that is all safe.
    return unknown if unknown & layout else 0


def deduce(grid: Grid, layout: int, unknown: int, *rules: PairRule) -> int:
    """What is still unknown after using single numbers and the rules, or 0 if every safe cell is open."""
    spread = grid.spread
    free = grid.board ^ layout
    mines = unknown & layout
    safe = unknown ^ mines
    while safe:
        numbers = free ^ safe
        beside_only_mines = numbers ^ (numbers & spread(safe))
        mines ^= mines & spread(beside_only_mines)
        satisfied = numbers ^ (numbers & spread(mines))
        if cleared := safe & spread(satisfied):
            safe ^= cleared
            continue
        for rule in rules:
            if proved := rule(grid, numbers, safe, mines):
                safe ^= safe & proved
                mines ^= mines & proved
                break
        else:
            return safe | mines
    return 0


def side_by_side(grid: Grid, numbers: int, safe: int, mines: int) -> int:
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


def overlapping(grid: Grid, numbers: int, safe: int, mines: int) -> int:
    """Any two numbers give away the cells that they don't share, if one's are mines and the other's safe."""
    steps = grid.steps
    safe_at = [seen_from(safe, step) for step in steps]
    mine_at = [seen_from(mines, step) for step in steps]
    numbers &= grid.spread(safe | mines)
    proved = 0
    for (down, right), own in _OWN.items():
        others = _OWN[-down, -right]
        some_safe = some_mine = 0
        for place in own:
            some_safe |= safe_at[place]
        for place in others:
            some_mine |= mine_at[place]
        apart = down * grid.stride + right
        if firsts := numbers & ~some_safe & seen_from(numbers & ~some_mine, apart):
            for step in [steps[place] for place in own] + [apart + steps[place] for place in others]:
                proved |= seen_from(firsts, -step)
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
