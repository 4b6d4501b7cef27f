"""MBF and Arbiter's ABF, a bare board: its width, height and number of mines, and then each mine."""

import struct

from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Recording
from sweeper_tui.formats.binary import ByteReader, check_sides_fit_a_byte
from sweeper_tui.formats.replay import Replay, wrong_format

_NAME = "MBF"
_HEADER = "BBH"


def read(data: bytes) -> Replay:
    return Replay(GameEngine.on(read_board(data)))


def read_board(data: bytes) -> Minefield:
    reader = ByteReader(data)
    field = take_board(reader)
    if reader.position < len(data):
        raise wrong_format(_NAME)
    return field


def take_board(reader: ByteReader, first: int = 0) -> Minefield:
    """The board at the reader's position. RMV and MVF write theirs in the same way.

    `first` is the number of the first row and column.
    """
    width, height, mines = reader.numbers(_HEADER)
    cells = [(row - first, column - first) for row, column in reader.cells(mines)]
    return Minefield.from_cells(width, height, cells)


def write(recording: Recording) -> bytes:
    field = recording.field
    check_sides_fit_a_byte(field, _NAME)
    mines = b"".join(bytes((column, row)) for row, column in field.mine_cells())
    return struct.pack(f">{_HEADER}", *field.spec) + mines
