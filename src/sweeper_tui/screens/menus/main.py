"""The main menu. The screens that it leads to are imported when they are chosen, to keep the launch quick."""

from importlib import import_module

from sweeper_tui.engine.errors import InputError
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.dialogs import Prompt, Shortcut
from sweeper_tui.screens.lists import Item, MenuScreen
from sweeper_tui.screens.play.game import PlayScreen
from sweeper_tui.session import Session
from sweeper_tui.text import printable
from sweeper_tui.ui.widgets import logo
from sweeper_tui.ui.widgets.text_field import TextField
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _, error_text, ngettext

_LONGEST_CODE = 1 << 20


class MainMenu(MenuScreen):
    is_menu = optional_details = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.actions["new"] = lambda: self.items[0].choose()

    def show(self) -> None:
        from sweeper_tui.storage import remembered, saves

        self._table, self._saved = self.context.store.read(
            lambda db: (remembered.difficulty(db), saves.uids(db))
        )
        chosen = self.items[self.selected].label if self.items else None
        super().show()
        labels = [item.label for item in self.items]
        if chosen in labels:
            self.selected = labels.index(chosen)

    def make_items(self) -> list[Item]:
        def screen(label: str, module: str, name: str, note: str = "", *, starts_group: bool = False) -> Item:
            def choose() -> None:
                self.context.push(getattr(import_module(f"sweeper_tui.screens.{module}"), name)(self.context))

            return Item(label, choose, note=note, starts_group=starts_group)

        saved = ngettext("{count} saved game", "{count} saved games", len(self._saved)).format(
            count=len(self._saved)
        )
        return [
            Item(
                _("Play"),
                self._play,
                words.table_name(self._table),
                _("Minesweeper: open every cell that has no mine."),
            ),
            *([Item(_("Continue"), self._continue, saved)] if self._saved else []),
            screen(
                _("Difficulty"),
                "menus.difficulty",
                "DifficultyScreen",
                _("Levels, custom boards and no-guess mode."),
            ),
            screen(_("Leaderboard"), "records.leaderboard", "LeaderboardScreen", _("The fastest wins.")),
            screen(_("Help"), "menus.help", "HelpScreen", _("The rules and the keys.")),
            screen(
                _("Daily board"),
                "menus.daily",
                "DailyScreen",
                _("Today's board, the same for everyone."),
                starts_group=True,
            ),
            screen(
                _("History"),
                "records.history",
                "HistoryScreen",
                _("Watch, review or retry any finished game."),
            ),
            screen(
                _("Statistics"), "records.statistics", "StatisticsScreen", _("Win rates, streaks and times.")
            ),
            screen(
                _("Watch the solver"),
                "play.watch",
                "WatchScreen",
                _("It plays a game, and explains each move."),
            ),
            Item(_("Play a code"), self._ask_for_code, note=_("Play a board that someone has shared.")),
            screen(_("Settings"), "menus.settings", "SettingsScreen", _("Theme, language, mouse and keys.")),
            Item(_("Quit"), self.context.pop, starts_group=True),
        ]

    def _play(self) -> None:
        self.context.push(PlayScreen(self.context, Session.new(self._table, self.context.clock)))

    def _continue(self) -> None:
        from sweeper_tui.screens.menus.saved import SavedGamesScreen, resume

        self.context.push(
            resume(self.context, self._saved[0]) if len(self._saved) == 1 else SavedGamesScreen(self.context)
        )

    def _ask_for_code(self, typed: str = "", problem: str = "") -> None:
        self.dialog = Prompt(
            self.context,
            _("Board code:"),
            TextField(typed, _LONGEST_CODE),
            self._play_code,
            columns=50,
            above=lambda: self.paragraph(printable(problem), self.context.theme.bad),
        )

    def _play_code(self, code: str) -> None:
        from sweeper_tui.formats.code import parse_code

        if not code.strip():
            return
        try:
            field, start = parse_code(code)
        except InputError as error:
            self._ask_for_code(code, error_text(error))
        else:
            self.context.push(PlayScreen(self.context, Session.practice(field, self.context.clock, start)))

    def draw_body(self) -> None:
        rows = self.body_rows
        spare = len(rows) - logo.HEIGHT - 1 - self.full_height
        if spare >= 0 and self.canvas.width >= logo.WIDTH:
            top = rows.start + spare // 2
            logo.draw_logo(self.canvas, top, self.context.theme)
            top += logo.HEIGHT + 1
            rows = range(top, top + self.full_height)
        else:
            self.draw_title("SWEEPER")
        self.draw_items(rows)

    def shortcuts(self) -> list[Shortcut]:
        return [*super().shortcuts()[:-1], self.shortcut(_("help"), "help"), self.shortcut(_("quit"), "back")]
