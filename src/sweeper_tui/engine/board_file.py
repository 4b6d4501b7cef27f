"""Metasweeper's `.board` text, which holds a layout under `[real]`, a position under `[view]`, or both."""

import re
from typing import NamedTuple

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.text_grid import check_length, check_stated_size, read_grid

_SYMBOLS = {"real": "012345678*", "view": "012345678UF?X@#*"}
# A digit's emoji is the digit and two marks.
_FROM_EMOJI = str.maketrans("⬜🚩❓💥💣❌", "UF?X*#", "\ufe0f\u20e3")
_HEADING = r"(?im)^[^\S\n]*+\[[ \t]*+(real|view)[ \t]*+\]"
# A row of the view can start with `#` too, but then it holds nothing but cells.
_COMMENT = r"(?im)^[ \t]*+#(?![# \t]*+[0-8UF?X@*][0-8UF?X@#* \t]*+$).*"


class Section(NamedTuple):
    rows: list[str]
    mines: int | None


def is_board_file(text: str) -> bool:
    return "[" in text and bool(re.search(_HEADING, text.replace("\r", "\n")))


def read_section(text: str, name: str) -> Section:
    """The rows under `[real]` or `[view]`, and the mine total if the file states it."""
    check_length(text)
    text = re.sub(_COMMENT, "", re.sub(r"\r\n?", "\n", text).translate(_FROM_EMOJI))
    header, *parts = re.split(_HEADING, text)
    lines_before = header.count("\n")
    for heading, body in zip(parts[::2], parts[1::2], strict=True):
        if heading.lower() == name:
            # The blank lines keep the line numbers in a message true.
            rows = read_grid("\n" * lines_before + body, _SYMBOLS[name])
            check_stated_size(rows, _number(header, "columns"), _number(header, "rows"))
            return Section(rows, _number(header, "mines"))
        lines_before += body.count("\n")
    if name == "real":
        raise only_a_position()
    raise only_a_board()


def only_a_position() -> InputError:
    return InputError("This is a position, which doesn't say where the mines are. Give it to sweeper solve.")


def only_a_board() -> InputError:
    return InputError("This is a board with all its mines, not a position. Play it with --board.")


def _number(header: str, key: str) -> int | None:
    line = re.search(rf"(?im)^[ \t]*+{key}[ \t]*+:(.*)", header)
    if line and not re.fullmatch(r"\d{1,9}", line[1].strip()):
        raise InputError("This line can't be read: {line}", line=ascii(line[0][:80])[1:-1])
    return int(line[1].strip()) if line else None
