"""Board codes and challenge codes: a board to share, in letters and digits.

A code is a version character, bits, and a checksum; `code_bits` says how those are written. Version 1 is a
board, 2 is a challenge, and 3 is a challenge under fair rules. A code that has been shared must work for
ever, so any change here needs a new version.

Cells are numbered from 0 in reading order, and n is the number of bits in the last cell's number.

    10 bits   width
    10        height
    n         mines
    n         the start cell
    Rice      for each mine, the cells skipped since the one before. If more than half the board is
              mined, the safe cells are listed instead.

Rice numbers have the parameter `rice_low_bits(cells, listed cells)`, and in the pace below
`rice_low_bits(safe cells, 49)`. A challenge goes on:

    sized     the number of characters in the player's name
    5         c, the bits in the highest of their code points
    c each    the code points
    sized     the time, in milliseconds
    Rice      the safe cells that were open at time 0, and then those opened in each 48th of the time
"""

import re
from itertools import accumulate, pairwise
from typing import NamedTuple

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Recording
from sweeper_tui.engine.pasted import Kind, identify, misplaced, only_a_position, unwrap
from sweeper_tui.engine.spec import MAX_SIDE, Cell, Spec
from sweeper_tui.engine.text_grid import looks_like_position
from sweeper_tui.formats import other_codes
from sweeper_tui.formats.challenge import PACE_STEPS, Challenge
from sweeper_tui.formats.code_bits import (
    BitReader,
    find_code,
    fixed,
    make_code,
    mistyped,
    rice,
    rice_low_bits,
    sized,
    split_code,
)
from sweeper_tui.records import clean_name
from sweeper_tui.solver.generating.start import likely_start

_BOARD, _CHALLENGE, _FAIR_CHALLENGE = "1", "2", "3"
_SIDE_BITS = 10
_LETTER_SIZE_BITS = 5
# Several times the longest code, which leaves room for line breaks.
_MAX_TYPED_LENGTH = MAX_SIDE * MAX_SIDE
_SWAP_DIGITS = str.maketrans("01", "10")


def board_code(field: Minefield, start: Cell) -> str:
    """A code for the layout and the cell to start on."""
    if not field.spec.contains(start):
        raise InputError("The start cell {start} is off the board.", start=start)
    return make_code(_BOARD, _board_bits(field, start))


def challenge_code(recording: Recording) -> str:
    """A code for the game's board and start, with its player, time and pace to race against."""
    field, start, player, time_ms, pace, fair = Challenge.of(recording)
    letter_size = ord(max(player, default="\0")).bit_length()
    low_bits = _pace_low_bits(field.spec)
    parts = [
        _board_bits(field, start),
        sized(len(player)),
        fixed(letter_size, _LETTER_SIZE_BITS),
        *(fixed(ord(letter), letter_size) for letter in player),
        sized(time_ms),
        *(rice(after - before, low_bits) for before, after in pairwise((0, *pace))),
    ]
    return make_code(_FAIR_CHALLENGE if fair else _CHALLENGE, "".join(parts))


class SharedBoard(NamedTuple):
    """What a code holds. Some of other programs' codes have no start cell."""

    field: Minefield
    start: Cell | None = None
    challenge: Challenge | None = None


def parse_code(text: str) -> tuple[Minefield, Cell]:
    """The layout and the start cell in any code or link. Where it has no start, a good one is found."""
    board = read_shared(text)
    return board.field, board.start or likely_start(board.field)


def parse_challenge(text: str) -> Challenge | None:
    """The game to race in a challenge code. None for a code or link that holds only a board."""
    return read_shared(text).challenge


def looks_like_code(text: str) -> bool:
    """Whether it is meant as a code or a link, even a damaged one, and not as the name of a file."""
    text = unwrap(text)
    return bool(identify(text) or find_code(text))


def read_shared(text: str) -> SharedBoard:
    """The board in pasted text, which may have quotes or a sentence around it."""
    if board := find_shared(text):
        return board
    if re.fullmatch(r"[.*\s]*+", text) and "*" in text:
        raise InputError("This is a board in rows, not a code. Save it as a file, and play it with --board.")
    raise only_a_position() if looks_like_position(text) else mistyped()


