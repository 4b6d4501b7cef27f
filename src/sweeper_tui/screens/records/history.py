"""Every finished game, newest first."""

from sweeper_tui.records import Result
from sweeper_tui.screens.dialogs import Shortcut
from sweeper_tui.screens.records.game_list import Column, GameList
from sweeper_tui.storage import games
from sweeper_tui.ui.lines import Line
from sweeper_tui.wording import figures, words
from sweeper_tui.wording.i18n import _


class HistoryScreen(GameList):
    def count_games(self) -> int:
        return self.context.store.read(games.count_games)

    def fetch(self, first: int, count: int) -> list[Result]:
        return self.context.store.read(games.history, first, count)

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
        self.draw_games(self.body_rows[1:], columns, _("No finished games yet."))

    def status(self) -> list[Line]:
        text = _("{number} of {count}").format(number=self.selected + 1, count=self.count)
        return self.footnote(text) if self.count else []

    def shortcuts(self) -> list[Shortcut]:
        return [*self.game_shortcuts(), self.back_shortcut()]
