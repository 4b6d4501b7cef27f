"""One finished game: all its figures, its board code, and what can be done with it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from sweeper_tui.engine.measures import metrics
from sweeper_tui.engine.measures.starts import start_of
from sweeper_tui.engine.measures.zini import zini
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Recording
from sweeper_tui.formats.code import board_code
from sweeper_tui.records import Reporter, Result
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.records import game_actions
from sweeper_tui.solver.clicks.par import Par, fewest_clicks, has_par
from sweeper_tui.text import printable
from sweeper_tui.ui.lines import Line, labelled_columns, put_block
from sweeper_tui.ui.topics import Topic
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.menu import Item, Menu
from sweeper_tui.wording import clicks, figures, words
from sweeper_tui.wording.i18n import _, sentences

_MOST_CODE_ROWS = 3


class _Measured(NamedTuple):
    """What has to be worked out from the board. On a huge one, that takes a second."""

    code: str = ""
    zini: str = "..."
    openings: str = "..."
    islands: str = "..."
    par: Par | None = None


class DetailsScreen(Screen):
    """A game's figures, above a menu of what to do with it."""

    topic = Topic.DETAILS

    def __init__(self, context: Context, result: Result, recording: Recording) -> None:
        super().__init__(context)
        self._result, self._recording = result, recording
        self._measured = _Measured()
        self.menu = Menu(context)
        self._second_column = 0  # the index of its first item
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
        watching = [
            Item(_("Watch the replay"), partial(self.navigator.replay, self._recording)),
            Item(_("Review move by move"), self.actions["review"]),
        ]
        if has_par(self._recording.field.spec):
            watching += [
                Item(_("Review the clicks"), partial(self.navigator.review_clicks, self._recording)),
                Item(_("Watch the par route"), self._watch_par_route),
            ]
        others = [
            Item(_("Play this board as practice"), self.actions["retry"]),
            Item(_("Race this game"), self.actions["race"]),
            Item(_("Copy its code"), self.actions["copy"]),
            Item(_("Give to another player"), self._rename),
            Item(_("Delete this game"), self._delete),
        ]
        self._second_column = len(watching)
        self.menu.set_items([*watching, *others])
        if not self._measured.code:
            self._start_measuring()

    def cancel_work(self) -> None:
        self.navigator.back()

    def _start_measuring(self, then: Callable[[], object] = lambda: None) -> None:
        def keep(measured: _Measured) -> None:
            self._measured = measured
            then()

        self.context.worker.start(_("Measuring the board..."), self._measure, keep)

    def _measure(self, report: Reporter) -> _Measured:
        field = self._recording.field

        def counted(count: Callable[[Minefield], int | None]) -> str:
            report(0, 0)  # a chance to stop
            found = count(field)
            return "-" if found is None else str(found)

        return _Measured(
            zini=counted(zini),
            openings=counted(metrics.openings),
            islands=counted(metrics.islands),
            par=fewest_clicks(field) if has_par(field.spec) else None,
            code=board_code(field, start_of(self._recording)),
        )

    def _watch_par_route(self) -> None:
        if par := self._measured.par:
            self.navigator.par_route(self._recording.field, par)
        else:
            self._start_measuring(then=self._watch_par_route)

    def _rename(self) -> None:
        def renamed(result: Result) -> None:
            self._result = result

        game_actions.give_away(self, self._result, renamed)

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
            *self._par_lines(),
            [],
            *labelled_columns(self._figures(), theme, self.canvas.width),
            [],
            *self._code_lines(),
        ]
        in_columns = len(self.menu.items) - self._second_column
        fits_in_columns = self.menu.width_in_columns(self._second_column) <= self.canvas.width
        if fits_in_columns and len(lines) + in_columns < len(rows) <= len(lines) + self.menu.height:
            put_block(self.canvas, rows, lines)
            self.menu.draw_in_columns(rows[len(lines) + 1], self._second_column)
            return
        room = max(len(rows) - self.menu.height, len(rows) * 2 // 3)
        if len(lines) > room:
            lines = [line for line in lines if line][:room]
        put_block(self.canvas, rows, lines)
        self.menu.draw(rows[len(lines) :])

    def shortcuts(self) -> list[Shortcut]:
        return [*self.menu_shortcuts(), self.shortcut(_("help"), "help"), self.back_shortcut()]

    def _figures(self) -> list[list[tuple[str, str]]]:
        result, measured = self._result, self._measured
        return [
            [
                ("3BV", figures.bbbv(result)),
                ("ZiNi", measured.zini),
                (_("Openings"), measured.openings),
                (_("Islands"), measured.islands),
            ],
            [
                (_("Clicks"), str(result.clicks)),
                (_("Opens"), str(result.left_clicks)),
                (_("Flags"), str(result.right_clicks)),
                (_("Chords"), str(result.double_clicks)),
            ],
            [("3BV/s", figures.speed(result)), (_("Efficiency"), figures.efficiency(result))],
        ]

    def _par_lines(self) -> list[Line]:
        par, result = self._measured.par, self._result
        if par is None:
            return [[]] if has_par(result.category.spec) else []
        comparison = clicks.against_par_text(result.clicks, par.clicks) if result.won else ""
        text = sentences(clicks.par_text(par.clicks, par.proved), comparison)
        return self.paragraph(text, self.context.theme.text)

    def _code_lines(self) -> list[Line]:
        theme, code = self.context.theme, self._measured.code
        if not code:
            return [[], []]
        if len(code) > _MOST_CODE_ROWS * (self.canvas.width - 2):
            text = _("This board's code is too long to show. Print it with: sweeper export {number}")
            return self.paragraph(text.format(number=self._result.id or "ID"), theme.dim)
        heading = (
            _("Board code (hold {key} to select it):").format(key=self.canvas.selection_key)
            if self.context.settings.mouse
            else _("Board code:")
        )
        return [[(heading, theme.dim)], *self.paragraph(code, theme.text)]
