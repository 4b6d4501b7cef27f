"""How each kind of cell looks.

What a cell shows is one character, its *symbol*, so that a row is a string and is quick to compare with the
last frame's. A symbol is one of the engine's (`engine/view.py`), a highlight from here, or odds. `tinted`
gives any of them other colours.
"""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from sweeper_tui.engine import view
from sweeper_tui.term.canvas import Style
from sweeper_tui.ui.glyphs import Glyphs
from sweeper_tui.ui.lines import Line, Span
from sweeper_tui.ui.palettes import Face
from sweeper_tui.ui.theme import Theme

EMPTY = "0"
NEAR = "n"  # hidden, beside the cursor's number
SAFE = "s"
PROVED_MINE = "m"
GUESS = "g"
SUPPOSED_MINE = "M"
SUPPOSED_SAFE = "S"
# Hidden cells beside only the first of two numbers, only the second, and both.
FIRST_OWN = "a"
SECOND_OWN = "b"
SHARED = "c"
# The numbers 1 to 8, once they have all their flags.
_DIMMED = dict(zip("12345678", "qrtuvwyz", strict=True))
_NUMBERS = "012345678" + "".join(_DIMMED.values())
# The symbol for n percent is this code point plus n. A tint adds its own multiple of the block.
_FIRST_ODDS = 0x80
_BLOCK = 0x100
# The odds, in percent, at which the heat map takes its next colour.
_HEAT_STEPS = (10, 18, 30, 55)


class Tint(IntEnum):
    """Colours that any cell can take while it keeps its glyph. Each is named after a face of the theme."""

    CURSOR = 1
    CLUE = 2
    FIRST = 3
    SECOND = 4
    SHARED = 5
    SAFE = 6
    DANGER = 7
    MINE = 8

    def face(self, theme: Theme) -> Face:
        face: Face = getattr(theme.board, self.name.lower())
        return face

    def text_style(self, theme: Theme) -> Style:
        """For the words that speak of cells in this tint."""
        face = self.face(theme)
        return theme.style(face.ink, face.paper) if theme.in_colour else theme.strong


def tinted(symbol: str, tint: Tint) -> str:
    """The symbol in the tint's colours, in place of any tint that it had."""
    return chr(ord(symbol) % _BLOCK + tint * _BLOCK)


def is_pressable(symbol: str) -> bool:
    """Whether the cell sinks under a mouse button: it is hidden, and has no flag."""
    return chr(ord(symbol) % _BLOCK) not in _NUMBERS + view.FLAG + view.MINE + view.EXPLODED + view.WRONG_FLAG


def odds(chance: float) -> str:
    """The symbol for this chance of a mine. Rounding never makes a cell look certain."""
    if chance in (0, 1):
        return PROVED_MINE if chance else SAFE
    return chr(_FIRST_ODDS + min(max(round(chance * 100), 1), 99))


@lru_cache(maxsize=512)
def dim_finished(above: str, row: str, below: str) -> str:
    """The row, with each number dimmed if it touches that many flags, right or wrong."""
    symbols = list(row)
    for column, symbol in enumerate(row):
        if symbol in _DIMMED:
            around = slice(max(column - 1, 0), column + 2)
            if (above[around] + row[around] + below[around]).count(view.FLAG) == int(symbol):
                symbols[column] = _DIMMED[symbol]
    return "".join(symbols)


class CellSize(NamedTuple):
    """The columns and rows of the screen that a cell takes."""

    width: int
    height: int

    @property
    def odds_in_tens(self) -> bool:
        """Whether odds show their first digit alone. Two digits would run into the next cell's."""
        return self.width == 2


_LOW_SIZES = CellSize(3, 1), CellSize(2, 1)

Look = tuple[Line, ...]
"""A cell's rows."""


def has_gaps(theme: Theme, glyphs: Glyphs, size: CellSize) -> bool:
    """Whether each cell ends in an empty column and row. If not, the cells fill the board."""
    return size.height > 1 and bool(glyphs.lip or not theme.has_plate)


def cell_sizes(theme: Theme, glyphs: Glyphs) -> tuple[CellSize, ...]:
    """The sizes that cells can have, largest first."""
    usual = CellSize(4, 2)
    if glyphs.edge and not has_gaps(theme, glyphs, usual):
        # A flat tile fills its cell, so only an odd width has the glyph in the middle.
        return CellSize(5, 2), CellSize(3, 2), *_LOW_SIZES
    return usual, *_LOW_SIZES