def find_shared(text: str) -> SharedBoard | None:
    """Like `read_shared`, but None if the text is nothing like a code or a link."""
    if len(text) > _MAX_TYPED_LENGTH:
        return None
    text = unwrap(text).lower()
    if code := find_code(text):
        return _read_own(code)
    match kind := identify(text):
        case None:
            return None
        case Kind.CODE:
            raise mistyped()
        case Kind.BOARD_LINK:
            return SharedBoard(other_codes.parse_link(text))
        case Kind.HEX_MBF:
            return SharedBoard(other_codes.parse_hex_mbf(text))
        case Kind.TATHAM_ID:
            return SharedBoard(*other_codes.parse_tatham_id(text))
        case _:
            raise misplaced(kind)


def _read_own(code: str) -> SharedBoard:
    version, bits = split_code(code)
    if version not in (_BOARD, _CHALLENGE, _FAIR_CHALLENGE):
        raise InputError("This board code comes from a newer version of the game.")
    try:
        field, start = _take_board(bits)
        challenge = None
        if version != _BOARD:
            challenge = _take_challenge(bits, field, start, fair=version == _FAIR_CHALLENGE)
        bits.finish()
    except (ValueError, OverflowError):
        raise mistyped() from None
    return SharedBoard(field, start, challenge)


def _board_bits(field: Minefield, start: Cell) -> str:
    width, height, mines = spec = field.spec
    count_bits = _count_bits(width, height)
    header = fixed(width, _SIDE_BITS) + fixed(height, _SIDE_BITS)
    header += fixed(mines, count_bits) + fixed(start[0] * width + start[1], count_bits)
    _, low_bits = _listing(spec)
    gaps = map(len, _rarer_as_ones(field.digits(), spec).split("1")[:-1])
    return header + "".join(rice(gap, low_bits) for gap in gaps)


def _take_board(bits: BitReader) -> tuple[Minefield, Cell]:
    """The board and its start. Raises `ValueError` for bits that `_board_bits` can't have written."""
    width, height = bits.fixed(_SIDE_BITS), bits.fixed(_SIDE_BITS)
    count_bits, cells = _count_bits(width, height), width * height
    spec = Spec(width, height, bits.fixed(count_bits)).checked()
    start = bits.fixed(count_bits)
    listed, low_bits = _listing(spec)
    digits = bytearray(b"0" * cells)
    cell = -1
    for _ in range(listed):
        cell += 1 + bits.rice(low_bits)
        if cell >= cells:
            raise ValueError("past the last cell")
        digits[cell] = ord("1")
    if start >= cells:
        raise ValueError("no such start")
    return Minefield.from_digits(width, _rarer_as_ones(digits.decode(), spec)), divmod(start, width)


def _take_challenge(bits: BitReader, field: Minefield, start: Cell, *, fair: bool) -> Challenge:
    letters, letter_size = bits.sized(), bits.fixed(_LETTER_SIZE_BITS)
    if letters and not letter_size:
        raise ValueError("letters of no size")
    player = "".join(chr(bits.fixed(letter_size)) for _ in range(letters))
    time_ms = bits.sized()
    pace = tuple(accumulate(bits.rice(_pace_low_bits(field.spec)) for _ in range(PACE_STEPS + 1)))
    if pace[-1] > field.spec.safe_cells or field.is_mine(start):
        raise ValueError("no such game")
    return Challenge(field, start, clean_name(player), time_ms, pace, fair)


def _count_bits(width: int, height: int) -> int:
    """The bits that hold any cell's number, or any number of mines."""
    return (width * height - 1).bit_length()


def _rarer_as_ones(digits: str, spec: Spec) -> str:
    """The digits, swapped if the safe cells are fewer than the mines. Doing this twice undoes it."""
    return digits.translate(_SWAP_DIGITS) if 2 * spec.mines > len(digits) else digits


def _listing(spec: Spec) -> tuple[int, int]:
    """How many cells are listed, and the Rice parameter for the gaps between them."""
    cells = spec.width * spec.height
    listed = min(spec.mines, cells - spec.mines)
    return listed, rice_low_bits(cells, listed)


def _pace_low_bits(spec: Spec) -> int:
    return rice_low_bits(spec.safe_cells, PACE_STEPS + 1)
