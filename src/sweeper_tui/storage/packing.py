"""Boards and moves as bytes for the database.

A field is its rows from the top, each a little-endian integer of `ceil(width / 8)` bytes, in which bit c is
a mine in column c.

A move is 13 little-endian bytes: the action (u8: 0 open, 1 chord, 2 flag, 3 unflag, 4 question mark), row
(i16), column (i16) and time (i64). Byte 0 of every move comes first, then byte 1, and so on, and the whole
is compressed with zlib.
"""

import struct
import zlib
from collections.abc import Iterable

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action, Move
from sweeper_tui.engine.spec import Spec

_MOVE = struct.Struct("<Bhhq")
# Several moves for every cell of the largest board. It bounds what a damaged blob can inflate to.
_MAX_MOVES = 5_000_000


def pack_field(field: Minefield) -> bytes:
    size = _row_bytes(field.width)
    return b"".join(row.to_bytes(size, "little") for row in field.rows)


def unpack_field(spec: Spec, data: bytes) -> Minefield:
    size = _row_bytes(spec.checked().width)
    if len(data) != size * spec.height:
        raise _damaged()
    rows = [int.from_bytes(data[start : start + size], "little") for start in range(0, len(data), size)]
    field = Minefield(spec.width, rows)
    if field.spec != spec or max(rows) >> spec.width:
        raise _damaged()
    return field


def pack_moves(moves: Iterable[Move]) -> bytes:
    return b"".join(_MOVE.pack(*move) for move in moves)


def shrink_moves(moves: Iterable[Move]) -> bytes:
    """Regroup the records byte by byte, which puts like with like, and compress them."""
    packed = pack_moves(moves)
    return zlib.compress(b"".join(packed[offset :: _MOVE.size] for offset in range(_MOVE.size)))


def expand_moves(data: bytes) -> list[Move]:
    grouped = check_moves(data)
    count = len(grouped) // _MOVE.size
    packed = bytearray(len(grouped))
    for offset in range(_MOVE.size):
        packed[offset :: _MOVE.size] = grouped[offset * count : (offset + 1) * count]
    actions = list(Action)
    return [Move(actions[action], *rest) for action, *rest in _MOVE.iter_unpack(packed)]


def check_moves(data: bytes) -> bytes:
    """The regrouped records, unless they are damaged."""
    inflater = zlib.decompressobj()
    try:
        grouped = inflater.decompress(data, _MAX_MOVES * _MOVE.size)
    except zlib.error as error:
        raise _damaged() from error
    count, spare = divmod(len(grouped), _MOVE.size)
    if spare or not inflater.eof or max(grouped[:count], default=0) >= len(Action):
        raise _damaged()
    return grouped


def _row_bytes(width: int) -> int:
    return (width + 7) // 8


def _damaged() -> InputError:
    return InputError("The stored board or moves of this game are damaged.")