class Looks(dict[str, tuple[Look, Look]]):
    """The look of each symbol on the even and the odd squares of a chequerboard, made when first drawn.

    Large tiles are *raised* where there is a half block to draw their lip with, and have gaps between them.
    Other tiles are *ruled*: parted by an underline, and by a thin glyph down the right. An underline has its
    text's colour, so open cells, whose numbers have many, are parted by a faint chequer instead.
    """

    def __init__(self, theme: Theme, glyphs: Glyphs, size: CellSize, *, dims: bool = False) -> None:
        """`dims` says that dimmed numbers will be drawn. Without colour, the others are then bold."""
        self._theme, self._glyphs, self._size, self._dims = theme, glyphs, size, dims
        self._has_gaps = has_gaps(theme, glyphs, size)
        board = theme.board
        self._kinds = {
            view.HIDDEN: (glyphs.tile if theme.in_colour else glyphs.hidden[: size.width - 1], board.tile),
            view.QUESTION: ("?", board.pencil),
            view.FLAG: (glyphs.flag, board.flag),
            view.MINE: (glyphs.mine, board.mine),
            view.EXPLODED: (glyphs.exploded[-size.width :], board.danger),
            view.WRONG_FLAG: (glyphs.wrong_flag, board.danger),
            NEAR: (glyphs.near, board.near),
            SAFE: (glyphs.safe, board.safe),
            PROVED_MINE: (glyphs.mine, board.danger),
            GUESS: ("?", board.clue),
            SUPPOSED_MINE: (glyphs.supposed_mine, board.pencil),
            SUPPOSED_SAFE: (glyphs.supposed_safe, board.pencil),
            FIRST_OWN: (glyphs.sets[0], board.first),
            SECOND_OWN: (glyphs.sets[1], board.second),
            SHARED: (glyphs.sets[2], board.shared),
            EMPTY: (glyphs.empty, board.floor),
            **{str(n): (str(n), board.floor._replace(ink=ink)) for n, ink in enumerate(board.numbers, 1)},
            **{symbol: (n, board.floor._replace(ink=board.dimmed)) for n, symbol in _DIMMED.items()},
        }

    def __missing__(self, symbol: str) -> tuple[Look, Look]:
        block, code = divmod(ord(symbol), _BLOCK)
        kind = chr(code)
        tint = Tint(block) if block else None
        glyph, face = self._kinds[kind] if code < _FIRST_ODDS else self._odds(code - _FIRST_ODDS)
        if tint:
            face = tint.face(self._theme)
        even, odd = (self._look(kind, glyph, face, tint, odd=odd) for odd in (False, True))
        self[symbol] = even, odd
        return even, odd

    def _odds(self, percent: int) -> tuple[str, Face]:
        """The figure, which leaves the cell's last column free, and its colour on the heat map."""
        if not self._size.odds_in_tens:
            figure = f"{percent}%"[: self._size.width - 1]
        elif self._theme.in_colour and self._glyphs.edge:
            figure = str(percent // 10)
        else:  # where a bare digit would pass for an open cell's number
            figure = f"{percent // 10}+"
        return figure, self._theme.board.heat[sum(percent >= step for step in _HEAT_STEPS)]

    def _look(self, kind: str, glyph: str, face: Face, tint: Tint | None, *, odd: bool) -> Look:
        glyphs, (width, height) = self._glyphs, self._size
        chequer = face.chequer if self._theme.in_colour else None
        if kind == EMPTY and not tint and chequer is not None:
            glyph = " "  # the shading is enough to show the cell
        text = f"{glyph:^3}" if width > 2 else f"{glyph:2}"
        if tint is Tint.CURSOR and glyphs.brackets and width > 2 and len(glyph) == 1:
            text = glyph.join(glyphs.brackets)
        if self._has_gaps:
            return self._raised((text, self._style(kind, face, tint)), face)
        middle = (width - 1) // 2
        text = text.center(width) if width % 2 else text.ljust(width)
        if glyphs.edge and text.endswith(" ") and not (kind in _NUMBERS or self._is_marked(kind, tint)):
            return self._ruled(text, self._style(kind, face, tint))
        if odd and chequer is not None:
            face = face._replace(paper=chequer)
        style = self._style(kind, face, tint)
        if height == 1:
            return ([(text, style)],)
        plain = style._replace(underline=False)  # a whole line would cut the tile in two
        top = [(text[:middle], plain), (text[middle], style), (text[middle + 1 :], plain)]
        return top, [(" " * width, plain)]

    def _style(self, kind: str, face: Face, tint: Tint | None) -> Style:
        theme = self._theme
        is_bright_number = kind in _NUMBERS and kind not in _DIMMED.values()
        if tint is Tint.CURSOR:
            return theme.reversed(face.ink, face.paper)._replace(bold=is_bright_number)
        if ord(kind) >= _FIRST_ODDS:
            return theme.style(face.ink, face.paper, underline=self._size.height == 1)
        if theme.in_colour:
            bold = is_bright_number
        elif tint or kind not in _NUMBERS + view.HIDDEN:  # bold is kept for what stands out
            bold = True
        else:
            bold = self._dims and is_bright_number and kind != EMPTY
        return theme.style(face.ink, face.paper, bold=bold, underline=self._is_marked(kind, tint))

    def _is_marked(self, kind: str, tint: Tint | None) -> bool:
        """Whether it is underlined, as it would else differ from another cell in nothing but colour."""
        return bool(tint) or kind == GUESS or (kind == NEAR and self._glyphs.near == self._glyphs.hidden)

    def _ruled(self, text: str, style: Style) -> Look:
        """A tile with a line down its right and along its bottom."""
        edge, inside = self._glyphs.edge, text[:-1]
        line = self._theme.style(self._theme.board.line, style.paper, underline=True)
        if self._size.height > 1:
            return [(inside, style), (edge, line._replace(underline=False))], [(edge.rjust(len(text)), line)]
        if text.isspace() or style.ink == line.ink:
            return ([(inside + edge, line)],)
        return ([(inside, style), (edge, line)],)

    def _raised(self, top: Span, face: Face) -> Look:
        """A tile with a gap to its right, and under it a lip in a darker colour."""
        theme = self._theme
        first_row = [top, (" ", theme.plate)]
        if not theme.has_plate:  # the row below is left alone, as the board's outline may be in it
            return (first_row,)
        return first_row, [(f"{self._glyphs.lip * 3} ", theme.style(face.lip, theme.plate.paper))]
