"""Counting some parts again with more clues. Their groups keep their order, so nothing is split anew."""

from math import prod

from sweeper_tui.solver.counting.components import Clue, Tally
from sweeper_tui.solver.counting.layout_counter import DEBT_BITS, LayoutCounter, unpack
from sweeper_tui.solver.logic.budget import Budget

_WORK_PER_GROUP = 12


class _Joined:
    """Parts and further clues as one part."""

    def __init__(self, parts: list[Tally], supposed: list[Clue], budget: Budget) -> None:
        self.clues: list[Clue] = []
        self.groups: list[list[int]] = []
        self.touches: list[int] = []
        for part in parts:
            offset = DEBT_BITS * len(self.clues)
            self.touches += [touched << offset for touched in part.touches] if offset else part.touches
            self.groups += part.groups
            self.clues += part.clues
        budget.spend(_WORK_PER_GROUP * len(self.groups))
        new_cells = sum(map(self._add, supposed))
        # Clues only rule layouts out, so the old counts tell how much room the new ones need.
        self.slot = prod([sum(part.layouts) for part in parts]).bit_length() + new_cells
        self.most_mines = sum([part.fewest + len(part.layouts) - 1 for part in parts]) + new_cells

    def _add(self, clue: Clue) -> int:
        """Divide the groups along the clue's edge. Returns how many of its cells were in none."""
        cells, debt_bit = clue[0], 1 << DEBT_BITS * len(self.clues)
        self.clues.append(clue)
        groups, touches, new = self.groups, self.touches, cells
        for place in reversed(range(len(groups))):
            group = groups[place]
            if not cells.isdisjoint(group):
                new = new.difference(group)
                if not cells.issuperset(group):
                    groups[place] = [cell for cell in group if cell in cells]
                    groups.insert(place + 1, [cell for cell in group if cell not in cells])
                    touches.insert(place + 1, touches[place])
                touches[place] |= debt_bit
        if new:
            groups.append(list(new))
            touches.append(debt_bit)
        return len(new)


def layouts_with(parts: list[Tally], supposed: list[Clue], budget: Budget) -> Tally | None:
    """The parts' layouts in which the clues hold too, without any cell's odds. None if there are none."""
    joined = _Joined(parts, supposed, budget)
    slot, groups = joined.slot, joined.groups
    walk = LayoutCounter(
        joined.clues, groups, joined.touches, [slot] * len(groups), slot * joined.most_mines, budget
    )
    if not walk.total:
        return None
    return Tally(joined.clues, [], *unpack(walk.total, [], slot), [])


class Reveal:
    """The parts around a cell once it is open, counted for all the numbers that it can show at once.

    A mine among the cells `near` it moves a count past all the slots for other mines, so each number has
    its own stretch of the polynomials.
    """

    def __init__(self, parts: list[Tally], cell: int, near: frozenset[int], budget: Budget) -> None:
        self._joined = joined = _Joined(parts, [(frozenset([cell]), 0), (near, 0)], budget)
        self._near = near
        self._clues = joined.clues[:-1]
        self._stretch = stretch = joined.slot * (joined.most_mines + 1)
        near_bit = 1 << DEBT_BITS * len(self._clues)
        shifts = [stretch if touched >= near_bit else joined.slot for touched in joined.touches]
        touches = [touched % near_bit for touched in joined.touches]
        walk = LayoutCounter(self._clues, joined.groups, touches, shifts, stretch * len(near), budget)
        totals = (walk.total >> number * stretch & (1 << stretch) - 1 for number in range(len(near) + 1))
        self.numbers = {number: total for number, total in enumerate(totals) if total}
        """Those that fit the clues, with their layouts."""
        self._mined = walk.mined()
        self._tallies: dict[int, Tally] = {}

    def showing(self, number: int) -> Tally:
        if number not in self._tallies:
            joined, clues = self._joined, [*self._clues, (self._near, number)]
            fewest, layouts, mined = unpack(
                self.numbers[number], self._mined, joined.slot, number * self._stretch
            )
            self._tallies[number] = Tally(
                clues, joined.groups, fewest + number, layouts, mined, joined.touches
            )
        return self._tallies[number]
