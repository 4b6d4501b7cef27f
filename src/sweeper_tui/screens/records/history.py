"""Every finished game, newest first."""

from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.records.game_list import Column, GameList
from sweeper_tui.session.archive import Archive
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.wording import figures, words
from sweeper_tui.wording.i18n import _


class HistoryScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._archive = Archive(self.seat)
        self.games = GameList(self, self._archive.history)
        self.actions |= self.games.actions

    def show(self) -> None:
        self.games.reload(self._archive.count_games())

    def draw_body(self) -> None:
        self.draw_title(_("History"))
        columns = [
            Column(_("Date"), lambda _index, game: words.local_date(game.played_at_ms), keep=1),
            Column(
                _("Board"), lambda _index, game: words.table_name(game.table), right_aligned=False, keep=2
            ),
            Column(
                _("Result"), lambda _index, game: figures.outcome_and_kind(game), right_aligned=False, keep=3
            ),
            Column(_("Time"), lambda _index, game: words.exact_time(game.time_ms), keep=4),
            Column("3BV/s", lambda _index, game: figures.speed(game)),
            Column(_("Name"), lambda _index, game: game.name, right_aligned=False, keep=1),
        ]
        self.games.draw(self.body_rows[1:], columns, _("No finished games yet."))

    def status(self) -> list[Line]:
        text = _("{number} of {count}").format(
            number=self.games.selection.index + 1, count=self.games.selection.count
        )
        return self.footnote(text) if self.games.selection.count else []

    def shortcuts(self) -> list[Shortcut]:
        return [*self.games.shortcuts(), self.back_shortcut()]
