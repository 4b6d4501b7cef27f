"""The movement keys that a game took, against the fewest that would have done.

The search is breadth first, over whole sets of cells: each round gives every cell that one more key reaches.
"""

from collections.abc import Collection, Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.grid import Grid, lowest
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Move
from sweeper_tui.engine.rows import fill_runs
from sweeper_tui.engine.spec import Cell
from sweeper_tui.records import JUMP
from sweeper_tui.training.coaching.trips import Trip

# Each round of the search costs by the board's size, so the keys on a larger board aren't looked at.
_MOST_CELLS = 10_000


class Shortcut(StrEnum):
    """The movement keys other than the four arrows. The values are stored and printed."""

    JUMP = "jump"
    TAB = "tab"
    DIAGONAL = "diagonal"


class KeyUse(NamedTuple):
    """The movement keys of one game."""

    pressed: int
    fewest: int
    """With every shortcut."""
    savings: dict[Shortcut, int]
    """The presses that each shortcut would have saved by itself, beyond the best use of the arrows."""
    worst_move: int
    """The move that took the most keys to spare."""


def fewest_keys(
    game: GameEngine, start: Cell, end: Cell, shortcuts: Collection[Shortcut] = tuple(Shortcut)
) -> int:
    """The fewest presses of the arrows and these shortcuts that take the cursor from `start` to `end`."""
    assert game.field is not None
    routes = _Routes(game.field)
    routes.look_at(game)
    return routes.fewest(start, end, shortcuts, at_most=_by_arrows(start, end))


def key_use(field: Minefield, moves: Sequence[Move], trips: Iterable[Trip]) -> KeyUse | None:
    """None if no keys were counted. No trip is taken to have needed more keys than it got."""
    if field.width * field.height > _MOST_CELLS:
        return None
    game, routes = GameEngine.on(field), _Routes(field)
    pressed = fewest = 0
    savings = dict.fromkeys(Shortcut, 0)
    most_spare = worst_move = 0
    for trip in trips:
        if not (field.spec.contains(trip.start) and field.spec.contains(trip.end)):
            return None  # they are damaged
        for move in moves[len(game.moves) : trip.move]:
            game.apply(move)
        needed = by_arrows = min(trip.keys, _by_arrows(trip.start, trip.end))
        if by_arrows > 1:
            routes.look_at(game)
            for shortcut in Shortcut:
                with_it = routes.fewest(trip.start, trip.end, [shortcut], at_most=by_arrows)
                savings[shortcut] += by_arrows - with_it
                needed = min(needed, with_it)
            if needed > 2:  # it takes two presses to use two shortcuts
                needed = routes.fewest(trip.start, trip.end, list(Shortcut), at_most=needed)
        pressed += trip.keys
        fewest += needed
        if trip.keys - needed > most_spare:
            most_spare, worst_move = trip.keys - needed, trip.move
    return KeyUse(pressed, fewest, savings, worst_move) if pressed else None


def _by_arrows(start: Cell, end: Cell) -> int:
    return abs(start[0] - end[0]) + abs(start[1] - end[1])


class _Routes:
    """Where the cursor's keys lead on one board. Sets of cells are as in `Grid`."""

    def __init__(self, field: Minefield) -> None:
        self._grid = grid = Grid(field.width, field.height)
        self._zeros = grid.from_rows(field.zeros)
        top_row, left_column = (1 << field.width) - 1, grid.from_rows([1] * field.height)
        # For each axis: the shift that makes one step, and the cells at its two edges.
        self._axes = [
            (1, left_column, left_column << field.width - 1),
            (grid.stride, top_row, top_row << (field.height - 1) * grid.stride),
        ]
        self._tab_stops = 0

    def look_at(self, game: GameEngine) -> None:
        """Take in where Tab now stops: on hidden, unflagged cells beside a number."""
        grid = self._grid
        opened = grid.from_rows(game.opened)
        self._tab_stops = grid.spread(opened & ~self._zeros) & ~(opened | grid.from_rows(game.flags))

    def fewest(self, start: Cell, end: Cell, shortcuts: Collection[Shortcut], *, at_most: int) -> int:
        """The length of the shortest route, or `at_most` if none is shorter."""
        keys = [self._with_diagonals if Shortcut.DIAGONAL in shortcuts else self._arrows]
        if Shortcut.JUMP in shortcuts:
            keys.append(self._jumps)
        if Shortcut.TAB in shortcuts:
            keys.append(self._tabs)
        reached, goal = self._grid.bit(start), self._grid.bit(end)
        for presses in range(1, at_most):
            before = reached
            for key in keys:
                reached |= key(before)
            if reached & goal:
                return presses
        return at_most

    def _arrows(self, cells: int) -> int:
        stride = self._grid.stride
        return (cells << 1 | cells >> 1 | cells << stride | cells >> stride) & self._grid.board

    def _with_diagonals(self, cells: int) -> int:
        return self._grid.spread(cells)

    def _jumps(self, cells: int) -> int:
        """A jump is five steps, and stops at the edge."""
        reached = 0
        for shift, first_edge, last_edge in self._axes:
            back = on = cells
            for _step in range(JUMP):
                back = back & first_edge | (back & ~first_edge) >> shift
                on = on & last_edge | (on & ~last_edge) << shift
            reached |= back | on
        return reached

    def _tabs(self, cells: int) -> int:
        """Tab and Shift-Tab cross the gap to the next stop in reading order, and go round the ends."""
        stops = self._tab_stops
        if not stops:
            return 0
        first, last = lowest(stops), 1 << stops.bit_length() - 1
        gaps = last - first & ~stops
        crossed = cells | fill_runs((cells << 1 | cells >> 1) & gaps, gaps)
        reached = (crossed << 1 | crossed >> 1) & stops
        if lowest(cells) <= first or cells >= last:
            reached |= first | last
        return reached
