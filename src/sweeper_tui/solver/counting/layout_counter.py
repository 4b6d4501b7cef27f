"""Counting layouts by filling groups of cells in turn.

Partial layouts that leave the clues with the same debts have the same futures, so they are counted together.
Each count is a polynomial packed into an integer, with a slot for each number of mines used: shifting it
adds mines, and multiplying two joins their layouts.
"""

from math import comb

from sweeper_tui.solver.logic.budget import Budget

Clue = tuple[frozenset[int], int]
"""Some cells, eight at most, and how many mines are among them."""

# A clue's debt is two fields of one integer: the mines, and the safe cells, that it still needs.
# Each field has room for 0 to 8 and a top bit, which a subtraction sets if it overdraws the field.
_FIELD = 5
DEBT_BITS = 2 * _FIELD
_OVERDRAWN = 1 << _FIELD - 1 | 1 << DEBT_BITS - 1
# For each size of group: how many mines it can take, in how many ways, and what that pays off a debt.
_CHOICES = tuple(
    tuple((mines, comb(size, mines), size - mines << _FIELD | mines) for mines in range(size + 1))
    for size in range(9)
)
# Arithmetic on this many more bits costs about one more step of work.
_BITS_PER_STEP = 3000

_Filling = tuple[int, int, int, int, int]
"""The debts before and after, the mines placed, the ways to place them, and the layouts so far."""


class LayoutCounter:
    """The layouts of `groups` that fit `clues`, as polynomials of at most `bits` bits.

    For each group, `touches` has the lowest bit of each of its clues' debts, and `shifts` how far a mine in
    it fillings a count.
    """

    def __init__(
        self,
        clues: list[Clue],
        groups: list[list[int]],
        touches: list[int],
        shifts: list[int],
        bits: int,
        budget: Budget,
    ) -> None:
        self._budget = budget
        self._effort = effort = 1 + bits // _BITS_PER_STEP
        self._history: list[tuple[int, int, list[_Filling]]] = []
        start = overdrawn = 0
        for cells, mines in reversed(clues):
            start = start << DEBT_BITS | len(cells) - mines << _FIELD | mines
            overdrawn = overdrawn << DEBT_BITS | _OVERDRAWN

        reached = {start: 1}
        for size, touched, shift in zip(map(len, groups), touches, shifts, strict=True):
            budget.spend(len(reached) * (size + 1) * effort)
            following: dict[int, int] = {}
            fillings = []
            for mines, ways, payment in _CHOICES[size]:
                paid = touched * payment
                for debts in reached:
                    left = debts - paid
                    if not left & overdrawn:
                        count = reached[debts] * ways << mines * shift if mines else reached[debts]
                        following[left] = following[left] + count if left in following else count
                        fillings.append((debts, left, mines, ways, count))
            self._history.append((size, shift, fillings))
            reached = following
        self.total = reached.get(0, 0)

    def mined(self) -> list[int]:
        """For each group, the layouts with a mine on a given cell of it."""
        # Going back, a filling's layouts are the ways to make it times the ways to finish after it.
        finishes = {0: 1}
        effort = self._effort**2 // 8 + 1
        mined = []
        for size, shift, fillings in reversed(self._history):
            self._budget.spend(len(fillings) * effort)
            earlier: dict[int, int] = {}
            found = 0
            for debts, left, mines, ways, count in fillings:
                if left in finishes:
                    rest = finishes[left]
                    if mines:
                        found += count * rest * mines
                        rest = rest * ways << mines * shift
                    earlier[debts] = earlier[debts] + rest if debts in earlier else rest
            mined.append(found // size)
            finishes = earlier
        return mined[::-1]


def unpack(total: int, mined: list[int], slot: int, start: int = 0) -> tuple[int, list[int], list[list[int]]]:
    """The fewest mines in a layout, and the polynomials as lists from there. `mined` begin at `start`."""
    fewest = ((total & -total).bit_length() - 1) // slot
    slots = range(fewest * slot, total.bit_length(), slot)
    full = (1 << slot) - 1
    layouts, by_mines = [], []
    for at in slots:
        layouts.append(total >> at & full)
        at += start
        by_mines.append([some >> at & full for some in mined])
    return fewest, layouts, by_mines
