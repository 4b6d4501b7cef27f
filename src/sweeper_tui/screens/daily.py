"""The daily boards."""

from datetime import date
from functools import partial

from sweeper_tui.engine.game import Game
from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.lists import Item, MenuScreen
from sweeper_tui.screens.play import PlayScreen
from sweeper_tui.session import Session
from sweeper_tui.storage import daily, saves
from sweeper_tui.storage.records import Mode, Table
from sweeper_tui.ui import words
from sweeper_tui.ui.i18n import _, ngettext
from sweeper_tui.ui.lines import put_centred


def daily_game(context: Context, level: str) -> PlayScreen:
    """Today's board: the first attempt, that attempt resumed, or else practice."""
    from sweeper_tui.screens.saved import resume
    from sweeper_tui.solver.daily import daily_board

    today = words.utc_day(context.clock.unix_ms())
    attempt = context.store.read(daily.attempts, today).get(Table(LEVELS[level], Mode.DAILY))
    if attempt and attempt.uid in context.store.read(saves.uids):
        return resume(context, attempt.uid)
    field, start = daily_board(level, date.fromisoformat(today))
    session = Session(Game.on(field), Mode.DAILY, context.clock, ranked=attempt is None, start=start)
    session.day = today
    return PlayScreen(context, session)


class DailyScreen(MenuScreen):
    def make_items(self) -> list[Item]:
        self._today = words.utc_day(self.context.clock.unix_ms())
        attempts, saved, self._streak = self.context.store.read(
            lambda db: (daily.attempts(db, self._today), saves.uids(db), daily.streak(db, self._today))
        )
        items = []
        for level, spec in LEVELS.items():
            table = Table(spec, Mode.DAILY)
            attempt, note = (
                attempts.get(table),
                _("Only the first attempt is ranked. Playing again is practice."),
            )
            if attempt is None:
                state, note = _("not played yet"), _("No guessing is needed. Your first attempt is ranked.")
            elif attempt.uid in saved:
                state, note = _("in progress"), ""
            elif attempt.won:
                state = _("won in {time}").format(time=words.exact_time(attempt.time_ms or 0))
            else:
                state = _("given up") if attempt.won is None else _("lost")
            items.append(Item(words.level_name(table), partial(self._play, level), state, note))
        return items

    def _play(self, level: str) -> None:
        self.context.push(daily_game(self.context, level))

    def draw_body(self) -> None:
        theme = self.context.theme
        self.draw_title(_("Daily board"))
        streak = ngettext("Streak: {count} day", "Streak: {count} days", self._streak).format(
            count=self._streak
        )
        line = [(f"{self._today} UTC   ", theme.dim), (streak, theme.good if self._streak else theme.dim)]
        put_centred(self.canvas, 2, line)
        self.draw_items(self.body_rows[2:])
