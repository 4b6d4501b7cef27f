"""A list of finished games: what the leaderboard and the history have in common."""

from collections.abc import Callable, Sequence
from functools import partial

from sweeper_tui.engine.moves import Recording
from sweeper_tui.listings import Listing, Order
from sweeper_tui.records import Result
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.records import game_actions
from sweeper_tui.screens.records.filters import Filters
from sweeper_tui.screens.records.game_columns import sortable_column
from sweeper_tui.session.archive import Archive
from sweeper_tui.ui.keymap import DEFAULT_KEYS
from sweeper_tui.ui.widgets.column_list import Column, ColumnList
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.selection import Selection, cycled
from sweeper_tui.wording.i18n import _

# Games fetched either side of those wanted, so that scrolling seldom has to ask.
_SPARE = 60
_KEEP_LONGEST = 99


class GameList:
    """The filters, the sorted columns, and the keys that act on the selected game."""

    def __init__(
        self, screen: Screen, listing: Listing, fields: Sequence[str], orders: Sequence[Order]
    ) -> None:
        """It can be filtered by these fields of the listing. The screen's `show` must `reload`."""
        self._screen, self._orders, self._archive = screen, orders, Archive(screen.player_context)
        self._fetched: tuple[range, list[Result]] = range(0), []
        self.filters = Filters(screen, listing, fields, self._start_again)
        self.selection = Selection(screen.context, partial(self._act_on_game, "details"))
        self._list = ColumnList(screen.context, self.selection)
        self.actions = self.selection.actions | {
            action: partial(self._act_on_game, action)
            for action in ("details", "review", "retry", "race", "copy", "rename", "remove")
        }
        self.actions |= {
            **self.filters.actions,
            "sort": self._sort_by_next,
            "reverse": lambda: self._sort(self.filters.listing.order),
        }

    def reload(self) -> None:
        self.selection.count = self._archive.count(self.filters.listing)
        self.selection.select(self.selection.index)
        self._fetched = range(0), []

    def _start_again(self) -> None:
        self.selection.index = 0
        self._list.forget_widths()
        self.reload()

    def _sort_by_next(self) -> None:
        self._sort(cycled(self._orders, self.filters.listing.order))

    def _sort(self, order: Order) -> None:
        """Asking for the same order again reverses it."""
        listing = self.filters.listing
        self.filters.listing = listing._replace(
            order=order, reverse=order is listing.order and not listing.reverse
        )
        self.selection.index, self._fetched = 0, (range(0), [])

    @property
    def chosen(self) -> Result | None:
        return next(iter(self._games(range(self.selection.index, self.selection.index + 1))), None)

    def _games(self, wanted: range) -> list[Result]:
        have, results = self._fetched
        if not (wanted.start in have and wanted.stop - 1 in have):
            have = range(max(wanted.start - _SPARE, 0), wanted.stop + _SPARE)
            results = self._archive.page(self.filters.listing, have, self.selection.count)
            self._fetched = have, results
        return results[wanted.start - have.start : wanted.stop - have.start]

    def _act_on_game(self, action: str) -> None:
        screen, game = self._screen, self.chosen
        if game is None:
            return
        if action == "rename":
            game_actions.give_away(screen, game, lambda _given: screen.show())
        elif action == "remove":
            game_actions.delete(screen, game, screen.show)
        else:
            go = screen.navigator
            uses: dict[str, Callable[[Recording], object]] = {
                "details": partial(go.details, game),
                "review": partial(go.replay, reviewing=True),
                "retry": partial(game_actions.practise, screen),
                "race": go.race,
                "copy": go.share,
            }
            screen.context.worker.start(
                _("Reading the game..."),
                lambda _report: self._archive.recording(game),
                uses[action],
                DEFAULT_KEYS,
            )

    def sortable_columns(self) -> list[Column[Result]]:
        context, listing = self._screen.context, self.filters.listing
        mark = context.glyphs.down if listing.order.falls != listing.reverse else context.glyphs.up
        columns = {
            order: sortable_column(order, context)._replace(on_click=partial(self._sort, order))
            for order in self._orders
        }
        # In a narrow window it outlasts the others, unless it is only the date.
        keep = columns[Order.DATE].keep if listing.order is Order.DATE else _KEEP_LONGEST
        columns[listing.order] = columns[listing.order]._replace(mark=mark, keep=keep)
        return list(columns.values())

    def draw(self, columns: Sequence[Column[Result]], empty: str) -> None:
        """The tabs, the filters and the list. `empty` is for a category with no games at all."""
        if not (rows := self.filters.draw()):
            return
        shown = self.selection.visible(len(rows) - 1)
        if entries := list(zip(shown, self._games(shown) if shown else [], strict=False)):
            self._list.draw(rows, columns, entries)
        else:
            self.filters.draw_empty(
                rows, _("No games pass these filters.") if self.filters.category_has_games else empty
            )

    def shortcuts(self) -> list[Shortcut]:
        if not self.selection.count:
            return []
        return [
            self._screen.shortcut(_("details"), "open"),
            self._screen.shortcut(_("sort"), "sort"),
            self._screen.shortcut(_("help"), "help"),
            self._screen.shortcut(_("review"), "review"),
            self._screen.shortcut(_("race"), "race"),
            self._screen.shortcut(_("retry"), "retry"),
        ]
