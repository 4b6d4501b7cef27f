"""A position from text: in our notation, as pasted from other solvers, or as a `.mine` or `.board` file."""

import re
from typing import Literal

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.pasted import identify, misplaced, only_a_board
from sweeper_tui.engine.text_grid import (
    POSITION_SYMBOLS,
    SIZE_LINE,
    array_as_rows,
    check_stated_size,
    clean,
    is_array,
    is_board_file,
    read_grid,
    read_section,
)
from sweeper_tui.solver.counting.count import count
from sweeper_tui.solver.logic.position import Position

Dots = Literal["hidden", "open"]
"""What `.` stands for. It is a hidden cell here, and an open blank in most other programs."""

_DOTS_HIDDEN = str.maketrans("?X#HU-@*!M", ".......FFF")
_PLAIN_ROWS = r"[0-8.F]++\n[0-8.F\n]++"
_DOTS_OPEN = _DOTS_HIDDEN | str.maketrans(".", "0")


def read_position(text: str, mines: int | None = None, dots: Dots | None = None) -> Position:
    """The position in the text. `mines` replaces a total that the text states.

    Without `dots`, text in which a dot could mean either thing is refused.
    """
    if dots not in (None, "hidden", "open"):
        raise InputError("Dots are either hidden or open, not {dots}.", dots=repr(dots))
    rows, stated = _read_rows(clean(text))
    mines = stated if mines is None else mines
    if dots is None and set().union(*rows) == set(".*"):
        raise only_a_board()
    if mines is None:
        raise InputError("The position doesn't say how many mines there are. Give the total with --mines.")
    if dots is None and not re.search(r"[^0-8.F]", "".join(rows)):
        return Position.from_rows(rows, mines)
    return _position(rows, mines, dots or _meaning_of_dots(rows, mines))


def _read_rows(text: str) -> tuple[list[str], int | None]:
    """The rows, and the number of mines if the text states it."""
    if is_board_file(text):
        return read_section(text, "view")
    size = re.match(SIZE_LINE, text)
    if not size or _is_first_row(size):
        # Scripts give plain rows by the thousand, and those needn't be searched for codes and links.
        if not re.fullmatch(_PLAIN_ROWS, text) and (kind := identify(text)):
            raise misplaced(kind)
        return read_grid(array_as_rows(text) if is_array(text) else text, POSITION_SYMBOLS), None
    width, height, mines = map(int, size.groups())
    # JSMinesweeper ends its `.mine` files with a line about itself.
    rows = read_grid("\n" * size[0].count("\n") + text[size.end() :], POSITION_SYMBOLS, most_rows=height)
    check_stated_size(rows, width, height)
    return rows, mines


def _is_first_row(size: re.Match[str]) -> bool:
    """Whether what looks like a size, such as `1x2x1`, is a row in which x is a hidden cell."""
    first, *rows = filter(None, ("".join(line.split()) for line in size.string.upper().splitlines()))
    stated_width = int(size[1])
    return len(first) != stated_width and all(len(row) == len(first) for row in rows)


def _position(rows: list[str], mines: int, dots: Dots) -> Position:
    table = _DOTS_OPEN if dots == "open" else _DOTS_HIDDEN
    return Position.from_rows([row.translate(table) for row in rows], mines)


def _meaning_of_dots(rows: list[str], mines: int) -> Dots:
    """What a dot stands for, going by the other symbols and by which reading could happen in a game."""
    used = set().union(*rows)
    if "." not in used or used & set("#HU"):
        return "open"
    if_open = _position(rows, mines, "open")
    dotted = _position(rows, mines, "hidden").hidden ^ if_open.hidden
    # In a game, a blank has opened all the cells around it.
    could_be_open = not if_open.grid.spread(dotted) & if_open.hidden
    if used & set("X-"):
        # As a rule these are hidden cells, but some write X for a flag, or a dash for a blank.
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
