"""A position from text: in our notation, as pasted from other solvers, or as a `.mine` or `.board` file."""

import re
from typing import Literal

from sweeper_tui.engine.board_file import is_board_file, only_a_board, read_section
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.text_grid import SIZE_LINE, check_length, check_stated_size, read_grid
from sweeper_tui.solver.counting.count import count
from sweeper_tui.solver.logic.position import Position

Dots = Literal["hidden", "open"]
"""What `.` stands for. It is a hidden cell here, and an open blank in most other programs."""

_SYMBOLS = "012345678X#HU*!M.F?"
_DOTS_HIDDEN = str.maketrans("?X#HU@*!M", "......FFF")
_DOTS_OPEN = _DOTS_HIDDEN | str.maketrans(".", "0")


def read_position(text: str, mines: int | None = None, dots: Dots | None = None) -> Position:
    """`mines` replaces a total that the text states. Without `dots`, text that reads both ways is refused."""
    if dots not in (None, "hidden", "open"):
        raise InputError("Dots are either hidden or open, not {dots}.", dots=repr(dots))
    rows, stated = _read_rows(text.removeprefix("\ufeff"))
    mines = stated if mines is None else mines
    if mines is None:
        raise InputError("The position doesn't say how many mines there are. Give the total with --mines.")
    if dots is None and not re.search(r"[^0-8.F]", "".join(rows)):
        return Position.from_rows(rows, mines)
    return _position(rows, mines, dots or _meaning_of_dots(rows, mines))


def _read_rows(text: str) -> tuple[list[str], int | None]:
    check_length(text)
    if is_board_file(text):
        return read_section(text, "view")
    size = re.match(SIZE_LINE, text)
    if not size or _is_first_row(size):
        return read_grid(text, _SYMBOLS), None
    width, height, mines = map(int, size.groups())
    # JSMinesweeper ends its `.mine` files with a line about itself.
    rows = read_grid("\n" * size[0].count("\n") + text[size.end() :], _SYMBOLS, most_rows=height)
    check_stated_size(rows, width, height)
    return rows, mines


def _is_first_row(size: re.Match[str]) -> bool:
    """Where x is a hidden cell, a row such as `1x2x1` looks like a size. The rows below tell them apart."""
    first, *rows = filter(None, ("".join(line.split()) for line in size.string.upper().splitlines()))
    return all(len(row) == len(first) != int(size[1]) for row in rows)


def _position(rows: list[str], mines: int, dots: Dots) -> Position:
    table = _DOTS_OPEN if dots == "open" else _DOTS_HIDDEN
    return Position.from_rows([row.translate(table) for row in rows], mines)


def _meaning_of_dots(rows: list[str], mines: int) -> Dots:
    used = set().union(*rows)
    if used == set(".*"):
        raise only_a_board()
    if "." not in used or used & set("#HU"):
        return "open"
    if_open = _position(rows, mines, "open")
    dotted = _position(rows, mines, "hidden").hidden ^ if_open.hidden
    # In a game, a blank has opened all the cells around it.
    could_be_open = not if_open.grid.spread(dotted) & if_open.hidden
    if "X" in used:
        # As a rule X is the hidden cell, but some write it for a flag.
        if could_be_open:
            return "open"
    elif "0" in used or not could_be_open or not _has_a_layout(if_open):
        return "hidden"
    raise InputError(
        "In this position a dot could be a hidden cell or an open blank. "
        "Say which, with --dots hidden or --dots open."
    )


def _has_a_layout(position: Position) -> bool:
    try:
        count(position)
    except InputError:
        return False
    return True
