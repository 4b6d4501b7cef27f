"""The main menu."""

from sweeper_tui.engine.errors import InputError
from sweeper_tui.formats.code import parse_challenge, parse_code
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.session import resuming, starting
from sweeper_tui.session.rivals import Rival
from sweeper_tui.ui.lines import Line, Span, line_width, put_centred
from sweeper_tui.ui.widgets import logo
from sweeper_tui.ui.widgets.dialogs import Prompt
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.menu import Item, Menu
from sweeper_tui.ui.widgets.text_field import TextField
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _, error_text, ngettext

_LONGEST_CODE = 1 << 20
_UNDER_LOGO = 2
_TODAY_ROWS = 2


class MainMenu(Screen):
    """Two columns under the logo, and a line on today. Someone who has never played gets a shorter menu."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.menu = Menu(context, optional_details=True)
        self.actions |= {**self.menu.actions, "new": self._play}
        self.actions |= dict.fromkeys(("left", "right"), self._change_column)
        self._wants_everything = False
        self._today: list[Span] = []

    def show(self) -> None:
        go = self.navigator
        self._category = starting.usual_category(self.player_context)
        about = _("Minesweeper: open every cell that has no mine.")
        self._is_newcomer = is_newcomer = self.player_context.is_newcomer()
        self._today_is_stale = not is_newcomer
        playing = [
            Item(_("Play"), self._play, words.category_name(self._category), about),
            *self._continue_item(),
            *([self._first_lesson_item()] if is_newcomer else []),
            Item(_("Difficulty"), go.difficulty, note=_("The size of the board, and the rules.")),
            Item(
                _("Learn"), go.learn, note=_("A course from the first click to Expert, puzzles and a coach.")
            ),
        ]
        more_playing = [
            Item(_("Daily board"), go.daily, note=_("Today's board, the same for everyone.")),
            Item(
                _("Play a code"), self._ask_for_code, note=_("Play or race a board that someone has shared.")
            ),
            Item(_("Watch the solver"), go.watch_solver, note=_("It plays a game, and explains each move.")),
        ]
        records = [
            Item(_("Leaderboard"), go.leaderboard, note=_("The fastest wins."), starts_group=True),
            Item(_("History"), go.history, note=_("Watch, review, retry or race any finished game.")),
            Item(_("Statistics"), go.statistics, note=_("Win rates, streaks and times.")),
        ]
        others = [
            *self._player_item(),
            Item(_("Settings"), go.settings, note=_("Theme, language, mouse and keys.")),
            Item(_("Help"), go.help, note=_("The rules and the keys.")),
            Item(_("Quit"), go.back),
        ]
        if is_newcomer and not self._wants_everything:
            note = _("The daily board, shared boards, the solver and the records.")
            records = [Item(_("More..."), self._show_everything, note=note, starts_group=True)]
        else:
            playing += more_playing
        self._split = len(playing)
        self.menu.set_items([*playing, *records, *others])

    def wake_in(self) -> float | None:
        return 0 if self._today_is_stale else None

    def tick(self) -> None:
        """The line on today follows the first frame, which shouldn't wait for the course to load."""
        if self._today_is_stale:
            from sweeper_tui.screens.menus.today import today_parts

            self._today_is_stale = False
            self._today = today_parts(self.context)

    def _show_everything(self) -> None:
        self._wants_everything = True
        self.show()

    def _change_column(self) -> None:
        selection = self.menu.selection
        if selection.index < self._split:
            selection.select(selection.index + self._split)
        else:
            selection.select(min(selection.index - self._split, self._split - 1))

    def _continue_item(self) -> list[Item]:
        saved = resuming.saved_games(self.player_context)
        count = ngettext("{count} saved game", "{count} saved games", len(saved)).format(count=len(saved))
        if len(saved) == 1:
            return [Item(_("Continue"), lambda: self.navigator.resume(saved[0].uid), count)]
        return [Item(_("Continue"), self.navigator.saved_games, count)] if saved else []

    def _first_lesson_item(self) -> Item:
        note = _("Learn to play by playing, one small step at a time.")
        return Item(_("New here?"), self.navigator.first_steps, _("3-minute lesson"), note)

    def _player_item(self) -> list[Item]:
        """Left out for someone alone who has never been asked for a name."""
        if not self.player_context.has_company():
            return []
        name = self.player_context.player.name
        return [Item(_("Player"), self.navigator.players, name, _("Switch player, or add one."))]

    def _play(self) -> None:
        self.navigator.play(starting.new_game(self.player_context, self._category))

    def _ask_for_code(self, typed: str = "", problem: str = "") -> None:
        def above() -> list[Line]:
            return self.paragraph(problem, self.context.theme.bad)

        field = TextField(typed, _LONGEST_CODE)
        self.ask(Prompt(self.context, _("Board code:"), field, self._play_code, columns=50, above=above))

    def _play_code(self, code: str) -> None:
        if not code.strip():
            return
        try:
            challenge, board = parse_challenge(code), parse_code(code)
        except InputError as error:
            self._ask_for_code(code, error_text(error))
        else:
            player_context = self.player_context
            self.navigator.play(
                starting.race(player_context, Rival.of(challenge))
                if challenge
                else starting.practice(player_context, *board)
            )

    def draw_body(self) -> None:
        rows, menu, split = self.body_rows, self.menu, self._split
        height = max(split, len(menu.items) - split)
        if menu.width_in_columns(split) > self.canvas.width or height >= len(rows):
            self.draw_title("SWEEPER")
            menu.draw(rows)
            return
        shows_today = not self._is_newcomer and height + _TODAY_ROWS < len(rows)
        spare = len(rows) - height - (_TODAY_ROWS if shows_today else 0)
        logo_rows = logo.HEIGHT + _UNDER_LOGO
        if spare >= logo_rows and self.canvas.width >= logo.WIDTH:
            top = rows.start + (spare + logo_rows) // 2
            logo.draw_logo(self.canvas, top - logo_rows, self.context.theme)
        else:
            top = rows.start + (spare + 1) // 2
            self.draw_title("SWEEPER")
        menu.draw_in_columns(top, split)
        if shows_today and self._today:
            put_centred(self.canvas, top + height + 1, self._today_line())

    def _today_line(self) -> Line:
        """With as many of its parts as fit."""
        theme, (first, *others) = self.context.theme, self._today
        line = [(_("Today") + "  ", theme.accent), first]
        for part in others:
            longer = [*line, (f" {self.context.glyphs.separator} ", theme.dim), part]
            line = longer if line_width(longer) <= self.canvas.width else line
        return line

    def status(self) -> list[Line]:
        return self.footnote(self.menu.chosen.note)

    def shortcuts(self) -> list[Shortcut]:
        return [*self.menu_shortcuts(), self.shortcut(_("help"), "help"), self.shortcut(_("quit"), "back")]
