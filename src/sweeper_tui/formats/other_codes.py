"""Boards as other programs share them in a line of text: links, MBF in hexadecimal, and Tatham's game IDs.

Each function takes text in lower case. Other words may surround a link or an ID, and it may be broken
over several lines. A link is only read, never visited.
"""

import re
from hashlib import sha1

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.pasted import Kind, misplaced
from sweeper_tui.engine.spec import LEVELS, Cell, check_size
from sweeper_tui.formats import mbf
from sweeper_tui.formats.binary import bits_of

_LINK_LEVELS = {str(number): spec for number, spec in enumerate(LEVELS.values(), 1)}
_BASE_32_BITS = 5
_HEX_BITS = 4
_TATHAM_START = r"(\d{1,4})x(\d{1,4})(?:n\d{1,7})?a?:\s*+(?:(\d{1,4}),\s*+(\d{1,4}),\s*+)?([um]?)"


def parse_link(text: str) -> Minefield:
    """The board in a link of the PTTACG calculator or LlamaSweeper: `...?b=1&m=0k0a20000000ok00g`.

    `b` is a level from 1 to 3, or the width and then the height in equally many digits. `m` has a bit for
    each cell in reading order, 1 for a mine, in base 32.
    """
    # Not a URL parser: the query can come after a `#`, and chat programs put brackets around a link.
    size = re.search(r"(?<![a-z\d])b=\s*+([123]|(?:\d\d){1,4})(?![a-z\d])", text)
    if not size:
        raise misplaced(Kind.OTHER_LINK)
    if size[1] in _LINK_LEVELS:
        width, height, _mines = _LINK_LEVELS[size[1]]
    else:
        half = len(size[1]) // 2
        width, height = int(size[1][:half]), int(size[1][half:])
    check_size(width, height)
    cells = width * height
    key = re.search(r"(?<![a-z\d])m=", text)
    digits = key and _take_digits(text[key.end() :], "0-9a-v", _digits_needed(cells, _BASE_32_BITS))
    if not digits:
        raise InputError("This board link is mistyped or incomplete.")
    return Minefield.from_digits(width, f"{int(digits, 32):0{_BASE_32_BITS * len(digits)}b}"[:cells])


def parse_hex_mbf(text: str) -> Minefield:
    """The board in the bytes of an MBF file, as LlamaSweeper copies them: `04 03 00 02 01 00 02 00`."""
    try:
        return mbf.read_board(bytes.fromhex(re.sub(r"0x|\W", "", text)))
    except ValueError:
        raise InputError("This is an MBF board in hexadecimal, but it is mistyped or incomplete.") from None


def parse_tatham_id(text: str) -> tuple[Minefield, Cell | None]:
    """The board and the start in a game ID of Simon Tatham's Mines: `9x9:5,7,m7eebabf622dd0ec6e0868`.

    That is the size, the start's column and row, and a bit for each cell in hexadecimal. After `m` the
    bits are masked, and after `u` they are not.
    """
    mistyped = InputError("This is a game ID of Simon Tatham's Mines, but it is mistyped or incomplete.")
    text = text.replace("%3a", ":").replace("%2c", ",")  # as in a link to the web version
    head = re.search(_TATHAM_START, text)
    if not head:
        raise mistyped
    width, height, masked = int(head[1]), int(head[2]), head[5] == "m"
    check_size(width, height)
    cells = width * height
    digits = _take_digits(text[head.end() :], "0-9a-f", _digits_needed(cells, _HEX_BITS))
    if not digits:
        raise mistyped
    bitmap = bytes.fromhex(digits + "0" * (len(digits) % 2))
    field = Minefield.from_digits(width, bits_of(_unmask(bitmap, cells) if masked else bitmap)[:cells])
    if not head[3]:
        return field, None
    start = int(head[4]), int(head[3])
    # There is no checksum. But one wrong digit scrambles a masked board, and a real one starts on a zero.
    clear = [start, *field.spec.neighbours(start)] if masked else [start]
    if not field.spec.contains(start) or any(map(field.is_mine, clear)):
        raise mistyped
    return field, start


def _unmask(bitmap: bytes, cells: int) -> bytes:
    """Undo the masking that keeps an ID from spoiling its board: a Feistel network of two rounds."""
    half = len(bitmap) // 2
    first = bitmap[:half]
    second = _xor_with_hashes(bitmap[half:], key=first)
    padding = -cells % 8  # these bits of the last byte were 0 when it served as the key
    second = second[:-1] + bytes([second[-1] >> padding << padding])
    return _xor_with_hashes(first, key=second) + second


def _xor_with_hashes(data: bytes, key: bytes) -> bytes:
    """The data XOR the SHA-1 hashes of the key followed by "0", by "1", and so on."""
    keyed = sha1(key, usedforsecurity=False)
    mask = bytearray()
    while len(mask) < len(data):
        block = keyed.copy()
        block.update(b"%d" % (len(mask) // keyed.digest_size))
        mask += block.digest()
    return bytes(byte ^ masking for byte, masking in zip(data, mask, strict=False))


def _digits_needed(cells: int, bits_per_digit: int) -> int:
    return (cells + bits_per_digit - 1) // bits_per_digit


def _take_digits(text: str, alphabet: str, count: int) -> str | None:
    """The `count` digits that start the text, without white space. None unless a word ends with the last."""
    found = re.match(rf"(?:\s*+[{alphabet}]){{{count}}}+(?![a-z\d])", text, re.ASCII)
    return "".join(found[0].split()) if found else None
