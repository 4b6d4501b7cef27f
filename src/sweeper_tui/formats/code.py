"""Board codes: a layout and its start cell in letters and digits. docs/formats.md gives the layout.

A code that has been shared must work for ever, so any change here needs a new version character.
"""

import re
from unicodedata import normalize
from zlib import crc32

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.spec import MAX_SIDE, Cell, Spec

_VERSION = "1"
# Crockford's base 32 leaves out the letters that look like digits, and U.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_CHARACTER_BITS = 5
_BITS_OF = {character: f"{value:05b}" for value, character in enumerate(_ALPHABET)}
_CHARACTER_OF = {bits: character for character, bits in _BITS_OF.items()}
_CHECKSUM_LENGTH = 7
_SIDE_BITS = 10
# Several times the longest code, which leaves room for line breaks.
_MAX_TYPED_LENGTH = MAX_SIDE * MAX_SIDE
_SWAP_DIGITS = str.maketrans("01", "10")


def board_code(field: Minefield, start: Cell) -> str:
    width, height, mines = spec = field.spec
    if not spec.contains(start):
        raise ValueError(f"{start} is off the board")
    count_bits = _count_bits(width, height)
    header = f"{width:0{_SIDE_BITS}b}{height:0{_SIDE_BITS}b}"
    header += f"{mines:0{count_bits}b}{start[0] * width + start[1]:0{count_bits}b}"
    _, low_bits = _listing(spec)
    gaps = map(len, _rarer_as_ones(field.digits(), spec).split("1")[:-1])
    body = _VERSION + _as_characters(header + "".join(_rice(gap, low_bits) for gap in gaps))
    return body + _checksum(body)


def parse_code(text: str) -> tuple[Minefield, Cell]:
    """Letter case and white space don't matter, and O, I and L are taken for the digits they look like."""
    if len(text) > _MAX_TYPED_LENGTH:
        raise _mistyped()
    # Chat programs break long words with invisible characters. NFKC undoes full-width typing.
    code = re.sub(r"[\s\xad\u200b-\u200f\u2060\ufeff]+", "", text)
    code = normalize("NFKC", code).upper().translate(_LOOK_ALIKES)
    body, checksum = code[:-_CHECKSUM_LENGTH], code[-_CHECKSUM_LENGTH:]
    if not body or code.strip(_ALPHABET) or checksum != _checksum(body):
        raise _mistyped()
    if not body.startswith(_VERSION):
        raise InputError("This board code comes from a newer version of the game.")
    try:
        return _decode("".join(map(_BITS_OF.__getitem__, body[1:])))
    except ValueError:
        raise _mistyped() from None


def _decode(bits: str) -> tuple[Minefield, Cell]:
    """Raises `ValueError` for bits that `board_code` can't have written."""
    position = 0

    def take(count: int) -> int:
        nonlocal position
        position += count
        if position > len(bits):
            raise ValueError("too short")
        return int(bits[position - count : position] or "0", 2)

    width, height = take(_SIDE_BITS), take(_SIDE_BITS)
    count_bits, cells = _count_bits(width, height), width * height
    spec = Spec(width, height, take(count_bits)).checked()
    start = take(count_bits)
    listed, low_bits = _listing(spec)
    digits = bytearray(b"0" * cells)
    cell = -1
    for _ in range(listed):
        high = bits.index("1", position) - position
        position += high + 1
        cell += 1 + (high << low_bits | take(low_bits))
        if cell >= cells:
            raise ValueError("past the last cell")
        digits[cell] = ord("1")
    if start >= cells or len(bits) - position >= _CHARACTER_BITS:
        raise ValueError("no such start, or too long")
    return Minefield.from_digits(width, _rarer_as_ones(digits.decode(), spec)), divmod(start, width)


def _count_bits(width: int, height: int) -> int:
    return (width * height - 1).bit_length()


def _rarer_as_ones(digits: str, spec: Spec) -> str:
    """A code lists the mines, or the safe cells where those are fewer. Doing this twice undoes it."""
    return digits.translate(_SWAP_DIGITS) if 2 * spec.mines > len(digits) else digits


def _listing(spec: Spec) -> tuple[int, int]:
    """How many cells are listed, and the Rice parameter that suits the mean gap between them."""
    cells = spec.width * spec.height
    listed = min(spec.mines, cells - spec.mines)
    return listed, (cells * 5 // (listed * 6)).bit_length() - 1


def _rice(gap: int, low_bits: int) -> str:
    """The gap's high part as that many zeros, then a one, then its low bits."""
    high, low = divmod(gap, 1 << low_bits)
    return "0" * high + f"{1 << low_bits | low:b}"


def _as_characters(bits: str) -> str:
    bits += "0" * (-len(bits) % _CHARACTER_BITS)
    return "".join(
        _CHARACTER_OF[bits[at : at + _CHARACTER_BITS]] for at in range(0, len(bits), _CHARACTER_BITS)
    )


def _checksum(body: str) -> str:
    return _as_characters(f"{crc32(body.encode()):032b}")


def _mistyped() -> InputError:
    return InputError("This is not a board code. It may be mistyped or incomplete.")
