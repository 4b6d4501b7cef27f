"""Sealed sets: undecided cells about which the rest of the board will never tell anything.

    . . *     The two cells marked `.` hold one mine, in either order. The numbers below them touch
    1 3 *     both, and their other neighbours are mines, which never show a number.

A set is sealed if all its layouts have the same number of mines, and every neighbour outside it, proved
mines aside, counts the same in all of them. One of its cells then has to be guessed sooner or later, at
the same odds, so there is no reason to wait. Cells are `Grid` indices here.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from sweeper_tui.engine.grid import Grid, indices
from sweeper_tui.solver.counting.components import Clue
from sweeper_tui.solver.explaining.scene import Scene
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import Proved

MOST_CELLS = 20
"""Of a set that is tried. Its layouts are listed one by one."""
_MOST_LAYOUTS = 2000


@dataclass(frozen=True)
class Undecided:
    """The cells that can't be proved safe or mines, and what is known about them."""

    grid: Grid
    clues: Sequence[Clue]
    """What the numbers say about them: all the numbers, or without `total` those linked to the guess."""
    is_proved_mine: Callable[[int], bool]
    total: Clue | None = None
    """All of them and the mines among them, if the set of all is to be tried."""

    @classmethod
    def of(cls, position: Position, proved: Proved) -> "Undecided":
        """The hidden cells of a position that are not `proved`."""
        grid = position.grid
        cells = frozenset(indices(position.hidden & ~(proved.safe | proved.mines)))
        mines = frozenset(indices(proved.mines))
        clues = Scene(position, proved, grid.board).clues
        return cls(grid, list(clues.values()), mines.__contains__, (cells, position.mines - len(mines)))


def is_sealed_guess(cell: int, undecided: Undecided) -> bool:
    """Whether the cell lies in a sealed set that has no safer cell."""
    risks = sealed_set(cell, undecided)
    return bool(risks) and risks[cell] == min(risks.values()) < 1


def sealed_set(cell: int, undecided: Undecided) -> dict[int, float]:
    """A sealed set around the cell, with each cell's chance of a mine. Empty if none is found.

    Only a few likely sets are tried, so a set that is found is sealed, but one can be missed.
    """
    for cells, clues in _candidates(cell, undecided):
        if layouts := _layouts_if_sealed(cells, clues, undecided):
            return {other: sum(other in layout for layout in layouts) / len(layouts) for other in cells}
    return {}


def _candidates(cell: int, undecided: Undecided) -> Iterator[tuple[list[int], Sequence[Clue]]]:
    """The sets worth trying, smallest first: a chain of 50/50s, all the linked cells, and the endgame."""
    clues = undecided.clues
    yield _linked(cell, [cells for cells, _ in clues if len(cells) == 2]), clues
    yield _linked(cell, [cells for cells, _ in clues]), clues
    if undecided.total:
        yield sorted(undecided.total[0]), [*clues, undecided.total]


def _linked(start: int, groups: Sequence[frozenset[int]]) -> list[int]:
    """The cells reached from `start` through the groups. It stops once there are too many to try."""
    cells = [start]
    for cell in cells:
        cells += sorted({other for group in groups if cell in group for other in group}.difference(cells))
        if len(cells) > MOST_CELLS:
            break
    return cells


def _layouts_if_sealed(cells: list[int], clues: Sequence[Clue], undecided: Undecided) -> list[frozenset[int]]:
    """Every layout of the cells, or none unless they are a sealed set."""
    if not 1 < len(cells) <= MOST_CELLS:
        return []
    inside = frozenset(cells)
    views = _views_from_outside(inside, undecided)
    # A neighbour that touches just one of the cells would tell what it is. This spares most listings.
    if any(len(view) == 1 for view in views):
        return []
    layouts = _layouts(cells, [clue for clue in clues if clue[0] <= inside])
    is_sealed = all(len({len(layout & view) for layout in layouts}) == 1 for view in (inside, *views))
    return layouts if is_sealed else []


def _views_from_outside(inside: frozenset[int], undecided: Undecided) -> set[frozenset[int]]:
    """For each neighbour of the set that shows a number or may come to, the cells of the set it touches."""
    grid = undecided.grid

    def around(cells: Iterable[int]) -> set[int]:
        return {cell + step for cell in cells for step in grid.steps}

    def is_on_board(index: int) -> bool:
        row, column = grid.cell(index)
        return 0 <= row < grid.height and column < grid.width

    return {
        inside & around([neighbour])
        for neighbour in around(inside) - inside
        if is_on_board(neighbour) and not undecided.is_proved_mine(neighbour)
    }


def _layouts(cells: list[int], clues: list[Clue]) -> list[frozenset[int]]:
    """The mines of each layout that fits the clues, built a cell at a time. Empty if there are too many."""
    layouts: list[frozenset[int]] = [frozenset()]
    unfilled = set(cells)
    for cell in cells:
        unfilled.remove(cell)
        layouts += [layout | {cell} for layout in layouts]
        for group, need in clues:
            if cell in group:
                fewest = need - len(group & unfilled)
                layouts = [layout for layout in layouts if fewest <= len(group & layout) <= need]
        if len(layouts) > _MOST_LAYOUTS:
            return []
    return layouts
