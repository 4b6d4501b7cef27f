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
    """A key being typed."""

    name: str
    """The character typed, or one of `NAMED_KEYS`."""


class Paste(NamedTuple):
    """Text that was pasted, and so must not be taken for keys."""

    text: str


class Button(Enum):
    """A mouse button."""

    LEFT = auto()
    MIDDLE = auto()
    RIGHT = auto()


class HeldKey(Enum):
    """A key that changes what a click does. If both are held, it is Ctrl."""

    SHIFT = auto()
    CTRL = auto()


class Press(NamedTuple):
    """A mouse button going down. `Mouse` fills in the last two fields."""

    button: Button
    at: Point
    held_key: HeldKey | None = None
    with_other: bool = False
    """Whether another button is down already."""
    is_double: bool = False
    """Whether it begins the second half of a double click."""


class Drag(NamedTuple):
    """The pointer moving with this button down, and perhaps others."""

    button: Button
    at: Point
    held_key: HeldKey | None = None


class Hover(NamedTuple):
    """The pointer moving with no button down. Not every terminal reports it."""

    at: Point


class Release(NamedTuple):
    """A mouse button coming up. `Mouse` fills in where it went down."""

    button: Button
    at: Point
    held_key: HeldKey | None = None
    pressed_at: Point | None = None


class Wheel(NamedTuple):
    """One notch of the mouse wheel. Up and left are negative."""

    down: int
    right: int
    at: Point


class Background(NamedTuple):
    """The terminal's answer when asked for its background colour."""

    dark: bool


class BlockWidth(NamedTuple):
    """The terminal's answer when asked how many columns a block character such as `▀` takes: 1 or 2."""

    columns: int


class TmuxVersion(NamedTuple):
    """The answer of tmux, when the terminal is asked what it is."""

    major: int
    minor: int


class Quit(NamedTuple):
    """A signal, or a key such as Ctrl-C, that ends the program."""

    signal: int

    @property
    def exit_status(self) -> int:
        """What a shell reports for a program that the signal has ended."""
        return _SIGNAL_STATUS + self.signal


class Window(Enum):
    """Something that happens to the window as a whole."""

    RESIZED = auto()
    SUSPEND = auto()


MouseEvent = Press | Drag | Hover | Release
Answer = Background | BlockWidth | TmuxVersion
Event = Key | Paste | MouseEvent | Wheel | Answer | Quit | Window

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
