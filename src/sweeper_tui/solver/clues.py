"""Numbers as clues about sets of cells, for the code that follows one number at a time.

`logic/rules.py` does the same for a whole board at once, with bit sets. Cells are `Grid` indices here.
"""

from collections.abc import Mapping

from sweeper_tui.solver.counting.components import Clue

Clues = Mapping[int, Clue]
"""By the index of each number: its undecided cells, and its need, which is the mines among them."""


def decides_alone(need: int, undecided: int) -> bool:
    """The one-number rule, for a number that needs `need` more mines among `undecided` cells.

    If it needs none, those cells are all safe. If it needs as many as there are, they are all mines.
    """
    return need in (0, undecided)


def numbers_by_cell(clues: Clues) -> dict[int, list[int]]:
    """For each undecided cell, the numbers that touch it."""
    numbers: dict[int, list[int]] = {}
    for number, (cells, _) in clues.items():
        for cell in cells:
            numbers.setdefault(cell, []).append(number)
    return numbers
