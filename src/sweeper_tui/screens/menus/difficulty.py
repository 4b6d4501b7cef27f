"""Choosing a level and the rules."""

from collections.abc import Callable
from functools import partial

from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.records import Category, Grade, Mode
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.navigator import Way
from sweeper_tui.session import starting
from sweeper_tui.session.archive import Archive
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.menu import Item, Menu
from sweeper_tui.ui.widgets.selection import cycled
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.rules import promise

_RULES = (Mode.CLASSIC, Mode.NO_GUESS, Mode.FAIR)
_ROOM_FOR_TIMES = 48
_GRADE_ROW = len(LEVELS) + 2


def start_game(context: Context, category: Category) -> None:
    session = starting.new_game(context.player_context, category)
    context.player_context.remember_difficulty(session.category)
    context.navigator.play(session, Way.FROM_MENU)


class DifficultyScreen(Screen):
    """The choice of a level and rules, which starts a game."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._last = self.player_context.difficulty()
        self.menu = Menu(context)
        self.menu.selection.index = [*LEVELS, None].index(self._last.level)
        self.actions |= {
            **self.menu.actions,
            "left": partial(self._turn, -1),
            "right": partial(self._turn, 1),
        }

    def show(self) -> None:
        last, glyphs = self._last, self.context.glyphs
        levels = [last._replace(spec=spec) for spec in LEVELS.values()]
        best = Archive(self.player_context).best_times([*levels, last])

        def detail(category: Category) -> str:
            size = f"{words.size_name(category.spec):10}  "
            if self.canvas.width < _ROOM_FOR_TIMES:
                return size.rstrip()
            if category not in best:
                return size + _("no win yet")
            return size + _("best {time}").format(time=words.exact_time(best[category].time_ms))

        def switch(label: str, turn: Callable[[int], None], value: str) -> Item:
            return Item(label, partial(turn, 1), f"{glyphs.left} {value} {glyphs.right}")

        custom = _("any size") if last.level else detail(last)
        items = [
            *(
                Item(
                    words.level_name(category), partial(start_game, self.context, category), detail(category)
                )
                for category in levels
            ),
            Item(_("Custom"), partial(self.navigator.custom_board, last), custom),
            switch(_("Rules"), self._turn_rules, words.mode_name(last.mode))._replace(starts_group=True),
        ]
        if last.mode is Mode.NO_GUESS:
            items.append(switch(_("Grade"), self._turn_grade, words.grade_name(last.grade)))
        self.menu.set_items(items)

    def _turn(self, way: int) -> None:
        (self._turn_grade if self.menu.selection.index == _GRADE_ROW else self._turn_rules)(way)

    def _turn_rules(self, way: int) -> None:
        self._choose(Category(self._last.spec, cycled(_RULES, self._last.mode, way)))

    def _turn_grade(self, way: int) -> None:
        self._choose(self._last._replace(grade=cycled([None, *Grade], self._last.grade, way)))

    def _choose(self, category: Category) -> None:
        self._last = category
        self.player_context.remember_difficulty(category)
        self.show()

    def draw_body(self) -> None:
        self.draw_title(_("Difficulty"))
        # The rows stay where they are when the grade comes and goes.
        self.menu.draw(self.body_rows[: None if self._last.mode is Mode.NO_GUESS else -1])

    def status(self) -> list[Line]:
        mode, dim = self._last.mode, self.context.theme.dim
        grade = self.paragraph(promise(self._last.grade), dim) if mode is Mode.NO_GUESS else []
        return [*self.paragraph(promise(mode), dim), *grade]

    def shortcuts(self) -> list[Shortcut]:
        changed = _("grade") if self.menu.selection.index == _GRADE_ROW else _("rules")
        return [*self.menu_shortcuts(), self.shortcut(changed, "left", "right"), self.back_shortcut()]
