"""Conditioning: counting some components again, as they would be if further clues were true.

Their groups keep their order, so the frontier needn't be split again.
"""

from math import prod

from sweeper_tui.solver.counting.components import Clue, CountedComponent
from sweeper_tui.solver.counting.layout_counter import BITS_PER_CLUE, LayoutCounter, unpack
from sweeper_tui.solver.logic.budget import Budget

_WORK_PER_GROUP = 12


class _Joined:
    """Several components and further clues as one component, ready for a `LayoutCounter`."""

    def __init__(self, components: list[CountedComponent], further: list[Clue], budget: Budget) -> None:
        self.clues: list[Clue] = []
        self.groups: list[list[int]] = []
        self.clue_masks: list[int] = []
        for component in components:
            offset = BITS_PER_CLUE * len(self.clues)
            self.clue_masks += [mask << offset for mask in component.clue_masks]
            self.groups += component.groups
            self.clues += component.clues
        budget.spend(_WORK_PER_GROUP * len(self.groups))
        new_cells = sum(map(self._add, further))
        # Clues only rule layouts out, so the old counts tell how much room the new ones need.
        self.slot = prod([sum(old.layouts) for old in components]).bit_length() + new_cells
        self.most_mines = sum([old.fewest + len(old.layouts) - 1 for old in components]) + new_cells

    def _add(self, clue: Clue) -> int:
        """Add a clue, splitting each group that is partly in it. Returns how many of its cells are new."""
        cells, _mines = clue
        clue_bit = 1 << (BITS_PER_CLUE * len(self.clues))
        self.clues.append(clue)
        groups, clue_masks = self.groups, self.clue_masks
        new_cells = cells
        for index in reversed(range(len(groups))):
            group = groups[index]
            if cells.isdisjoint(group):
                continue
            new_cells = new_cells.difference(group)
            if not cells.issuperset(group):
                groups[index] = [cell for cell in group if cell in cells]
                groups.insert(index + 1, [cell for cell in group if cell not in cells])
                clue_masks.insert(index + 1, clue_masks[index])
            clue_masks[index] |= clue_bit
        if new_cells:
            groups.append(list(new_cells))
            clue_masks.append(clue_bit)
        return len(new_cells)


def layouts_with(
    components: list[CountedComponent], further: list[Clue], budget: Budget
) -> CountedComponent | None:
    """Count the layouts that also fit the further clues, without any cell's odds. None if there are none."""
    joined = _Joined(components, further, budget)
    counter = LayoutCounter(
        joined.clues,
        joined.groups,
        joined.clue_masks,
        shifts=[joined.slot] * len(joined.groups),
        bits=joined.slot * joined.most_mines,
        budget=budget,
    )
    if not counter.total:
        return None
    fewest, layouts, with_mine = unpack(counter.total, [], joined.slot)
    return CountedComponent(
        joined.clues, groups=[], fewest=fewest, layouts=layouts, with_mine=with_mine, clue_masks=[]
    )


class RevealCounts:
    """The components around a cell once it is open, counted in one pass for every number that it can show.

    The polynomials get a second variable: y for a mine among the cell's `neighbours`, and x for any other.
    The terms in y^3 are then the layouts in which the cell shows a 3. Each power of y has its own block of
    bits, wide enough for all the powers of x.
    """

    def __init__(
        self, components: list[CountedComponent], cell: int, neighbours: frozenset[int], budget: Budget
    ) -> None:
        # The last clue is there only to split the groups and mark the neighbours. It isn't counted.
        self._joined = joined = _Joined(components, [(frozenset([cell]), 0), (neighbours, 0)], budget)
        self._neighbours = neighbours
        self._clues = joined.clues[:-1]
        self._block = block = joined.slot * (joined.most_mines + 1)
        neighbour_bit = 1 << (BITS_PER_CLUE * len(self._clues))
        counter = LayoutCounter(
            self._clues,
            joined.groups,
            [mask % neighbour_bit for mask in joined.clue_masks],
            shifts=[block if mask >= neighbour_bit else joined.slot for mask in joined.clue_masks],
            bits=block * len(neighbours),
            budget=budget,
        )
        block_mask = (1 << block) - 1
        totals = [counter.total >> (number * block) & block_mask for number in range(len(neighbours) + 1)]
        self.numbers = {number: total for number, total in enumerate(totals) if total}
        """The numbers that fit the clues, each with the polynomial of its layouts."""
        self._with_mine = counter.with_mine()
        self._unpacked: dict[int, CountedComponent] = {}

    def showing(self, number: int) -> CountedComponent:
        """The counts for when the cell shows this number."""
        if number not in self._unpacked:
            joined = self._joined
            clues = [*self._clues, (self._neighbours, number)]
            fewest, layouts, with_mine = unpack(
                self.numbers[number], self._with_mine, joined.slot, offset=number * self._block
            )
            self._unpacked[number] = CountedComponent(
                clues, joined.groups, fewest + number, layouts, with_mine, joined.clue_masks
            )
        return self._unpacked[number]
