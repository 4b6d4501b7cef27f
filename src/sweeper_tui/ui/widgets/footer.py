"""The foot of a screen: a message, and a row of keys. It is drawn again only when it changes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sweeper_tui.text import text_width
from sweeper_tui.ui.display import Display, Spot
from sweeper_tui.ui.keymap import NO_KEY
from sweeper_tui.ui.lines import Line, blank_row, centred, fill_box, put_centred, put_line, rewrapped

MESSAGE_ROWS = 2
_GAP = 3


class Shortcut(NamedTuple):
    """One entry of the row of keys, such as `f flag`."""

    keys: str
    label: str
    on_click: Callable[[], object] | None = None
    action: str = "open"


class Footer:
    """Draws the message and the row of keys. `spots` are the keys that can be clicked."""

    def __init__(self, display: Display) -> None:
        self.spots: list[Spot] = []
        self._display = display
        self._drawn: object = None
        self._said: Sequence[Line] = ()

    def draw(self, lines: Sequence[Line], shortcuts: list[Shortcut], margin: int) -> None:
        """Draw the message and the keys, with `margin` empty rows between them."""
        canvas = self._display.canvas
        shown = self._display.wipes, lines, shortcuts
        if shown == self._drawn:
            return
        self._drawn = shown
        if box := self._display.message_box:
            blank_row(canvas, canvas.height - 1)
            fill_box(canvas, box.rows, box.columns, rewrapped(lines, len(box.columns)))
        else:
            self._draw_message(lines, margin)
        self._draw_shortcuts([shortcut for shortcut in shortcuts if shortcut.keys != NO_KEY])

    def _draw_message(self, lines: Sequence[Line], margin: int) -> None:
        canvas = self._display.canvas
        # A long message grows upwards, over the body, and so is never cut short.
        first = canvas.height - 1 - margin - max(len(lines), MESSAGE_ROWS)
        for row in range(first, canvas.height):
            blank_row(canvas, row)
        for row, line in enumerate(lines, first):
            put_centred(canvas, row, line)
            if self._display.settings.screen_reader and line not in self._said:
                canvas.announce(row)
        self._said = lines

    def _draw_shortcuts(self, shortcuts: list[Shortcut]) -> None:
        canvas, theme = self._display.canvas, self._display.theme
        # The last one, which is the way out, always stays.
        while len(shortcuts) > 1 and _width(shortcuts) >= canvas.width:
            del shortcuts[-2]
        row, column = canvas.height - 1, centred(canvas, _width(shortcuts))
        self.spots = []
        for keys, label, on_click, action in shortcuts:
            end = put_line(canvas, row, column, [(keys, theme.text), (f" {label}", theme.dim)])
            if on_click:
                self.spots.append(Spot(row, range(column, end), on_click, action))
            column = end + _GAP


def _width(shortcuts: list[Shortcut]) -> int:
    return sum(text_width(f"{shortcut.keys} {shortcut.label}") + _GAP for shortcut in shortcuts) - _GAP
