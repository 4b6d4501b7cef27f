"""Choosing a level and the rules."""

from functools import partial

from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.records import Mode, Table
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.navigator import Way
from sweeper_tui.session import choices, starting
from sweeper_tui.session.archive import Archive
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.menu import Item, Menu
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _


def start_game(context: Context, table: Table) -> None:
    session = starting.new_game(context.seat, table)
    choices.remember_difficulty(context.seat, session.table)
    context.navigator.play(session, Way.FROM_MENU)


class DifficultyScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._last = choices.difficulty(self.seat)
        self.menu = Menu(context)
        self.menu.selection.index = [*LEVELS, None].index(self._last.level)
        self.actions |= {**self.menu.actions, "left": self._switch_mode, "right": self._switch_mode}

    def show(self) -> None:
        self.menu.offer(self._items())

    def _items(self) -> list[Item]:
        levels = [self._last._replace(spec=spec) for spec in LEVELS.values()]
        best = Archive(self.seat).best_times([*levels, self._last])

        def detail(table: Table) -> str:
            size = f"{words.size_name(table.spec):10}  "
            if table not in best:
                return size + _("no win yet")
            return size + _("best {time}").format(time=words.exact_time(best[table].time_ms))

        return [
            *(
                Item(words.level_name(table), partial(start_game, self.context, table), detail(table))
                for table in levels
            ),
            Item(
                _("Custom"),
                partial(self.navigator.custom_board, self._last),
                _("any size") if self._last.level else detail(self._last),
            ),
            Item(
                _("No-guess"),
                self._switch_mode,
                words.switch(self._last.mode is Mode.NO_GUESS),
                _("Boards that logic alone can clear. They have their own leaderboards."),
                starts_group=True,
            ),
        ]

    def _switch_mode(self) -> None:
        self._last = self._last._replace(
            mode=Mode.CLASSIC if self._last.mode is Mode.NO_GUESS else Mode.NO_GUESS
        )
        choices.remember_difficulty(self.seat, self._last)
        self.show()

    def draw_body(self) -> None:
        self.draw_title(_("Difficulty"))
        self.menu.draw(self.body_rows)

    def status(self) -> list[Line]:
        return self.footnote(self.menu.chosen.note)

    def shortcuts(self) -> list[Shortcut]:
        return [
            *self.menu_shortcuts(),
            self.shortcut(_("no-guess"), "left", "right"),
            self.back_shortcut(),
        ]
