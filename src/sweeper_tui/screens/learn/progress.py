"""The player's puzzle rating over time."""

from sweeper_tui.screens.base import Screen
from sweeper_tui.session.learning.progress import Progress
from sweeper_tui.ui.lines import Line, labelled_columns, put_centred
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.wording import puzzles
from sweeper_tui.wording.i18n import _


class ProgressScreen(Screen):
    def show(self) -> None:
        self._progress = Progress(self.seat)
        self._figures = puzzles.progress_columns(self._progress)
        self.actions["open"] = self.navigator.puzzles

    def draw_body(self) -> None:
        self.draw_title(_("Progress"))
        rows = self.body_rows[1:]
        figures = labelled_columns(self._figures, self.context.theme, self.canvas.width - 2)
        for row, line in zip(rows, figures, strict=False):
            put_centred(self.canvas, row, line)

    def status(self) -> list[Line]:
        return self.footnote(_("Only the first attempt at a puzzle is rated, and a rush isn't."))

    def shortcuts(self) -> list[Shortcut]:
        return [self.shortcut(_("solve puzzles"), "open"), self.back_shortcut()]
