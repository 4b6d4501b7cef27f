"""Drawing the coach's report: a section for each question, with a row and a bar for each finding."""

from collections.abc import Container
from functools import partial
from itertools import accumulate, pairwise
from typing import NamedTuple

from sweeper_tui.term.canvas import Style
from sweeper_tui.text import clip, pad, text_width
from sweeper_tui.training.coaching.losses import Loss
from sweeper_tui.ui.board import cells
from sweeper_tui.ui.board.diagram import diagram
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.lines import Line, centred, line_width, paragraph, put_line
from sweeper_tui.ui.widgets.selection import Selection
from sweeper_tui.wording.coach.rows import Figure, Row, Section, Tone

_WIDEST = 96
_POINTER_WIDTH = 2
_GAP = 2
_SHORTEST_BAR = 4
# A position is shown only if this much is left for the rows beside it.
_BESIDE_PICTURE = 40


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

    def __init__(
        self, display: Display, selection: Selection, sections: list[Section], *, with_pictures: bool
    ) -> None:
        self._with_pictures = with_pictures
        self._display, self._selection, self._sections = display, selection, sections
        self.rows = [row for section in sections for row in section.rows]
        starts = accumulate((len(section.rows) for section in sections), initial=0)
        self._entries = [range(start, stop) for start, stop in pairwise(starts)]
        """The places of each section's rows in `rows`."""

    @property
    def selected(self) -> Row | None:
        return self.rows[self._selection.index] if self.rows else None

    @property
    def _width(self) -> int:
        return min(self._display.canvas.width - 2, _WIDEST)

    def text_lines(self) -> list[Line]:
        """What there is to say about the selected finding."""
        return paragraph(self.selected.text, self._display.theme.text, self._width) if self.selected else []

    def draw(self, rows: range) -> None:
        canvas, selection = self._display.canvas, self._selection
        selection.visible(selection.count)  # this page scrolls by itself
        strips = self._fitting(len(rows))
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

    def _fitting(self, height: int) -> list[_Strip]:
        """The fullest page that fits. Other sections fold to their answers, and then to their titles."""
        index = self._selection.index
        current = next((number for number, entries in enumerate(self._entries) if index in entries), 0)
        for unfolded in (
            range(len(self._sections)),
            (current, current + 1),
            (current - 1, current),
            (current,),
        ):
            if len(strips := self._strips(unfolded, with_answers=True)) <= height:
                return strips
        strips = self._strips([current], with_answers=False)
        return strips if len(strips) <= height else [strip for strip in strips if strip != _Strip()]

    def _strips(self, unfolded: Container[int], *, with_answers: bool) -> list[_Strip]:
        strips: list[_Strip] = []
        for number, (section, entries) in enumerate(zip(self._sections, self._entries, strict=True)):
            is_folded = bool(entries) and number not in unfolded
            title = _Strip(self._title(section, is_folded), leads_to=entries[0] if entries else None)
            strips += [_Strip(), title] if strips else [title]
            if entries and not is_folded:
                strips += self._body(section, entries)
            elif with_answers or not entries:
                strips += self._indented(section.answer, self._display.theme.strong, self._width)
        return strips

    def _title(self, section: Section, is_folded: bool) -> Line:
        theme, glyphs = self._display.theme, self._display.glyphs
        title = clip(f"{section.title} {glyphs.down}" if is_folded else section.title, self._width)
        basis = f" {section.basis}".rstrip()
        if text_width(f"{title} -{basis}") > self._width:
            basis = ""
        rule = glyphs.rule * (self._width - text_width(f"{title} {basis}"))
        return [(title, theme.accent), (f" {rule}" if rule else "", theme.track), (basis, theme.dim)]

    def _indented(self, text: str, style: Style, width: int) -> list[_Strip]:
        lines = paragraph(text, style, width - _POINTER_WIDTH)
        return [_Strip([(" " * _POINTER_WIDTH, style), *line]) for line in lines]

    def _body(self, section: Section, entries: range) -> list[_Strip]:
        """The answer and the table, beside the position of the selected row, or else of the first."""
        shown = self.rows[self._selection.index if self._selection.index in entries else entries[0]]
        loss = shown.loss or section.rows[0].loss
        picture = self._picture(loss) if loss and self._with_pictures else []
        width = self._width - (line_width(picture[0]) + _GAP if picture else 0)
        if width < _BESIDE_PICTURE:
            picture, width = [], self._width
        strips = self._indented(section.answer, self._display.theme.strong, width)
        strips += [_Strip()] * bool(picture)
        strips += self._table(section, entries, width - 2 * _POINTER_WIDTH)
        strips += self._indented(section.note, self._display.theme.dim, width)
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
        bar_width = width - name_width - sum(widths) - _GAP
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
