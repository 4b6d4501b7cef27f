"""EVF, the open replay format of Metasweeper. Versions 0 to 4 are read, and 4 is written.

ms-toollib 1.5.20 reads the same figures from what is written here, with two exceptions. It misses early
wasted clicks if the game never started or ended on its first cell, and it can count an opening twice
if flags split it.
"""

import struct
from collections.abc import Iterator

from sweeper_tui.engine.measures.metrics import figures
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Recording
from sweeper_tui.engine.spec import Spec
from sweeper_tui.formats.binary import ByteReader, bits_of, check_sides_fit_a_byte
from sweeper_tui.formats.replay import (
    PROGRAM,
    Replay,
    believable,
    check_mine_count,
    check_mode,
    read_name,
    safe_name,
    unknown_version,
    wrong_format,
)
from sweeper_tui.formats.replays import evf_events
from sweeper_tui.formats.replays.mouse import CELL_PIXELS, play
from sweeper_tui.formats.replays.mouse_writing import as_events

_NAME, _SET_NAME = "EVF", "EVFS"
_LATEST = 4
# Height, width, mines, cell size, mode and 3BV.
_BOARD = "BBHBHH"
_FIRST_WITH_DEVICE, _FIRST_WITH_SETTINGS = 2, 3
_WON, _NO_FLAGS, _TRANSCODED = 0x80, 0x10, 0x08
_QUESTION_MARKS_OFF = 0x80
# Metasweeper's "weak no-guess" has the fair rules.
_STANDARD_MODE, _FAIR_MODE = 0, 7
_MIN_CELL_PIXELS = 5
_UNKNOWN_COUNTRY = b"XX"
_MOST_DIGITS_IN_A_TIME = 20


def read(data: bytes) -> Replay:
    reader = ByteReader(data)
    version = reader.number(1)
    if version > _LATEST:
        raise unknown_version(_NAME, version)
    (summary,) = reader.numbers("Bx" if version >= _FIRST_WITH_SETTINGS else "B")
    height, width, mines, cell_pixels, mode, _bbbv = reader.numbers(_BOARD)
    spec = Spec(width, height, mines).checked()
    if cell_pixels < _MIN_CELL_PIXELS:
        raise wrong_format(_NAME)
    check_mode(mode)
    if version == _LATEST:
        player, started_at_us = _take_v4_details(reader, summary)
        field, events = _take_mine_map(reader, spec), evf_events.take_v4(reader)
    else:
        player, started_at_us = _take_early_details(reader)
        # ms-toollib marks the version 2 files that it writes as version 0.
        if version >= _FIRST_WITH_DEVICE or not _is_at_mine_map(reader, spec):
            reader.string()  # device ID
        field, events = _take_mine_map(reader, spec), evf_events.take_v3(reader)
    # The setting for question marks is ignored: real files claim them and then play without.
    game = play(field, events, cell_pixels=cell_pixels)
    return Replay(game, read_name(player), believable(started_at_us // 1000), fair=mode == _FAIR_MODE)


def split_set(data: bytes) -> Iterator[bytes]:
    """The EVF files in an EVFS, which is Metasweeper's set of games. Those before any damage come out."""
    reader = ByteReader(data)
    version, checksum_size = reader.numbers("BH")
    if version:
        raise unknown_version(_SET_NAME, version)
    while True:
        reader.string()  # the name that the game would have as a file
        game = reader.take(reader.number(4))
        if not game:
            raise wrong_format(_SET_NAME)
        reader.take(checksum_size)
        yield game
        if reader.position == len(data):
            return


def _take_early_details(reader: ByteReader) -> tuple[bytes, int]:
    """The player, and the start in Unix microseconds, as versions 0 to 3 have them."""
    reader.take(3)  # game time
    _software, player, _competition, _person, start, _end, _country = (reader.string() for _ in range(7))
    return player, int(start) if start.isdigit() and len(start) <= _MOST_DIGITS_IN_A_TIME else 0


def _take_v4_details(reader: ByteReader, summary: int) -> tuple[bytes, int]:
    """The player, and the start in Unix microseconds."""
    _game_time, _country, start, _end = reader.numbers("IHQQ")
    reader.string()  # software
    if summary & _TRANSCODED:
        _converter, _original_encoding = reader.string(), reader.string()
    player, _competition, _person = reader.string(), reader.string(), reader.string()
    reader.take(reader.number(2))  # device
    return player, start


def _is_at_mine_map(reader: ByteReader, spec: Spec) -> bool:
    """Whether what comes next is a map with the stated number of mines, and then a mouse event."""
    ahead = ByteReader(reader.data[reader.position :])
    mines = _take_map_digits(ahead, spec).count("1")
    return mines == spec.mines and ahead.number(1) in evf_events.MOUSE_CODES


def _take_map_digits(reader: ByteReader, spec: Spec) -> str:
    cells = spec.width * spec.height
    return bits_of(reader.take((cells + 7) // 8))[:cells]


def _take_mine_map(reader: ByteReader, spec: Spec) -> Minefield:
    """A bit for each cell in reading order, 1 for a mine."""
    digits = _take_map_digits(reader, spec)
    check_mine_count(spec.mines, digits.count("1"))
    return Minefield.from_digits(spec.width, digits)


def _mine_map(field: Minefield) -> bytes:
    digits = field.digits()
    size = (len(digits) + 7) // 8
    return int(digits.ljust(8 * size, "0"), 2).to_bytes(size)


def write(recording: Recording) -> bytes:
    field = recording.field
    check_sides_fit_a_byte(field, _NAME)
    game, events = as_events(recording)
    result = figures(game)
    summary = (_WON if result.won else 0) | (0 if result.right else _NO_FLAGS)
    mode = _FAIR_MODE if recording.fair else _STANDARD_MODE
    board = field.height, field.width, field.spec.mines, CELL_PIXELS, mode, result.bbbv
    start_us = (believable(recording.played_at_ms) or 0) * 1000
    end_us = start_us + result.time_ms * 1000
    # The competition, personal and device IDs are left empty.
    texts = PROGRAM, safe_name(recording.player), "", ""
    return b"".join(
        [
            struct.pack(f">BBB{_BOARD}", _LATEST, summary, _QUESTION_MARKS_OFF, *board),
            struct.pack(">I2sQQ", result.time_ms, _UNKNOWN_COUNTRY, start_us, end_us),
            *(f"{text}\0".encode() for text in texts),
            struct.pack(">H", 0),
            _mine_map(field),
            evf_events.pack_v4(events),
        ]
    )
