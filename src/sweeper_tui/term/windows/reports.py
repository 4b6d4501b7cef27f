"""Turning what a Windows console reports into events.

PDCurses isn't asked to do this: it gives some consoles' arrows as keypad digits, forgets the held buttons
when the wheel turns, and never reports the release that ends a double click.
"""

from collections.abc import Sequence
from enum import IntFlag
from itertools import groupby
from typing import NamedTuple

from sweeper_tui.term.events import (
    NAMED_KEYS,
    Button,
    Drag,
    Event,
    HeldKey,
    Hover,
    Key,
    Paste,
    Point,
    Press,
    Release,
    Wheel,
    Window,
    typed_key,
)


class Modifier(IntFlag):
    """The bits of a record's `dwControlKeyState`."""

    RIGHT_ALT = 1
    LEFT_ALT = 2
    RIGHT_CTRL = 4
    LEFT_CTRL = 8
    SHIFT = 16
    ALT = RIGHT_ALT | LEFT_ALT
    CTRL = RIGHT_CTRL | LEFT_CTRL


class Motion(IntFlag):
    """The bits of a mouse record's `dwEventFlags`."""

    MOVED = 1
    DOUBLE_CLICK = 2
    WHEEL = 4
    SIDEWAYS_WHEEL = 8


class KeyReport(NamedTuple):
    """A key going down: the console's KEY_EVENT_RECORD."""

    virtual_key: int
    unit: str
    """The UTF-16 unit that the key types, or nothing."""
    modifiers: int = 0
    repeats: int = 1


class MouseReport(NamedTuple):
    """The state of the mouse after any change: the console's MOUSE_EVENT_RECORD."""

    at: Point
    held: int
    """A bit for each button that is down."""
    motion: int = 0
    turn: int = 0
    modifiers: int = 0


class SizeReport(NamedTuple):
    """The window's new size."""

    height: int
    width: int


ConsoleReport = KeyReport | MouseReport | SizeReport

_PAGE_KEYS = ("pgup", "pgdn", "end", "home", "left", "up", "right", "down")
_KEYS = {
    0x09: "tab",
    0x0C: "5",  # the keypad's centre, with Num Lock off
    **dict(enumerate(_PAGE_KEYS, 0x21)),
    0x2D: "insert",
    0x2E: "delete",
    **{0x6F + number: f"f{number}" for number in range(1, 13)},
}
_BUTTONS = {1: Button.LEFT, 2: Button.RIGHT, 4: Button.MIDDLE}
_HELD_KEYS = {Modifier.CTRL: HeldKey.CTRL, Modifier.SHIFT: HeldKey.SHIFT}
_NOTCH = 120  # a touchpad turns the wheel by less at a time
_FIRST_HALVES = ("\ud800", "\udbff")  # of the pairs that stand for the characters past 16 bits
# More than fingers manage: different keys in one instant, and in each second on top of those.
_KEYS_AT_ONCE, _KEYS_PER_SECOND = 2, 30


def is_text(report: ConsoleReport) -> bool:
    """Whether the report could be part of a paste."""
    return isinstance(report, KeyReport) and (report.unit >= " " or report.unit in ("\r", "\n", "\t"))


def is_paste(reports: Sequence[ConsoleReport], seconds: float) -> bool:
    """Whether more text came within `seconds` than can be typed. The console gives no other sign."""
    # A held key counts once, as a slow link can bunch its repeats.
    keys = sum(1 for _run in groupby(filter(is_text, reports)))
    return keys > _KEYS_AT_ONCE + _KEYS_PER_SECOND * seconds


def paste(reports: Sequence[ConsoleReport]) -> Paste:
    """The text in these reports, as one paste."""
    keys = (report for report in reports if isinstance(report, KeyReport) and is_text(report))
    return Paste(_text("".join(key.unit * key.repeats for key in keys)))


def _text(units: str) -> str:
    return units.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "ignore")


class ReportDecoder:
    """Turns each report into events. It remembers the held buttons, as a report doesn't say which changed."""

    def __init__(self) -> None:
        self._held = 0  # a bit for each button that is down
        self._turned = 0
        self._first_half = ""

    def events(self, report: ConsoleReport) -> list[Event]:
        if isinstance(report, KeyReport):
            return self._key(report) * report.repeats
        if isinstance(report, SizeReport):
            return [Window.RESIZED]
        if report.motion & (Motion.WHEEL | Motion.SIDEWAYS_WHEEL):
            return self._wheel(report)
        return self._buttons(report)

    def _key(self, key: KeyReport) -> list[Event]:
        ctrl, shift = key.modifiers & Modifier.CTRL, key.modifiers & Modifier.SHIFT
        if key.modifiers & Modifier.ALT and not ctrl:  # AltGr, which types, comes as both
            return []
        if key.virtual_key in _KEYS:
            name = ("ctrl+" if ctrl else "") + ("shift+" if shift else "") + _KEYS[key.virtual_key]
            return [Key(name)] if name in NAMED_KEYS or len(name) == 1 else []
        if not key.unit:
            return []
        units = self._first_half + key.unit
        self._first_half = key.unit if _FIRST_HALVES[0] <= key.unit <= _FIRST_HALVES[1] else ""
        return [*filter(None, map(typed_key, _text(units)))]

    def _wheel(self, report: MouseReport) -> list[Event]:
        self._turned += report.turn
        notches = int(self._turned / _NOTCH)
        self._turned -= notches * _NOTCH
        step = 1 if notches > 0 else -1
        if report.motion & Motion.SIDEWAYS_WHEEL:
            down, right = 0, step
        else:
            down, right = (0, -step) if report.modifiers & Modifier.SHIFT else (-step, 0)
        return [Wheel(down, right, report.at)] * abs(notches)

    def _buttons(self, report: MouseReport) -> list[Event]:
        changed, self._held = self._held ^ report.held, report.held
        key = next((key for bits, key in _HELD_KEYS.items() if report.modifiers & bits), None)
        if report.motion & Motion.MOVED:
            down = [button for bit, button in _BUTTONS.items() if report.held & bit]
            # A button that changed while the pointer was outside the window ends the click.
            return [Drag(down[0], report.at, key) if down and not changed else Hover(report.at)]
        return [
            Press(button, report.at, key) if report.held & bit else Release(button, report.at, key)
            for bit, button in _BUTTONS.items()
            if changed & bit
        ]
