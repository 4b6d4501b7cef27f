"""MVF, the replays of Minesweeper Clone: version 0.97, 2006 and 2007, and the plain files before them."""

import re
import struct
from collections.abc import Iterable, Iterator

from sweeper_tui.formats.binary import ByteReader
from sweeper_tui.formats.mbf import take_board
from sweeper_tui.formats.replay import Replay, local_time, other_rules, read_name, wrong_format
from sweeper_tui.formats.replays.mouse import Input, MouseEvent, play
from sweeper_tui.formats.replays.mvf_records import CLONE_097, CLONE_2006, RecordFormat, State, changed_states

_NAME = "MVF"
_SIGNATURE = b"\x11M"
# The last digit of the banner's copyright year tells the version. 8 is an altered 0.97.
_YEAR_DIGIT = 27
_DETAILS_AND_FORMAT = {
    b"5": (74, CLONE_097),
    b"6": (71, CLONE_2006),
    b"7": (71, CLONE_2006),
    b"8": (74, CLONE_097),
}
# Another altered 0.97 leaves the banner empty.
_NO_BANNER, _DETAILS_WITH_NO_BANNER = b"\0\0", 7
_CHEAT_MODE = 4

# Seconds, hundredths, buttons, x and y.
_PLAIN_RECORD = struct.Struct(">BBBhhx")
_PLAIN_CLOCK_MS = 256_000
# Seconds, hundredths, the name and a checksum: from 0.8 on, in 0.76, and before that.
_PLAIN_ENDINGS = (
    rb"(?s)(..)(.)([^\x01-\x1f]{100})\D.{20}\0\Z",
    rb"(?s)(..)(.)([^\x01-\x1f]{100})[\d ]{9}\d\Z",
    rb"(?s)(..)(.)()[\d ]{9}\d\Z",
)
_LONGEST_ENDING = 125

_LEFT, _MIDDLE, _RIGHT = 1, 2, 4
_PRESSES = ((_LEFT, Input.LEFT_DOWN), (_RIGHT, Input.RIGHT_DOWN), (_MIDDLE, Input.MIDDLE_DOWN))
_RELEASES = ((_LEFT, Input.LEFT_UP), (_RIGHT, Input.RIGHT_UP), (_MIDDLE, Input.MIDDLE_UP))
# What happens between any two states of the buttons.
_INPUTS = [
    [
        [kind for button, kind in _PRESSES if button & after & ~before]
        + [kind for button, kind in _RELEASES if button & before & ~after]
        for after in range(8)
    ]
    for before in range(8)
]


def read(data: bytes) -> Replay:
    reader = ByteReader(data)
    if data.startswith(_NO_BANNER):
        return _read_shuffled(reader, _DETAILS_WITH_NO_BANNER, CLONE_097)
    if not data.startswith(_SIGNATURE):
        return _read_plain(reader)
    version = _DETAILS_AND_FORMAT.get(reader.take(_YEAR_DIGIT + 1)[-1:])
    if not version:
        raise wrong_format(_NAME)
    return _read_shuffled(reader, *version)


def _read_shuffled(reader: ByteReader, details_at: int, form: RecordFormat) -> Replay:
    """A file from 0.97 on, whose header starts at `details_at`."""
    reader.position = details_at
    month, day, year, hour, minute, second, _level, mode = reader.numbers("BBHBBBBB")
    if mode == _CHEAT_MODE:
        raise other_rules()
    reader.take(form.claims_size)
    question_marks = bool(reader.number(1))
    field = take_board(reader, first=1)
    player = reader.take(reader.number(1))
    key = reader.number(2)
    records = reader.take(reader.number(3) * form.size)
    game = play(field, _events(changed_states(records, key, form)), question_marks=question_marks)
    return Replay(game, read_name(player), local_time(year, month, day, hour, minute, second))


def _read_plain(reader: ByteReader) -> Replay:
    """A file from 0.96 or before."""
    data = reader.data
    field = take_board(reader)
    (question_marks,) = reader.numbers("Bx")
    earliest = max(reader.position, len(data) - _LONGEST_ENDING)
    endings = (re.compile(form).search(data, earliest) for form in _PLAIN_ENDINGS)
    ending = next(filter(None, endings), None)
    if not ending:
        raise wrong_format(_NAME)
    seconds, hundredths, player = ending.groups()
    count = (ending.start() - reader.position) // _PLAIN_RECORD.size
    records = reader.take(count * _PLAIN_RECORD.size)
    states = _plain_states(records, int.from_bytes(seconds) * 1000 + ord(hundredths) * 10)
    return Replay(play(field, _events(states), question_marks=bool(question_marks)), read_name(player))


def _plain_states(records: bytes, stated_ms: int) -> Iterator[State]:
    """The records up to the stated time, after which come other data, and then the unrecorded release."""
    time_ms = x = y = 0
    for seconds, hundredths, buttons, next_x, next_y in _PLAIN_RECORD.iter_unpack(records):
        # One byte of seconds starts again from 0 in a long game.
        step_ms = (seconds * 1000 + hundredths * 10 - time_ms) % _PLAIN_CLOCK_MS
        if time_ms + step_ms > stated_ms:
            break
        time_ms, x, y = time_ms + step_ms, next_x, next_y
        yield buttons & (_LEFT | _MIDDLE | _RIGHT), time_ms, x, y
    yield 0, time_ms, x, y


def _events(states: Iterable[State]) -> Iterator[MouseEvent]:
    """The presses and releases that lead from each state of the buttons to the next."""
    held = 0
    for buttons, time_ms, x, y in states:
        for kind in _INPUTS[held][buttons]:
            yield kind, time_ms, x, y
        held = buttons
