"""Cell names as players read and type them: B7 is the second row and the seventh column."""

import re
from unicodedata import normalize

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.spec import Cell, Spec


def row_name(row: int) -> str:
    """A to Z, then AA, AB and so on."""
    before, letter = divmod(row, 26)
    return (row_name(before - 1) if before else "") + chr(ord("A") + letter)


def cell_name(cell: Cell) -> str:
    return f"{row_name(cell[0])}{cell[1] + 1}"


def parse_cell(text: str, spec: Spec) -> Cell:
    """Read `B7`, `b7`, `2 7` or `2,7` as a cell of the board."""
    # NFKC turns the full-width letters, digits and comma of a Chinese keyboard into ASCII.
    typed = " ".join(normalize("NFKC", text).upper().split())
    match = re.fullmatch(r"(?:([A-Z]{1,9}) ?,? ?|([0-9]{1,9})(?: ?, ?| ))([0-9]{1,9})", typed)
    if not match:
        raise InputError("'{text}' is not a cell. Give the row, then the column: B7 or 2,7.", text=text)
    letters, number, column = match.groups()
    row = int(number or 0)
    for letter in letters or "":
        row = row * 26 + ord(letter) - ord("A") + 1
    cell = row - 1, int(column) - 1
    if not spec.contains(cell):
        last = cell_name((spec.height - 1, spec.width - 1))
        raise InputError("{cell} is off the board, which runs from A1 to {last}.", cell=typed, last=last)
    return cell
