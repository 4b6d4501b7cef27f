"""The players: choosing who is playing, and adding, renaming, merging and deleting them."""

from collections.abc import Callable
from functools import partial

from sweeper_tui.records import Player, clean_name
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.session.roster import Roster
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.widgets.dialogs import Question, name_prompt
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.menu import Item, Menu
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.players import delete_question, games_text, merge_question


class PlayersScreen(Screen):
    """Everyone in the database. In the middle of a merge, it lists who can take the games."""

    def __init__(self, context: Context, then: Callable[[], object] | None = None) -> None:
        """`then` is given when a login that is new here must say who is playing first."""
        super().__init__(context)
        self._then = then
        self._roster = Roster(self.player_context)
        self._listed: list[Player | None] = []  # the player of each item
        self._leaving: Player | None = None  # the one who is being merged
        self.menu = Menu(context)
        self.actions |= {
            **self.menu.actions,
            "rename": partial(self._on_selected, self._ask_to_rename),
            "merge": partial(self._on_selected, self._start_merge),
            "remove": partial(self._on_selected, self._ask_to_delete),
            "back": self._back,
        }
        self._list_players()

    # The list.

    def _list_players(self, select: Player | None = None) -> None:
        """Fill the menu, and select this player or else the one who is playing."""
        everyone = [player for player in self._roster.everyone() if player != self._leaving]
        self._holdings = self._roster.holdings()
        self._listed = [*everyone]
        items = [self._item(player) for player in everyone]
        first_guest = sum(not player.guest for player in everyone)
        if first_guest < len(items):
            items[first_guest] = items[first_guest]._replace(starts_group=True)
        if not self._leaving:
            self._listed.insert(first_guest, None)
            items.insert(first_guest, Item(_("Add a player"), self._ask_to_add, starts_group=True))
        self.menu.set_items(items)
        ids = [player and player.id for player in self._listed]
        wanted = (select or self.player_context.player).id
        self.menu.selection.select(ids.index(wanted) if wanted in ids else 0)

    def _item(self, player: Player) -> Item:
        choose = partial(self._ask_to_merge, self._leaving) if self._leaving else self._choose
        is_own = player.id == self.player_context.player.id
        if is_own and self.player_context.is_stranger:
            return Item(_("Someone new"), partial(choose, player), note=_("Start with no games and no name."))
        state = _("playing") if is_own else _("from replays") if player.guest else ""
        detail = f"{games_text(self._holdings[player.id].games)}   {state}".rstrip()
        return Item(player.name, partial(choose, player), detail)

    @property
    def _selected(self) -> Player | None:
        return None if self._leaving else self._listed[self.menu.selection.index]

    def _on_selected(self, action: Callable[[Player], object]) -> None:
        if self._selected:
            action(self._selected)

    def _back(self) -> None:
        if leaving := self._leaving:
            self._leaving = None
            self._list_players(leaving)
        elif self._then:
            self._choose(self.player_context.player)
        else:
            self.navigator.back()

    # Choosing and adding.

    def _choose(self, player: Player) -> None:
        self.player_context.switch_to(player)
        self.navigator.back()
        if self._then:
            self._then()

    def _ask_to_add(self) -> None:
        self.ask(name_prompt(self.context, _("New player's name:"), "", self._add))

    def _add(self, typed: str) -> None:
        if not (name := clean_name(typed)):
            return
        known = self._roster.called(name)
        choose = partial(self._choose, known or Player.new(name))
        if known or not self._roster.has_named_players():
            choose()
        else:
            question = _("Nobody here is called {name}. Add a new player?").format(name=name)
            self.ask(Question(self.context, question, {"yes": (_("add"), choose)}))

    # Changing.

    def _ask_to_rename(self, player: Player) -> None:
        def rename(typed: str) -> None:
            if name := clean_name(typed):
                self._roster.rename(player, name)
                self._list_players(player)

        self.ask(name_prompt(self.context, _("New name:"), player.name if player.named else "", rename))

    def _start_merge(self, leaving: Player) -> None:
        if len(self._roster.everyone()) == 1:
            self.say(_("There is no other player to merge with."))
        else:
            self._leaving = leaving
            self._list_players()

    def _ask_to_merge(self, leaving: Player, staying: Player) -> None:
        def merged() -> None:
            self._leaving = None
            self._list_players(staying)

        ask_to_merge(self, leaving, staying, merged)

    def _ask_to_delete(self, player: Player) -> None:
        def delete() -> None:
            self._roster.delete(player)
            self._list_players()

        question = delete_question(player, self._roster.holdings()[player.id])
        self.ask(Question(self.context, question, {"yes": (_("delete"), delete)}))

    # Drawing.

    def draw_body(self) -> None:
        if self._leaving:
            self.draw_title(_("Who should get {name}'s games?").format(name=self._leaving.name))
        else:
            self.draw_title(_("Who is playing?"))
        self.menu.draw(self.body_rows)

    def status(self) -> list[Line]:
        if self._leaving:
            return self.footnote(_("Merging makes two players one. You will be asked first."))
        if self._selected and self._selected.guest:
            text = _("If these imported games are yours, {key} merges them with your own.")
            return self.footnote(text.format(key=self.context.keymap.label("merge")))
        about = _("Each player has their own saved games, daily attempts and progress.")
        return self.footnote(self.menu.chosen.note or about)

    def shortcuts(self) -> list[Shortcut]:
        if self._leaving:
            return [*self.menu_shortcuts(), self.shortcut(_("cancel"), "back")]
        changes = [
            self.shortcut(_("rename"), "rename"),
            self.shortcut(_("merge"), "merge"),
            self.shortcut(_("delete"), "remove"),
        ]
        return [*self.menu_shortcuts(), *(changes if self._selected else []), self.back_shortcut()]


def ask_to_merge(screen: Screen, leaving: Player, staying: Player, then: Callable[[], object]) -> None:
    """Merge two players, if the answer to a question that counts what will change hands is yes."""
    roster = Roster(screen.player_context)

    def merge() -> None:
        roster.merge(leaving, staying)
        then()

    holdings, clashes = roster.holdings()[leaving.id], roster.daily_clashes(leaving, staying)
    question = merge_question(leaving, staying, holdings, clashes)
    screen.ask(Question(screen.context, question, {"yes": (_("merge"), merge)}))
