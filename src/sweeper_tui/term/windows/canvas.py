"""The canvas on PDCurses."""

import sys
from functools import cached_property

from sweeper_tui.term.canvas import SAMPLE_BLOCK, Style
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
    """The canvas on PDCurses, which numbers colours its own way and knows nothing of wide characters."""

    def __init__(self) -> None:
        super().__init__()
        self._wide: dict[int, dict[int, tuple[str, Style]]] = {}  # by row, then by column
        self._changed_rows: set[int] = set()

    def _encoding(self) -> str:
        return "utf-8"  # PDCurses writes Unicode to the console, whatever code page it reports

    def has_plain_font(self) -> bool:
        return console.is_old_console()  # which takes no glyphs from a second font

    def _depth(self, colours: int) -> int:
        return super()._depth(min(colours, PALETTE_SIZE))  # it reports 768, and the palette comes first

    def _attribute(self, style: Style) -> int:
        # PDCurses makes ink bold by setting a bit of its number, which in the palette is another colour.
        bold = style.bold and style.ink < _CONSOLE_COLOURS
        ink, paper = _blue_first(style.ink), _blue_first(style.paper)
        return super()._attribute(style._replace(ink=ink, paper=paper, bold=bold))

    def measure_blocks(self) -> None:
        self.block_width = self.block_width or console.columns_taken(SAMPLE_BLOCK) or None

    def copy(self, text: str) -> bool:
        return console.copy(text)

    def clear(self) -> None:
        super().clear()
        self._wide.clear()

    def show(self) -> None:
        super().show()
        if self._wide and not self._can_fill:
            rows = self._changed_rows & self._wide.keys()
            console.overprint({(row, x): text for row in rows for x, (text, _) in self._wide[row].items()})
        self._changed_rows.clear()

    @cached_property
    def _can_fill(self) -> bool:
        """Consoles from before December 2024 can't."""
        return console.columns_taken("雷" + _FILLER) == 2

    def _write(self, row: int, column: int, text: str, style: Style) -> None:
        if row in self._wide:
            self._remove_wide(row, column, column + text_width(text))
        super()._write(row, column, text, style)
        if not text.isascii():
            for character in text:
                columns = character_width(character)
                if columns == 2:
                    self._wide.setdefault(row, {})[column] = character, style
                column += columns
        self._changed_rows.add(row)

    def _remove_wide(self, row: int, start: int, end: int) -> None:
        """Blank each wide character that these columns touch: half of one would shift the rest of its row."""
        for column in range(start - 1, end):
            if found := self._wide[row].pop(column, None):
                super()._write(row, column, "  ", found[1])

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
