"""Taking the big-endian fields of a binary file one after another."""

import struct
from collections.abc import Iterator
from itertools import accumulate, count
from operator import add

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.spec import Cell
from sweeper_tui.formats.replay import cut_off

MAX_BYTE = 0xFF
MAX_U16 = 0xFFFF
MAX_U24 = 0xFF_FFFF

_CLICKS_TO_ZERO = bytes(code == 1 for code in range(256))


class ByteReader:
    """Takes fields from `position` on. Reading past the end says that the file is cut off."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        self.position = 0

    def take(self, size: int) -> bytes:
        start = self.position
        self.position += size
        if self.position > len(self.data):
            raise cut_off()
        return self.data[start : self.position]

    def number(self, size: int) -> int:
        """An unsigned integer of `size` bytes."""
        return int.from_bytes(self.take(size))

    def numbers(self, layout: str) -> tuple[int, ...]:
        """Several integers, laid out in the notation of `struct`."""
        return struct.unpack(f">{layout}", self.take(struct.calcsize(f">{layout}")))

    def string(self) -> bytes:
        """Text that ends in a zero byte."""
        end = self.data.find(0, self.position)
        if end < 0:
            raise cut_off()
        return self.take(end + 1 - self.position)[:-1]

    def cells(self, how_many: int) -> list[Cell]:
        """Cells that are written as a byte for the column and a byte for the row."""
        pairs = self.take(2 * how_many)
        return list(zip(pairs[1::2], pairs[::2], strict=True))


def bits_of(data: bytes) -> str:
    """The bytes as binary digits, highest bit first."""
    return f"{int.from_bytes(data):0{8 * len(data)}b}"


def find_clicks(codes: bytes) -> Iterator[int]:
    """Where the codes are other than 1, a pointer move in every format. Nine in ten are skipped unseen."""
    moves_before_each = codes.translate(_CLICKS_TO_ZERO).split(b"\0")[:-1]
    return map(add, accumulate(map(len, moves_before_each)), count())


def check_sides_fit_a_byte(field: Minefield, name: str) -> None:
    if max(field.width, field.height) > MAX_BYTE:
        raise InputError(
            "The {format} format holds boards of up to {most} by {most} cells. Use .rawvf or .txt instead.",
            format=name,
            most=MAX_BYTE,
        )
