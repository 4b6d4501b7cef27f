"""What the terminal reports, in the same terms on every platform."""

from enum import Enum, auto
from typing import NamedTuple

Point = tuple[int, int]
"""(row, column) on the screen, from 0."""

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


class Window(Enum):
    RESIZED = auto()
    SUSPEND = auto()


Event = Key | Paste | Press | Click | Wheel | Background | Quit | Window

_CONTROL_KEYS = {" ": "space", "\r": "enter", "\n": "enter", "\t": "tab", "\x1b": "esc"} | dict.fromkeys(
    "\b\x7f", "backspace"
)


def typed_key(character: str) -> Key | None:
    """The key that sends this character, if it is one that the game knows."""
    if character in _CONTROL_KEYS:
        return Key(_CONTROL_KEYS[character])
    if character.isprintable():
        return Key(character)
    name = f"ctrl+{chr(ord(character) + 0x60)}" if character < " " else ""
    return Key(name) if name in NAMED_KEYS else None
