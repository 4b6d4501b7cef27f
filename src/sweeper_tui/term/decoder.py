"""Turning the bytes that a Unix terminal sends into events.

ncurses isn't asked to do this: it loses clicks that arrive in a burst, and hands over the tail of a
sequence that it doesn't know as if it had been typed.
"""

import codecs
import re
from collections.abc import Mapping

from sweeper_tui.term.environment import esc_delay, is_remote
from sweeper_tui.term.events import (
    MAX_PASTE_LENGTH,
    Background,
    BlockWidth,
    Button,
    Drag,
    Event,
    HeldKey,
    Hover,
    Key,
    Paste,
    Press,
    Release,
    TmuxVersion,
    Wheel,
    typed_key,
)

# No sequence that means anything to the game is longer.
_MAX_SEQUENCE_BYTES = 64
_ESC = b"\x1b"
_PASTE_START = b"\x1b[200~"
_PASTE_END = b"\x1b[201~"
# The Esc key sends the byte that every sequence begins with, so only the silence after it tells them apart.
# These are seconds of silence: as a rule, while the terminal owes an answer, and on a link that can stall.
_ESC_WAIT = 0.025
_ANSWER_ESC_WAIT = 0.1
_SLOW_ESC_WAIT = 0.3
# After this long, the rest of a sequence isn't coming, and nor is an answer.
_SEQUENCE_WAIT = 1.0
# A read this long may have been cut off by the size of a buffer, which says nothing about the link.
_FULL_READ_BYTES = 512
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
# These are compiled when first needed, which is after the first frame.
# What follows the Esc of a key, a click or an answer. Nobody types that within one read.
_LATE_TAIL = rb"[][].|O[A-DHF]|P>"
_MOUSE_REPORT = rb"\x1b\[<(\d{1,5});(\d{1,5});(\d{1,5})([Mm])"
_BACKGROUND_REPORT = rb"(?i)\x1b]11;rgba?:" + b"/".join([rb"([\da-f]{2})[\da-f]{0,2}"] * 3)
_TMUX_VERSION_REPORT = rb"\x1bP>\|tmux (?:next-)?(\d{1,3})\.(\d{1,3})"
# Where the cursor is after one block on the second row. On the first, these would be F3 with Shift or Alt.
_BLOCK_WIDTH_REPORTS = {b"\x1b[2;2R": BlockWidth(1), b"\x1b[2;3R": BlockWidth(2)}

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
_SHIFT, _CTRL, _MOTION, _WHEEL, _EXTRA_BUTTON = 4, 16, 32, 64, 128


class Decoder:
    """Takes the terminal's bytes in pieces of any size, and keeps an unfinished sequence for the next."""

    def __init__(
        self, encoding: str, terminal_keys: Mapping[bytes, str], environment: Mapping[str, str]
    ) -> None:
        """`terminal_keys` names the sequences that this terminal has besides the usual ones."""
        self.has_seen_hover = False
        self._encoding = encoding
        self._chosen_esc_wait = esc_delay(environment)
        self._link_can_stall = is_remote(environment)
        self._text = codecs.getincrementaldecoder(encoding)(errors="ignore")
        self._keys = {_ESC + tail.encode(): Key(name) for tail, name in _KEYS.items()}
        self._keys |= {sequence: Key(name) for sequence, name in terminal_keys.items()}
        # In the order pressed, for the old mouse report, whose release names no button.
        self._held: list[Button] = []
        self._unread = b""
        self._pasted: bytearray | None = None
        self._last_read_at = self._answer_due_by = 0.0
        self._last_read_was_full = False
        self._took_esc_for_key = False

    @property
    def deadline(self) -> float | None:
        """When to `give_up` on the rest of what has begun to arrive, if anything has."""
        if self._pasted is not None:
            wait = _PASTE_WAIT
        elif not self._unread:
            return None
        elif self._unread != _ESC:
            wait = max(self._esc_wait, _SEQUENCE_WAIT)
        else:
            wait = self._esc_wait
        return self._last_read_at + wait

    @property
    def _esc_wait(self) -> float:
        if self._chosen_esc_wait is not None:
            return self._chosen_esc_wait
        if self._link_can_stall:
            return _SLOW_ESC_WAIT
        return _ANSWER_ESC_WAIT if self._last_read_at < self._answer_due_by else _ESC_WAIT

    def expect_answers(self, now: float) -> None:
        """Note that the terminal has been asked questions, of which the background colour is the last."""
        self._answer_due_by = now + _SEQUENCE_WAIT

    def give_up(self) -> list[Event]:
        """Drop the unfinished sequence. If it is only an Esc, that was the key."""
        self._took_esc_for_key = self._unread == _ESC and self._pasted is None
        self._unread, self._pasted = b"", None
        return [Key("esc")] if self._took_esc_for_key else []

    def feed(self, data: bytes, now: float = 0.0) -> list[Event]:
        """The events that these bytes complete. `now` is in seconds, on the clock of `deadline`."""
        events = self._judge_gap(data, now - self._last_read_at) if self._pasted is None else []
        self._last_read_at, self._last_read_was_full = now, len(data) >= _FULL_READ_BYTES
        self._took_esc_for_key = False
        return events + self._decode(self._unread + data)

    def _judge_gap(self, data: bytes, seconds: float) -> list[Event]:
        """Decide whether `data` goes on from the last read. If so, this link splits sequences."""
        if self._took_esc_for_key and seconds < _SEQUENCE_WAIT and re.match(_LATE_TAIL, data):
            self._unread = _ESC  # too late for the Esc, but the tail mustn't be typed as keys too
        if self._unread == _ESC and not data.startswith((b"[", b"O", b"]", b"P>")):
            # Alt with a key comes all at once. After a pause, it is Esc and then another key.
            return self.give_up() if seconds > _ESC_WAIT else []
        if self._unread and not self._last_read_was_full:
            self._link_can_stall = True
        return []

    def _decode(self, data: bytes) -> list[Event]:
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
        """Like `_read_input`, between the two marks of a paste."""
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
        """What a whole escape sequence means. One that the game doesn't know means nothing."""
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
            self._answer_due_by = 0.0
            red, green, blue = (int(part, 16) for part in colour.groups())
            return [Background(dark=0.299 * red + 0.587 * green + 0.114 * blue < 128)]
        elif sequence in _BLOCK_WIDTH_REPORTS:
            return [_BLOCK_WIDTH_REPORTS[sequence]]
        elif version := re.match(_TMUX_VERSION_REPORT, sequence):
            return [TmuxVersion(int(version[1]), int(version[2]))]
        return []

    def _mouse_report(self, code: int, x: int, y: int, released: bool) -> list[Event]:
        at, number, shift = (y - 1, x - 1), code & 3, bool(code & _SHIFT)
        if code & _EXTRA_BUTTON:
            return []
        if code & _WHEEL:
            down, right = _WHEEL_STEPS[number]
            return [] if released else [Wheel(right, down, at) if shift else Wheel(down, right, at)]
        button = _BUTTONS[number]
        key = HeldKey.CTRL if code & _CTRL else HeldKey.SHIFT if shift else None
        if code & _MOTION:
            self.has_seen_hover |= button is None
            return [Drag(button, at, key) if button else Hover(at)]
        if button is None:
            return [Release(self._held.pop(), at, key)] if self._held else []
        self._held = [other for other in self._held if other is not button]
        if released:
            return [Release(button, at, key)]
        if shift and button is Button.RIGHT:  # this opens the terminal's menu, and some report it as well
            return []
        self._held.append(button)
        return [Press(button, at, key)]
