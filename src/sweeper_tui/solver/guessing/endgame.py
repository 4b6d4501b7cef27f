"""Exact endgame search: the guess that wins on the most of the layouts that are left.

It is a memoised expectimax search with branch and bound. The layouts are numbered, and a set of them is one
integer. Opening a cell drops the layouts in which it is a mine, and splits the rest by the number shown.

With three layouts left, say that cell A is a mine in the first, and shows a 1 in the second and a 2 in
the third. Guessing A wins two of the three. If it showed a 1 in both, another guess would follow, and
only one would be won.
"""

from collections.abc import Collection
from itertools import combinations
from math import comb
from typing import NamedTuple

from sweeper_tui.engine.grid import indices
from sweeper_tui.solver.counting.frontier import Frontier
from sweeper_tui.solver.logic.budget import Budget
from sweeper_tui.solver.logic.planes import Planes, by_value, plus_one

_WORK_PER_POSITION = 25


class BestPlay(NamedTuple):
    """The best guess, as a `Grid` index, and the chance of winning with best play."""

    cell: int
    win_chance: float


class _Option(NamedTuple):
    """A cell, the layouts in which it is safe, and those by the number it shows, likeliest first."""

    cell: int
    safe: int
    numbers: list[int]


def search_endgame(frontier: Frontier, budget: Budget, breadth: int | None = None) -> BestPlay:
    """The best guess. With a `breadth`, only that many of the safest are tried at each later guess."""
    cells = list(indices(frontier.unknown.bits))
    layouts = _list_layouts(frontier, cells, budget)
    budget.spend(len(layouts) * len(cells) // 8)
    everything = (1 << len(layouts)) - 1
    # Transposed, the layouts give for each cell the set of those in which it is a mine.
    table = "".join([f"{layout:0{len(cells)}b}" for layout in layouts])
    layouts_with_mine = {
        cell: int(table[place :: len(cells)], 2) for place, cell in enumerate(reversed(cells))
    }
    options = []
    for cell in cells:
        numbers: Planes = (0, 0, 0, 0)
        for neighbour in frontier.unknown.near(cell):
            numbers = plus_one(numbers, layouts_with_mine[neighbour])
        safe = everything ^ layouts_with_mine[cell]
        shown = sorted([alike for _, alike in by_value(numbers, safe)], key=int.bit_count, reverse=True)
        options.append(_Option(cell, safe, shown))
    wins, cell = _Endgame(budget, breadth or len(cells)).best_guess(everything, options, len(cells))
    return BestPlay(cell, wins / len(layouts))


class _Endgame:
    """One search, which remembers how many layouts can be won from each set of them."""

    def __init__(self, budget: Budget, breadth: int) -> None:
        self._budget = budget
        self._breadth = breadth
        self._known: dict[int, int] = {}

    def best_guess(self, layouts: int, options: list[_Option], breadth: int) -> tuple[int, int]:
        """The most layouts that can be won when no option is safe, and the cell to start with."""
        ranked = sorted([(-(option.safe & layouts).bit_count(), option) for option in options])
        best, best_cell = 0, ranked[0][1].cell
        for minus_survivors, (cell, _, numbers) in ranked:
            possible = -minus_survivors
            if possible <= best or not breadth:
                break
            outcomes = [alike for shown in numbers if (alike := shown & layouts)]
            if len(outcomes) == 1:
                continue  # A dead cell tells nothing, so it can wait until it is known to be safe.
            breadth -= 1
            for alike in outcomes:
                possible -= alike.bit_count() - self._wins(alike, options)
                if possible <= best:
                    break
            else:
                best, best_cell = possible, cell
        # If every cell is dead, all that is left is to pick one layout and hope.
        return best or 1, best_cell

    def _wins(self, layouts: int, options: list[_Option]) -> int:
        """How many of these layouts best play wins: it opens all that is safe, and then guesses."""
        if layouts.bit_count() == 1:
            return 1
        wins = self._known.get(layouts)
        if wins is None:
            self._budget.spend(_WORK_PER_POSITION + len(options))
            outcomes, risky = [layouts], []
            for option in options:
                safe = option.safe & layouts
                if safe != layouts:
                    if safe:
                        risky.append(option)
                elif _tells(option, layouts):
                    outcomes = [
                        alike for some in outcomes for shown in option.numbers if (alike := some & shown)
                    ]
            if len(outcomes) > 1:
                wins = sum([self._wins(alike, risky) for alike in outcomes])
            elif layouts.bit_count() == 2:
                wins = 1
            else:
                wins, _ = self.best_guess(layouts, risky, self._breadth)
            self._known[layouts] = wins
        return wins


def _tells(option: _Option, layouts: int) -> bool:
    """Whether a cell that is safe in these layouts can show more than one number."""
    for shown in option.numbers:
        if alike := shown & layouts:
            return alike != layouts
    return False


def _list_layouts(frontier: Frontier, cells: list[int], budget: Budget) -> list[int]:
    """Every layout, with bit n set for a mine on `cells[n]`. Each clue in turn fills in its new cells."""
    bit = {cell: 1 << place for place, cell in enumerate(cells)}
    clues: list[tuple[Collection[int], int]] = [
        clue for component in frontier.components for clue in component.clues
    ]
    clues.append((cells, frontier.unknown.mines))
    layouts, filled = [0], 0
    for members, mines in clues:
        inside = sum([bit[cell] for cell in members])
        new = [bit[cell] for cell in members if not bit[cell] & filled]
        filled |= inside
        ways: dict[int, list[int]] = {}
        longer = []
        for layout in layouts:
            missing = mines - (layout & inside).bit_count()
            if missing >= 0 and layout.bit_count() + missing <= frontier.unknown.mines:
                budget.spend(1 + comb(len(new), missing))
                if missing not in ways:
                    ways[missing] = list(map(sum, combinations(new, missing)))
                longer += [layout | more for more in ways[missing]]
        layouts = longer
    return layouts
