"""AVF, the replays of Minesweeper Arbiter."""

import re
import struct
from collections.abc import Iterator

from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.formats.binary import ByteReader, find_clicks
from sweeper_tui.formats.replay import CLASSIC_LEVELS, Replay, cut_off, read_date, read_name, wrong_format
from sweeper_tui.formats.replays.mouse import Input, MouseEvent, play

_NAME = "AVF"
_LEVELS = dict(enumerate(CLASSIC_LEVELS.values(), 3))
_CUSTOM_LEVEL = 6
_QUESTION_MARKS_ON = 17
_INPUTS = {
    3: Input.LEFT_DOWN,
    5: Input.LEFT_UP,
    21: Input.LEFT_UP,
    9: Input.RIGHT_DOWN,
    17: Input.RIGHT_UP,
    145: Input.RIGHT_UP,
    33: Input.MIDDLE_DOWN,
    65: Input.MIDDLE_UP,
    193: Input.MIDDLE_UP,
    11: Input.SHIFT_LEFT_DOWN,
}
# Code, x high, seconds low, x low, hundredths, y high, seconds high, y low.
_EVENT = struct.Struct("BbBBBbBB")
_SECONDS_LOW, _SECONDS_HIGH = 2, 6
_CHECKSUM_SIZE = 16

_SUMMARY_START = re.compile(rb"\[[0-3]\|")
# Filler of any length comes before the events. The first has 1 for its seconds and, as a rule, an x below
# 512. On a wider board it can lie further right, and then all of it must look like the start of a game.
_FIRST_EVENT = re.compile(rb".[\x00\x01]\x01|[\x01\x03\x09][\x02-\x0f]\x01.\x00[\x00-\x0f]\x00", re.DOTALL)


def read(data: bytes) -> Replay:
    reader = ByteReader(data)
    field = _take_board(reader)
    summary = _SUMMARY_START.search(data, reader.position)
    summary_end = data.find(b"]", summary.end()) if summary else -1
    first_event = _FIRST_EVENT.search(data, summary_end + 1)
    if not summary or summary_end < 0 or not first_event:
        raise cut_off()
    start = first_event.start()
    end = _end_of_events(data, start)
    player = _player(data[end:])
    question_marks = data[summary.start() - 2] == _QUESTION_MARKS_ON
    game = play(field, _events(data[start:end]), question_marks=question_marks)
    # A custom game's size comes before the date.
    details = data[summary.end() : summary_end].split(b"|", 2)
    date = details[1] if details[0].startswith(b"W") and len(details) > 1 else details[0]
    return Replay(game, player, read_date(date))


def _take_board(reader: ByteReader) -> Minefield:
    (level,) = reader.numbers("5xB")
    if level == _CUSTOM_LEVEL:
        last_column, last_row, mines = reader.numbers("BBH")
        width, height = last_column + 1, last_row + 1
    elif level in _LEVELS:
        width, height, mines = _LEVELS[level]
    else:
        raise wrong_format(_NAME)
    # Unlike the other formats, this one puts the row first and counts from 1.
    return Minefield.from_cells(width, height, [(row - 1, column - 1) for column, row in reader.cells(mines)])


def _end_of_events(data: bytes, start: int) -> int:
    """Where the first event lies that has 0 in both bytes of its seconds."""
    highs = data[start + _SECONDS_HIGH :: _EVENT.size]
    lows = data[start + _SECONDS_LOW :: _EVENT.size][: len(highs)]
    either = (int.from_bytes(lows) | int.from_bytes(highs)).to_bytes(len(highs))  # OR, byte by byte
    count = either.find(0)
    if count < 0:
        raise cut_off()
    return start + count * _EVENT.size


def _events(records: bytes) -> Iterator[MouseEvent]:
    for number in find_clicks(records[:: _EVENT.size]):
        code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low = _EVENT.unpack_from(
            records, number * _EVENT.size
        )
        if code not in _INPUTS:
            raise wrong_format(_NAME)
        time_ms = (seconds_high << 8 | seconds_low) * 1000 + hundredths * 10
        yield _INPUTS[code], time_ms, x_high << 8 | x_low, y_high << 8 | y_low


def _player(trailer: bytes) -> str:
    """The name is the last line but one, above the program's banner."""
    lines = trailer.partition(b"cs=")[2][_CHECKSUM_SIZE:].rstrip(b"\r\n").rsplit(b"\r", 2)
    # A file that stops in these lines would give one of the others as the name.
    if len(lines) < 3 or lines[1].startswith((b"RealTime:", b"Skin:")):
        raise cut_off()
    return read_name(lines[1])
