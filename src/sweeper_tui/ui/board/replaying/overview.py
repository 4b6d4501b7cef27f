"""The page that a review opens on: where the game's seconds went, and its slowest moments to jump to."""

from collections.abc import Callable

from sweeper_tui.text import clip, in_columns, text_width
from sweeper_tui.training.coaching.game_review import Review
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.lines import Line, put_block, put_centred
from sweeper_tui.ui.widgets.selection import Selection
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.learning import coaching

_BAR_WIDTH = 30
_GAP = 3
# One above the bars, one above the list, and a blank one between them.
_HEADING_ROWS = 3


class Overview:
    def __init__(self, display: Display, review: Review, go_to: Callable[[int], object]) -> None:
        """`go_to` takes the number of a move."""
        self._display, self.review = display, review
        slowest = review.summary.slowest
        self._selection = Selection(
            display, lambda: go_to(slowest[self._selection.index].number if slowest else 1)
        )
        self._selection.count = len(slowest)
        self.actions = {action: self._selection.actions[action] for action in ("up", "down", "open")}

    def draw(self, rows: range) -> None:
        """In a short window, the smallest bars give way to the list."""
        canvas, theme = self._display.canvas, self._display.theme
        listed = min(self._selection.count, max(len(rows) // 2 - 1, 1))
        bars = self._bars()[: max(len(rows) - listed - _HEADING_ROWS, 0)]
        rows = rows[max(len(rows) - len(bars) - listed - _HEADING_ROWS, 0) // 2 :]
        if bars:
            lines = [[(clip(_("Where the time went"), canvas.width), theme.strong)], *bars, []]
            put_block(canvas, rows, lines)
            rows = rows[len(lines) :]
        if listed and len(rows) > listed:
            put_centred(canvas, rows[0], [(_("Slowest moments"), theme.strong)])
            moments = in_columns(
                list(map(coaching.slow_moment, self.review.summary.slowest)), {1, 2}, _GAP, canvas.width - 7
            )
            for row, index in zip(rows[1:], self._selection.visible(listed), strict=False):
                line = list(zip(moments[index], (theme.strong, theme.text, theme.dim), strict=True))
                self._selection.draw_entry(row, index, line, text_width("".join(moments[index])))

    def _bars(self) -> list[Line]:
        theme, width, bar = self._display.theme, self._display.canvas.width, self._display.glyphs.progress
        spent = coaching.spending(self.review.summary.spent_ms)
        if not spent:
            return []
        labels = in_columns([(name, coaching.seconds(ms)) for name, ms in spent], {0}, _GAP, width - 2)
        room = min(width - 4 - text_width("".join(labels[0])), _BAR_WIDTH)
        lines: list[Line] = []
        for (name, time), (_name, ms) in zip(labels, spent, strict=True):
            length = max(round(room * ms / max(self.review.summary.spent_ms.values())), 1)
            drawn = [(f"  {bar * length:{room}}", theme.chart)] if room > 0 else []
            lines.append([(name, theme.text), (time, theme.strong), *drawn])
        return lines
