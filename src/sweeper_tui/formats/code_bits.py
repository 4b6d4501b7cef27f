"""What a code is made of: numbers as bits, bits as letters and digits, and a checksum.

A character of Crockford's base 32 holds five bits, highest first, and zeros pad the last. The final seven
characters are the CRC-32 of those before them, taken as upper-case ASCII.
"""

import re
from zlib import crc32

from sweeper_tui.engine.errors import InputError

# Crockford's base 32 leaves out the letters that look like digits, and U.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_CHARACTER_BITS = 5
_BITS_OF = {character: f"{value:05b}" for value, character in enumerate(_ALPHABET)}
_CHARACTER_OF = {bits: character for character, bits in _BITS_OF.items()}
_CHECKSUM_LENGTH = 7
_LENGTH_BITS = 5
_SHORTEST_CODE = 12


def fixed(number: int, size: int) -> str:
    """The number in `size` bits, which may be none."""
    return f"{number:0{size}b}" if size else ""


def sized(number: int) -> str:
    """A number below 2³¹, after its length."""
    return fixed(number.bit_length(), _LENGTH_BITS) + fixed(number, number.bit_length())


def rice(number: int, low_bits: int) -> str:
    """Rice coding: the number's high part as that many zeros, then a one, then its low bits."""
    high, low = divmod(number, 1 << low_bits)
    return "0" * high + "1" + fixed(low, low_bits)


def rice_low_bits(total: int, count: int) -> int:
    """The Rice parameter for `count` numbers that add up to about `total`: log₂ of 5/6 of their mean."""
    return max((total * 5 // (count * 6)).bit_length() - 1, 0)


class BitReader:
    """Reads the numbers that the functions of the same names wrote. Running out of bits is a `ValueError`."""

    def __init__(self, bits: str) -> None:
        self._bits = bits
        self._position = 0

    def fixed(self, size: int) -> int:
        start = self._position
        self._position += size
        if self._position > len(self._bits):
            raise ValueError("too short")
        return int(self._bits[start : self._position] or "0", 2)

    def sized(self) -> int:
        return self.fixed(self.fixed(_LENGTH_BITS))

    def rice(self, low_bits: int) -> int:
        high = self._bits.index("1", self._position) - self._position
        self._position += high + 1
        return (high << low_bits) | self.fixed(low_bits)

    def finish(self) -> None:
        """Check that only padding is left."""
        if len(self._bits) - self._position >= _CHARACTER_BITS:
            raise ValueError("too long")


def make_code(version: str, bits: str) -> str:
    """The finished code, with its checksum."""
    body = version + _as_characters(bits)
    return body + checksum(body)


def find_code(text: str) -> str | None:
    """The first code in the text that has a right checksum, in its standard spelling.

    Case doesn't matter, and O, I and L are the digits that they look like. A code may be broken over
    lines, so each run of long words is tried, and then each stretch between punctuation marks.
    """
    text = text.upper().translate(_LOOK_ALIKES)
    long_word = f"(?<![0-9A-Z])[0-9A-Z]{{{_SHORTEST_CODE},}}+"
    # The last line of a broken code can be short.
    for pattern in (long_word, rf"(?:{long_word}\s++)++[0-9A-Z]*+", r"[0-9A-Z\s]++"):
        for candidate in re.findall(pattern, text):
            code = "".join(candidate.split())
            if len(code) < _SHORTEST_CODE or code.strip(_ALPHABET):
                continue
            if code[-_CHECKSUM_LENGTH:] == checksum(code[:-_CHECKSUM_LENGTH]):
                return code
    return None


def split_code(code: str) -> tuple[str, BitReader]:
    """The version and the bits of a code that `find_code` gave."""
    body = code[:-_CHECKSUM_LENGTH]
    return body[0], BitReader("".join(map(_BITS_OF.__getitem__, body[1:])))


def checksum(body: str) -> str:
    """The seven characters that end a code with this body."""
    return _as_characters(f"{crc32(body.encode()):032b}")


def mistyped() -> InputError:
    return InputError("This is not a board code. It may be mistyped or incomplete.")


def _as_characters(bits: str) -> str:
    bits += "0" * (-len(bits) % _CHARACTER_BITS)
    return "".join(
        _CHARACTER_OF[bits[at : at + _CHARACTER_BITS]] for at in range(0, len(bits), _CHARACTER_BITS)
    )
