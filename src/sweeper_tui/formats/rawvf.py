"""RAWVF, the replay format in plain text. Revisions 3 to 6 are read, and 6 is written."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import islice

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.metrics import figures
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Recording
from sweeper_tui.engine.spec import Spec
from sweeper_tui.formats.mouse import CELL_PIXELS, Input, MouseEvent, play
from sweeper_tui.formats.mouse_writing import as_events
from sweeper_tui.formats.replay import (
    CLASSIC_LEVELS,
    PROGRAM,
    Replay,
    believable,
    check_mine_count,
    cut_off,
    other_rules,
    read_date,
    read_name,
    safe_name,
    wrong_format,
)

_INPUTS = {
    b"lc": Input.LEFT_DOWN,
    b"lr": Input.LEFT_UP,
    b"rc": Input.RIGHT_DOWN,
    b"rr": Input.RIGHT_UP,
    b"mc": Input.MIDDLE_DOWN,
    b"mr": Input.MIDDLE_UP,
    b"pf": Input.EARLY_FLAG,
    b"cc": Input.BOTH_DOWN,
    b"sc": Input.SHIFT_LEFT_DOWN,
    b"mt": Input.QUESTION_MARKS_TOGGLE,
}
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"
_SECONDS = rb"(-?\d{1,9}(?:[.,]\d{1,9})?)"
_BOARD_LABEL = re.compile(rb"^[ \t]*+board[ \t]*+:", re.IGNORECASE | re.MULTILINE)
_LINE = re.compile(rb"\S.*")
# The second letter of an event other than `mv`. Looking for one letter skips the pointer moves in bulk.
_BUTTON_HINT = re.compile(rb"[crtf](?<=[ \t][lrmspc].)\b.*")
# Seconds, event, perhaps a column and row, and pixels.
_MOUSE_LINE = re.compile(
    rb"\s*+" + _SECONDS + rb"\s++(\w\w)\b(?:[-\d\s]*+\(\s*+(-?\d{1,9})[\s,]++(-?\d{1,9})\s*+\))?"
)
_TIMED_LINE = re.compile(rb"^[ \t]*+" + _SECONDS + rb"[ \t]", re.MULTILINE)
# The stated time can be rounded to a whole second.
_ROUNDING_MS = 1000


def read(data: bytes) -> Replay:
    data = data.removeprefix(_BYTE_ORDER_MARK).replace(b"\r", b"\n")
    label = _BOARD_LABEL.search(data)
    if not label:
        raise _missing("Board")
    pairs = (line.partition(b":") for line in _LINE.findall(data, 0, label.start()))
    header = {key.strip().lower(): value.strip() for key, _, value in pairs}
    if header.get(b"mode", b"").lower() == b"cheat" or header.get(b"level", b"").lower() == b"marathon":
        raise other_rules()
    spec = Spec(*(_number(header, key) for key in ("Width", "Height", "Mines"))).checked()
    cell_pixels = _number(header, "SquareSize") if header.get(b"squaresize") else CELL_PIXELS
    if not cell_pixels:
        raise wrong_format("RAWVF")
    question_marks = any(header.get(key, b"").lower() == b"on" for key in (b"marks", b"questionmarks"))
    field, board_end = _read_board(data, label.end(), spec)
    lines = data[board_end:].lower()
    game = play(field, _events(lines), cell_pixels=cell_pixels, question_marks=question_marks)
    if not game.over and _stops_early(lines, header.get(b"time", b"")):
        raise cut_off()
    return Replay(game, read_name(header.get(b"player", b"")), read_date(header.get(b"timestamp", b"")))


def _number(header: dict[bytes, bytes], key: str) -> int:
    value = header.get(key.lower().encode())
    if not value:
        raise _missing(key)
    if not re.fullmatch(rb"\d{1,9}", value):
        raise _unreadable(key.encode() + b": " + value)
    return int(value)


def _read_board(data: bytes, start: int, spec: Spec) -> tuple[Minefield, int]:
    """The board, and where it ends."""
    lines = list(islice(_LINE.finditer(data, start), spec.height))
    if len(lines) < spec.height or (lines[-1].end() == len(data) and len(lines[-1][0]) < spec.width):
        raise cut_off()
    rows = [line[0].rstrip() for line in lines]
    for row in rows:
        if len(row) != spec.width or row.strip(b"*0"):
            raise _unreadable(row)
    digits = b"".join(rows).decode().replace("*", "1")
    check_mine_count(spec.mines, digits.count("1"))
    return Minefield.from_digits(spec.width, digits), lines[-1].end()


def _events(lines: bytes) -> Iterator[MouseEvent]:
    for hint in _BUTTON_HINT.finditer(lines):
        line = lines[lines.rfind(b"\n", 0, hint.start()) + 1 : hint.end()]
        match = _MOUSE_LINE.match(line)
        if match and match[3] and match[2] in _INPUTS:
            yield _INPUTS[match[2]], _milliseconds(match[1]), int(match[3]), int(match[4])
        elif match and match[2] == b"mt":
            yield Input.QUESTION_MARKS_TOGGLE, _milliseconds(match[1]), 0, 0
        elif _INPUTS.keys() & line.split(None, 2)[:2]:
            raise cut_off() if hint.end() == len(lines) else _unreadable(line)


def _milliseconds(seconds: bytes) -> int:
    return round(float(seconds.replace(b",", b".")) * 1000)


def _stops_early(lines: bytes, stated_time: bytes) -> bool:
    """Whether an unfinished game shows signs of having lost its end, which the format doesn't mark."""
    last_line = lines[lines.rfind(b"\n") + 1 :]
    if last_line[:1].isdigit() and not re.search(rb"\)|[a-z]{4}", last_line):
        return True
    if not re.fullmatch(_SECONDS, stated_time):
        return False
    latest = max(map(_milliseconds, _TIMED_LINE.findall(lines)), default=0)
    return latest + _ROUNDING_MS < _milliseconds(stated_time)


def _missing(key: str) -> InputError:
    return InputError("The file has no '{key}:' line, which the RAWVF format needs.", key=key)


def _unreadable(line: bytes) -> InputError:
    return InputError("This line can't be read: {line}", line=read_name(line))


def write(recording: Recording) -> bytes:
    field = recording.field
    game, events = as_events(recording)
    result = figures(game)
    header = {
        "RawVF_Version": "Rev6",
        "Program": PROGRAM,
        "Player": safe_name(recording.player),
        "Level": next((name for name, spec in CLASSIC_LEVELS.items() if spec == field.spec), "Custom"),
        "Width": field.width,
        "Height": field.height,
        "Mines": field.spec.mines,
        "Marks": "Off",
        "Time": f"{result.time_ms / 1000:.3f}",
        "BBBV": result.bbbv,
        "Mode": "Classic",
    }
    if played_at_ms := believable(recording.played_at_ms):
        header["Timestamp"] = datetime.fromtimestamp(played_at_ms / 1000, UTC).isoformat("T", "milliseconds")
    names: dict[int, str] = {kind: name.decode() for name, kind in _INPUTS.items()}
    lines = [
        *(f"{key}: {value}" for key, value in header.items()),
        "Board:",
        str(field).replace(".", "0"),
        "Events:",
        *(
            f"{time_ms / 1000:.3f} {names[kind]} {x // CELL_PIXELS + 1} {y // CELL_PIXELS + 1} ({x} {y})"
            for kind, time_ms, x, y in events
        ),
    ]
    return "".join(f"{line}\n" for line in lines).encode()
