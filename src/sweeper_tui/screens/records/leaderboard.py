"""The fastest wins of each category: the ranked ones, and the imported ones apart."""

from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.listings import Listing, Order
from sweeper_tui.records import Category, Kind, Result, Standing
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.menus.difficulty import start_game
from sweeper_tui.screens.records.game_list import GameList
from sweeper_tui.session.archive import Archive
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.topics import Topic
from sweeper_tui.ui.widgets.column_list import Column
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.wording.i18n import _

_ORDERS = (Order.NAME, Order.TIME, Order.SPEED, Order.EFFICIENCY, Order.BBBV, Order.CLICKS, Order.DATE)
_MERITS = (Order.TIME, Order.SPEED, Order.EFFICIENCY)


class LeaderboardScreen(Screen):
    """The wins of one category at a time. It opens on a new entry, if it is given one."""

    topic = Topic.GAMES

    def __init__(self, context: Context, new_entry: Standing | None = None) -> None:
        super().__init__(context)
        self._archive = archive = Archive(self.player_context)
        first = (
            (new_entry.result.category, Kind.RANKED) if new_entry else archive.opening(archive.contenders())
        )
        self._first_category = first[0]
        listing = Listing(*first, won=True, order=Order.TIME)
        self.games = GameList(self, listing, ("kind", "player", "flagged"), _ORDERS)
        self.games.selection.index = new_entry.rank - 1 if new_entry else 0
        self.actions |= {**self.games.actions, "new": self._play}

    def show(self) -> None:
        self.games.filters.set_categories(
            self._archive.contenders(), [self._first_category, *map(Category, LEVELS.values())]
        )
        self.games.reload()

    def _play(self) -> None:
        start_game(self.context, self.games.filters.listing.category or self._first_category)

    def draw_body(self) -> None:
        self.draw_title(_("Leaderboard"))
        listing, count = self.games.filters.listing, self.games.selection.count
        place = Column[Result](
            _("Rank") if listing.order in _MERITS else "#",
            lambda index, _game: str(count - index if listing.reverse else index + 1),
            keep=5,
        )
        self.games.draw([place, *self.games.sortable_columns()], _("No wins here yet."))

    def status(self) -> list[Line]:
        return self.footnote(_("Scores are kept in {path}").format(path=self.player_context.store.path))

    def shortcuts(self) -> list[Shortcut]:
        new_game = self.shortcut(_("new game"), "new")
        return self.games.filters.shortcuts() or [new_game, *self.games.shortcuts(), self.back_shortcut()]
