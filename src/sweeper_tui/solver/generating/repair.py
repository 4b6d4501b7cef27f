"""Local search for a no-guess board: moving mines where the solver is stuck, until it clears the layout.

What the solver proves rests only on the cells that it proves. So changing unknown cells spoils nothing
that came before, and any other change only sends it back to a stage at which those cells were unknown.
"""

from collections.abc import Callable

from sweeper_tui.engine.grid import Grid
from sweeper_tui.engine.measures.metrics import layout_bbbv
from sweeper_tui.engine.seeded_random import SeededRandom
from sweeper_tui.solver.generating.clearing import sweep

# A large board is stuck in many places at once, so one round repairs several.
_STUCK_NUMBERS_PER_REPAIR = 24
_WALL_MINES_PER_GAP = 8

_ROUNDS = 3000
_ROUNDS_PER_CELL = 2
_BBBV_TRIES = 400

Solver = Callable[[Grid, int, int], int]
"""From a layout and its unknown cells, what stays unknown."""


def repaired_layout(grid: Grid, room: int, mines: int, random: SeededRandom) -> int | None:
    """A layout within `room` that logic clears, or None if the work ran out."""
    # On a tiny board the changes can go round in circles, so a fresh start is better than going on.
    rounds = min(_ROUNDS, _ROUNDS_PER_CELL * grid.width * grid.height)
    for _ in range(_ROUNDS // rounds):
        if layout := repair(grid, random.choose(room, mines), room, room, sweep, random, rounds):
            return layout
    return None


def repair(
    grid: Grid, layout: int, unknown: int, movable: int, solver: Solver, random: SeededRandom, rounds: int
) -> int | None:
    """The layout, changed only in `movable` so that the solver clears `unknown`, or None after `rounds`."""
    mines = layout.bit_count()
    density = (layout & unknown).bit_count() / max(unknown.bit_count(), 1)
    stages = [unknown]
    reach = 1
    for _ in range(rounds):
        unknown = solver(grid, layout, stages[-1])
        if unknown:
            if unknown != stages[-1]:
                stages.append(unknown)
            changed = _way_forward(grid, layout, unknown, movable, mines, density, random)
        elif layout.bit_count() != mines:
            # The last cells solved are the cheapest to solve again. Look further back each time.
            reach = min(2 * reach, len(stages))
            changed = _towards_total(layout, stages[-reach] & movable, mines, random)
        else:
            return layout
        layout ^= changed
        while changed & stages[-1] != changed:
            stages.pop()
    return None


def with_bbbv(
    grid: Grid, layout: int, unknown: int, movable: int, solver: Solver, random: SeededRandom, bbbv: int
) -> int:
    """A repaired layout, with mines moved one at a time towards this 3BV while the solver still clears it."""
    short = bbbv - layout_bbbv(grid, layout)
    loose_mines = layout & movable
    if loose_mines in (0, movable):
        return layout  # there is no mine to move, or nowhere to put it
    for _ in range(_BBBV_TRIES):
        if abs(short) <= 1:
            break
        # A mine raises the 3BV most in the midst of an opening.
        zeros = movable & ~grid.spread(layout)
        places = zeros if short > 0 and zeros else movable & ~layout
        moved = layout ^ random.choose(layout & movable, 1) ^ random.choose(places, 1)
        still_short = bbbv - layout_bbbv(grid, moved)
        if abs(still_short) < abs(short) and not solver(grid, moved, unknown):
            layout, short = moved, still_short
    return layout


def _way_forward(
    grid: Grid, layout: int, unknown: int, movable: int, mines: int, density: float, random: SeededRandom
) -> int:
    """Cells to turn from mine to safe, or back, so that the solving can go on."""
    numbers = grid.board ^ (layout | unknown)
    stuck = grid.spread(unknown & movable) & numbers
    if not stuck:
        # The rest is walled in by mines, or can't be changed.
        edge = grid.spread(unknown) & movable & ~unknown
        return random.choose(edge, 1 + edge.bit_count() // _WALL_MINES_PER_GAP)

    # A number is of use once its unknown neighbours are all safe or all mines. Always clearing them
    # would pile the mines up in the far corner, and always filling them would rebuild every wall.
    picked = random.choose(stuck, 1 + stuck.bit_count() // _STUCK_NUMBERS_PER_REPAIR)
    around = grid.spread(picked) & unknown & movable
    crowded = mines - (layout & ~unknown).bit_count() > density * unknown.bit_count()
    fill = crowded and random.choose(around, 1) & layout
    changed = around & ~layout if fill else around & layout
    unseen = unknown & movable & ~grid.spread(numbers)
    return changed | _towards_total(layout ^ changed, unseen, mines, random)


def _towards_total(layout: int, pool: int, mines: int, random: SeededRandom) -> int:
    """Cells of `pool` to change so that the layout has `mines` in all, or is as near to that as can be."""
    surplus = layout.bit_count() - mines
    return random.choose(pool & (layout if surplus > 0 else ~layout), abs(surplus))
