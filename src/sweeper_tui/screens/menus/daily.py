"""The daily boards."""

from datetime import date
from functools import partial

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import Game
from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.records import Mode, Table
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.lists import Item, MenuScreen
from sweeper_tui.screens.play.game import PlayScreen
from sweeper_tui.session import Session
from sweeper_tui.storage import daily, saves
from sweeper_tui.ui.lines import put_centred
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _, ngettext


def daily_game(context: Context, level: str) -> PlayScreen:
    """Today's board: the first attempt, that attempt resumed, or else practice."""
    from sweeper_tui.screens.menus.saved import resume
    from sweeper_tui.solver.generating.daily import daily_board

    today = words.utc_day(context.clock.unix_ms())
    attempt = context.store.read(daily.attempts, today).get(Table(LEVELS[level], Mode.DAILY))
    if attempt and attempt.uid in context.store.read(saves.uids):
        return resume(context, attempt.uid)
    field, start = daily_board(level, date.fromisoformat(today))
    session = Session(Game.on(field), Mode.DAILY, context.clock, ranked=attempt is None, start=start)
    session.day = today
    return DailyPlayScreen(context, session)


class DailyPlayScreen(PlayScreen):
    def reveal(self) -> None:
        session, store = self.session, self.context.store
        if session.started or not session.start or not session.day:
            super().reveal()
        elif session.cursor != session.start:
            self.move_to(session.start)
            self.say(_("Everyone starts the daily board at {cell}.").format(cell=cell_name(session.start)))
        else:
            # Another terminal may have begun the day's attempt since this screen was opened.
            attempt = store.read(daily.attempts, session.day).get(session.table)
            if attempt and attempt.uid != session.uid:
                if attempt.uid in store.read(saves.uids):
                    raise InputError("Today's board is already in progress. Continue it from the menu.")
                session.ranked = False
            super().reveal()
            self.autosave.save()
            store.settle()


class DailyScreen(MenuScreen):
    def make_items(self) -> list[Item]:
        self._today = words.utc_day(self.context.clock.unix_ms())
        attempts, saved, self._streak = self.context.store.read(
            lambda db: (daily.attempts(db, self._today), saves.uids(db), daily.streak(db, self._today))
        )
        items = []
        for level, spec in LEVELS.items():
            table = Table(spec, Mode.DAILY)
            state, note = _describe(attempts.get(table), saved)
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


def _describe(attempt: daily.Attempt | None, saved: list[str]) -> tuple[str, str]:
    """How the day's attempt stands, and what playing now would mean."""
    if attempt is None:
        return _("not played yet"), _("No guessing is needed. Your first attempt is ranked.")
    if attempt.uid in saved:
        return _("in progress"), ""
    if attempt.won:
        state = _("won in {time}").format(time=words.exact_time(attempt.time_ms or 0))
    else:
        state = _("given up") if attempt.won is None else _("lost")
    return state + words.unless_ranked(attempt.kind), _(
        "Only the first attempt is ranked. Playing again is practice."
    )
