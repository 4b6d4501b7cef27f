"""A board of any size."""

from functools import partial

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.spec import Spec
from sweeper_tui.records import Category
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.menus.difficulty import start_game
from sweeper_tui.session import starting
from sweeper_tui.term.events import Event, Key, Paste
from sweeper_tui.text import pad, text_width
from sweeper_tui.ui.lines import Line, centred, put_line
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.text_field import TextField
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _, error_text

_DIGITS = 7
_FIELD_WIDTH = _DIGITS + 1


class CustomScreen(Screen):
    """A form for a board's width, height and mines."""

    def __init__(self, context: Context, last: Category) -> None:
        super().__init__(context)
        self._last = last
        self._fields = [TextField(str(value), _DIGITS, str.isdecimal) for value in last.spec]
        self._focus = 0
        for action, way in {"up": -1, "previous": -1, "down": 1, "next": 1}.items():
            self.actions[action] = partial(self._move_focus, way)
        self.actions["open"] = lambda: start_game(context, self._category())

    def _category(self) -> Category:
        if not all(field.text for field in self._fields):
            raise InputError("Fill in all three numbers.")
        return starting.check_playable(
            self._last._replace(spec=Spec(*(int(field.text) for field in self._fields)))
        )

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
            self.context.add_spot(row, centred(canvas, width), width, partial(self._set_focus, index))

    def status(self) -> list[Line]:
        try:
            category = self._category()
        except InputError as error:
            return self.paragraph(error_text(error), self.context.theme.bad)
        share = words.share(category.spec.mines, category.spec.width * category.spec.height)
        text = _("{board}: {share} of the cells are mines.").format(
            board=words.category_name(category), share=share
        )
        return self.paragraph(text, self.context.theme.good)

    def shortcuts(self) -> list[Shortcut]:
        return [
            self.shortcut(_("move"), "up", "down"),
            self.shortcut(_("play"), "open"),
            self.back_shortcut(),
        ]
