"""The mouse records of Minesweeper Clone 0.97 and later, whose bits are shuffled by a key."""

import re
from collections.abc import Callable, Iterator
from math import cos, sin, sqrt
from operator import getitem
from typing import NamedTuple

State = tuple[int, int, int, int]
"""The held buttons (1 left, 2 middle, 4 right), the time in milliseconds, and the pointer's x and y."""

_BUTTONS = 0b111
_MARGIN_2006 = 32


class RecordFormat(NamedTuple):
    """How one version of Clone writes its mouse records."""

    size: int
    """The bytes in a record."""
    claims_size: int
    """The bytes in which the header states the time and other figures."""
    unpack: Callable[[int], State]


def _unpack_097(bits: int) -> State:
    time_ms = (bits >> 28 & 0x3FF) * 1000 + (bits >> 21 & 0x7F) * 10
    return bits & _BUTTONS, time_ms, bits >> 12 & 0x1FF, bits >> 3 & 0x1FF


def _unpack_2006(bits: int) -> State:
    x, y = bits >> 14 & 0x7FF, bits >> 3 & 0x7FF
    return bits & _BUTTONS, bits >> 25 & 0x3F_FFFF, x - _MARGIN_2006, y - _MARGIN_2006


CLONE_097 = RecordFormat(5, 13, _unpack_097)
CLONE_2006 = RecordFormat(6, 3, _unpack_2006)


def changed_states(records: bytes, key: int, form: RecordFormat) -> Iterator[State]:
    """The records in which a button has changed. The pointer moves between them are skipped unseen."""
    size = form.size
    tables = _true_bits(key, size)
    buttons = 0  # a byte for each record
    for place, table in enumerate(tables):
        buttons |= int.from_bytes(records[place::size].translate(bytes([bits & _BUTTONS for bits in table])))
    changes = (buttons ^ buttons >> 8).to_bytes(len(records) // size)
    for change in re.finditer(rb"[^\0]", changes):
        start = change.start() * size
        yield form.unpack(sum(map(getitem, tables, records[start : start + size])))


def _true_bits(key: int, size: int) -> list[list[int]]:
    """For each byte of a record, the true bits that each of its 256 values stands for."""
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    waves = cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)
    digits = "".join(f"{round(abs(wave) * 10**8):08d}"[:8] for wave in waves[:size])
    places = sorted(range(len(digits)), key=digits.__getitem__)
    # The true bits begin with the right button and end with the left. `State` has them the other way.
    places[0], places[2] = places[2], places[0]
    tables = [[0] for _ in range(size)]
    for place, true_place in sorted(zip(places, range(len(places)), strict=True)):
        table, bit = tables[place // 8], 1 << true_place
        table += [bits | bit for bits in table]
    return tables
