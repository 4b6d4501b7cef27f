"""What screens draw on, and the terminal as the event loop sees it."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from sweeper_tui.term.events import Event, Point
from sweeper_tui.text import clip, text_width

DEFAULT = -1
"""The terminal's own foreground or background colour."""


class Style(NamedTuple):
    """How text looks. `ink` and `paper` are its foreground and background, as numbers in the palette."""

    ink: int = DEFAULT
    paper: int = DEFAULT
    bold: bool = False
    reverse: bool = False
    underline: bool = False


PLAIN = Style()
SAMPLE_BLOCK = "▀"
"""Stands for all the block characters, which a terminal draws in one column or in two."""


class Canvas(ABC):
    """A grid of styled characters, which keeps what was drawn until it is cleared."""

    height: int
    width: int
    colours: int  # 0, 8, 16 or 256
    encoding: str
    has_symbols: bool  # whether its font can be expected to hold more than letters
    selection_key = "Shift"  # the key to hold for selecting text while the game has the mouse
    block_width: int | None = None  # the columns that a block character takes, once that has been measured
    caret: Point | None = None
    caret_visible = False

    def put(self, row: int, column: int, text: str, style: Style = PLAIN) -> None:
        """Draw text. What falls outside the window is left out."""
        if not 0 <= row < self.height:
            return
        if column < 0 or column + 2 * len(text) > self.width:
            while text and column < 0:
                column += text_width(text[0])
                text = text[1:]
            text = clip(text, self.width - column)
        if text and column < self.width:
            self._write(row, column, text, style)

    def place_caret(self, at: Point | None, *, visible: bool = False) -> None:
        """Keep the terminal's own cursor, which screen readers follow, at a point until `clear`."""
        self.caret, self.caret_visible = at, visible and at is not None

    def measure_blocks(self) -> None:  # noqa: B027 - not every canvas is on a terminal
        """Find out `block_width`: at once, or else by a question whose answer comes as an event."""

    def announce(self, row: int) -> None:  # noqa: B027 - not every canvas is sent anywhere
        """Send a row now, and whole. A screen reader speaks what is sent, which is else only the changes."""

    def put_unbroken(self, row: int, text: str) -> None:
        """Run text on from the left edge over as many rows as it takes, so that it can be selected whole."""
        while part := clip(text, self.width):
            self.put(row, 0, part)
            row, text = row + 1, text[len(part) :]

    def copy(self, text: str) -> bool:
        """Offer text to the clipboard. False if it wasn't sent; a terminal may also ignore it in silence."""
        return False

    @abstractmethod
    def clear(self) -> None:
        """Blank the window, and hide the caret."""

    @abstractmethod
    def _write(self, row: int, column: int, text: str, style: Style) -> None:
        """Draw text that is known to fit."""


class Terminal(ABC):
    """A canvas, and the source of the player's input."""

    canvas: Canvas

    @abstractmethod
    def show(self) -> None:
        """Send what has been drawn."""

    @abstractmethod
    def wait(self, seconds: float | None) -> list[Event]:
        """Everything that has happened, as soon as anything has or `seconds` are up."""

    def wake(self) -> None:  # noqa: B027 - not every terminal blocks
        """End the current `wait`, or else the next. Any thread may call it, even after the game's end."""

    def fit_window(self) -> None:  # noqa: B027 - not every canvas has a window
        """Give the canvas the window's size. `wait` doesn't, as earlier events need the size they met."""

    def ask_questions(self) -> None:  # noqa: B027 - not every terminal can be asked
        """Ask what it is, and for its background. Any answers come as events, so no frame waits for them."""

    def early_input(self) -> list[Event]:
        """What has come before the first frame, if that could include answers."""
        return []

    @abstractmethod
    def use_mouse(self, wanted: bool) -> None:
        """Have the mouse reported, or leave it to the terminal for selecting text."""

    @abstractmethod
    def suspend(self) -> None:
        """Hand the terminal back to the shell until the game is continued."""


class UnusableTerminalError(Exception):
    """TERM is not set, or names a terminal that can't move its cursor."""
