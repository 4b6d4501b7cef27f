"""Boards and moves as bytes for the database. scores/README.md describes the layout."""

import struct
import zlib
from collections.abc import Iterable

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action, Move
from sweeper_tui.engine.spec import Spec

_MOVE = struct.Struct("<Bhhq")
MOVE_BYTES = _MOVE.size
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
    """Fixed-size records, so that a longer game only adds to the end."""
    return b"".join(_MOVE.pack(*move) for move in moves)


def unpack_moves(data: bytes) -> list[Move]:
    actions = list(Action)
    try:
        return [Move(actions[action], *rest) for action, *rest in _MOVE.iter_unpack(data)]
    except (struct.error, IndexError) as error:
        raise _damaged() from error


def shrink_moves(packed: bytes) -> bytes:
    """Regroup the records byte by byte, which puts like with like, and compress them."""
    return zlib.compress(b"".join(packed[offset::MOVE_BYTES] for offset in range(MOVE_BYTES)))


def expand_moves(data: bytes) -> bytes:
    inflater = zlib.decompressobj()
    try:
        grouped = inflater.decompress(data, _MAX_MOVES * MOVE_BYTES)
    except zlib.error as error:
        raise _damaged() from error
    count, spare = divmod(len(grouped), MOVE_BYTES)
    if spare or not inflater.eof:
        raise _damaged()
    packed = bytearray(len(grouped))
    for offset in range(MOVE_BYTES):
        packed[offset::MOVE_BYTES] = grouped[offset * count : (offset + 1) * count]
    return bytes(packed)


def _row_bytes(width: int) -> int:
    return (width + 7) // 8


def _damaged() -> InputError:
    return InputError("The stored board or moves of this game are damaged.")
