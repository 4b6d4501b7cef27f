"""RAWVF, the replay format in plain text. Revisions 3 to 7 are read, and 6 is written.

`SuperClick` (a left click on a number chords) and `SuperFlag` (a right click flags around it) are followed.
Other options that change the rules are refused, and so is a stated win that the clicks don't bear out.
There is no end mark, so a file that was cut between two lines is noticed only if it states a `Time`.
"""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import islice, pairwise

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import Status
from sweeper_tui.engine.measures.metrics import figures
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Recording
from sweeper_tui.engine.spec import check_size
from sweeper_tui.formats.decoding import decode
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
from sweeper_tui.formats.replays.mouse import CELL_PIXELS, Input, MouseEvent, play
from sweeper_tui.formats.replays.mouse_writing import as_events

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
HEADER_BYTES = 4096
_TELLING_KEY = re.compile(rb"(?im)^[ \t]*+(?:rawvf_version|width)[ \t]*+:")
_NEXT_GAME = re.compile(rb"D(?i:escription)[ \t]*+:")
# The reference converter can leave out the label, and then the first row ends the header.
_BOARD_START = re.compile(rb"(?im)^[ \t]*+(?:board[ \t]*+:|(?=[*0]{2,}+[ \t]*+$))")
_OFF = (b"", b"off", b"no", b"false", b"0")
# Under these, cells open or get flags in ways that the mouse here doesn't copy.
_OTHER_RULES = ("Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse")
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


def is_rawvf(data: bytes) -> bool:
    """Whether text under another extension starts as RAWVF does."""
    return bool(_TELLING_KEY.search(_as_lines(data[:HEADER_BYTES])))


def split(data: bytes) -> list[bytes]:
    """Each game's lines, for `read`. A match of several games starts each with a `Description:` line."""
    lines = _as_lines(data)
    board = _BOARD_START.search(lines)
    labels = _NEXT_GAME.finditer(lines, board.end()) if board else ()
    return [lines[start:end] for start, end in pairwise([0, *(label.start() for label in labels), None])]


def read(data: bytes) -> Replay:
    """One game, from the lines that `split` gives."""
    board = _BOARD_START.search(data)
    if not board:
        raise _missing("Board")
    pairs = (line.partition(b":") for line in _LINE.findall(data, 0, board.start()))
    header = {key.strip().lower(): value.strip() for key, _, value in pairs}
    _check_rules(header)
    cell_pixels = _number(header, "SquareSize") if header.get(b"squaresize") else CELL_PIXELS
    if not cell_pixels:
        raise wrong_format("RAWVF")
    field, board_end = _read_board(data, board.end(), header)
    # Either word moves the mines, which matters only if the game is still going on.
    lines, moved, _ = data[board_end:].lower().replace(b"reset", b"board:").partition(b"board:")
    game = play(
        field,
        _events(lines),
        cell_pixels=cell_pixels,
        question_marks=_is_on(header, "Marks") or _is_on(header, "QuestionMarks"),
        left_chords=_is_on(header, "SuperClick"),
        right_flags_around=_is_on(header, "SuperFlag"),
    )
    if not game.over and moved:
        raise other_rules()
    if not game.over and _stops_early(lines, _value(header, "Time")):
        raise cut_off()
    if _value(header, "Status") == b"won" and game.status is not Status.WON:
        raise InputError("The file states a win, but its clicks don't win by the rules that it names.")
    player, played_at_ms = read_name(header.get(b"player", b"")), read_date(header.get(b"timestamp", b""))
    return Replay(game, player, played_at_ms, fair=_value(header, "Mode") == b"fair")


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
        "Mode": "Fair" if recording.fair else "Classic",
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


def _as_lines(data: bytes) -> bytes:
    """The text with plain line ends. It stays bytes, as a name alone tells its encoding best."""
    if b"\0" in data[:4]:  # UTF-16
        data = decode(data).encode()
    return data.removeprefix(_BYTE_ORDER_MARK).replace(b"\r", b"\n")


def _check_rules(header: dict[bytes, bytes]) -> None:
    if _value(header, "Mode") == b"cheat" or _value(header, "Level") == b"marathon":
        raise other_rules()
    options = [key for key in _OTHER_RULES if _is_on(header, key)]
    if _is_on(header, "Lives") and _value(header, "Lives") != b"1":
        options.append("Lives")
    if options:
        raise InputError(
            "The game was played with the option {option}, which has other rules.", option=options[0]
        )


def _value(header: dict[bytes, bytes], key: str) -> bytes:
    """A header line's value in lower case, or nothing if the line is missing."""
    return header.get(key.lower().encode(), b"").lower()


def _is_on(header: dict[bytes, bytes], key: str) -> bool:
    return _value(header, key) not in _OFF


def _number(header: dict[bytes, bytes], key: str) -> int:
    value = _value(header, key)
    if not value:
        raise _missing(key)
    if not re.fullmatch(rb"\d{1,9}", value):
        raise _unreadable(key.encode() + b": " + value)
    return int(value)


def _read_board(data: bytes, start: int, header: dict[bytes, bytes]) -> tuple[Minefield, int]:
    """The board, and where it ends."""
    width, height = _number(header, "Width"), _number(header, "Height")
    check_size(width, height)
    lines = list(islice(_LINE.finditer(data, start), height))
    if len(lines) < height or (lines[-1].end() == len(data) and len(lines[-1][0]) < width):
        raise cut_off()
    rows = [line[0].rstrip() for line in lines]
    for row in rows:
        if len(row) != width or row.strip(b"*0"):
            raise _unreadable(row)
    digits = b"".join(rows).decode().replace("*", "1")
    check_mine_count(_number(header, "Mines") if _value(header, "Mines") else None, digits.count("1"))
    return Minefield.from_digits(width, digits), lines[-1].end()


def _events(lines: bytes) -> Iterator[MouseEvent]:
    """The button events in lines of lower case."""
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
