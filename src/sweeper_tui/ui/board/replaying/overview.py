"""The page that a review opens on: bars for where the time or the clicks went, and moments to go to."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sweeper_tui.text import clip, in_columns, text_width
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.lines import Line, put_block, put_centred
from sweeper_tui.ui.widgets.selection import Selection

_BAR_WIDTH = 30
_GAP = 3
# One above the bars, one above the list, and a blank one between them.
_HEADING_ROWS = 3
# Beside a listed moment: the pointer, and the mark that says that the list goes on.
_LIST_MARGINS = 7


class Share(NamedTuple):
    """One bar: a part of the game's time or clicks."""

    name: str
    figure: str
    amount: float


class Moment(NamedTuple):
    """A move in the list, by its index, with its figure, its cell and what it was."""

    move: int
    texts: tuple[str, str, str]


class Summary(NamedTuple):
    """All that an overview says."""

    shares_heading: str
    shares: Sequence[Share]
    moments_heading: str
    moments: Sequence[Moment]
    verdict: str = ""


class Overview:
    """Draws a `Summary`, and lets one of its moments be chosen."""

    def __init__(self, display: Display, summary: Summary, go_to: Callable[[int], object]) -> None:
        """`go_to` takes the index of a move."""
        self._display, self._summary, self._go_to = display, summary, go_to
        self._selection = Selection(display, self._go_to_selected)
        self._selection.count = len(summary.moments)
        self.actions = {action: self._selection.actions[action] for action in ("up", "down", "open")}

    def _go_to_selected(self) -> None:
        moments = self._summary.moments
        self._go_to(moments[self._selection.index].move if moments else 1)

    def draw(self, rows: range) -> None:
        """In a short window, the last bars give way to the list."""
        canvas, theme, summary = self._display.canvas, self._display.theme, self._summary
        lines: list[Line] = []
        if summary.verdict:
            lines = [*self._display.paragraph(summary.verdict, theme.accent), []]
        room = len(rows) - len(lines)
        listed = min(len(summary.moments), max(room // 2 - 1, 1))
        if bars := self._bars()[: max(room - listed - _HEADING_ROWS, 0)]:
            lines += [[(clip(summary.shares_heading, canvas.width), theme.strong)], *bars, []]
        spare = max(len(rows) - len(lines) - listed - 1, 0)
        rows = rows[spare // 2 :]
        put_block(canvas, rows, lines)
        rows = rows[len(lines) :]
        if listed and len(rows) > listed:
            put_centred(canvas, rows[0], [(clip(summary.moments_heading, canvas.width), theme.strong)])
            self._draw_moments(rows[1:][:listed])

    def _draw_moments(self, rows: range) -> None:
        theme, width = self._display.theme, self._display.canvas.width - _LIST_MARGINS
        entries = in_columns([moment.texts for moment in self._summary.moments], {1, 2}, _GAP, width)
        for row, index in zip(rows, self._selection.visible(len(rows)), strict=False):
            line = list(zip(entries[index], (theme.strong, theme.text, theme.dim), strict=True))
            self._selection.draw_entry(row, index, line, text_width("".join(entries[index])))

    def _bars(self) -> list[Line]:
        theme, width, shares = self._display.theme, self._display.canvas.width, self._summary.shares
        if not shares:
            return []
        labels = in_columns([(share.name, share.figure) for share in shares], {0}, _GAP, width - 2)
        room = min(width - 4 - text_width("".join(labels[0])), _BAR_WIDTH)
        largest = max(share.amount for share in shares)
        lines: list[Line] = []
        for (name, figure), share in zip(labels, shares, strict=True):
            length = max(round(room * share.amount / largest), 1) if share.amount else 0
            bar = self._display.glyphs.progress * length
            drawn = [(f"  {bar:{room}}", theme.chart)] if room > 0 else []
            lines.append([(name, theme.text), (figure, theme.strong), *drawn])
        return lines
