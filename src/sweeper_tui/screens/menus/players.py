"""Choosing who is playing."""

from collections.abc import Callable
from functools import partial

from sweeper_tui.records import clean_name
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.text import printable
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.widgets.dialogs import name_prompt
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.menu import Item, Menu
from sweeper_tui.wording.i18n import _


class PlayersScreen(Screen):
    def __init__(self, context: Context, then: Callable[[], object] | None = None) -> None:
        super().__init__(context)
        self._then = then
        self.menu = Menu(context)
        self.actions |= self.menu.actions
        names, current = (
            self.player_context.everyone(),
            None if self.player_context.is_stranger else self.player_context.player.name,
        )
        self.menu.offer(
            [
                *(
                    Item(printable(name), partial(self._choose, name), _("playing") * (name == current))
                    for name in names
                ),
                Item(_("Add a player"), self._ask_for_name, starts_group=True),
            ]
        )
        self.menu.selection.select(names.index(current) if current in names else len(names))
        if self.player_context.is_stranger:
            self.actions["back"] = self.navigator.close  # without a name, the games would be someone else's
            self._ask_for_name()

    def _ask_for_name(self) -> None:
        self.ask(name_prompt(self.context, _("Your name:"), "", self._choose))

    def _choose(self, typed: str) -> None:
        if clean_name(typed):
            self.player_context.switch_to(typed)
            self.navigator.back()
            if self._then:
                self._then()

    def draw_body(self) -> None:
        self.draw_title(_("Who is playing?"))
        self.menu.draw(self.body_rows)

    def status(self) -> list[Line]:
        return self.footnote(_("Each player has their own saved games, daily attempts and progress."))

    def shortcuts(self) -> list[Shortcut]:
        leave = self.shortcut(_("quit"), "back") if self.player_context.is_stranger else self.back_shortcut()
        return [*self.menu_shortcuts(), leave]
