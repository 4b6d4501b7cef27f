"""Drawing the coach's report: a section for each question, with a row and a bar for each finding."""

from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from sweeper_tui.text import clip, pad, text_width
from sweeper_tui.training.coaching.losses import Loss
from sweeper_tui.ui.board import cells
from sweeper_tui.ui.board.diagram import diagram
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.lines import Line, centred, line_width, paragraph, put_line
from sweeper_tui.ui.widgets.selection import Selection
from sweeper_tui.wording.learning.coaching_report import Figure, Row, Section, Tone

_WIDEST = 100
_POINTER_WIDTH = 2
_GAP = 2
_SHORTEST_BAR, _LONGEST_BAR = 4, 36
# A position is shown only if this much is left for the rows beside it.
_BESIDE_PICTURE = 40


class _Fold(Enum):
    """How much shows of the sections that the selection is not in, from most to least."""

    EVERYTHING = auto()
    ANSWERS = auto()
    TITLES = auto()


class _Strip(NamedTuple):
    """One row of the screen."""

    line: Line = ()
    entry: int | None = None
    """The finding that it is, as an index of the selection."""
    leads_to: int | None = None
    """The finding that a click on it selects, if it is a title."""
    beside: Line = ()
    """Its part of a picture, at the right edge."""


class CoachPage:
    """The sections, as far unfolded as the window allows. The selection runs through all their rows."""

    def __init__(self, display: Display, selection: Selection, sections: list[Section]) -> None:
        self._display, self._selection, self._sections = display, selection, sections
        self.rows = [row for section in sections for row in section.rows]

    @property
    def selected(self) -> Row | None:
        return self.rows[self._selection.index] if self.rows else None

    @property
    def _width(self) -> int:
        return min(self._display.canvas.width - 2, _WIDEST)

    def draw(self, rows: range) -> None:
        canvas, selection = self._display.canvas, self._selection
        selection.visible(selection.count)  # this page scrolls by itself
        for fold in _Fold:
            strips = self._strips(fold)
            if len(strips) <= len(rows):
                break
        else:
            strips = [strip for strip in strips if strip != _Strip()]
        at = next((number for number, strip in enumerate(strips) if strip.entry == selection.index), 0)
        left = centred(canvas, self._width)
        for row, strip in zip(rows, strips[max(at + 1 - len(rows), 0) :], strict=False):
            if strip.entry is None:
                put_line(canvas, row, left, strip.line)
            else:
                selection.draw_entry(row, strip.entry, strip.line, line_width(strip.line), left=left)
            if strip.leads_to is not None:
                self._display.add_spot(row, left, self._width, partial(selection.select, strip.leads_to))
            put_line(canvas, row, left + self._width - line_width(strip.beside), strip.beside)

    def _strips(self, fold: _Fold) -> list[_Strip]:
        strips: list[_Strip] = []
        first = 0
        for section in self._sections:
            entries = range(first, first + len(section.rows))
            is_open = fold is _Fold.EVERYTHING or self._selection.index in entries
            strips += [_Strip()] * bool(strips)
            strips.append(_Strip(self._title(section), leads_to=first if entries else None))
            if is_open and entries:
                strips += self._body(section, entries)
            elif fold is not _Fold.TITLES or not entries:
                strips += self._answer(section, self._width)
            first = entries.stop
        return strips

    def _title(self, section: Section) -> Line:
        theme = self._display.theme
        title, basis = clip(section.title, self._width), f" {section.basis}".rstrip()
        if text_width(f"{title} -{basis}") > self._width:
            basis = ""
        rule = self._display.glyphs.rule * (self._width - text_width(f"{title} {basis}"))
        return [(title, theme.accent), (f" {rule}" if rule else "", theme.track), (basis, theme.dim)]

    def _answer(self, section: Section, width: int) -> list[_Strip]:
        lines = paragraph(section.answer, self._display.theme.strong, width - _POINTER_WIDTH)
        return [_Strip([(" " * _POINTER_WIDTH, self._display.theme.text), *line]) for line in lines]

    def _body(self, section: Section, entries: range) -> list[_Strip]:
        """The answer and the table, beside the position of the selected row, or else of the first."""
        shown = self.rows[self._selection.index if self._selection.index in entries else entries[0]]
        loss = shown.loss or section.rows[0].loss
        picture = self._picture(loss) if loss else []
        width = self._width - (line_width(picture[0]) + _GAP if picture else 0)
        if width < _BESIDE_PICTURE:
            picture, width = [], self._width
        strips = self._answer(section, width)
        strips += [_Strip()] * bool(picture)
        strips += self._table(section, entries, width - 2 * _POINTER_WIDTH)
        strips += [_Strip()] * (len(picture) - len(strips))
        for number, line in enumerate(picture if shown.loss else ()):
            strips[number] = strips[number]._replace(beside=line)
        return strips

    def _picture(self, loss: Loss) -> list[Line]:
        display = self._display
        highlights = {loss.safe: cells.SAFE} if loss.safe else {}
        return diagram(loss.picture, display.theme, display.glyphs, highlights, width=self._width // 3 + 2)

    def _table(self, section: Section, entries: range, width: int) -> list[_Strip]:
        """In a narrow window the last figures give way, then the bars, and then the ends of the names."""
        theme = self._display.theme
        headings = ("", [(heading, Tone.QUIET) for heading in section.headings]) if section.headings else None
        named = [(row.name, row.figures) for row in section.rows] + list(
            filter(None, [headings, section.total])
        )
        name_width = max(text_width(name) for name, _figures in named)
        columns = zip(*(figures for _name, figures in named), strict=True)
        widths = [_GAP + max(text_width(text) for text, _tone in column) for column in columns]
        while len(widths) > 1 and name_width + sum(widths) > width:
            widths.pop()
        name_width = min(name_width, width - sum(widths))
        bar_width = min(width - name_width - sum(widths) - _GAP, _LONGEST_BAR)
        longest = max(row.amount for row in section.rows)
        styles = {Tone.PLAIN: theme.text, Tone.QUIET: theme.dim, Tone.GOOD: theme.good, Tone.BAD: theme.bad}

        def line(name: str, figures: list[Figure], amount: float = 0) -> Line:
            spans = [(pad(name, name_width), theme.text)]
            if longest and bar_width >= _SHORTEST_BAR:
                length = max(round(bar_width * amount / longest), 1) if amount else 0
                spans.append(
                    (" " * _GAP + pad(self._display.glyphs.progress * length, bar_width), theme.chart)
                )
            for (text, tone), column_width in zip(figures, widths, strict=False):
                spans.append((pad(text, column_width, right_aligned=True), styles[tone]))
            return spans

        indent = " " * _POINTER_WIDTH, theme.text
        above = [_Strip([indent, *line(*headings)])] if headings else []
        below = [_Strip([indent, *line(*section.total)])] if section.total else []
        rows = zip(entries, section.rows, strict=True)
        return [
            *above,
            *(_Strip(line(row.name, row.figures, row.amount), entry) for entry, row in rows),
            *below,
        ]
