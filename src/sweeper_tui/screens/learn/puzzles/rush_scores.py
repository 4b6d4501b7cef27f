"""The rush's leaderboard, from which a rush starts and at which it ends."""

from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.session.learning.rush import Rush, RushScore, leaderboard
from sweeper_tui.ui.lines import Line, put_centred
from sweeper_tui.ui.widgets.column_list import Column, ColumnList
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.selection import Selection
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.learning import puzzles

# A key that was meant for the last puzzle mustn't start another rush.
_BREATHER_SECONDS = 1.0


class RushScoresScreen(Screen):
    """Everyone's rushes, with the one that has just `ended` selected."""

    def __init__(self, context: Context, ended: Rush | None = None) -> None:
        super().__init__(context)
        self._ended = ended
        self._ready_at = context.clock.seconds() + (_BREATHER_SECONDS if ended else 0)
        self._scores = leaderboard(self.player_context)
        self._selection = Selection(context, lambda: None)
        self._list = ColumnList(context, self._selection)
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
        columns: list[Column[RushScore]] = [
            Column(_("Rank"), lambda index, _score: str(index + 1), keep=2),
            Column(_("Name"), lambda _index, score: score.name, right_aligned=False, keep=3),
            Column(_("Solved"), lambda _index, score: str(score.solved), keep=4),
            Column(_("Mistakes"), lambda _index, score: str(score.mistakes)),
            Column(_("Hardest"), lambda _index, score: str(score.hardest)),
            Column(_("Date"), lambda _index, score: words.local_date(score.ended_at_ms)[:10]),
        ]
        self._list.draw(rows, columns, [(index, self._scores[index]) for index in shown])

    def status(self) -> list[Line]:
        if self._ended is None:
            return self.footnote(_("Three minutes and three lives. Each puzzle is harder than the last."))
        text = puzzles.rush_summary(self._ended, self._scores, self.player_context.player.id)
        return [[], *self.paragraph(text, self.context.theme.accent)]

    def shortcuts(self) -> list[Shortcut]:
        review = [self.shortcut(_("see the mistakes"), "review")] if "review" in self.actions else []
        return [self.shortcut(_("start"), "open"), *review, self.back_shortcut()]
