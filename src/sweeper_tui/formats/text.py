"""Text input, and boards as text: rows of `*` and `.`, a `.board` file, a code or a link."""

import re
import sys

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Recording
from sweeper_tui.engine.pasted import only_a_position
from sweeper_tui.engine.text_grid import (
    SIZE_LINE,
    array_as_rows,
    clean,
    is_array,
    is_board_file,
    looks_like_position,
    read_section,
)
from sweeper_tui.formats.code import SharedBoard, find_shared
from sweeper_tui.formats.decoding import decode
from sweeper_tui.formats.disk import FilePath, naming, read_bytes, read_capped
from sweeper_tui.formats.replay import Replay, check_mine_count

STANDARD_INPUT = "-"

_NOT_IN_TEXT = r"[\x00-\x08\x0e-\x19]"
_MINES_AS_ONES = str.maketrans("*12345678", "100000000")


def read_text(path_or_dash: FilePath) -> str:
    """The text of a file, or of standard input for `-`."""
    with naming(path_or_dash):
        if path_or_dash != STANDARD_INPUT:
            data = read_bytes(path_or_dash)
        else:
            data = read_capped(sys.stdin.buffer) if sys.stdin else b""
        return _as_text(data, InputError("This is not a text file."))


def read(data: bytes) -> Replay:
    """The board in a text file of any of these kinds."""
    unknown = InputError("This is not text, and its extension is not that of a format that can be read.")
    board = _parse_board(clean(_as_text(data, unknown)))
    return Replay(GameEngine.on(board.field), start=board.start)


def write(recording: Recording) -> bytes:
    return f"{recording.field}\n".encode()


def _as_text(data: bytes, otherwise: InputError) -> str:
    """The decoded text. `otherwise` is raised for binary data."""
    text = decode(data)
    if re.search(_NOT_IN_TEXT, text):
        raise otherwise
    return text


def _parse_board(text: str) -> SharedBoard:
    if is_board_file(text):
        rows, mines = read_section(text, "real")
        digits = "".join(rows).translate(_MINES_AS_ONES)
        check_mine_count(mines, digits.count("1"))
        return SharedBoard(Minefield.from_digits(len(rows[0]), digits))
    if re.match(SIZE_LINE, text):  # a `.mine` file, whose last line can hold a link
        raise only_a_position()
    if shared := find_shared(text):
        return shared
    rows_text = array_as_rows(text) if is_array(text) else text
    if looks_like_position(rows_text):
        raise only_a_position()
    return SharedBoard(Minefield.parse(rows_text))
