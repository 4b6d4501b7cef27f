"""Counting the movement keys of a game as it is played, and storing them as bytes, for the coach."""

import struct
import zlib
from typing import NamedTuple

from sweeper_tui.engine.spec import Cell

# The move, the row and column of the start, those of the end, and the keys.
_TRIP = struct.Struct("<IHHHHI")


class Trip(NamedTuple):
    """The movement keys that took the cursor to one move."""

    move: int
    """The number of that move, from 0."""
    start: Cell
    end: Cell
    keys: int


class TripLog:
    """The movement keys between each move and the next."""

    def __init__(self, packed: bytes = b"") -> None:
        """`packed` holds the trips so far, if the game is being continued."""
        self._trips = unpack_trips(packed)
        self._start: Cell = (0, 0)
        self._keys = 0

    def count_key(self, cursor: Cell) -> None:
        """Call it for each movement key, before the cursor leaves `cursor`."""
        if not self._keys:
            self._start = cursor
        self._keys += 1

    def arrive(self, move: int, cursor: Cell, *, by_mouse: bool) -> None:
        """Call it before the move with this number. Keys before the first take no time, and don't count."""
        if self._keys and move and not by_mouse:
            self._trips.append(Trip(move, self._start, cursor, self._keys))
        self._keys = 0

    def packed(self) -> bytes:
        """The trips as compressed records, or no bytes if there are none."""
        records = b"".join(_TRIP.pack(move, *start, *end, keys) for move, start, end, keys in self._trips)
        return zlib.compress(records) if records else b""


def unpack_trips(data: bytes) -> list[Trip]:
    """The reverse of `TripLog.packed`. Damaged data gives no trips, as the game is whole without them."""
    try:
        records = _TRIP.iter_unpack(zlib.decompress(data))
    except (zlib.error, struct.error):
        return []
    return [Trip(move, (top, left), (row, column), keys) for move, top, left, row, column, keys in records]
