"""Counting one component's layouts, by forward-backward dynamic programming.

The cells come in groups, and the forward pass decides how many mines each group gets. Its *state* is
what every clue still needs. Partial layouts that reach the same state can be finished in the same ways,
so only their number is kept. Take the clues "a, b and c hold one mine" and "b, c and d hold one mine":

    group     states after it, as (mines that each clue still needs): partial layouts
    a         (1, 1): 1    (0, 1): 1
    b and c   (0, 1): 1    (0, 0): 2
    d         (0, 0): 3

A state is dropped as soon as a clue can't be met, and the last one holds all three layouts.
The backward pass counts the ways to finish from each state. Multiplying the two gives the
layouts with a mine in each group.

The mine total makes it matter how many mines a layout has, so each count is really a polynomial, whose
term x^n counts the layouts with n mines: above, 2x + x^2. A polynomial is packed into one integer, with a
*slot* of bits for each term (Kronecker substitution). Adding a mine is then a shift, and joining two sets
of layouts is a multiplication.
"""

from math import comb

from sweeper_tui.solver.logic.budget import Budget

Clue = tuple[frozenset[int], int]
"""Some cells, eight at most, and how many mines are among them."""

# A state is one integer with two fields for each clue: the mines, and the safe cells, that it still needs.
# A field holds 0 to 8. Its top bit is set by a subtraction that would take it below zero.
_FIELD_BITS = 5
BITS_PER_CLUE = 2 * _FIELD_BITS
_UNDERFLOW_BITS = 1 << (_FIELD_BITS - 1) | 1 << (BITS_PER_CLUE - 1)
# Arithmetic on this many more bits costs about one more step of work.
_BITS_PER_STEP = 3000

_Transition = tuple[int, int, int, int, int]
"""The states before and after, the mines placed, the ways to place them, and the partial layouts."""


def _needs(mines: int, safe_cells: int) -> int:
    """One clue's part of a state."""
    return safe_cells << _FIELD_BITS | mines


# For each size of group: how many mines it can take, in how many ways, and what that gives each of its clues.
_CHOICES = [
    [(mines, comb(size, mines), _needs(mines, size - mines)) for mines in range(size + 1)]
    for size in range(9)
]


class LayoutCounter:
    """Counts the layouts of `groups` that fit `clues`. `total` is their polynomial.

    For each group, `clue_masks` has a bit at the start of each of its clues' fields, and `shifts` says how
    many bits a mine in the group shifts a count by. `bits` is the size of the largest polynomial.
    """

    def __init__(
        self,
        clues: list[Clue],
        groups: list[list[int]],
        clue_masks: list[int],
        *,
        shifts: list[int],
        bits: int,
        budget: Budget,
    ) -> None:
        self._budget = budget
        self._step_cost = step_cost = 1 + bits // _BITS_PER_STEP
        self._history: list[tuple[int, int, list[_Transition]]] = []
        start = underflow = 0
        for cells, mines in reversed(clues):
            start = start << BITS_PER_CLUE | _needs(mines, len(cells) - mines)
            underflow = underflow << BITS_PER_CLUE | _UNDERFLOW_BITS

        counts = {start: 1}
        for size, clue_mask, shift in zip(map(len, groups), clue_masks, shifts, strict=True):
            budget.spend(len(counts) * (size + 1) * step_cost)
            next_counts: dict[int, int] = {}
            transitions = []
            for mines, ways, given_to_one in _CHOICES[size]:
                given = clue_mask * given_to_one
                for before, count in counts.items():
                    after = before - given
                    if after & underflow:
                        continue
                    if mines:
                        count = (count * ways) << (mines * shift)
                    next_counts[after] = next_counts[after] + count if after in next_counts else count
                    transitions.append((before, after, mines, ways, count))
            self._history.append((size, shift, transitions))
            counts = next_counts
        self.total = counts.get(0, 0)  # the state in which no clue needs anything

    def with_mine(self) -> list[int]:
        """The backward pass: for each group, the polynomial of layouts with a mine on one given cell."""
        finishes = {0: 1}
        step_cost = self._step_cost**2 // 8 + 1
        polynomials = []
        for size, shift, transitions in reversed(self._history):
            self._budget.spend(len(transitions) * step_cost)
            earlier: dict[int, int] = {}
            mines_in_group = 0
            for before, after, mines, ways, count in transitions:
                if after not in finishes:
                    continue
                rest = finishes[after]
                if mines:
                    mines_in_group += count * rest * mines
                    rest = (rest * ways) << (mines * shift)
                earlier[before] = earlier[before] + rest if before in earlier else rest
            polynomials.append(mines_in_group // size)
            finishes = earlier
        return polynomials[::-1]


def unpack(
    total: int, with_mine: list[int], slot: int, offset: int = 0
) -> tuple[int, list[int], list[list[int]]]:
    """Turn packed polynomials into lists, which begin at the fewest mines that a layout has.

    Returns that number, the terms of `total`, and the matching terms of each polynomial in `with_mine`,
    which are read from bit `offset` on.
    """
    lowest_bit = (total & -total).bit_length() - 1
    fewest = lowest_bit // slot
    slot_mask = (1 << slot) - 1
    layouts, layouts_with_mine = [], []
    for bit in range(fewest * slot, total.bit_length(), slot):
        layouts.append(total >> bit & slot_mask)
        bit += offset
        layouts_with_mine.append([polynomial >> bit & slot_mask for polynomial in with_mine])
    return fewest, layouts, layouts_with_mine
