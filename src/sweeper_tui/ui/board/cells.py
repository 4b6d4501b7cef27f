"""How each kind of cell looks. A cell is one symbol: one of the engine's, or a highlight from here."""

from typing import NamedTuple

from sweeper_tui.engine import view
from sweeper_tui.term.canvas import Style
from sweeper_tui.ui.glyphs import Glyphs
from sweeper_tui.ui.theme import Theme

NEAR = "n"
SAFE = "s"
PROVED_MINE = "m"
GUESS = "g"
# Symbols with a number in them are counted from these code points.
_FIRST_CLUE = 0x100
_FIRST_ODDS = 0x200
# The odds, in percent, at which the heat map takes its next colour.
_HEAT_STEPS = (10, 18, 30, 55)


def clue(number: str) -> str:
    return chr(_FIRST_CLUE + int(number))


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


class Look(NamedTuple):
    text: str  # without the gap
    style: Style
    glyph: str  # what the cursor's brackets enclose
    lip: Style | None  # for a cell that is drawn as a raised tile


class Looks(dict[str, Look]):
    """The look of each symbol, worked out when it is first drawn."""

    def __init__(self, theme: Theme, glyphs: Glyphs, size: CellSize) -> None:
        self._theme, self._glyphs, self._size = theme, glyphs, size
        # Raised tiles need no dots to tell them apart, so there the dots go on the empty cells instead.
        raised = size.height > 1 and theme.in_colour and glyphs.lip
        # A full stop is a third of the bytes, and on a crowded board bytes are what a slow link waits for.
        dot = glyphs.dot if size.width > 2 else "."
        hidden = " " if raised else dot if theme.in_colour else glyphs.hidden
        self._fixed = {
            view.HIDDEN: (hidden, theme.tile),
            view.QUESTION: ("?", theme.near),
            view.FLAG: (glyphs.flag, theme.flag),
            view.MINE: (glyphs.mine, theme.mine),
            view.EXPLODED: (glyphs.exploded, theme.danger),
            view.WRONG_FLAG: (glyphs.wrong_flag, theme.danger),
            NEAR: (
                glyphs.near,
                theme.near._replace(underline=glyphs.near == glyphs.hidden or theme.near.underline),
            ),
            SAFE: (glyphs.safe, theme.safe),
            PROVED_MINE: (glyphs.mine, theme.danger),
            GUESS: ("?", theme.clue),
            **{str(number): (str(number), style) for number, style in enumerate(theme.numbers)},
            # A blank in the style of the 1 that usually borders it spares two changes of colour.
            "0": (glyphs.dot, theme.numbers[0]) if raised else (" ", theme.numbers[1]),
        }

    def __missing__(self, symbol: str) -> Look:
        text = ""
        if symbol in self._fixed:
            glyph, style = self._fixed[symbol]
            if symbol == view.EXPLODED and glyph == self._glyphs.mine:
                text = f"!{glyph}!" if self._size.width > 2 else f"{glyph}!"
        elif ord(symbol) < _FIRST_ODDS:
            glyph, style = str(ord(symbol) - _FIRST_CLUE), self._theme.clue
        else:
            percent = ord(symbol) - _FIRST_ODDS
            ramp = self._glyphs.ramp
            # The square root spreads out the low odds, which are the ones that a player compares.
            glyph = ramp[int((percent / 100) ** 0.5 * len(ramp))]
            style = self._theme.heat[sum(percent >= step for step in _HEAT_STEPS)]
            text = f"{percent:2}%" if self._size.width > 2 else ""
        text = text or (f" {glyph} " if self._size.width > 2 else f"{glyph} ")
        if style.paper == self._theme.floor.paper:
            lip = None
        else:
            lip = self._theme.lip if symbol in (view.HIDDEN, view.QUESTION) else self.lip_for(style)
        enclosed = (
            " "
            if symbol == view.HIDDEN and self._theme.in_colour and not self._glyphs.dot.isascii()
            else glyph
        )
        self[symbol] = Look(text, style, enclosed, lip)
        return self[symbol]

    def lip_for(self, style: Style) -> Style | None:
        return Style(style.paper, self._theme.floor.paper) if self._theme.in_colour else None
