"""The fastest ranked wins of each table."""

from sweeper_tui.records import Kind, Standing
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.menus.difficulty import start_game
from sweeper_tui.screens.records.game_list import Column, GameList
from sweeper_tui.session import choices
from sweeper_tui.session.archive import Archive
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.table_tabs import TableTabs
from sweeper_tui.wording import figures, words
from sweeper_tui.wording.i18n import _


class LeaderboardScreen(Screen):
    def __init__(self, context: Context, new_entry: Standing | None = None) -> None:
        super().__init__(context)
        self._archive = Archive(self.seat)
        table = new_entry.result.table if new_entry else choices.difficulty(self.seat)
        self._tabs = TableTabs(context, table, self._change_table)
        self.games = GameList(self, lambda *page: self._archive.leaderboard(self._tabs.current, *page))
        self.games.selection.index = new_entry.rank - 1 if new_entry else 0
        self.actions |= self.games.actions | self._tabs.actions
        self.actions["new"] = lambda: start_game(context, self._tabs.current)

    def show(self) -> None:
        self._tabs.offer(self._archive.tables_with_games(Kind.RANKED, wins_only=True))
        self.games.reload(self._archive.count_wins(self._tabs.current))

    def _change_table(self) -> None:
        self.games.selection.index = 0
        self.games.reload(self._archive.count_wins(self._tabs.current))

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
        self.games.draw(self.body_rows[3:], columns, _("No wins in this table yet."))

    def status(self) -> list[Line]:
        place = _("Scores are kept in {path}").format(path=self.seat.store.path)
        return self.footnote(place)

    def shortcuts(self) -> list[Shortcut]:
        return [
            self.shortcut(_("table"), "left", "right"),
            self.shortcut(_("new game"), "new"),
            *self.games.shortcuts(),
            self.back_shortcut(),
        ]
