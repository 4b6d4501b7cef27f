"""Turning the bytes that a Unix terminal sends into events.

ncurses isn't asked to do this: it loses clicks that arrive in a burst, and hands over the tail of a
sequence that it doesn't know as if it had been typed.
"""

import codecs
import re
from collections.abc import Mapping

from sweeper_tui.term.events import (
    MAX_PASTE_LENGTH,
    Background,
    Button,
    Drag,
    Event,
    Key,
    Paste,
    Press,
    Release,
    Wheel,
    typed_key,
)

# No sequence that means anything to the game is longer.
_MAX_SEQUENCE_BYTES = 64
_ESC = b"\x1b"
_PASTE_START = b"\x1b[200~"
_PASTE_END = b"\x1b[201~"
# Seconds of silence after which Esc is a key, and after which the rest of a sequence isn't coming.
_ESC_WAIT = 0.025
_SEQUENCE_WAIT = 1.0
# A long paste can stall on a slow link, and its tail must not be taken for keys.
_PASTE_WAIT = 5.0

# The body of a terminal's answer. Alt-] begins one too, so Ctrl-C and Ctrl-Z break it off.
_STRING = rb"[]P_^X][^\x03\x07\x1a\x1b]*"
# A whole sequence. The shapes are ECMA-48's, plus the old mouse report, the Linux console's F keys and
# rxvt's shifted keys.
_SEQUENCE = re.compile(
    rb"\x1b(?:\[M...|\[\[[A-E]|\[(?:[2-8]|2[34])\$|\[(?![M[])[ -?]*[@-~]"
    rb"|[NO][\d;]*[@-~]|%b(?:\x07|\x1b\\))" % _STRING,
    re.DOTALL,
)
# The start of one, and Alt with a key.
_FRAGMENT = re.compile(
    rb"\x1b(?:\[M.{0,2}|\[\[|\[[ -?]*|[NO][\d;]*|%b(?:\x1b\Z)?|(?P<alt>[^\x03\x1a\x1b]))?" % _STRING,
    re.DOTALL,
)
# These two are compiled when first needed, which is after the first frame.
_MOUSE_REPORT = rb"\x1b\[<(\d{1,5});(\d{1,5});(\d{1,5})([Mm])"
_BACKGROUND_REPORT = rb"(?i)\x1b]11;rgba?:" + b"/".join([rb"([\da-f]{2})[\da-f]{0,2}"] * 3)

_ARROWS = {"A": "up", "B": "down", "C": "right", "D": "left"}
_FINAL_LETTERS = _ARROWS | {"H": "home", "F": "end", "E": "5"}
_TILDE_KEYS = {1: "home", 2: "insert", 3: "delete", 4: "end", 5: "pgup", 6: "pgdn", 7: "home", 8: "end"}
_FUNCTION_KEYS = (11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24)
_KEYS = {
    **{f"{lead}{letter}": name for lead in "[O" for letter, name in _FINAL_LETTERS.items()},
    **{f"[1;2{letter}": f"shift+{name}" for letter, name in _ARROWS.items()},
    **{f"[1;5{letter}": f"ctrl+{name}" for letter, name in _ARROWS.items()},
    **{f"[{letter.lower()}": f"shift+{name}" for letter, name in _ARROWS.items()},  # rxvt
    **{f"O{letter.lower()}": f"ctrl+{name}" for letter, name in _ARROWS.items()},  # rxvt
    **{f"[{code}~": name for code, name in _TILDE_KEYS.items()},
    **{f"[{code}~": f"f{number}" for number, code in enumerate(_FUNCTION_KEYS, 1)},
    **{f"O{letter}": f"f{number}" for number, letter in enumerate("PQRS", 1)},
    **{f"[[{letter}": f"f{number}" for number, letter in enumerate("ABCDE", 1)},  # the Linux console
    **{f"O{letter}": key for letter, key in zip("jklmnopqrstuvwxy", "*+,-./0123456789", strict=True)},
    "OM": "enter",
    "[G": "5",  # the Linux console's keypad
    "[Z": "shift+tab",
}

_BUTTONS = (Button.LEFT, Button.MIDDLE, Button.RIGHT, None)
_WHEEL_STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))
_SHIFT, _MOTION, _WHEEL, _EXTRA_BUTTON = 4, 32, 64, 128


