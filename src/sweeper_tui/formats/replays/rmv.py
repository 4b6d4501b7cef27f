"""RMV versions 1 and 2, the replays of Viennasweeper."""

import re
import struct

from sweeper_tui.formats.binary import MAX_U24, ByteReader
from sweeper_tui.formats.mbf import take_board
from sweeper_tui.formats.replay import (
    Replay,
    believable,
    check_mode,
    read_name,
    unknown_version,
    wrong_format,
)
from sweeper_tui.formats.replays.mouse import CELL_PIXELS, Input, MouseEvent, play

_NAME = "RMV"
_SIGNATURE = b"*rmv"
# Version 1 measures from the corner of the window, not of the board.
_BOARD_CORNER = {1: (12, 56), 2: (0, 0)}
# Code and time in one word, a byte that isn't needed, x and y.
_BUTTON = struct.Struct(">Ixhh")
# Events differ in length, so this steps over pointer moves (1, and 28 in short), changes on the screen
# (9-14, 18-27) and clock changes (0). It stops at a button (2-7), and otherwise where it got to.
_TO_NEXT_BUTTON = re.compile(
    rb"(?:\x01........|[\x09-\x0e\x12-\x1c]..|\x00....)*+([\x02-\x07]........)?", re.DOTALL
)
_GAME_END = re.compile(rb"[\x0f-\x11]...", re.DOTALL)


def read(data: bytes) -> Replay:
    version, sections = _split(ByteReader(data))
    player, board, early_flags, properties, events = map(ByteReader, sections)
    started_at_s = board.number(4)
    field = take_board(board)
    question_marks, mode = properties.numbers("BxBx")
    check_mode(mode)
    (cell_pixels,) = properties.numbers("2xB") if version == 2 else (CELL_PIXELS,)
    if not cell_pixels:
        raise wrong_format(_NAME)
    flagged = early_flags.cells(early_flags.number(2)) if early_flags.data else []
    inputs: list[MouseEvent] = [(Input.EARLY_FLAG, 0, x * cell_pixels, y * cell_pixels) for y, x in flagged]
    inputs += _with_first_press(_buttons(events.data, *_BOARD_CORNER[version]))
    game = play(field, inputs, cell_pixels=cell_pixels, question_marks=bool(question_marks))
    return Replay(game, _player(player), believable(started_at_s * 1000))


def _split(reader: ByteReader) -> tuple[int, list[bytes]]:
    """The version, and the sections for the player, board, early flags, properties and events."""
    if reader.take(len(_SIGNATURE)) != _SIGNATURE:
        raise wrong_format(_NAME)
    version = reader.number(2)
    if version == 1:
        _result, _banner, *wanted, events, _checksum = map(reader.take, reader.numbers("4x6HIH"))
    elif version == 2:
        _banner, *wanted, _extensions, events, _checksum = map(reader.take, reader.numbers("6x6HIH"))
    else:
        raise unknown_version(_NAME, version)
    return version, [*wanted, events]


def _player(section: ByteReader) -> str:
    """The name, or failing that the nickname."""
    fields = [section.take(section.number(1)) for _ in range(min(section.number(2), 2))]
    return next(filter(None, map(read_name, fields)), "")


def _buttons(section: bytes, left: int, top: int) -> list[MouseEvent]:
    """The presses and releases, measured from the board's corner at `left` and `top`."""
    events: list[MouseEvent] = []
    for match in _TO_NEXT_BUTTON.finditer(section):
        if not (record := match[1]):
            break
        code_and_time, x, y = _BUTTON.unpack(record)
        events.append((record[0], code_and_time & MAX_U24, x - left, y - top))
    if not _GAME_END.match(section, match.end()):
        raise wrong_format(_NAME)
    return events


def _with_first_press(events: list[MouseEvent]) -> list[MouseEvent]:
    """Recording starts at the release that opens the first cell, so the press before it is missing."""
    for number, (kind, time_ms, x, y) in enumerate(events):
        if kind == Input.LEFT_UP:
            return [*events[:number], (Input.LEFT_DOWN, time_ms, x, y), *events[number:]]
    return events
