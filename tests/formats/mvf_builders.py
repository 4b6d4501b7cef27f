"""Minesweeper Clone's files of every generation, made one bit at a time."""

import struct
from collections.abc import Sequence
from math import cos, sin, sqrt

from sweeper_tui.engine.minefield import Minefield
from tests.formats.builders import Mouse, mbf

_BANNER = b"\x11Minesweeper Clone\x092004-200"
_DATE = struct.pack(">BBHBBB", 11, 14, 2023, 22, 13, 20)


def _states(events: Sequence[Mouse]):
    held = {"l": 0, "m": 0, "r": 0}
    for name, time_ms, x, y in events:
        if name != "mv":
            held[name[0]] = int(name[1] == "c")
        yield held["l"], held["m"], held["r"], time_ms, x, y


def _shuffled(fields: list[tuple[int, int]], key: int, size: int) -> bytes:
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    waves = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)][:size]
    digits = "".join(str(round(abs(wave) * 1e8)).zfill(8)[:8] for wave in waves)
    places = [place for digit in "0123456789" for place in range(8 * size) if digits[place] == digit]
    bits = [value >> n & 1 for value, length in fields for n in range(length)]
    return sum(bit << place for bit, place in zip(bits, places, strict=False)).to_bytes(size, "little")


def _board_from_1(field: Minefield) -> bytes:
    board = mbf(field)
    return board[:4] + bytes(place + 1 for place in board[4:])


def clone(year, field, events, player=b"Ada", marks=False, mode=1, key=12345) -> bytes:
    """The year 2005 is version 0.97."""
    time_ms, records = events[-1].time_ms, []
    for left, middle, right, at, x, y in _states(events):
        fields = [(right, 1), (middle, 1), (left, 1)]
        if year in (2006, 2007):
            records.append(_shuffled([*fields, (y + 32, 11), (x + 32, 11), (at, 22)], key, 6))
        else:
            records.append(
                _shuffled([*fields, (y, 9), (x, 9), (at % 1000 // 10, 7), (at // 1000, 10)], key, 5)
            )
    if year in (2006, 2007):
        start, claims = 71, time_ms.to_bytes(3)
    else:
        start, claims = 74, struct.pack(">HB5H", time_ms // 1000, time_ms % 1000 // 10, 9, 9, 0, 0, 0)
    return b"".join(
        [
            (_BANNER + b"%d" % (year % 10)).ljust(start),
            _DATE + bytes((4, mode)) + claims + bytes([marks]) + _board_from_1(field),
            bytes([len(player)]) + player + key.to_bytes(2) + len(records).to_bytes(3),
            *records,
        ]
    )


def plain(version, field, events, player=b"Ada", marks=False, after_events=b"") -> bytes:
    """Version 0.96, 0.76 or 0.75. The last event, a release, is left out."""
    records = [
        struct.pack(">BBBhhx", at // 1000 % 256, at % 1000 // 10, left | middle << 1 | right << 2, x, y)
        for left, middle, right, at, x, y in _states(events[:-1])
    ]
    seconds, ms = divmod(events[-1].time_ms, 1000)
    name = b"" if version == "0.75" else player.ljust(100)
    checksum = b"\0" + bytes(range(200, 220)) + b"\0" if version == "0.96" else b"0123456789"
    ending = struct.pack(">HB", seconds, ms // 10) + name + checksum
    return b"".join([mbf(field), bytes((marks, 0)), *records, after_events, ending])


# File name: builder, as in `builders.REPLAYS`.
CLONES = {
    "0.76.mvf": lambda *arguments, **options: plain("0.76", *arguments, **options),
    "0.96.mvf": lambda *arguments, **options: plain("0.96", *arguments, **options),
    "0.97.mvf": lambda *arguments, **options: clone(2005, *arguments, **options),
    "2006.mvf": lambda *arguments, **options: clone(2006, *arguments, **options),
    "2007.mvf": lambda *arguments, **options: clone(2007, *arguments, **options),
}
