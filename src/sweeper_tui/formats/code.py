"""Board codes and challenge codes: a board to share, in letters and digits. docs/formats.md gives the bits.

A code that has been shared must work for ever, so any change here needs a new version character.
"""

import re
from itertools import accumulate, pairwise
from unicodedata import normalize

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Recording
from sweeper_tui.engine.spec import MAX_SIDE, Cell, Spec
from sweeper_tui.formats.challenge import PACE_STEPS, Challenge
from sweeper_tui.formats.code_bits import BitReader, fixed, mistyped, rice, rice_low_bits, seal, sized, unseal
from sweeper_tui.formats.link import is_link, parse_link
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
    return seal(_BOARD, _board_bits(field, start))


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
    return seal(_FAIR_CHALLENGE if fair else _CHALLENGE, "".join(parts))


def parse_code(text: str) -> tuple[Minefield, Cell]:
    """The layout and the start cell in a board code, a challenge code or a board link."""
    return _parse(text)[:2]


def parse_challenge(text: str) -> Challenge | None:
    """The game to race in a challenge code. None for a code or link that holds only a board."""
    return _parse(text)[2]


def _parse(text: str) -> tuple[Minefield, Cell, Challenge | None]:
    if len(text) > _MAX_TYPED_LENGTH:
        raise mistyped()
    # Chat programs break long words with invisible characters. NFKC undoes full-width typing.
    code = normalize("NFKC", re.sub(r"[\s\xad\u200b-\u200f\u2060\ufeff]+", "", text))
    if is_link(code):
        field = parse_link(code)
        return field, likely_start(field), None
    version, bits = unseal(code)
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
    return field, start, challenge


def _board_bits(field: Minefield, start: Cell) -> str:
    width, height, mines = spec = field.spec
    count_bits = _count_bits(width, height)
    header = fixed(width, _SIDE_BITS) + fixed(height, _SIDE_BITS)
    header += fixed(mines, count_bits) + fixed(start[0] * width + start[1], count_bits)
    _, low_bits = _listing(spec)
    gaps = map(len, _rarer_as_ones(field.digits(), spec).split("1")[:-1])
    return header + "".join(rice(gap, low_bits) for gap in gaps)


def _take_board(bits: BitReader) -> tuple[Minefield, Cell]:
    """Raises `ValueError` for bits that `_board_bits` can't have written."""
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
    return (width * height - 1).bit_length()


def _rarer_as_ones(digits: str, spec: Spec) -> str:
    """A code lists the mines, or the safe cells where those are fewer. Doing this twice undoes it."""
    return digits.translate(_SWAP_DIGITS) if 2 * spec.mines > len(digits) else digits


def _listing(spec: Spec) -> tuple[int, int]:
    """How many cells are listed, and the Rice parameter for the gaps between them."""
    cells = spec.width * spec.height
    listed = min(spec.mines, cells - spec.mines)
    return listed, rice_low_bits(cells, listed)


def _pace_low_bits(spec: Spec) -> int:
    return rice_low_bits(spec.safe_cells, PACE_STEPS + 1)
