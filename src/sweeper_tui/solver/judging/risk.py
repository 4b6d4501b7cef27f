"""Looking back at a click that opened cells: what the player saw, and the risk that it ran."""

from math import exp
from typing import NamedTuple

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import Game
from sweeper_tui.engine.grid import Grid
from sweeper_tui.engine.moves import Action
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.counting.count import WORK, Count, count
from sweeper_tui.solver.logic.position import Position

_ALMOST_CERTAIN = 1 - 2**-53


class Risks(NamedTuple):
    """Exact chances of hitting a mine."""

    taken: float
    lowest: float
    """On the safest hidden cell."""


def clicked_cells(game: Game) -> list[Cell]:
    """The cells that the last move, a click or a chord, opened itself rather than by flooding."""
    move, changed = game.moves[-1], game.outcomes[-1].changed
    aimed_at = game.spec.neighbours(move.cell) if move.action == Action.CHORD else [move.cell]
    return [(row, column) for row, column in aimed_at if changed.get(row, 0) >> column & 1]


def position_before(game: Game, grid: Grid) -> Position:
    """What the player saw before the last move."""
    assert game.field is not None
    opened = list(game.opened)
    if game.moves[-1].action in (Action.OPEN, Action.CHORD):
        for row, bits in game.outcomes[-1].changed.items():
            opened[row] &= ~bits
    position = Position.showing(grid, grid.from_rows(game.field.rows), grid.from_rows(opened))
    return position._replace(flags=grid.from_rows(game.flags))


def risks(position: Position, counted: Count, cells: int, work: int = WORK) -> Risks | None:
    """The risk of opening all of `cells` at once, beside the lowest. None if it is too hard to count."""
    odds, (safe, mines) = counted.odds, counted.proved
    if odds is None:
        return None
    chances = [chance for _, chance in odds.groups] + [odds.elsewhere] * bool(counted.elsewhere)
    lowest = 0.0 if safe else min(chances, default=1.0)
    doubtful = cells & ~safe
    if not doubtful or doubtful & mines:
        return Risks(float(bool(doubtful)), lowest)
    if doubtful.bit_count() == 1:
        index = doubtful.bit_length() - 1
        return Risks(
            next((chance for group, chance in odds.groups if index in group), odds.elsewhere), lowest
        )
    # The cells of a chord are not independent, so count the layouts in which all of them are safe.
    try:
        lucky = count(position, counted.proved._replace(safe=safe | cells), work).odds
    except InputError:
        return Risks(1.0, lowest)
    if lucky is None:
        return None
    return Risks(max(lowest, min(1 - exp(lucky.log_layouts - odds.log_layouts), _ALMOST_CERTAIN)), lowest)
