"""A row of the board as the player sees it, one character per cell. An open cell is its digit."""

from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.rows import as_hex_digits, hex_text

HIDDEN = "."
FLAG = "F"
QUESTION = "?"
# Shown only once the game is over.
MINE = "*"
EXPLODED = "!"
WRONG_FLAG = "X"

# The numbers take the hexadecimal digits 0 to 8, and these take the rest.
_DIGITS = {HIDDEN: 0xA, FLAG: 0xB, QUESTION: 0xC, MINE: 0xD, EXPLODED: 0xE, WRONG_FLAG: 0xF}
_SYMBOLS = str.maketrans({f"{digit:x}": symbol for symbol, digit in _DIGITS.items()})


def visible_row(
    width: int, field: Minefield | None, row: int, opened: int, flags: int, questions: int
) -> str:
    """The row during play. It gives away no mine, even one that has gone off."""
    numbers = 0
    if field and opened:
        opened &= ~field.rows[row]
        numbers = field.numbers(row)
    return _compose(width, numbers, opened, {FLAG: flags, QUESTION: questions & ~opened})


def final_row(field: Minefield, row: int, opened: int, flags: int, won: bool) -> str:
    """The row after the game: a win flags every mine, and a loss shows the mines and the mistakes."""
    mines = field.rows[row]
    if won:
        flags = mines
    marked = {
        FLAG: flags & mines,
        WRONG_FLAG: flags & ~mines,
        EXPLODED: opened & mines,
        MINE: mines & ~(flags | opened),
    }
    return _compose(field.width, field.numbers(row), opened & ~mines, marked)


def _compose(width: int, numbers: int, opened: int, marked: dict[str, int]) -> str:
    """The row as text, built as one hexadecimal number with a digit for each cell.

    That spares a loop over the cells. `marked` has the cells for each symbol, and the rest are hidden.
    """
    digits = numbers & as_hex_digits(opened) * 0xF
    hidden = ((1 << width) - 1) ^ opened
    for symbol, cells in marked.items():
        if cells:
            digits += as_hex_digits(cells) * _DIGITS[symbol]
            hidden ^= cells
    digits += as_hex_digits(hidden) * _DIGITS[HIDDEN]
    return hex_text(digits, width).translate(_SYMBOLS)
