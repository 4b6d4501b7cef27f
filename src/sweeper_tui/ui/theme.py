"""The style of each thing on screen, for one theme on one terminal."""

from sweeper_tui.term.canvas import DEFAULT, PLAIN, Style
from sweeper_tui.ui.palettes import BRIGHT, palette

_REVERSE = Style(reverse=True)


class Theme:
    """The styles of text, and in `board` the colours of cells. `colours` is 0, 8, 16 or 256."""

    def __init__(self, name: str, colours: int, dark: bool | None = None) -> None:
        self._colours = colours
        self.in_colour = colours > 0
        text, self.board = palette(name, colours, dark)
        self.text = PLAIN
        self.strong = Style(bold=True)
        self.tab = Style(bold=True, underline=True)
        self.dim = self.style(text.dim)
        self.track = self.style(text.track)
        self.accent = self.style(text.accent, bold=True)
        self.good = self.style(text.good, bold=True)
        self.bad = self.style(text.bad, bold=True)
        self.cursor = self.reversed(self.board.cursor.ink, self.board.cursor.paper)
        self.plate = self.style(*self.board.plate)
        self.has_plate = self.plate.paper != DEFAULT  # if not, the board's outline is drawn in lines
        self.selection = self.style(*text.selection) if text.selection else _REVERSE
        self.logo = [self.style(ink).ink for ink in text.logo]
        self.chart = Style(self.logo[0])

    def style(self, ink: int, paper: int = DEFAULT, *, bold: bool = False, underline: bool = False) -> Style:
        """As near to these colours as the terminal can come."""
        if not self._colours:
            ink = paper = DEFAULT
        elif self._colours == 8:
            # With eight colours, bold is the only way to a bright ink, and there is no bright paper.
            bold = ink >= BRIGHT or (bold and paper == DEFAULT)
            ink, paper = _without_brightness(ink), _without_brightness(paper)
        elif self._colours == 16 and paper != DEFAULT:
            bold = bold and ink >= BRIGHT  # many terminals would brighten a dark ink, and turn black to grey
        return Style(ink, paper, bold, underline=underline)

    def reversed(self, ink: int, paper: int) -> Style:
        """The same colours by way of reverse video, which still shows where colour doesn't."""
        return self.style(paper, ink)._replace(reverse=True)


def _without_brightness(colour: int) -> int:
    return colour - BRIGHT if colour >= BRIGHT else colour
