"""Moving mines until logic clears a layout, for boards on which waiting for luck would take too long.

What `sweep` proves rests only on the cells that it proves. So changing unknown cells spoils nothing
that came before, and any other change only sends us back to a stage at which its cells were unknown.
"""

from sweeper_tui.engine.chance import Chance
from sweeper_tui.engine.grid import Grid
from sweeper_tui.solver.generating.clearing import sweep

# A large board is stuck in many places at once, so one round mends several.
_STUCK_NUMBERS_PER_REPAIR = 24
_WALL_MINES_PER_DOOR = 8

_ROUNDS = 3000
_ROUNDS_PER_CELL = 2


def repaired(grid: Grid, room: int, mines: int, chance: Chance) -> int | None:
    """A layout within `room` that logic clears, or None if the work ran out."""
    # On a tiny board the changes can go round in circles, so a fresh start is better than going on.
    rounds = min(_ROUNDS, _ROUNDS_PER_CELL * grid.width * grid.height)
    for _ in range(_ROUNDS // rounds):
        if layout := _mend(grid, room, chance.choose(room, mines), chance, rounds):
            return layout
    return None


def _mend(grid: Grid, room: int, layout: int, chance: Chance, rounds: int) -> int | None:
    mines = layout.bit_count()
    density = mines / room.bit_count()
    stages = [room]
    reach = 1
    for _ in range(rounds):
        unknown = sweep(grid, layout, stages[-1])
        if unknown:
            if unknown != stages[-1]:
                stages.append(unknown)
            changed = _way_forward(grid, layout, unknown, mines, density, chance)
        elif layout.bit_count() != mines:
            # The last cells solved are the cheapest to solve again. Look further back each time.
            reach = min(2 * reach, len(stages))
            changed = _towards_total(layout, stages[-reach], mines, chance)
        else:
            return layout
        layout ^= changed
        while changed & stages[-1] != changed:
            stages.pop()
    return None


def _way_forward(grid: Grid, layout: int, unknown: int, mines: int, density: float, chance: Chance) -> int:
    """Cells to turn from mine to safe, or back, so that the solving can go on."""
    numbers = grid.board ^ (layout | unknown)
    edge = grid.spread(unknown) ^ unknown
    stuck = edge & numbers
    if not stuck:
        # The rest is walled in by mines.
        return chance.choose(edge, 1 + edge.bit_count() // _WALL_MINES_PER_DOOR)

    # A number is of use once its unknown neighbours are all safe or all mines. Always clearing them
    # would pile the mines up in the far corner, and always filling them would rebuild every wall.
    picked = chance.choose(stuck, 1 + stuck.bit_count() // _STUCK_NUMBERS_PER_REPAIR)
    around = grid.spread(picked) & unknown
    crowded = mines - (layout & ~unknown).bit_count() > density * unknown.bit_count()
    changed = around & (~layout if crowded and chance.choose(around, 1) & layout else layout)
    return changed | _towards_total(layout ^ changed, unknown & ~grid.spread(numbers), mines, chance)


def _towards_total(layout: int, pool: int, mines: int, chance: Chance) -> int:
    """Cells of `pool` to change so that the layout has `mines` in all, or is as near to that as can be."""
    surplus = layout.bit_count() - mines
    return chance.choose(pool & (layout if surplus > 0 else ~layout), abs(surplus))
