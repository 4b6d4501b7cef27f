"""Replay files of every format and version, made without the project's own writers."""

import struct
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sweeper_tui.engine.minefield import Minefield

STARTED_AT_S = 1_700_000_000
CELL = 16
_NAMES = ["mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"]
CODES = {name: code for code, name in enumerate(_NAMES, 1)}
_AVF_CODES = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65, "sc": 11}
_LEVELS = [(8, 8, 10), (16, 16, 40), (30, 16, 99)]


class Mouse(NamedTuple):
    name: str
    time_ms: int
    x: int
    y: int


def _level(field: Minefield) -> int:
    return _LEVELS.index(field.spec) if field.spec in _LEVELS else len(_LEVELS)


def mbf(field: Minefield) -> bytes:
    return struct.pack(">BBH", *field.spec) + b"".join(bytes((x, y)) for y, x in field.mine_cells())


def avf(field: Minefield, events: Sequence[Mouse], player: bytes = b"Ada", marks: bool = False) -> bytes:
    width, height, mines = field.spec
    level = _level(field)
    custom = level == len(_LEVELS)
    parts = [b"\x34\0\0\0\0", bytes([level + 3])]
    if custom:
        parts.append(struct.pack(">BBH", width - 1, height - 1, mines))
    parts += [bytes((y + 1, x + 1)) for y, x in field.mine_cells()]
    size = f"W{width}H{height}M{mines}|" if custom else ""
    seconds = events[-1].time_ms / 1000 + 1
    summary = f"[{level}|{size}14.11.2023.22:13:20:0000|14.22:13:30:0000|B9T{seconds:.2f}]"
    parts += [
        b"other data, with a lone [ in it",
        bytes((17 if marks else 127, len(summary))),
        summary.encode(),
        b"\x09\x07filler",
    ]
    for name, time_ms, x, y in events:
        (x_high, x_low), (y_high, y_low) = struct.pack(">h", x), struct.pack(">h", y)
        high, low = divmod(time_ms // 1000 + 1, 256)
        parts.append(bytes((_AVF_CODES[name], x_high, low, x_low, time_ms % 1000 // 10, y_high, high, y_low)))
    parts += [
        bytes(8),
        b"\rcs=" + b"a\rc\r" * 4,
        b"\rRealTime: 9.00\rSkin: 3.1\r",
        player,
        b"\rMinesweeper Arbiter",
    ]
    return b"".join(parts)


def _evf_start(version: int, field: Minefield, summary: int, cell: int, mode: int) -> bytes:
    width, height, mines = field.spec
    return struct.pack(">BBBBBHBHH", version, summary, 0, height, width, mines, cell, mode, 9)


def _mine_map(field: Minefield) -> bytes:
    packed = bytearray((field.width * field.height + 7) // 8)
    for y, x in field.mine_cells():
        byte, bit = divmod(y * field.width + x, 8)
        packed[byte] |= 0x80 >> bit
    return bytes(packed)


def _clamped(field: Minefield, x: int, y: int, cell: int) -> tuple[int, int]:
    right, bottom = field.width * cell, field.height * cell
    return (x, y) if 0 <= x < right and 0 <= y < bottom else (right, bottom)


def evf3(
    field: Minefield, events: Sequence[Mouse], player: bytes = b"Ada", cell: int = CELL, mode: int = 0
) -> bytes:
    start = b"%d" % (STARTED_AT_S * 10**6)
    parts = [_evf_start(3, field, 0, cell, mode), events[-1].time_ms.to_bytes(3)]
    parts += [text + b"\0" for text in (b"test", player, b"", b"", start, start, b"XX", b"")]
    parts.append(_mine_map(field))
    for name, time_ms, x, y in events:
        parts.append(struct.pack(">B3sHH", CODES[name], time_ms.to_bytes(3), *_clamped(field, x, y, cell)))
    return b"".join([*parts, b"\0", b"c" * 32])


def early_evf(version: int, field: Minefield, events: Sequence[Mouse], player: bytes = b"Ada") -> bytes:
    """Versions 0 to 2."""
    data = evf3(field, events, player)
    data = bytes((version, data[1])) + data[3:]
    return data if version == 2 else data.replace(b"\0XX\0\0", b"\0XX\0", 1)


def evfs(*games: bytes) -> bytes:
    return b"\0\0\3" + b"".join(b"name\0%s%ssum" % (len(game).to_bytes(4), game) for game in games)


def evf4(
    field: Minefield,
    events: Sequence[Mouse],
    player: bytes = b"Ada",
    cell: int = CELL,
    mode: int = 0,
    transcoded: bool = False,
    between: bytes = b"",
) -> bytes:
    """`between` is put after every mouse record."""
    start = STARTED_AT_S * 10**6
    parts = [_evf_start(4, field, 8 * transcoded, cell, mode)]
    parts += [struct.pack(">I2sQQ", events[-1].time_ms, b"XX", start, start), b"test\0"]
    parts += [b"converter\0gbk\0" * transcoded, player, b"\0\0\0", b"\0\2id", _mine_map(field), b"\0\1ioe\0"]
    now = last_x = last_y = 0
    for name, time_ms, *position in [Mouse("mv", 0, 0, 0), *events]:
        x, y = _clamped(field, *position, cell)
        while time_ms - now > 255:
            pause = min(time_ms - now, 65535)
            parts.append(struct.pack(">BH", 255, pause))
            now += pause
        parts += [struct.pack(">BBhh", CODES[name], time_ms - now, x - last_x, y - last_y), between]
        now, last_x, last_y = time_ms, x, y
    return b"".join([*parts, b"\0", b"\0\3sum"])


def _rmv_events(version: int, events: Sequence[Mouse]) -> bytes:
    left, top = (12, 56) if version == 1 else (0, 0)
    parts = []
    last = events[0]
    # The press that starts the game is not recorded.
    for event in events[1:] if events[0].name == "lc" else events:
        name, time_ms, x, y = event
        took, across, down = time_ms - last.time_ms, x - last.x, y - last.y
        if version == 2 and parts and name == "mv" and took < 256 and -8 <= across < 8 and -8 <= down < 8:
            parts.append(bytes((28, took, (across & 15) << 4 | down & 15)))
        else:
            parts.append(struct.pack(">B3sBhh", CODES[name], time_ms.to_bytes(3), 0, x + left, y + top))
        if name == "lr":
            parts.append(b"\x13\x02\x03")  # a cell is redrawn
        last = event
    return b"".join([*parts, b"\x10", events[-1].time_ms.to_bytes(3), bytes(5)])


def rmv(
    version: int,
    field: Minefield,
    events: Sequence[Mouse],
    player: bytes = b"Ada",
    cell: int = CELL,
    mode: int = 0,
    marks: bool = False,
    early_flags: Sequence[tuple[int, int]] = (),
    before_events: bytes = b"",
) -> bytes:
    flags = len(early_flags).to_bytes(2) + b"".join(bytes((x, y)) for y, x in early_flags)
    sections = [
        b"Vienna MineSweeper",
        b"\0\2" + bytes([len(player)]) + player + b"\4nick",
        STARTED_AT_S.to_bytes(4) + mbf(field),
        flags if early_flags or version == 2 else b"",
        bytes([marks, 0, mode, _level(field), *([] if version == 1 else [9, 0, cell])]),
    ]
    result = b"\nLEVEL:custom#SCORE:9.000#NAME:Ada#NICK:nick#3BV:9#NF:0#TIMESTAMP:1700000000#\n"
    sections = [result, *sections] if version == 1 else [*sections, b"\0\1\3key\5value"]
    sections += [before_events + _rmv_events(version, events), b"c" * 18]
    start = b"*rmv" + version.to_bytes(2) + (b"" if version == 1 else b"\1\5")
    rest = struct.pack(">6HIH", *map(len, sections)) + b"".join(sections)
    return start + (len(start) + 4 + len(rest)).to_bytes(4) + rest


def rawvf(
    field: Minefield, events: Sequence[Mouse], player: bytes = b"Ada", header: str = "", revision: int = 6
) -> bytes:
    width, height, mines = field.spec
    lines = [f"Width: {width}", f"Height: {height}", f"Mines: {mines}", header, "Board:"]
    lines += [str(field).replace(".", "0"), "0.000 start" if revision == 3 else "Events:"]
    for name, time_ms, x, y in events:
        place = "" if revision == 3 else f"{x // CELL + 1} {y // CELL + 1} "
        lines.append(f"{time_ms / 1000:.3f} {name} {place}({x} {y})")
        if revision == 3 and name == "lr":
            lines.append("number3 4 2")
    return b"RawVF_Version: Rev%d\nPlayer: %s\n%s\n" % (revision, player, "\n".join(lines).encode())


def board_file(field: Minefield) -> str:
    width, height, mines = field.spec
    real = (
        "".join(
            "*" if field.is_mine((y, x)) else str(sum(map(field.is_mine, field.spec.neighbours((y, x)))))
            for x in range(width)
        )
        for y in range(height)
    )
    header = f"# MINESWEEPER-BOARD v0.1\n\nauthor: Ada\nrows: {height}\ncolumns: {width}\nmines: {mines}\n"
    return "\n".join([header, "[real]", *real, "", "[view]", *["U" * width] * height])


def link(field: Minefield) -> str:
    width, height, _ = field.spec
    places = len(str(max(width, height)))
    size = {(9, 9): 1, (16, 16): 2, (30, 16): 3}.get((width, height), f"{width:0{places}}{height:0{places}}")
    fives = (field.digits()[at : at + 5].ljust(5, "0") for at in range(0, width * height, 5))
    mines = "".join("0123456789abcdefghijklmnopqrstuv"[int(five, 2)] for five in fives)
    return f"https://example.org/?b={size}&m={mines}"


# File name: builder. Each takes the field, the events and optionally the player.
REPLAYS: dict[str, Callable[..., bytes]] = {
    "arbiter.avf": avf,
    "v0.evf": lambda *arguments: early_evf(0, *arguments),
    "v1.evf": lambda *arguments: early_evf(1, *arguments),
    "v2.evf": lambda *arguments: early_evf(2, *arguments),
    "v3.evf": evf3,
    "v4.evf": evf4,
    "v1.rmv": lambda *arguments, **options: rmv(1, *arguments, **options),
    "v2.rmv": lambda *arguments, **options: rmv(2, *arguments, **options),
    "rev3.rawvf": lambda *arguments, **options: rawvf(*arguments, **options, revision=3),
    "rev6.rawvf": rawvf,
}
