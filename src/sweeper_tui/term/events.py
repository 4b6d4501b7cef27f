"""What the terminal reports, in the same terms on every platform."""

import signal
from enum import Enum, auto
from typing import NamedTuple

Point = tuple[int, int]
"""(row, column) on the screen, from 0."""

MAX_PASTE_LENGTH = 1 << 20
_SIGNAL_STATUS = 128
# Persian, the scripts of India and emoji are spelt with these.
_JOINERS = "\u200c\u200d"
_MOVING_KEYS = ("up", "down", "left", "right")
NAMED_KEYS = frozenset(
    [
        *_MOVING_KEYS,
        *(f"{modifier}+{key}" for modifier in ("shift", "ctrl") for key in _MOVING_KEYS),
        *("home", "end", "pgup", "pgdn", "insert", "delete", "backspace"),
        *("space", "enter", "esc", "tab", "shift+tab"),
        *(f"f{number}" for number in range(1, 13)),
        # The other letters are signals, flow control or the codes of keys above.
        *(f"ctrl+{letter}" for letter in "abdefgklnprtuwx"),
    ]
)


class Key(NamedTuple):
    name: str
    """The character typed, or one of `NAMED_KEYS`."""


class Paste(NamedTuple):
    text: str


class Button(Enum):
    LEFT = auto()
    MIDDLE = auto()
    RIGHT = auto()


class Press(NamedTuple):
    at: Point


class Click(NamedTuple):
    """A button going down and up again. Left and right together count as the middle button."""

    button: Button
    pressed_at: Point
    released_at: Point


class Wheel(NamedTuple):
    down: int
    right: int


class Background(NamedTuple):
    """The terminal's answer when asked for its background colour."""

    dark: bool


class Quit(NamedTuple):
    signal: int

    @property
    def exit_status(self) -> int:
        """What a shell reports for a program that the signal has ended."""
        return _SIGNAL_STATUS + self.signal


class Window(Enum):
    RESIZED = auto()
    SUSPEND = auto()


Event = Key | Paste | Press | Click | Wheel | Background | Quit | Window

_SPECIAL_CHARACTERS: dict[str, Event] = {
    **dict.fromkeys(" \N{IDEOGRAPHIC SPACE}", Key("space")),
    **dict.fromkeys("\r\n", Key("enter")),
    **dict.fromkeys("\b\x7f", Key("backspace")),
    **dict.fromkeys("\x03\x1c", Quit(signal.SIGINT)),  # Ctrl-C and Ctrl-\
    "\t": Key("tab"),
    "\x1b": Key("esc"),
    "\x1a": Window.SUSPEND,  # Ctrl-Z
}


def typed_key(character: str) -> Event | None:
    """What typing this character means, if anything."""
    if character in _SPECIAL_CHARACTERS:
        return _SPECIAL_CHARACTERS[character]
    if character.isprintable() or character in _JOINERS:
        return Key(character)
    name = f"ctrl+{chr(ord(character) + 0x60)}" if character < " " else ""
    return Key(name) if name in NAMED_KEYS else None
