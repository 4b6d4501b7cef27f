"""The coach: a player's habits, ranked by what they cost, each with a way to practise it."""

from collections.abc import Sequence
from functools import partial

from sweeper_tui.records import Category
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.session import starting, studies
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.text import clip, printable, text_width
from sweeper_tui.training.coaching.findings import Habit
from sweeper_tui.training.coaching.report import HabitCost, Trend
from sweeper_tui.ui.lines import Line, centred, put_block, put_centred
from sweeper_tui.ui.topics import Topic
from sweeper_tui.ui.widgets.column_list import Column, ColumnList
from sweeper_tui.ui.widgets.cycling import cycled
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.selection import Selection
from sweeper_tui.ui.widgets.tabs import Tabs
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.learning import coaching

# How many new games to study before each showing: what is known comes at once, and a first look soon after.
_STAGES = (0, 100, None)
# No puzzle has travel or stray clicks, so these are practised in a game.
_IN_A_GAME = (Habit.DETOURS, Habit.WASTED_CLICKS)
_TEXT_ROWS = 2
_ROOMY_ROWS = 14


class CoachScreen(Screen):
    topic = Topic.COACH

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        categories, self._names = studies.choices(self.player_context)
        self._tabs = Tabs[Category | None](context, None, _tab_name, self._start_again)
        self._tabs.offer([None, *categories])
        self._name: str | None = None  # None for the player's own games, with the imported ones
        self._found: studies.Coaching | None = None
        self._selection = Selection(context, self._practise, reads_first=True)
        self._list = ColumnList(context, self._selection)
        self.actions |= {
            **self._selection.actions,
            **self._tabs.actions,
            "next": partial(self._turn_name, 1),
            "previous": partial(self._turn_name, -1),
        }

    def show(self) -> None:
        self._load(_STAGES)

    def cancel_work(self) -> None:
        super().cancel_work()
        if self._found is None:
            self.navigator.back()

    def _load(self, stages: Sequence[int | None]) -> None:
        def keep(found: studies.Coaching) -> None:
            self._found, self._selection.count = found, len(found.report.habits)
            if found.waiting and stages[1:]:
                self._load(stages[1:])

        scope = studies.own_games(self.player_context) if self._name is None else studies.Scope(self._name)
        if category := self._tabs.current:
            scope = scope._replace(has_table=lambda other: other == category)
        self.player_context.store.flush()
        job = partial(studies.coaching, self.player_context.store.database, scope, new=stages[0])
        holds = self._selection.actions if self._found is None else ()
        self.context.worker.start(_("Studying your games..."), job, keep, holds)

    def _turn_name(self, way: int) -> None:
        self._name = cycled([None, *self._names], self._name, way)
        self._start_again()

    def _start_again(self) -> None:
        self._found, self._selection.index = None, 0
        self.show()

    @property
    def _chosen(self) -> HabitCost | None:
        habits = self._found.report.habits if self._found else []
        return habits[min(self._selection.index, len(habits) - 1)] if habits else None

    def _practise(self) -> None:
        if not self._chosen:
            return
        habit = self._chosen.habit
        if habit in _IN_A_GAME:
            category = self._tabs.current or starting.usual_category(self.player_context)
            self.navigator.play(starting.new_game(self.player_context, category))
        elif isinstance(habit, Pattern):
            self.navigator.drill(habit)
        elif habit is Habit.NEEDLESS_GUESSES:
            self.navigator.drill(None)  # the very positions in which they were made
        else:
            self.navigator.puzzles()

    # Drawing.

    def draw_body(self) -> None:
        self.draw_title(_("Coach"))
        roomy = len(self.body_rows) >= _ROOMY_ROWS
        rows = self.body_rows[roomy:]
        self._tabs.draw(rows[0])
        self._draw_name(rows[1])
        if self._found is None or (self._found.waiting and not self._chosen and self.context.worker.task):
            return
        report, rows = self._found.report, rows[2 + roomy :]
        theme = self.context.theme
        text = coaching.habit_text(self._chosen) if self._chosen else coaching.no_habits_text(report)
        advice = self.paragraph(text, theme.text)
        if self._chosen:
            for_text = 2 * (_TEXT_ROWS + 1) if roomy else min(len(advice), len(rows) - 2)
            rows = rows[self._draw_habits(report.habits, rows[: len(rows) - for_text]) + roomy :]
        killers = self.paragraph(coaching.killers_text(report), theme.text) if report.games else []
        lines = [*advice, *[[]] * max(_TEXT_ROWS + 1 - len(advice), 1), *killers]
        put_block(self.canvas, rows, lines)

    def _draw_name(self, row: int) -> None:
        name = _("your games") if self._name is None else printable(self._name) or _("no name")
        name = clip(name, self.canvas.width)
        put_centred(self.canvas, row, [(name, self.context.theme.dim)])
        width = text_width(name)
        self.context.add_spot(row, centred(self.canvas, width), width, partial(self._turn_name, 1))

    def _draw_habits(self, habits: list[HabitCost], rows: range) -> int:
        """Returns the number of rows used."""
        theme = self.context.theme
        trends = {Trend.IMPROVING: theme.good, Trend.WORSENING: theme.bad}
        name, times, each, total, trend = (
            Column[HabitCost](heading, partial(_cell, place))
            for place, heading in enumerate(coaching.habit_headings())
        )
        columns = [
            name._replace(right_aligned=False, keep=2),
            times._replace(keep=-1),
            each._replace(keep=-2),
            total._replace(keep=1, style=lambda _cost: theme.strong),
            trend._replace(right_aligned=False, style=lambda cost: trends.get(cost.trend, theme.dim)),
        ]
        shown = self._selection.visible(len(rows) - 1)
        self._list.draw(rows, columns, [(index, habits[index]) for index in shown])
        return 1 + len(shown)

    def status(self) -> Sequence[Line]:
        if not (self._found and self._found.report.games):
            return ()
        report, waiting = self._found
        return self.footnote(coaching.basis_text(report, waiting))

    def shortcuts(self) -> list[Shortcut]:
        shortcuts = [self.shortcut(_("table"), "left", "right"), self.shortcut(_("player"), "next")]
        if self._chosen:
            practise = _("play a game") if self._chosen.habit in _IN_A_GAME else _("drill it")
            shortcuts[:0] = self.shortcut(practise, "open"), self.shortcut(_("move"), "up", "down")
        return [*shortcuts, self.back_shortcut()]


def _tab_name(category: Category | None) -> str:
    return words.category_name(category) if category else _("All boards")


def _cell(place: int, _index: int, cost: HabitCost) -> str:
    return coaching.habit_row(cost)[place]
