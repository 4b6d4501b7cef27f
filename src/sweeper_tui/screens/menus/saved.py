"""Choosing a saved game to continue."""

from functools import partial

from sweeper_tui.records import SavedGame
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.navigator import Way
from sweeper_tui.session import resuming
from sweeper_tui.ui.widgets.dialogs import Question
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.menu import Item, Menu
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _


class SavedGamesScreen(Screen):
    """The current player's saved games, to continue or delete."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._saved: list[SavedGame] = []
        self.menu = Menu(context)
        self.actions |= {**self.menu.actions, "remove": self._ask_to_throw_away}

    def show(self) -> None:
        self._saved = resuming.saved_games(self.player_context)
        items = [
            Item(
                words.category_name(game.category),
                partial(self.navigator.resume, game.uid, Way.INSTEAD),
                f"{words.clock_time(game.elapsed_ms):>7}   {words.local_date(game.saved_at_ms)}"
                + ("" if game.ranked else f"   {_('practice')}"),
            )
            for game in self._saved
        ]
        self.menu.set_items(items or [Item(_("No saved games are left."), self.navigator.back)])

    def _ask_to_throw_away(self) -> None:
        def throw_away() -> None:
            resuming.throw_away(self.player_context, self._saved[self.menu.selection.index].uid)
            self.show()

        if self._saved:
            answers = {"yes": (_("throw it away"), throw_away)}
            self.ask(Question(self.context, _("Throw away this saved game?"), answers))

    def draw_body(self) -> None:
        self.draw_title(_("Continue"))
        self.menu.draw(self.body_rows)

    def shortcuts(self) -> list[Shortcut]:
        return [*self.menu_shortcuts(), self.shortcut(_("throw it away"), "remove"), self.back_shortcut()]
