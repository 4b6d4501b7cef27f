"""Reading a grid of cells from text: as plain rows, as an array, or from Metasweeper's `.board` file."""

import re
from collections.abc import Iterable, Mapping
from itertools import pairwise, takewhile
from typing import NamedTuple

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.pasted import only_a_board, only_a_position, unwrap
from sweeper_tui.engine.spec import MAX_SIDE

# Room for the largest board with several spaces after each cell.
MAX_TEXT_LENGTH = 8 * MAX_SIDE * MAX_SIDE
# The first line of JSMinesweeper's `.mine` files: width, height and mines.
SIZE_LINE = r"\s*+(\d{1,4}) ?[xX] ?(\d{1,4}) ?[xX] ?(\d{1,7})[ \t]*+(?=\n)"
POSITION_SYMBOLS = "012345678X#HU-*!M.F?"

# Metasweeper's numbers for a hidden cell, a flag, and a hidden cell that it has marked as safe.
# Most other programs give a hidden cell -1.
_ARRAY_VALUES = {"10": "H", "11": "F", "12": "H", "-1": "H"}
_QUOTES = "'\"‘’“”"
_LONGEST_QUOTE = 40

_SECTION_SYMBOLS = {"real": "012345678*", "view": "012345678UF?X@#*"}
# A digit's emoji is the digit and two marks.
_FROM_EMOJI = str.maketrans("⬜🚩❓💥💣❌", "UF?X*#", "\ufe0f\u20e3")
_HEADING = r"(?im)^[^\S\n]*+\[[ \t]*+(real|view)[ \t]*+\]"
# A row of the view can start with `#` too, but then it holds nothing but cells.
_COMMENT = r"(?im)^[ \t]*+#(?![# \t]*+[0-8UF?X@*][0-8UF?X@#* \t]*+$).*"


def clean(text: str) -> str:
    """The text as the functions here expect it: within the length limit, and unwrapped."""
    if len(text) > MAX_TEXT_LENGTH:
        raise _too_large()
    return unwrap(text)


def read_grid(text: str, symbols: str, most_rows: int | None = None) -> list[str]:
    """Equally long rows of `symbols`, in upper case. Spacing and blank lines are ignored.

    So is whatever follows `most_rows` rows.
    """
    rows: list[str] = []
    for line, written in enumerate(clean(text).splitlines(), 1):
        row = "".join(written.upper().split())
        if not row:
            continue
        if stray := row.lstrip(symbols):
            raise _not_a_row(line, written, stray[0], symbols)
        if rows and len(row) != len(rows[0]):
            raise InputError(
                "Line {line} has a length of {found}, but the first row's is {width}.",
                line=line,
                found=len(row),
                width=len(rows[0]),
            )
        if len(row) > MAX_SIDE or len(rows) == MAX_SIDE:
            raise _too_large()
        rows.append(row)
        if len(rows) == most_rows:
            break
    if not rows:
        raise InputError("The board is empty.")
    return rows


def _not_a_row(line: int, written: str, stray: str, symbols: str) -> InputError:
    """A line of words is quoted. In a line that is nearly a row, the stray character is pointed out."""
    other_letters = {letter for letter in set(written.upper()) if letter.isalpha() and letter not in symbols}
    if len(other_letters) > 1:
        return InputError(
            "Line {line} is words, not a row of cells: {text}. Give only the rows, or put ``` around them.",
            line=line,
            text=repr(written.strip()[:_LONGEST_QUOTE]),
        )
    return InputError(
        "Line {line} has {found}, which is not one of: {symbols}",
        line=line,
        found=repr(stray),
        symbols=" ".join(symbols),
    )


def _too_large() -> InputError:
    return InputError("The board is larger than {most} by {most} cells.", most=MAX_SIDE)


def check_stated_size(rows: list[str], width: int | None, height: int | None) -> None:
    """Refuse rows of another size than the file states. A side that is None was not stated."""
    found = len(rows[0]), len(rows)
    stated = found[0] if width is None else width, found[1] if height is None else height
    if stated != found:
        raise InputError(
            "The file states a size of {stated}, but its board is {found}.",
            stated="{}x{}".format(*stated),
            found="{}x{}".format(*found),
        )


def looks_like_position(text: str) -> bool:
    """Whether it shows a game under way, in any of the ways that `sweeper solve` reads."""
    if re.match(SIZE_LINE, text) or is_array(text):
        return True
    used = set(text.upper()) - set(" \t\n")
    return used <= set(POSITION_SYMBOLS) and bool(used & set("12345678")) and bool(used & set("?X#HU-."))


def is_array(text: str) -> bool:
    """Whether the cells are listed as in a program or a spreadsheet: `[[1, 10], [1, 11]]` or `1,?`."""
    if "[" in text:
        return bool(re.search(r"\[\s*+[\[" + _QUOTES + r"]|\A\s*+\[[-\d]", text))
    return bool(re.match(r"[\s,;]*+\S{1,4}? *+[,;]", text)) or _is_spaced_array(text)


