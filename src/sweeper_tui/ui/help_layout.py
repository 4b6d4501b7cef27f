"""What a page of help is made of, and laying it out as lines."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from string import Formatter
from typing import NamedTuple

from sweeper_tui.term.canvas import PLAIN, Style
from sweeper_tui.ui.board.cells import SAFE, Tint, tinted
from sweeper_tui.ui.board.diagram import diagram
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.keymap import key_label
from sweeper_tui.ui.lines import Line, line_width, paragraph, styled_paragraph
from sweeper_tui.wording import help as words
from sweeper_tui.wording.i18n import _

_GAP = 3
_NARROWEST_TEXT = 24
_AIRY_HEIGHT = 15


class Picture(NamedTuple):
    """A position with a number in its middle, and the words beside it."""

    rows: tuple[str, str, str]
    texts: tuple[str, ...]


class KeyList(NamedTuple):
    """A table of keys."""

    rows: Sequence[tuple[Iterable[str], str]]  # the keys, and what they do


HelpPart = str | words.Terms | Picture | KeyList


class HelpPage(NamedTuple):
    """A title, and the paragraphs, tables and pictures under it."""

    title: str
    parts: Sequence[HelpPart]


class HelpLayout:
    """Turns pages of help into lines of one width. The height says how much spacing there is room for."""

    def __init__(self, display: Display, width: int, height: int) -> None:
        self._display, self._theme, self._width, self._height = display, display.theme, width, height

    def lines(self, page: HelpPage) -> list[Line]:
        return _spaced(map(self._part, page.parts))

    def _paragraph(self, message: str, width: int, style: Style | None = None) -> list[Line]:
        """Wrapped, with the keys that it names standing out."""
        if self._display.settings.classic_buttons:
            message = words.WITH_CLASSIC_BUTTONS.get(message, message)
        text, styles = "", list[Style]()
        for words_before, action, _format, _conversion in Formatter().parse(_(message)):
            key = self._display.keymap.label(action) if action else ""
            text += words_before + key
            styles += [style or self._theme.text] * len(words_before) + [self._theme.accent] * len(key)
        return styled_paragraph(text, styles, width)

    def _part(self, part: HelpPart) -> list[Line]:
        if isinstance(part, str):
            return self._paragraph(part, self._width)
        if isinstance(part, Picture):
            return self._picture(part)
        accent, most = self._theme.accent, self._width * 2 // 5
        if isinstance(part, KeyList):
            rows = [
                (paragraph(" ".join(map(key_label, keys)), accent, most), text) for keys, text in part.rows
            ]
        else:
            rows = [(self._paragraph(term, most, accent), meaning) for term, meaning in part]
        indent = max((line_width(line) for left, _text in rows for line in left), default=0)
        indent += _GAP if indent + _GAP < most else 1
        blocks = [
            _side_by_side(left, indent, self._paragraph(text, self._width - indent)) for left, text in rows
        ]
        if not isinstance(part, KeyList) and (self._height >= _AIRY_HEIGHT or max(map(len, blocks)) > 1):
            return _spaced(blocks)
        return [line for block in blocks for line in block]

    def _picture(self, picture: Picture) -> list[Line]:
        theme, rows = self._theme, picture.rows
        highlights = {(1, 1): tinted(rows[1][1], Tint.CLUE)} | {
            (row, column): SAFE for row in range(3) for column in range(3) if rows[row][column] == "."
        }
        board = diagram(
            rows, theme, self._display.glyphs, highlights, width=self._width, height=self._height // 2
        )
        indent = line_width(board[0]) + _GAP
        beside = self._width - indent >= _NARROWEST_TEXT
        width = self._width - indent if beside else self._width
        text = _spaced(self._paragraph(each, width) for each in picture.texts)
        if not beside:
            return [*text, [], *board]
        above: list[Line] = [[]] * ((len(board) - len(text) + 1) // 2)
        return _side_by_side(board, indent, above + text)


def _side_by_side(left: Sequence[Line], indent: int, right: Sequence[Line]) -> list[Line]:
    """Two blocks of lines, with the right one starting at column `indent`."""
    return [
        [*start, (" " * (indent - line_width(start)), PLAIN), *end]
        for start, end in zip_longest(left, right, fillvalue=())
    ]


def _spaced(blocks: Iterable[Sequence[Line]]) -> list[Line]:
    """The blocks, with a blank line between each two."""
    lines: list[Line] = []
    for block in blocks:
        lines += [(), *block]
    return lines[1:]
