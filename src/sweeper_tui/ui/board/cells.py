"""How each kind of cell looks. A cell is one symbol: one of the engine's, or a highlight from here."""

from enum import IntEnum
from typing import NamedTuple

from sweeper_tui.engine import view
from sweeper_tui.term.canvas import Style
from sweeper_tui.ui.glyphs import Glyphs
from sweeper_tui.ui.lines import Line, Span
from sweeper_tui.ui.palettes import Face
from sweeper_tui.ui.theme import Theme

EMPTY = "0"
NEAR = "n"
SAFE = "s"
PROVED_MINE = "m"
GUESS = "g"
SUPPOSED_MINE = "M"
SUPPOSED_SAFE = "S"
# Hidden cells beside only the first of two numbers, only the second, and both.
FIRST_OWN = "a"
SECOND_OWN = "b"
SHARED = "c"
_NUMBERS = "012345678"
# Odds are counted from this code point, and each tint has a block of this many to itself.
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
    return chr(ord(symbol) % _BLOCK + tint * _BLOCK)


def is_pressable(symbol: str) -> bool:
    """Whether the cell sinks under a mouse button: it is hidden, and has no flag."""
    return chr(ord(symbol) % _BLOCK) not in _NUMBERS + view.FLAG + view.MINE + view.EXPLODED + view.WRONG_FLAG


def odds(chance: float) -> str:
    """Only a certain cell is shown as one."""
    if chance in (0, 1):
        return PROVED_MINE if chance else SAFE
    return chr(_FIRST_ODDS + min(max(round(chance * 100), 1), 99))


class CellSize(NamedTuple):
    width: int
    height: int


CELL_SIZES = (CellSize(4, 2), CellSize(3, 1), CellSize(2, 1))
"""Roomiest first. The roomiest has a gap to the right of each tile, and a row under it for its lip."""

Look = tuple[Line, ...]
"""A cell's rows."""


class Looks(dict[str, tuple[Look, Look]]):
    """The looks of each symbol on the two squares of a chequerboard, worked out when it is first drawn.

    Small tiles are parted by lines: an underline, and a glyph down the right. An underline has its text's
    colour, so open cells, whose numbers have many, are parted by a faint chequer instead.
    """

    def __init__(self, theme: Theme, glyphs: Glyphs, size: CellSize) -> None:
        self._theme, self._glyphs, self._size = theme, glyphs, size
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
        }

    def __missing__(self, symbol: str) -> tuple[Look, Look]:
        block, code = divmod(ord(symbol), _BLOCK)
        tint, kind = Tint(block) if block else None, chr(code)
        if code < _FIRST_ODDS:
            glyph, face = self._kinds[kind]
        else:
            percent = code - _FIRST_ODDS
            glyph = f"{percent}%"[: max(self._size.width - 1, 2)]
            face = self._theme.board.heat[sum(percent >= step for step in _HEAT_STEPS)]
        if tint:
            face = tint.face(self._theme)
        even, odd = (self._look(kind, glyph, face, tint, odd) for odd in (False, True))
        self[symbol] = even, odd
        return even, odd

    def _look(self, kind: str, glyph: str, face: Face, tint: Tint | None, odd: bool) -> Look:
        theme, glyphs, (width, height) = self._theme, self._glyphs, self._size
        chequered = theme.in_colour and face.chequer is not None
        if kind == EMPTY and not tint and chequered and (height == 1 or glyphs.lip):
            glyph = " "
        text = f"{glyph:^3}" if width > 2 else f"{glyph:2}"
        if tint is Tint.CURSOR and glyphs.brackets and width > 2 and len(glyph) == 1:
            text = glyph.join(glyphs.brackets)
        style = self._style(kind, face, tint)
        if height > 1:
            return self._roomy((text, style), face)
        if glyphs.edge and text.endswith(" ") and not (kind in _NUMBERS or self._is_marked(kind, tint)):
            return (self._lined(text, style),)
        if odd and face.chequer and chequered:
            style = self._style(kind, face._replace(paper=face.chequer), tint)
        elif odd and ord(kind) >= _FIRST_ODDS:  # figures that fill their cells would run together
            style = style._replace(bold=True)
        return ([(text, style)],)

    def _style(self, kind: str, face: Face, tint: Tint | None) -> Style:
        theme, is_number = self._theme, kind in _NUMBERS
        if tint is Tint.CURSOR:
            return theme.reversed(face.ink, face.paper)._replace(bold=is_number)
        if ord(kind) >= _FIRST_ODDS:
            return theme.style(face.ink, face.paper, underline=self._size.height == 1)
        # Without colour, bold is kept for what stands out from the numbers and the tiles.
        bold = is_number if theme.in_colour else bool(tint) or not (is_number or kind == view.HIDDEN)
        return theme.style(face.ink, face.paper, bold=bold, underline=self._is_marked(kind, tint))

    def _is_marked(self, kind: str, tint: Tint | None) -> bool:
        """Whether it would differ from another cell in nothing but colour."""
        return bool(tint) or kind == GUESS or (kind == NEAR and self._glyphs.near == self._glyphs.hidden)

    def _lined(self, text: str, style: Style) -> Line:
        line = self._theme.style(self._theme.board.line, style.paper, underline=True)
        if text.isspace() or style.ink == line.ink:
            return [(text[:-1] + self._glyphs.edge, line)]
        return [(text[:-1], style), (self._glyphs.edge, line)]

    def _roomy(self, top: Span, face: Face) -> Look:
        theme, lip = self._theme, self._glyphs.lip
        rows: Look = ([top, (" ", theme.plate)],)
        if not theme.has_plate:  # the row below is left alone, as the board's outline may be in it
            return rows
        return *rows, [(f"{lip * 3:4}", theme.style(face.lip, theme.plate.paper) if lip else theme.plate)]