def _is_spaced_array(text: str) -> bool:
    """Whether it is values with tabs or spaces between them, and some are such as 10 or -1."""
    if not re.search(r"\S[^\S\n]++\S", text):
        return False
    values = {_array_value(written.rstrip(",;")) for written in set(text.split())}
    long_values = {value for value in values if len(value) > 1}
    are_numbers = all(re.fullmatch(r"-?[1-9]\d*", value) for value in long_values)
    return are_numbers and not long_values.isdisjoint(_ARRAY_VALUES)


def array_as_rows(text: str) -> str:
    """The array as text for `read_grid`, with a line for each row."""
    rows = re.findall(r"\[([^\[\]]*+)\]", text) or text.splitlines()
    if len(rows) == text.count("[") == 1:  # a list of strings, each a row
        return "\n".join(re.findall(rf"[{_QUOTES}]([^{_QUOTES}]*+)[{_QUOTES}]", rows[0]) or rows)
    values_of = {row: _split_row(row) for row in set(rows)}
    _check_no_empty_row(rows, values_of)
    margin = _margin(values_of.values())  # any other empty cell is refused, or its row would shift
    return "\n".join(_array_row(number, values_of[row][margin:]) for number, row in enumerate(rows, 1))


def _check_no_empty_row(rows: list[str], values_of: Mapping[str, list[str]]) -> None:
    """Refuse a row of empty cells between others, as those below it would move up. A blank line is no row."""
    separators = set(",;\t" if any("\t" in row.strip() for row in values_of) else ",;")
    filled = [index for index, row in enumerate(rows) if values_of[row]]
    for above, below in pairwise(filled):
        for index in range(above + 1, below):
            if not separators.isdisjoint(rows[index]):
                raise _empty_cell(index + 1)


def _empty_cell(row: int) -> InputError:
    return InputError("Row {row} of this array has an empty cell.", row=row)


def _margin(rows: Iterable[list[str]]) -> int:
    """How many columns on the left are empty in every row."""
    empty_starts = (list(takewhile(lambda value: not value, values)) for values in rows if values)
    return min(map(len, empty_starts), default=0)


def _split_row(row: str) -> list[str]:
    """The values up to the last that isn't empty. Tabs count only in a row that has one between values."""
    row = row.rstrip().rstrip(",; \t\n")
    for separator in ",;":  # never both, as semicolons between commas may stand for the ends of rows
        if separator in row:
            return [value.strip() for value in row.split(separator)]
    if "\t" in row.strip():
        return [value for cell in row.split("\t") for value in cell.split() or [""]]
    return row.split()


def _array_value(written: str) -> str:
    """The value without spaces, quotes, or the `.0` that some programs give a whole number."""
    value = written.strip().strip(_QUOTES)
    return value.removesuffix(".0") if value[-3:-2].isdecimal() else value


def _array_row(number: int, values: list[str]) -> str:
    cells = []
    for value in map(_array_value, values):
        cell = _ARRAY_VALUES.get(value, value)
        if not value:
            raise _empty_cell(number)
        if len(cell) != 1 or cell.isspace():
            raise InputError(
                "Row {row} of this array has {found}. "
                "A cell is 0 to 8, 10 if it is hidden, or 11 for a flag.",
                row=number,
                found=repr(value[:_LONGEST_QUOTE]),
            )
        cells.append(cell)
    return "".join(cells)


class Section(NamedTuple):
    """One grid of a `.board` file, with the number of mines if the file states it."""

    rows: list[str]
    mines: int | None


def is_board_file(text: str) -> bool:
    """Whether it has a layout under the heading `[real]`, a position under `[view]`, or both."""
    return "[" in text and bool(re.search(_HEADING, text))


def read_section(text: str, name: str) -> Section:
    """The grid under `[real]` or `[view]`."""
    header, *parts = re.split(_HEADING, re.sub(_COMMENT, "", text.translate(_FROM_EMOJI)))
    lines_before = header.count("\n")
    for heading, body in zip(parts[::2], parts[1::2], strict=True):
        if heading.lower() == name:
            # The blank lines keep the line numbers in a message true.
            rows = read_grid("\n" * lines_before + body, _SECTION_SYMBOLS[name])
            check_stated_size(rows, _stated_number(header, "columns"), _stated_number(header, "rows"))
            return Section(rows, _stated_number(header, "mines"))
        lines_before += body.count("\n")
    raise only_a_position() if name == "real" else only_a_board()


def _stated_number(header: str, key: str) -> int | None:
    line = re.search(rf"(?im)^[ \t]*+{key}[ \t]*+:(.*)", header)
    if line and not re.fullmatch(r"\d{1,9}", line[1].strip()):
        raise InputError("This line can't be read: {line}", line=ascii(line[0][:80])[1:-1])
    return int(line[1].strip()) if line else None
