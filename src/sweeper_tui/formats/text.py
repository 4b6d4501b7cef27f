"""Text input, and the text board: one line per row, with `*` for a mine and `.` for a safe cell."""

import sys

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import Game
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Recording
from sweeper_tui.formats.disk import FilePath, naming, read_bytes, read_capped
from sweeper_tui.formats.replay import Replay

STANDARD_INPUT = "-"


def read_text(path_or_dash: FilePath) -> str:
    """The text of a file, or of standard input for `-`."""
    with naming(path_or_dash):
        if path_or_dash != STANDARD_INPUT:
            return _decode(read_bytes(path_or_dash))
        return _decode(read_capped(sys.stdin.buffer)) if sys.stdin else ""


def read(data: bytes) -> Replay:
    return Replay(Game.on(Minefield.parse(_decode(data))))


def write(recording: Recording) -> bytes:
    return f"{recording.field}\n".encode()


def _decode(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(
            "This is not UTF-8 text. Save text as UTF-8, and give a replay its own extension."
        ) from None
