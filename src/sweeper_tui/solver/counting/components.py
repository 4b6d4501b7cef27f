"""Splitting the frontier into independent parts, and counting the layouts of one part.

Cells are `Grid` indices here, so the cost doesn't depend on the size of the board.
"""

from collections.abc import Sequence
from math import comb
from typing import NamedTuple

from sweeper_tui.solver.logic.budget import Budget

Clue = tuple[frozenset[int], int]
"""Some cells, eight at most, and how many mines are among them."""

# A clue's debt is two fields of one integer: the mines, and the safe cells, that it still needs.
# Each field has room for 0 to 8 and a top bit, which a subtraction sets if it overdraws the field.
_FIELD = 5
_OVERDRAWN = 1 << _FIELD - 1 | 1 << 2 * _FIELD - 1
_CHOICES = tuple(tuple((mines, comb(size, mines)) for mines in range(size + 1)) for size in range(9))
# Arithmetic on this many more bits costs about one more step of work.
_BITS_PER_STEP = 1500


class Part(NamedTuple):
    """Clues that are linked by the cells they share."""

    clues: list[int]
    """Their places in the list that was split."""
    groups: list[list[int]]
    """Cells that are in the same clues, and so have the same odds, in the order for counting."""
    touches: list[int]
    """For each group, the lowest bit of each of its clues' debts."""


class Tally(NamedTuple):
    """A part's layouts, by the number of mines in them from `fewest` upwards."""

    clues: list[Clue]
    groups: list[list[int]]
    fewest: int
    layouts: list[int]
    mines: list[list[int]]
    """For each group, how many of those layouts have a mine on a given cell of it."""


def split(clues: Sequence[Clue]) -> list[Part]:
    """The independent parts. Counting slows with each clue begun but unfinished, so few are at a time."""
    owners: dict[int, tuple[int, ...]] = {}
    for clue, (cells, _) in enumerate(clues):
        for cell in cells:
            owners[cell] = (*owners[cell], clue) if cell in owners else (clue,)
    groups: dict[tuple[int, ...], list[int]] = {}
    waiting: list[list[tuple[int, ...]]] = [[] for _ in clues]
    for cell, owner in owners.items():
        if owner in groups:
            groups[owner].append(cell)
        else:
            groups[owner] = [cell]
            for clue in owner:
                waiting[clue].append(owner)

    parts = []
    for first in range(len(clues)):
        if not waiting[first]:
            continue
        debt_bit = {first: 1}
        begun = {first: waiting[first]}
        ordered, touches = [], []
        while begun:
            owner = min(begun.values(), key=len)[0]
            touched = 0
            for clue in owner:
                if clue not in debt_bit:
                    debt_bit[clue] = 1 << 2 * _FIELD * len(debt_bit)
                    begun[clue] = waiting[clue]
                touched |= debt_bit[clue]
                waiting[clue].remove(owner)
                if not waiting[clue]:
                    del begun[clue]
            ordered.append(groups[owner])
            touches.append(touched)
        parts.append(Part(list(debt_bit), ordered, touches))
    return parts


def tally(part: Part, all_clues: Sequence[Clue], budget: Budget) -> Tally | None:
    """Count the part's layouts, or return None if it has none.

    The groups are filled in turn. Partial layouts that leave the same debts have the same futures, so
    they are counted together. Each count is a polynomial packed into an integer, with a slot for each
    number of mines used: shifting it adds mines, and multiplying two joins their layouts.
    """
    clues = [all_clues[clue] for clue in part.clues]
    start = overdrawn = 0
    for cells, mines in reversed(clues):
        start = start << 2 * _FIELD | (len(cells) - mines) << _FIELD | mines
        overdrawn = overdrawn << 2 * _FIELD | _OVERDRAWN
    slot = sum(map(len, part.groups)) + 1
    effort = 1 + slot * slot // 2 // _BITS_PER_STEP

    reached = {start: 1}
    history = []
    for group, touches in zip(part.groups, part.touches, strict=True):
        size = len(group)
        budget.spend(len(reached) * (size + 1) * effort)
        following: dict[int, int] = {}
        moves = []
        for mines, ways in _CHOICES[size]:
            paid = touches * (size - mines << _FIELD | mines)
            shift = mines * slot
            for debts, count in reached.items():
                left = debts - paid
                if not left & overdrawn:
                    count = count * ways << shift
                    following[left] = following[left] + count if left in following else count
                    moves.append((debts, left, mines, ways, count))
        if not following:
            return None
        history.append((size, moves))
        reached = following

    total = reached[0]
    fewest = ((total & -total).bit_length() - 1) // slot
    slots = range(fewest * slot, total.bit_length(), slot)
    full = (1 << slot) - 1

    # Going back, a move's layouts are the ways to make it times the ways to finish after it.
    finishes = {0: 1}
    mined = []
    for size, moves in reversed(history):
        budget.spend(len(moves) * (effort * effort // 8 + 1))
        earlier: dict[int, int] = {}
        found = 0
        for debts, left, mines, ways, count in moves:
            if left in finishes:
                rest = finishes[left]
                if mines:
                    found += count * rest * mines
                    rest = rest * ways << mines * slot
                earlier[debts] = earlier[debts] + rest if debts in earlier else rest
        found //= size
        mined.append([found >> at & full for at in slots])
        finishes = earlier
    mined.reverse()
    return Tally(clues, part.groups, fewest, [total >> at & full for at in slots], mined)
