"""One finished game: all its figures, its board code, and what can be done with it."""

from functools import partial

from sweeper_tui.engine.measures import metrics
from sweeper_tui.engine.measures.starts import start_of
from sweeper_tui.engine.measures.zini import zini
from sweeper_tui.engine.moves import Recording
from sweeper_tui.formats.code import board_code
from sweeper_tui.records import Reporter, Result
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.records import game_actions
from sweeper_tui.text import printable
from sweeper_tui.ui.lines import Line, labelled_columns, put_block
from sweeper_tui.ui.topics import Topic
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.menu import Item, Menu
from sweeper_tui.wording import figures, words
from sweeper_tui.wording.i18n import _

_MOST_CODE_ROWS = 3


class DetailsScreen(Screen):
    topic = Topic.DETAILS

    def __init__(self, context: Context, result: Result, recording: Recording) -> None:
        super().__init__(context)
        self._result, self._recording = result, recording
        self._code = ""
        self._board_figures: tuple[str, ...] = ("...",) * 3
        self.menu = Menu(context)
        self.actions |= {
            **self.menu.actions,
            "review": partial(self.navigator.replay, recording, reviewing=True),
            "retry": partial(game_actions.practise, self, recording),
            "race": partial(self.navigator.race, recording),
            "copy": partial(self.navigator.share, recording),
            "rename": self._rename,
            "remove": self._delete,
        }

    def show(self) -> None:
        items = [
            Item(_("Watch the replay"), partial(self.navigator.replay, self._recording)),
            Item(_("Review move by move"), self.actions["review"]),
            Item(_("Play this board as practice"), self.actions["retry"]),
            Item(_("Race this game"), self.actions["race"]),
            Item(_("Copy its code"), self.actions["copy"]),
            Item(_("Rename the player"), self._rename),
            Item(_("Delete this game"), self._delete),
        ]
        self.menu.offer(items)
        if not self._code:
            self.context.worker.start(_("Measuring the board..."), self._measure, self._keep)

    def cancel_work(self) -> None:
        self.navigator.back()

    def _measure(self, report: Reporter) -> tuple[str, tuple[str, ...]]:
        """The code, and the ZiNi, openings and islands. On a huge board they take a second."""
        field, counts = self._recording.field, []
        for count in (zini, metrics.openings, metrics.islands):
            counts.append("-" if (found := count(field)) is None else str(found))
            report(0, 0)  # a chance to stop
        return board_code(field, start_of(self._recording)), tuple(counts)

    def _keep(self, measured: tuple[str, tuple[str, ...]]) -> None:
        self._code, self._board_figures = measured

    def _rename(self) -> None:
        def renamed(result: Result) -> None:
            self._result = result

        game_actions.rename(self, self._result, renamed)

    def _delete(self) -> None:
        game_actions.delete(self, self._result, self.navigator.back)

    def draw_body(self) -> None:
        result, theme, rows = self._result, self.context.theme, self.body_rows
        title = words.category_name(result.category)
        self.draw_title(
            _("Game {number}: {board}").format(number=result.id, board=title) if result.id else title
        )
        about = [result.name, words.local_date(result.played_at_ms), words.kind_name(result.kind)]
        outcome = f"{figures.outcome(result)}  {words.exact_time(result.time_ms)}"
        lines: list[Line] = [
            [(printable(f" {self.context.glyphs.separator} ".join(filter(None, about))), theme.dim)],
            [],
            [(outcome, theme.good if result.won else theme.bad)],
            [],
            *labelled_columns(self._figures(), theme, self.canvas.width),
            [],
            *self._code_lines(),
        ]
        room = max(len(rows) - self.menu.height, len(rows) * 2 // 3)
        if len(lines) > room:
            lines = [line for line in lines if line][:room]
        put_block(self.canvas, rows, lines)
        self.menu.draw(rows[len(lines) :])

    def shortcuts(self) -> list[Shortcut]:
        return [*self.menu_shortcuts(), self.shortcut(_("help"), "help"), self.back_shortcut()]

    def _figures(self) -> list[list[tuple[str, str]]]:
        result, (fewest, openings, islands) = self._result, self._board_figures
        return [
            [
                ("3BV", figures.bbbv(result)),
                ("ZiNi", fewest),
                (_("Openings"), openings),
                (_("Islands"), islands),
            ],
            [
                (_("Clicks"), str(result.clicks)),
                (_("Opens"), str(result.left_clicks)),
                (_("Flags"), str(result.right_clicks)),
                (_("Chords"), str(result.double_clicks)),
            ],
            [("3BV/s", figures.speed(result)), (_("Efficiency"), figures.efficiency(result))],
        ]

    def _code_lines(self) -> list[Line]:
        theme = self.context.theme
        if not self._code:
            return [[], []]
        if len(self._code) > _MOST_CODE_ROWS * (self.canvas.width - 2):
            text = _("This board's code is too long to show. Print it with: sweeper export {number}")
            return self.paragraph(text.format(number=self._result.id or "ID"), theme.dim)
        heading = (
            _("Board code (hold {key} to select it):").format(key=self.canvas.selection_key)
            if self.context.settings.mouse
            else _("Board code:")
        )
        return [[(heading, theme.dim)], *self.paragraph(self._code, theme.text)]
