"""Changing the settings, with a small board that shows the effect."""

from functools import partial

from sweeper_tui.engine.spec import Spec
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.ui.board import cells
from sweeper_tui.ui.board.painter import Painter
from sweeper_tui.ui.board.viewport import Viewport
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.settings import AUTO, choices, save
from sweeper_tui.ui.widgets.cycling import cycled
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.menu import Item, Menu
from sweeper_tui.wording import i18n, words
from sweeper_tui.wording.i18n import N_, _

_SETTINGS = {
    "theme": N_("Theme"),
    "glyphs": N_("Glyphs"),
    "language": N_("Language"),
    "wrap": N_("Cursor wraps at the edges"),
    "question_marks": N_("Question marks"),
    "mouse": N_("Mouse"),
    "classic_buttons": N_("Classic mouse buttons"),
    "timer": N_("Show the timer"),
    "pace": N_("Show your best game's pace"),
    "auto_play": N_("Auto-play obvious moves (practice)"),
    "animation": N_("Animation"),
    "side_panel": N_("Side panel in big windows"),
    "ask_to_restart": N_("Ask before restarting"),
    "screen_reader": N_("Screen reader"),
}
_CHOICES = {
    AUTO: N_("automatic"),
    "default": N_("default"),
    "classic": N_("classic grey"),
    "colour-blind": N_("colour-blind safe"),
    "high-contrast": N_("high contrast"),
    "light": N_("light background"),
    "blocks": N_("raised tiles"),
    "unicode": N_("flat tiles"),
    "ascii": "ASCII",
}
# Every look that a theme has, rather than a real position.
_PREVIEW = (
    "0012345678.....",
    "001FF2.........",
    f"012*!X?..{cells.SAFE}{''.join(map(cells.odds, (0.05, 0.15, 0.3, 0.5, 0.8)))}",
)
_PREVIEW_ROWS = 5


class SettingsScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.menu = Menu(context)
        self.actions |= self.menu.actions
        self.actions |= {"left": partial(self._turn_selected, -1), "right": partial(self._turn_selected, 1)}

    def show(self) -> None:
        items = [
            Item(_(label), partial(self._turn, name, 1), self._value_text(name))
            for name, label in _SETTINGS.items()
        ]
        keys = Item(_("Keys"), self.navigator.keys, f"{_('change'):18}")
        self.menu.offer([*items, keys])

    def _value_text(self, name: str) -> str:
        value = getattr(self.context.settings, name)
        if isinstance(value, bool):
            return words.switch(value)
        return _(_CHOICES[value]) if value in _CHOICES else i18n.language_name(value, self.canvas.encoding)

    def _turn_selected(self, way: int) -> None:
        for name in list(_SETTINGS)[self.menu.selection.index : self.menu.selection.index + 1]:
            self._turn(name, way)

    def _turn(self, name: str, way: int) -> None:
        context = self.context
        value = cycled(choices(name), getattr(context.settings, name), way)
        context.change_settings({name: value})
        self.show()
        save(context.settings_path, {name: value})

    def draw_body(self) -> None:
        context, rows = self.context, self.body_rows
        if (spare := len(rows) - self.menu.height - _PREVIEW_ROWS) >= 0:
            gap = min(spare, 1)
            rows = rows[(spare - gap) // 2 :]
            rows, below = rows[: self.menu.height], rows[self.menu.height + gap :][:_PREVIEW_ROWS]
            viewport = Viewport(Spec(len(_PREVIEW[0]), len(_PREVIEW), 1), below, self.canvas.width)
            Painter(self.canvas, context.theme, context.glyphs, viewport).draw(
                _PREVIEW.__getitem__, {}, (1, 8)
            )
        self.draw_title(_("Settings"))
        self.menu.draw(rows)

    def status(self) -> list[Line]:
        place = _("Settings are kept in {path}").format(path=self.context.settings_path)
        return self.footnote(place)

    def shortcuts(self) -> list[Shortcut]:
        return [
            self.shortcut(_("move"), "up", "down"),
            self.shortcut(_("change"), "left", "right"),
            self.back_shortcut(),
        ]
