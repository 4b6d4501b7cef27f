"""Choosing a level, or a custom board."""

from functools import partial

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.spec import LEVELS, Spec
from sweeper_tui.records import Mode, Table
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.dialogs import Shortcut
from sweeper_tui.screens.lists import Item, MenuScreen
from sweeper_tui.screens.play.game import PlayScreen
from sweeper_tui.session import Session, check_playable
from sweeper_tui.storage import games, remembered
from sweeper_tui.term.events import Event, Key, Paste
from sweeper_tui.text import pad, text_width
from sweeper_tui.ui.lines import Line, centred, put_line
from sweeper_tui.ui.widgets.text_field import TextField
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _, error_text

_DIGITS = 7
_FIELD_WIDTH = _DIGITS + 1


def _start(context: Context, table: Table) -> None:
    session = Session.new(table, context.clock)
    context.store.remember_difficulty(table)
    context.start_over(PlayScreen(context, session))


class DifficultyScreen(MenuScreen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._last = context.store.read(remembered.difficulty)
        self.selected = [*LEVELS, None].index(self._last.level)
        self.actions["left"] = self.actions["right"] = self._switch_mode

    def make_items(self) -> list[Item]:
        levels = [self._last._replace(spec=spec) for spec in LEVELS.values()]
        best = self.context.store.read(games.best_times, [*levels, self._last])

        def detail(table: Table) -> str:
            size = f"{words.size_name(table.spec):10}  "
            if table not in best:
                return size + _("no win yet")
            return size + _("best {time}").format(time=words.exact_time(best[table].time_ms))

        return [
            *(
                Item(words.level_name(table), partial(_start, self.context, table), detail(table))
                for table in levels
            ),
            Item(
                _("Custom"),
                lambda: self.context.push(CustomScreen(self.context, self._last)),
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
        self.context.store.remember_difficulty(self._last)
        self.show()

    def draw_body(self) -> None:
        self.draw_title(_("Difficulty"))
        self.draw_items(self.body_rows)

    def shortcuts(self) -> list[Shortcut]:
        return [
            *super().shortcuts()[:-1],
            self.shortcut(_("no-guess"), "left", "right"),
            self.back_shortcut(),
        ]


class CustomScreen(Screen):
    def __init__(self, context: Context, last: Table) -> None:
        super().__init__(context)
        self._mode = last.mode
        self._fields = [TextField(str(value), _DIGITS, str.isdecimal) for value in last.spec]
        self._focus = 0
        for action, way in {"up": -1, "previous": -1, "down": 1, "next": 1}.items():
            self.actions[action] = partial(self._move_focus, way)
        self.actions["open"] = lambda: _start(context, self._table())

    def _table(self) -> Table:
        if not all(field.text for field in self._fields):
            raise InputError("Fill in all three numbers.")
        return check_playable(Table(Spec(*(int(field.text) for field in self._fields)), self._mode))

    def _move_focus(self, way: int) -> None:
        self._set_focus((self._focus + way) % len(self._fields))

    def _set_focus(self, index: int) -> None:
        self._focus = index
        self._fields[index].selected = True

    def handle(self, event: Event) -> None:
        typing = isinstance(event, Key) and (
            event.name.isdecimal() or event.name in ("backspace", "delete", "ctrl+u")
        )
        if isinstance(event, Key | Paste) and (typing or isinstance(event, Paste)):
            self.message = None
            self._fields[self._focus].edit(event)
        else:
            super().handle(event)

    def draw_body(self) -> None:
        theme, canvas, rows = self.context.theme, self.canvas, self.body_rows
        self.draw_title(_("Custom board"))
        labels = _("Width"), _("Height"), _("Mines")
        label_width = max(map(text_width, labels)) + 3
        width = 2 + label_width + _FIELD_WIDTH
        for index, (label, field) in enumerate(zip(labels, self._fields, strict=True)):
            row = rows.start + len(rows) // 2 + 2 * (index - 1)
            if index == self._focus:
                pointer = f"{self.context.glyphs.right} {pad(label, label_width)}"
                line = [(pointer, theme.accent), *field.line(theme, _FIELD_WIDTH)]
            else:
                line = [(f"  {pad(label, label_width)}{field.text}", theme.text)]
            put_line(canvas, row, centred(canvas, width), line)
            self.add_spot(row, centred(canvas, width), width, partial(self._set_focus, index))

    def status(self) -> list[Line]:
        try:
            table = self._table()
        except InputError as error:
            return self.paragraph(error_text(error), self.context.theme.bad)
        share = words.share(table.spec.mines, table.spec.width * table.spec.height)
        text = _("{board}: {share} of the cells are mines.").format(
            board=words.table_name(table), share=share
        )
        return self.paragraph(text, self.context.theme.good)

    def shortcuts(self) -> list[Shortcut]:
        return [
            self.shortcut(_("move"), "up", "down"),
            self.shortcut(_("play"), "open"),
            self.back_shortcut(),
        ]
