"""Asking for the player's name, once, after their first ranked win."""

from collections.abc import Callable

from sweeper_tui.records import clean_name
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.menus.players import ask_to_merge
from sweeper_tui.session.roster import Roster
from sweeper_tui.session.saving import Ending
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.widgets.dialogs import name_prompt
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.wording.i18n import _


class NameOffer:
    """The result screen's offer to take a name.

    The prompt opens only when it is asked for, so a key meant for the footer is never taken as typing.
    """

    def __init__(self, screen: Screen, ending: Ending) -> None:
        self._screen, self._roster = screen, Roster(screen.player_context)
        self.is_open = ending.is_ranked_win and self._roster.should_ask_name()

    def note_seen(self) -> None:
        """The offer has been on screen long enough to read, so no later win makes it again."""
        if self.is_open:
            self._roster.note_asked_name()

    def ask(self, then: Callable[[], object]) -> None:
        """Prompt for the name if the offer is open, and `then` go on."""

        def done() -> None:
            self.is_open = False
            then()

        def take(typed: str) -> None:
            name, own = clean_name(typed), self._screen.player_context.player
            namesake = self._roster.called(name)
            if namesake and namesake.id != own.id:
                ask_to_merge(self._screen, [own], namesake, done)
                return
            if name:
                self._roster.give_name(name)
            done()

        if self.is_open:
            self._screen.ask(name_prompt(self._screen.context, _("Your name:"), "", take))
        else:
            then()

    def shortcut(self) -> Shortcut:
        """What the key that opens cells does after a ranked win."""
        return self._screen.shortcut(_("give your name") if self.is_open else _("leaderboard"), "open")

    def lines(self) -> list[Line]:
        text = _("Press {key} to put your name on the leaderboard.").format(key=self.shortcut().keys)
        return self._screen.paragraph(text, self._screen.context.theme.accent) if self.is_open else []
