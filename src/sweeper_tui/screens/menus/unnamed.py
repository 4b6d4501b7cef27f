"""The question that a new `--name` raises where the login has played without one."""

from collections.abc import Callable
from functools import partial

from sweeper_tui.records import Holdings, Player
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.ui.lines import Line, put_centred
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.menu import Item, Menu
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.players import holdings_text


class UnnamedScreen(Screen):
    """Asks whether the unnamed player is the one who has just given a name, and `then` goes on."""

    def __init__(
        self, context: Context, unnamed: Player, holdings: Holdings, then: Callable[[], object]
    ) -> None:
        super().__init__(context)
        self._then, new = then, self.player_context.player
        self._news = _("Played here without a name: {holdings}.").format(holdings=holdings_text(holdings))
        names = {"name": new.name, "unnamed": unnamed.name}
        self.menu = Menu(context)
        not_mine = Item(
            _("Someone else's"),
            partial(self._play_as, new),
            note=_("{name} starts afresh, and these stay with {unnamed}.").format(**names),
        )
        mine = Item(
            _("Mine"),
            partial(self._play_as, unnamed._replace(name=new.name, named=True)),
            note=_("{unnamed} keeps them, and is called {name} from now on.").format(**names),
        )
        self.menu.set_items([not_mine, mine])  # so that a hasty Enter gives nothing away
        self.actions |= {**self.menu.actions, "back": self.navigator.close}

    def _play_as(self, player: Player) -> None:
        self.player_context.switch_to(player)
        self.navigator.back()
        self._then()

    def draw_body(self) -> None:
        rows = self.body_rows
        self.draw_title(_("{name}, whose games are these?").format(name=self.player_context.player.name))
        news = self.paragraph(self._news, self.context.theme.text)
        top = rows.start + max(len(rows) - len(news) - 1 - self.menu.height, 0) // 2
        for row, line in enumerate(news, top):
            put_centred(self.canvas, row, line)
        below = top + len(news) + 1
        self.menu.draw(range(below, below + self.menu.height))

    def status(self) -> list[Line]:
        return self.footnote(self.menu.chosen.note)

    def shortcuts(self) -> list[Shortcut]:
        return [*self.menu_shortcuts(), self.shortcut(_("quit"), "back")]
