"""Reading a grid of one-character cells from text, as people save and type it."""

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.spec import MAX_SIDE

# Room for the largest board with several spaces after each cell.
MAX_TEXT_LENGTH = 8 * MAX_SIDE * MAX_SIDE
# The first line of JSMinesweeper's `.mine` files: width, height and mines.
SIZE_LINE = r"\s*+(\d{1,4}) ?[xX×] ?(\d{1,4}) ?[xX×] ?(\d{1,7})[ \t]*+(?=[\r\n])"


def read_grid(text: str, symbols: str, most_rows: int | None = None) -> list[str]:
    """Equally long rows of `symbols`. Spacing, blank lines, letter case and a byte-order mark are ignored.

    So is whatever follows `most_rows` rows.
    """
    check_length(text)
    rows: list[str] = []
    for line, written in enumerate(text.removeprefix("\ufeff").upper().splitlines(), 1):
        row = "".join(written.split())
        if not row:
            continue
        if stray := row.lstrip(symbols):
            raise InputError(
                "Line {line} has {found}, which is not one of: {symbols}",
                line=line,
                found=repr(stray[0]),
                symbols=" ".join(symbols),
            )
        if rows and len(row) != len(rows[0]):
            raise InputError(
                "Line {line} has a length of {found}, but the first row's is {width}.",
                line=line,
                found=len(row),
                width=len(rows[0]),
            )
        if len(row) > MAX_SIDE or len(rows) == MAX_SIDE:
            raise InputError("The board is larger than {most} by {most} cells.", most=MAX_SIDE)
        rows.append(row)
        if len(rows) == most_rows:
            break
    if not rows:
        raise InputError("The board is empty.")
    return rows


def check_length(text: str) -> None:
    if len(text) > MAX_TEXT_LENGTH:
        raise InputError("The board is larger than {most} by {most} cells.", most=MAX_SIDE)


def check_stated_size(rows: list[str], width: int | None, height: int | None) -> None:
    """A side that is None was not stated."""
    found = len(rows[0]), len(rows)
    stated = found[0] if width is None else width, found[1] if height is None else height
    if stated != found:
        raise InputError(
            "The file states a size of {stated}, but its board is {found}.",
            stated="{}x{}".format(*stated),
            found="{}x{}".format(*found),
        )
