"""The players: choosing who is playing, and adding, renaming, merging and deleting them."""

from collections.abc import Callable, Sequence
from functools import partial

from sweeper_tui.records import Player, clean_name
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.session.roster import Roster
from sweeper_tui.text import pad, text_width
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.widgets.dialogs import Question, name_prompt
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.menu import Item, Menu
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.players import delete_question, games_text, merge_question


class PlayersScreen(Screen):
    """Everyone in the database. In the middle of a merge, some are marked, and Enter chooses who stays."""

    def __init__(self, context: Context, then: Callable[[], object] | None = None) -> None:
        """`then` is given when a login that is new here must say who is playing first."""
        super().__init__(context)
        self._then = then
        self._roster = Roster(self.player_context)
        self._listed: list[Player | None] = []  # the player of each item
        self._marked: dict[str, Player] = {}  # by id, those who are being merged
        self.menu = Menu(context)
        self.actions |= {
            **self.menu.actions,
            "rename": partial(self._on_selected, self._ask_to_rename),
            "merge": self._on_merge_key,
            "remove": partial(self._on_selected, self._ask_to_delete),
            "back": self._back,
        }
        self._list_players()

    # The list.

    def _list_players(self, select: Player | None = None) -> None:
        """Fill the menu, and select this player or else the one who is playing."""
        self._everyone, self._holdings = self._roster.everyone(), self._roster.holdings()
        self._fill_menu()
        self._select(select or self.player_context.player)

    def _fill_menu(self) -> None:
        self._listed = [*self._everyone]
        counts = [games_text(self._holdings[player.id].games) for player in self._everyone]
        width = max(map(text_width, counts))
        items = [
            self._item(each, pad(count, width)) for each, count in zip(self._everyone, counts, strict=True)
        ]
        guests = [player for player in self._everyone if player.guest]
        first_guest = len(items) - len(guests)
        if guests:
            items[first_guest] = items[first_guest]._replace(starts_group=True)
        if not self._marked or len(guests) > 1:
            add = Item(_("Add a player"), self._ask_to_add, starts_group=True)
            mark_all = Item("  " + _("Mark all from replays"), partial(self._mark, guests), starts_group=True)
            self._listed.insert(first_guest, None)
            items.insert(first_guest, mark_all if self._marked else add)
        self.menu.set_items(items)

    def _select(self, wanted: Player) -> None:
        ids = [player and player.id for player in self._listed]
        self.menu.selection.select(ids.index(wanted.id) if wanted.id in ids else 0)

    def _item(self, player: Player, games: str) -> Item:
        choose = partial(self._ask_to_merge if self._marked else self._choose, player)
        is_own = player.id == self.player_context.player.id
        # Before the name, where a narrow window still shows it.
        mark = pad(self.context.glyphs.safe * (player.id in self._marked), 2) if self._marked else ""
        if player.id in self._marked:
            state = _("to merge")
        elif is_own and self.player_context.is_stranger:
            return Item(mark + _("Someone new"), choose, note=_("Start with no games and no name."))
        else:
            state = _("playing") if is_own else _("from replays") if player.guest else ""
        return Item(mark + player.name, choose, f"{games}   {state}".rstrip())

    @property
    def _selected(self) -> Player | None:
        return self._listed[self.menu.selection.index]

    def _on_selected(self, action: Callable[[Player], object]) -> None:
        if self._selected and not self._marked:
            action(self._selected)

    def _back(self) -> None:
        if self._marked:
            first, *_others = self._marked.values()
            self._marked = {}
            self._list_players(first)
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

    def _ask_to_delete(self, player: Player) -> None:
        def delete() -> None:
            self._roster.delete(player)
            self._list_players()

        question = delete_question(player, self._roster.holdings()[player.id])
        self.ask(Question(self.context, question, {"yes": (_("delete"), delete)}))

    # Merging.

    def _on_merge_key(self) -> None:
        """Begin a merge with the selected player, or else add them to it or take them out."""
        player = self._selected
        if not player:
            return
        if len(self._everyone) == 1:
            self.say(_("There is no other player to merge with."))
        elif not self._marked:
            self._mark([player])
        else:
            if not self._marked.pop(player.id, None):
                self._marked[player.id] = player
            self._fill_menu()
            self._select(player)

    def _mark(self, leaving: Sequence[Player]) -> None:
        """Mark just these players, and move to the likeliest one to get their games."""
        self._marked = {player.id: player for player in leaving}
        self._fill_menu()
        candidates = [self.player_context.player, *self._everyone]
        self._select(next((each for each in candidates if each.id not in self._marked), candidates[0]))

    def _ask_to_merge(self, staying: Player) -> None:
        def merged() -> None:
            self._marked = {}
            self._list_players(self._roster.called(staying.name))  # a guest now has another id

        if leaving := [player for player in self._marked.values() if player.id != staying.id]:
            ask_to_merge(self, leaving, staying, merged)
        else:
            self.say(_("A merge needs two different players."))

    # Drawing.

    def draw_body(self) -> None:
        if len(self._marked) > 1:
            self.draw_title(_("Who should get these {count} players' games?").format(count=len(self._marked)))
        elif self._marked:
            (leaving,) = self._marked.values()
            self.draw_title(_("Who should get {name}'s games?").format(name=leaving.name))
        else:
            self.draw_title(_("Who is playing?"))
        self.menu.draw(self.body_rows)

    def status(self) -> list[Line]:
        if self._marked:
            text = _("{key} marks more players. The name that you choose stays. You will be asked first.")
            return self.footnote(text.format(key=self.context.keymap.label("merge")))
        if self._selected and self._selected.guest:
            text = _("If these imported games are yours, {key} merges them with your own.")
            return self.footnote(text.format(key=self.context.keymap.label("merge")))
        about = _("Each player has their own saved games, daily attempts and progress.")
        return self.footnote(self.menu.chosen.note or about)

    def shortcuts(self) -> list[Shortcut]:
        if self._marked:
            is_marked = self._selected and self._selected.id in self._marked
            mark = [self.shortcut(_("unmark") if is_marked else _("mark"), "merge")] if self._selected else []
            return [*self.menu_shortcuts(), *mark, self.shortcut(_("cancel"), "back")]
        changes = [
            self.shortcut(_("rename"), "rename"),
            self.shortcut(_("merge"), "merge"),
            self.shortcut(_("delete"), "remove"),
        ]
        return [*self.menu_shortcuts(), *(changes if self._selected else []), self.back_shortcut()]


def ask_to_merge(
    screen: Screen, leaving: Sequence[Player], staying: Player, then: Callable[[], object]
) -> None:
    """Merge players, if the answer to a question that counts what will change hands is yes."""
    roster = Roster(screen.player_context)

    def merge() -> None:
        roster.merge(leaving, staying)
        then()

    question = merge_question(leaving, staying, roster.holdings(), roster.daily_clashes([*leaving, staying]))
    screen.ask(Question(screen.context, question, {"yes": (_("merge"), merge)}))