class Decoder:
    def __init__(self, encoding: str, terminal_keys: Mapping[bytes, str]) -> None:
        self._encoding = encoding
        self._text = codecs.getincrementaldecoder(encoding)(errors="ignore")
        self._keys = {_ESC + tail.encode(): Key(name) for tail, name in _KEYS.items()}
        self._keys |= {sequence: Key(name) for sequence, name in terminal_keys.items()}
        self._held: list[
            Button
        ] = []  # in the order pressed, for the old report, whose release names no button
        self._unread = b""
        self._pasted: bytearray | None = None

    @property
    def timeout(self) -> float | None:
        """How long to wait for the rest of what has begun to arrive, if anything has."""
        if self._pasted is not None:
            return _PASTE_WAIT
        if not self._unread:
            return None
        return _ESC_WAIT if self._unread == _ESC else _SEQUENCE_WAIT

    def give_up(self) -> list[Event]:
        """Call when `timeout` has run out."""
        was_key = self.timeout == _ESC_WAIT
        self._unread, self._pasted = b"", None
        return [Key("esc")] if was_key else []

    def feed(self, data: bytes) -> list[Event]:
        data = self._unread + data
        events: list[Event] = []
        done = 0
        while done < len(data):
            step = self._read_paste if self._pasted is not None else self._read_input
            reached = step(data, done, events)
            if reached == done:
                break
            done = reached
        self._unread = data[done:]
        if len(self._unread) > _MAX_SEQUENCE_BYTES:
            # An endless sequence is still swallowed, but only its two ends are kept.
            self._unread = self._unread[:_MAX_SEQUENCE_BYTES] + self._unread[-1:]
        return events

    def _read_input(self, data: bytes, start: int, events: list[Event]) -> int:
        """Decode from `start`, and return how far that got."""
        if not data.startswith(_ESC, start):
            end = data.find(_ESC, start)
            end = len(data) if end < 0 else end
            events += filter(None, map(typed_key, self._text.decode(data[start:end])))
            return end
        if whole := _SEQUENCE.match(data, start):
            events += self._sequence(whole[0])
            return whole.end()
        fragment = _FRAGMENT.match(data, start)
        assert fragment
        if fragment.end() == len(data) and not fragment["alt"]:
            return start
        if fragment[0] == _ESC:
            events.append(Key("esc"))
        elif fragment["alt"] and fragment[0] in self._keys:
            events.append(self._keys[fragment[0]])  # such as the Linux console's Shift-Tab
        return fragment.end()

    def _read_paste(self, data: bytes, start: int, events: list[Event]) -> int:
        assert self._pasted is not None
        end = data.find(_PASTE_END, start)
        # Without the end mark, hold back what might be its first bytes.
        stop = end if end >= 0 else max(start, len(data) - len(_PASTE_END))
        self._pasted += data[start:stop][: MAX_PASTE_LENGTH - len(self._pasted)]
        if end < 0:
            return stop
        events.append(Paste(self._pasted.decode(self._encoding, "ignore")))
        self._pasted = None
        return end + len(_PASTE_END)

    def _sequence(self, sequence: bytes) -> list[Event]:
        if sequence in self._keys:
            return [self._keys[sequence]]
        if sequence == _PASTE_START:
            self._pasted = bytearray()
        elif report := re.fullmatch(_MOUSE_REPORT, sequence):
            return self._mouse_report(int(report[1]), int(report[2]), int(report[3]), report[4] == b"m")
        elif sequence.startswith(b"\x1b[M"):
            code, x, y = (byte - 32 for byte in sequence[3:])
            return self._mouse_report(code, x, y, released=False)
        elif colour := re.match(_BACKGROUND_REPORT, sequence):
            red, green, blue = (int(part, 16) for part in colour.groups())
            return [Background(dark=0.299 * red + 0.587 * green + 0.114 * blue < 128)]
        return []

    def _mouse_report(self, code: int, x: int, y: int, released: bool) -> list[Event]:
        at, number, shift = (y - 1, x - 1), code & 3, bool(code & _SHIFT)
        if code & _EXTRA_BUTTON:
            return []
        if code & _WHEEL:
            down, right = _WHEEL_STEPS[number]
            return [] if released else [Wheel(right, down) if shift else Wheel(down, right)]
        button = _BUTTONS[number]
        if code & _MOTION:
            return [Drag(button, at)]
        if button is None:
            return [Release(self._held.pop(), at)] if self._held else []
        self._held = [other for other in self._held if other is not button]
        if released:
            return [Release(button, at)]
        self._held.append(button)
        return [Press(button, at, shift)]
