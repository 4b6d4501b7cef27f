"""The rush's leaderboard, from which a rush starts and at which it ends."""

from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.session.learning.rush import Rush, leaderboard
from sweeper_tui.text import printable, text_width
from sweeper_tui.ui.lines import Line, centred, put_centred
from sweeper_tui.ui.widgets.columns import in_columns
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.selection import Selection
from sweeper_tui.wording import puzzles, words
from sweeper_tui.wording.i18n import _

# A key that was meant for the last puzzle mustn't start another rush.
_BREATHER_SECONDS = 1.0


class RushScoresScreen(Screen):
    def __init__(self, context: Context, ended: Rush | None = None) -> None:
        super().__init__(context)
        self._ended = ended
        self._ready_at = context.clock.seconds() + (_BREATHER_SECONDS if ended else 0)
        self._scores = leaderboard(self.seat)
        self._selection = Selection(context, lambda: None)
        self._selection.count = len(self._scores)
        self.actions |= self._selection.actions | {"open": self._start, "new": self._start}
        if ended:
            self._selection.select(
                next((n for n, score in enumerate(self._scores) if score.rush == ended.uid), 0)
            )
            if ended.missed:
                self.actions["review"] = lambda: self.navigator.missed_puzzles(ended)

    def _start(self) -> None:
        if self.context.clock.seconds() >= self._ready_at:
            self.navigator.rush()

    def draw_body(self) -> None:
        self.draw_title(_("Rush"))
        rows, theme = self.body_rows[1:], self.context.theme
        if not self._scores:
            put_centred(self.canvas, rows[len(rows) // 2], [(_("No scores yet."), theme.dim)])
            return
        shown = self._selection.visible(len(rows) - 1)
        table = [[_("Rank"), _("Name"), _("Solved"), _("Mistakes"), _("Hardest"), _("Date")]]
        for index in shown:
            _rush, name, *figures, ended_at_ms = self._scores[index]
            table.append(
                [str(index + 1), printable(name), *map(str, figures), words.local_date(ended_at_ms)[:10]]
            )
        columns = in_columns(table, self.canvas.width - 5, left_aligned=[1], dropping=[5, 4, 3])
        heading, *lines = map("".join, columns)
        width = text_width(heading)
        self.canvas.put(rows.start, centred(self.canvas, width + 4) + 2, heading, theme.dim)
        for row, index, text in zip(rows[1:], shown, lines, strict=False):
            self._selection.draw_entry(row, index, [(text, theme.text)], width)

    def status(self) -> list[Line]:
        if self._ended is None:
            return self.footnote(_("Three minutes and three lives. Each puzzle is harder than the last."))
        text = puzzles.rush_summary(self._ended, self._scores, self.seat.player.name)
        return [[], *self.paragraph(text, self.context.theme.accent)]

    def shortcuts(self) -> list[Shortcut]:
        review = [self.shortcut(_("see the mistakes"), "review")] if "review" in self.actions else []
        return [self.shortcut(_("start"), "open"), *review, self.back_shortcut()]
