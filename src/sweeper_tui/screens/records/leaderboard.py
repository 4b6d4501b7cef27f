"""The fastest ranked wins of each table."""

from sweeper_tui.records import Kind, Result, Table
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.dialogs import Shortcut
from sweeper_tui.screens.play.game import PlayScreen
from sweeper_tui.screens.records.game_list import Column, GameList
from sweeper_tui.screens.records.table_tabs import TableTabs
from sweeper_tui.session import Session
from sweeper_tui.storage import games, remembered, tables
from sweeper_tui.storage.games import Standing
from sweeper_tui.ui.lines import Line
from sweeper_tui.wording import figures, words
from sweeper_tui.wording.i18n import _


class LeaderboardScreen(GameList):
    def __init__(
        self, context: Context, table: Table | None = None, new_entry: Standing | None = None
    ) -> None:
        super().__init__(context)
        self._tabs = TableTabs(self, table or context.store.read(remembered.difficulty), self._change_table)
        self.selected = new_entry.rank - 1 if new_entry else 0
        self.actions["new"] = self._play

    def show(self) -> None:
        self._tabs.offer(self.context.store.read(tables.with_games, Kind.RANKED, wins_only=True))
        super().show()

    def count_games(self) -> int:
        return self.context.store.read(games.count_wins, self._tabs.current)

    def fetch(self, first: int, count: int) -> list[Result]:
        return self.context.store.read(games.leaderboard, self._tabs.current, first, count)

    def _change_table(self) -> None:
        self.selected = 0
        super().show()

    def _play(self) -> None:
        self.context.start_over(PlayScreen(self.context, Session.new(self._tabs.current, self.context.clock)))

    def draw_body(self) -> None:
        self.draw_title(_("Leaderboard"))
        self._tabs.draw(2)
        columns = [
            Column(_("Rank"), lambda index, _game: str(index + 1), keep=2),
            Column(_("Name"), lambda _index, game: game.name, right_aligned=False, keep=3),
            Column(_("Time"), lambda _index, game: words.exact_time(game.time_ms), keep=4),
            Column(_("Clicks"), lambda _index, game: str(game.clicks)),
            Column("3BV", lambda _index, game: figures.bbbv(game)),
            Column(_("Eff."), lambda _index, game: figures.efficiency(game)),
            Column("3BV/s", lambda _index, game: figures.speed(game)),
            Column(_("Date"), lambda _index, game: words.local_date(game.played_at_ms)[:10], keep=1),
        ]
        self.draw_games(self.body_rows[3:], columns, _("No wins in this table yet."))

    def status(self) -> list[Line]:
        place = _("Scores are kept in {path}").format(path=self.context.store.database.path)
        return self.footnote(place)

    def shortcuts(self) -> list[Shortcut]:
        return [
            self.shortcut(_("table"), "left", "right"),
            self.shortcut(_("new game"), "new"),
            *self.game_shortcuts(),
            self.back_shortcut(),
        ]
