"""The daily boards."""

from functools import partial

from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.records import Attempt, Category, Mode
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.session import daily
from sweeper_tui.ui.lines import Line, put_centred
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.menu import Item, Menu
from sweeper_tui.wording import endings, words
from sweeper_tui.wording.i18n import _


class DailyScreen(Screen):
    """Today's board at each level, with the player's attempts and streak."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.menu = Menu(context)
        self.actions |= {**self.menu.actions, "copy": self._share}

    def show(self) -> None:
        self._today = daily.today(self.player_context)
        categories = {level: Category(spec, Mode.DAILY) for level, spec in LEVELS.items()}
        self.menu.set_items(
            [
                Item(
                    words.level_name(category),
                    partial(self._play, level),
                    *_describe(self._today.attempts.get(category)),
                )
                for level, category in categories.items()
            ]
        )

    def _play(self, level: str) -> None:
        self.navigator.play(daily.daily_game(self.player_context, level))

    @property
    def _result(self) -> str:
        """The selected level's, once its attempt has ended."""
        day, attempts, streak = self._today
        category = Category([*LEVELS.values()][self.menu.selection.index], Mode.DAILY)
        attempt = attempts.get(category)
        return (
            endings.daily_text(day, category, attempt, streak) if attempt and attempt.won is not None else ""
        )

    def _share(self) -> None:
        if self._result:
            self.navigator.share(None, self._result)

    def shortcuts(self) -> list[Shortcut]:
        share = [self.shortcut(_("copy"), "copy")] if self._result else []
        return [*self.menu_shortcuts(), *share, self.back_shortcut()]

    def draw_body(self) -> None:
        theme, (day, _attempts, days) = self.context.theme, self._today
        self.draw_title(_("Daily board"))
        streak = endings.streak_text(days)
        put_centred(
            self.canvas, 2, [(f"{day} UTC   ", theme.dim), (streak, theme.good if days else theme.dim)]
        )
        self.menu.draw(self.body_rows[2:])

    def status(self) -> list[Line]:
        return self.footnote(self.menu.chosen.note)


def _describe(attempt: Attempt | None) -> tuple[str, str]:
    """How the day's attempt stands, and what playing now would mean."""
    if attempt is None:
        return _("not played yet"), _("No guessing is needed. Your first attempt is ranked.")
    if attempt.in_progress:
        return _("in progress"), ""
    if attempt.won:
        state = _("won in {time}").format(time=words.exact_time(attempt.time_ms or 0))
    else:
        state = _("given up") if attempt.won is None else _("lost")
    again = _("Only the first attempt is ranked. Playing again is practice.")
    return state + words.unless_ranked(attempt.kind), again
