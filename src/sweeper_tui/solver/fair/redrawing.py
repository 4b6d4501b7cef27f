"""Drawing a layout evenly from all those that show the same numbers.

The technique is forward counting with backward sampling. A layout is a path of choices: how many mines go
in each group of cells, and then, one level up, in each component of the frontier. The ways to reach each
point are counted forwards. The path is then drawn from its end: if 6 ways arrive by one choice and 2 by
another, the first is taken three times in four.

`LayoutCounter` can't serve here: its clues are exact, and a demand is a range.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import comb
from typing import NamedTuple

from sweeper_tui.engine.grid import Grid, indices
from sweeper_tui.engine.seeded_random import SeededRandom
from sweeper_tui.solver.counting.components import split
from sweeper_tui.solver.logic.budget import Budget

# A state holds the mines so far in each demand that is partly filled, as one hexadecimal digit each.
_DIGIT = 4


class Demand(NamedTuple):
    """A set of cells, eight at most, and how many mines must be among them."""

    cells: int
    least: int
    most: int


class _Branch(NamedTuple):
    """One choice on a path: from state `before` to `after`, placing `mines` in any of `ways` ways."""

    before: int
    after: int
    mines: int
    ways: int


class _Paths:
    """All the paths from state 0 that take one choice at each step."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._steps: list[tuple[dict[int, dict[int, int]], list[_Branch]]] = []
        self.ends: dict[int, dict[int, int]] = {0: {0: 1}}
        """How many paths end in each state, by the mines on the way."""

    def extend(self, choices: list[_Branch]) -> None:
        """Add a step, at which each path takes one of these choices."""
        ends: dict[int, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        for before, after, mines, ways in choices:
            self._budget.spend(len(self.ends[before]))
            totals = ends[after]
            for used, paths in self.ends[before].items():
                totals[used + mines] += paths * ways
        self._steps.append((self.ends, choices))
        self.ends = ends

    def draw(self, total: int, random: SeededRandom) -> list[int]:
        """The mines at each step of one path that ends in state 0 with `total` mines."""
        state, drawn = 0, []
        for ends, choices in reversed(self._steps):
            arriving = [choice for choice in choices if choice.after == state]
            weights = [ends[before].get(total - mines, 0) * ways for before, _, mines, ways in arriving]
            state, _, mines, _ = arriving[random.pick(weights)]
            total -= mines
            drawn.append(mines)
        return drawn[::-1]


def redrawn(
    grid: Grid, layout: int, opened: int, movable: int, demand: Demand, random: SeededRandom, budget: Budget
) -> int | None:
    """The layout with the mines in `movable` placed again to meet `demand`, or None if they can't be."""
    demands = [demand]
    for index in indices(grid.spread(movable) & opened):
        cells = grid.spread(1 << index) & movable
        mines = (cells & layout).bit_count()
        demands.append(Demand(cells, mines, mines))

    components = []
    frontier = _Paths(budget)
    for component in split([(frozenset(indices(cells)), least) for cells, least, _ in demands]):
        groups = [sum(1 << index for index in group) for group in component.groups]
        paths = _fillings(groups, [demands[place] for place in component.clues], budget)
        frontier.extend([_Branch(0, 0, mines, ways) for mines, ways in paths.ends[0].items()])
        components.append((groups, paths))

    interior = movable & ~(grid.spread(opened) | demand.cells)
    room, total = interior.bit_count(), (layout & movable).bit_count()
    shares = {used: ways for used, ways in frontier.ends[0].items() if 0 <= total - used <= room}
    if not shares:
        return None
    share = list(shares)[random.pick(ways * comb(room, total - used) for used, ways in shares.items())]
    layout = layout & ~movable | random.choose(interior, total - share)
    for (groups, paths), in_component in zip(components, frontier.draw(share, random), strict=True):
        for group, mines in zip(groups, paths.draw(in_component, random), strict=True):
            layout |= random.choose(group, mines)
    return layout


def _fillings(groups: Sequence[int], demands: Sequence[Demand], budget: Budget) -> _Paths:
    """The ways to meet linked demands, a group of their cells at a time."""
    paths = _Paths(budget)
    unfilled = sum(groups)
    for group in groups:
        unfilled ^= group
        size = group.bit_count()
        touched = [
            (_DIGIT * place, least, most, (cells & unfilled).bit_count())
            for place, (cells, least, most) in enumerate(demands)
            if cells & group
        ]
        budget.spend(len(demands) + len(paths.ends) * (size + 1) * len(touched))
        choices = []
        for before in paths.ends:
            for mines in range(size + 1):
                after = before
                for shift, least, most, cells_left in touched:
                    so_far = before >> shift & 0xF
                    if not least - cells_left <= so_far + mines <= most:
                        break
                    # A demand that has been met is forgotten, so that paths join up again.
                    after += (mines if cells_left else -so_far) << shift
                else:
                    choices.append(_Branch(before, after, mines, comb(size, mines)))
        paths.extend(choices)
    return paths
