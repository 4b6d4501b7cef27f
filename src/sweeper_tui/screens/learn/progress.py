"""The player's puzzle rating over time."""

from sweeper_tui.screens.base import Screen
from sweeper_tui.session.learning.progress import Progress
from sweeper_tui.ui.lines import Line, centred_columns, labelled_columns, put_block
from sweeper_tui.ui.widgets.charts import Area
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.trend_chart import Series, draw_trend
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _

_LOWEST_CHART = 5
_WIDEST_CHART = 110
_HIGHEST_CHART = 24
# A shorter history is drawn step by step.
_SMOOTHED_FROM = 150


class ProgressScreen(Screen):
    def show(self) -> None:
        progress = Progress(self.player_context)
        self._rated = progress.rating_history()
        self._figures = [[(_("Rating"), str(round(progress.rating.points)))]]
        points = [points for _at_ms, points in self._rated]
        self._series = Series(
            points, points if len(points) < _SMOOTHED_FROM else Series.smoothed(points).line
        )
        self.actions["open"] = self.navigator.puzzles

    def draw_body(self) -> None:
        self.draw_title(_("Progress"))
        rows, theme = self.body_rows[1:], self.context.theme
        figures = labelled_columns(self._figures, theme, self.canvas.width - 2)
        put_block(self.canvas, rows, figures)
        rows = rows[len(figures) + 1 :][:_HIGHEST_CHART]
        if len(rows) < _LOWEST_CHART:
            return
        if len(self._rated) < 2:
            lines = self.paragraph(_("Solve a few puzzles, and your rating is charted here."), theme.dim)
            put_block(self.canvas, rows[len(rows) // 2 - 1 :], lines)
            return
        columns = centred_columns(self.canvas, min(self.canvas.width - 4, _WIDEST_CHART))
        draw_trend(self.context, Area(rows, columns), self._series, "", self._when)

    def _when(self, index: int) -> str:
        """The date, or the time of day while all the attempts are on one date."""
        (first, _time), (last, _time), (date, time) = (
            words.local_date(self._rated[at][0]).split() for at in (0, -1, index)
        )
        return time if first == last else date

    def status(self) -> list[Line]:
        return self.footnote(_("Only the first attempt at a puzzle is rated, and a rush isn't."))

    def shortcuts(self) -> list[Shortcut]:
        return [self.shortcut(_("solve puzzles"), "open"), self.back_shortcut()]
