"""Every finished game, newest first until it is sorted otherwise."""

from sweeper_tui.listings import Listing, Order
from sweeper_tui.records import Result
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.records.game_list import GameList
from sweeper_tui.session.archive import Archive
from sweeper_tui.term.canvas import Style
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.topics import Topic
from sweeper_tui.ui.widgets.column_list import Column
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.wording import figures, words
from sweeper_tui.wording.i18n import _

_ORDERS = (Order.DATE, Order.TIME, Order.SPEED, Order.EFFICIENCY, Order.BBBV, Order.CLICKS, Order.NAME)


class HistoryScreen(Screen):
    """The list of all the finished games."""

    topic = Topic.GAMES

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.games = GameList(self, Listing(), ("kind", "won", "player", "flagged"), _ORDERS)
        self.actions |= self.games.actions

    def show(self) -> None:
        self.games.filters.set_categories(Archive(self.player_context).census())
        self.games.reload()

    def draw_body(self) -> None:
        self.draw_title(_("History"))
        listing = self.games.filters.listing
        outcome = figures.outcome if listing.kind else figures.outcome_and_kind
        date, *others = self.games.sortable_columns()
        board = Column[Result](_("Board"), lambda _index, game: words.category_name(game.category), False, 5)
        result = Column[Result](
            _("Result"), lambda _index, game: outcome(game), False, 6, self._outcome_style
        )
        columns = [date, *[board] * (listing.category is None), result, *others]
        self.games.draw(columns, _("No finished games yet."))

    def _outcome_style(self, game: Result) -> Style:
        theme = self.context.theme
        return (theme.good if game.won else theme.bad)._replace(bold=False)

    def status(self) -> list[Line]:
        if self.games.filters.picking or not (game := self.games.chosen):
            return []
        selection = self.games.selection
        place = _("{number} of {count}").format(number=selection.index + 1, count=selection.count)
        return self.footnote(f"{place} {self.context.glyphs.separator} {words.local_date(game.played_at_ms)}")

    def shortcuts(self) -> list[Shortcut]:
        deleting = [self.shortcut(_("delete"), "remove")] if self.games.chosen else []
        return self.games.filters.shortcuts() or [*self.games.shortcuts(), *deleting, self.back_shortcut()]
