"""The canvas on PDCurses."""

import sys
from functools import cached_property

from sweeper_tui.term.canvas import Style
from sweeper_tui.term.events import Point
from sweeper_tui.term.window import PALETTE_SIZE, WindowCanvas
from sweeper_tui.term.windows import console
from sweeper_tui.text import character_width, text_width

assert sys.platform == "win32"

_CONSOLE_COLOURS = 16
_RED, _BLUE = 1, 4
_LAST_16_BIT = "\uffff"
# PDCurses gives each UTF-16 unit one cell, so a wide character needs something to fill its second.
_FILLER = "\N{ZERO WIDTH SPACE}"
# Where that would take a column, PDCurses draws two of these, and the character is printed over them.
# They aren't spaces, so that PDCurses sees a change when spaces replace the character.
_PLACEHOLDER = "\N{NO-BREAK SPACE}" * 2


class ConsoleCanvas(WindowCanvas):
    def __init__(self) -> None:
        super().__init__()
        self._overprinted: dict[Point, str] = {}
        self._changed_rows: set[int] = set()

    def _encoding(self) -> str:
        return "utf-8"  # PDCurses writes Unicode to the console, whatever code page it reports

    def _has_plain_font(self) -> bool:
        return console.is_old_console()  # which takes no glyphs from a second font

    def _depth(self, colours: int) -> int:
        return super()._depth(min(colours, PALETTE_SIZE))  # it reports 768, and the palette comes first

    def _attribute(self, style: Style) -> int:
        # PDCurses makes ink bold by setting a bit of its number, which in the palette is another colour.
        bold = style.bold and style.ink < _CONSOLE_COLOURS
        ink, paper = _blue_first(style.ink), _blue_first(style.paper)
        return super()._attribute(style._replace(ink=ink, paper=paper, bold=bold))

    def copy(self, text: str) -> bool:
        return console.copy(text)

    def clear(self) -> None:
        super().clear()
        self._overprinted.clear()

    def show(self) -> None:
        super().show()
        if due := {at: wide for at, wide in self._overprinted.items() if at[0] in self._changed_rows}:
            console.overprint(due)
        self._changed_rows.clear()

    @cached_property
    def _can_fill(self) -> bool:
        """Consoles from before December 2024 can't."""
        return console.columns_taken("雷" + _FILLER) == 2

    def _write(self, row: int, column: int, text: str, style: Style) -> None:
        super()._write(row, column, text, style)
        if self._overprinted or _PLACEHOLDER in self._drawable(text):
            self._note_overprinting(row, column, text)

    def _note_overprinting(self, row: int, column: int, text: str) -> None:
        self._changed_rows.add(row)
        for covered in range(column - 1, column + text_width(text)):
            self._overprinted.pop((row, covered), None)
        for character in text:
            if self._cells(character) == _PLACEHOLDER:
                self._overprinted[row, column] = character
            column += character_width(character)

    def _drawable(self, text: str) -> str:
        return text if text.isascii() else "".join(map(self._cells, text))

    def _cells(self, character: str) -> str:
        """As many UTF-16 units as the character has columns."""
        columns, units = character_width(character), 1 + (character > _LAST_16_BIT)
        if units > columns:
            return "?" * columns
        if columns == 2 and not self._can_fill:
            return _PLACEHOLDER
        return character + _FILLER * (columns - units)


def _blue_first(colour: int) -> int:
    """PDCurses' number for one of the palette's: in the first sixteen, red and blue change places."""
    differ = bool(colour & _RED) != bool(colour & _BLUE)
    return colour ^ (_RED | _BLUE) if differ and 0 <= colour < _CONSOLE_COLOURS else colour
