"""The second half of an EVF file: its events, and the checksum after them."""

import re
import struct
import sys
from array import array
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator

from sweeper_tui.formats.binary import MAX_BYTE, MAX_U16, MAX_U24, ByteReader, find_clicks
from sweeper_tui.formats.replay import cut_off, wrong_format
from sweeper_tui.formats.replays.mouse import Input, MouseEvent

MOUSE_CODES = range(1, 13)
_END = 0

# Up to version 3: code and time in one word, x and y.
_V3_EVENT = struct.Struct(">IHH")
_V3_END_WITHOUT_CHECKSUM = 255
_V3_CHECKSUM_SIZE = 32
_NOT_A_MOUSE_CODE = re.compile(rb"[^\x01-\x0c]")

# Version 4: code, and the changes in time, x and y.
_V4_EVENT = struct.Struct(">BBhh")
_V4_MOUSE_EVENTS = re.compile(rb"(?:[\x01-\x0c].....)*+", re.DOTALL)
_PAUSE = 255
_TEXT_METRIC = 201
# The bytes after the change in time, for game states, changes on the screen and metrics.
_OTHER_SIZES = {
    **dict.fromkeys(range(81, 100), 0),
    **dict.fromkeys(range(100, 122), 2),
    200: 10,
    _TEXT_METRIC: 2,
}


def take_v3(reader: ByteReader) -> Iterator[MouseEvent]:
    """The button events of versions 0 to 3, which have their own times and places."""
    data, start, size = reader.data, reader.position, _V3_EVENT.size
    codes = data[start::size]
    end = _NOT_A_MOUSE_CODE.search(codes)
    if not end:
        raise cut_off()
    reader.position += end.start() * size
    ending = reader.number(1)
    if ending == _END:
        reader.take(_V3_CHECKSUM_SIZE)
    elif ending != _V3_END_WITHOUT_CHECKSUM:
        raise wrong_format("EVF")
    for number in find_clicks(codes[: end.start()]):
        code_and_time, x, y = _V3_EVENT.unpack_from(data, start + number * size)
        yield codes[number], code_and_time & MAX_U24, x, y


def take_v4(reader: ByteReader) -> Iterator[MouseEvent]:
    """The button events of version 4, which are stored as changes from the record before."""
    for _ in range(reader.number(2)):
        reader.string()  # a metric's name
    records, pauses = _take_v4_records(reader)
    reader.take(reader.number(2))  # checksum
    words = array("h", records)
    if sys.byteorder == "little":
        words.byteswap()
    codes, time_steps = records[:: _V4_EVENT.size], records[1 :: _V4_EVENT.size]
    x_steps, y_steps = words[1::3].tolist(), words[2::3].tolist()
    time_ms = x = y = start = 0
    for number in find_clicks(codes):
        # The pointer moves since the last click matter only as a sum.
        steps = slice(start, number + 1)
        time_ms += sum(time_steps[steps])
        x += sum(x_steps[steps])
        y += sum(y_steps[steps])
        while pauses and pauses[0][0] <= number:
            time_ms += pauses.popleft()[1]
        start = number + 1
        yield codes[number], time_ms, x, y


def _take_v4_records(reader: ByteReader) -> tuple[bytes, deque[tuple[int, int]]]:
    """The mouse records end to end, and for the others, which record follows and how long they took."""
    records = bytearray()
    pauses: defaultdict[int, int] = defaultdict(int)
    while True:
        run = _V4_MOUSE_EVENTS.match(reader.data, reader.position)
        assert run is not None
        records += run[0]
        reader.position = run.end()
        code = reader.number(1)
        if code == _END:
            return bytes(records), deque(pauses.items())
        if code == _PAUSE:
            took_ms = reader.number(2)
        elif code in _OTHER_SIZES:
            took_ms = reader.take(1 + _OTHER_SIZES[code])[0]
            if code == _TEXT_METRIC:
                reader.string()
        else:
            raise cut_off() if code <= Input.MIDDLE_TOGGLE else wrong_format("EVF")
        pauses[len(records) // _V4_EVENT.size] += took_ms


def pack_v4(events: Iterable[MouseEvent]) -> bytes:
    """The events, with no metrics before them and no checksum after them."""
    nothing = struct.pack(">H", 0)
    # ms-toollib accepts only a few kinds of record first. A pointer move is one.
    records = [nothing, _V4_EVENT.pack(Input.POINTER_MOVE, 0, 0, 0)]
    last_time_ms = last_x = last_y = 0
    for kind, time_ms, x, y in events:
        gap = time_ms - last_time_ms
        while gap > MAX_BYTE:
            pause = min(gap, MAX_U16)
            records.append(struct.pack(">BH", _PAUSE, pause))
            gap -= pause
        records.append(_V4_EVENT.pack(kind, gap, x - last_x, y - last_y))
        last_time_ms, last_x, last_y = time_ms, x, y
    return b"".join([*records, bytes([_END]), nothing])
