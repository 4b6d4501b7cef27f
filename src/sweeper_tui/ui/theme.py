"""The style of each thing on screen, for one theme on one terminal."""

from sweeper_tui.term.canvas import DEFAULT, PLAIN, Style
from sweeper_tui.ui.palettes import BRIGHT, Pair, palette

_BOLD = Style(bold=True)
_REVERSE = Style(reverse=True)
_UNDERLINE = Style(underline=True)
_STRONG = Style(bold=True, underline=True)


class Theme:
    def __init__(self, name: str, colours: int, dark: bool | None = None) -> None:
        self._colours = colours
        text, board = palette(name, colours, dark)
        self.text = PLAIN
        self.strong = _BOLD
        self.tab = _STRONG
        self.dim = self._style((text.dim, DEFAULT))
        self.accent = self._style((text.accent, DEFAULT), _BOLD, bold=True)
        self.good = self._style((text.good, DEFAULT), _BOLD, bold=True)
        self.bad = self._style((text.bad, DEFAULT), _BOLD, bold=True)
        self.cursor = self._style(board.cursor, _REVERSE) if board.cursor else _REVERSE
        self.selection = self._style(text.selection, _REVERSE) if text.selection else _REVERSE

        self.numbers = [self._style((ink, board.floor)) for ink in (board.faint, *board.numbers)]
        self.floor = self._style((DEFAULT, board.floor))
        self.mine = self._style((board.mine, board.floor), _BOLD)
        self.flag = self._style((board.flag, board.floor), _BOLD)
        self.tile = self._style(board.tile)
        self.lip = self._style((board.lip, board.floor))
        self.near = self._style(board.near, _UNDERLINE)
        self.safe = self._style(board.safe, _STRONG)
        self.danger = self._style(board.danger, _STRONG)
        self.clue = self._style(board.clue, _STRONG)._replace(underline=True)
        self.heat = [self._style(pair) for pair in board.heat]
        self.logo = [self._style((ink, DEFAULT)).ink for ink in text.logo]
        self.chart = Style(self.logo[0])
        self.in_colour = colours > 0

    def _style(self, pair: Pair, without_colour: Style = PLAIN, *, bold: bool = False) -> Style:
        if not self._colours:
            return without_colour
        ink, paper = pair
        if self._colours == 8:
            # With eight colours, bold is the only way to a bright ink, and there is no bright paper.
            bold = bold or ink >= BRIGHT
            ink, paper = (colour - BRIGHT if colour >= BRIGHT else colour for colour in pair)
        return Style(ink, paper, bold)
