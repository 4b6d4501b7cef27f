"""Continuing a saved game."""

from functools import partial

from sweeper_tui.engine.errors import InputError
from sweeper_tui.records import SavedGame
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.dialogs import Question, Shortcut
from sweeper_tui.screens.lists import Item, MenuScreen
from sweeper_tui.screens.play.game import PlayScreen
from sweeper_tui.session import Session
from sweeper_tui.storage import heartbeat, saves
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _


def resume(context: Context, uid: str) -> PlayScreen:
    context.store.settle()
    database = context.store.database
    if heartbeat.has_ended(database.path, uid):
        database.write(saves.discard, uid)
        heartbeat.stop(database.path, uid)
    saved = database.read(saves.load, uid)
    if saved is None:
        raise InputError("That game has been finished or thrown away.")
    elapsed_ms = max(saved.elapsed_ms, heartbeat.last_beat(database.path, uid))
    return PlayScreen(
        context, Session.resumed(saved._replace(elapsed_ms=elapsed_ms), context.clock), paused=True
    )


class SavedGamesScreen(MenuScreen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._saved: list[SavedGame] = []
        self.actions["remove"] = self._ask_to_discard

    def make_items(self) -> list[Item]:
        self._saved = self.context.store.read(saves.listing)
        return [
            Item(
                words.table_name(game.table),
                partial(self._resume, game.uid),
                f"{words.clock_time(game.elapsed_ms):>7}   {words.local_date(game.saved_at_ms)}"
                + ("" if game.ranked else f"   {_('practice')}"),
            )
            for game in self._saved
        ] or [Item(_("No saved games are left."), self.context.pop)]

    def _resume(self, uid: str) -> None:
        self.context.replace(resume(self.context, uid))

    def _ask_to_discard(self) -> None:
        def discard() -> None:
            uid = self._saved[self.selected].uid
            self.context.store.write(saves.discard, uid)
            heartbeat.stop(self.context.store.database.path, uid)
            self.show()

        if self._saved:
            self.dialog = Question(
                self.context, _("Throw away this saved game?"), {"yes": (_("throw it away"), discard)}
            )

    def draw_body(self) -> None:
        self.draw_title(_("Continue"))
        self.draw_items(self.body_rows)

    def shortcuts(self) -> list[Shortcut]:
        return [*super().shortcuts()[:-1], self.shortcut(_("throw it away"), "remove"), self.back_shortcut()]
