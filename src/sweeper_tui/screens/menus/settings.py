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
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.menu import Item, Menu
from sweeper_tui.ui.widgets.selection import cycled
from sweeper_tui.wording import i18n, words
from sweeper_tui.wording.i18n import N_, _

# Each setting's label, and what it does.
_SETTINGS = {
    "theme": (N_("Theme"), N_("The colours. The default follows your terminal's dark or light background.")),
    "glyphs": (
        N_("Board style"),
        N_("What the board is drawn with. If it looks broken, try flat tiles or ASCII."),
    ),
    "language": (N_("Language"), N_("Automatic follows your system's language.")),
    "wrap": (
        N_("Cursor wraps at the edges"),
        N_("Moving off one edge of the board comes back at the other."),
    ),
    "question_marks": (
        N_("Question marks"),
        N_("Flagging a cell again turns its flag into a ?, for a cell that you aren't sure of."),
    ),
    "dim_finished": (
        N_("Dim finished numbers"),
        N_("A number fades once it touches that many flags, right or wrong. Games stay ranked."),
    ),
    "mouse": (N_("Mouse"), N_("Play and choose by clicking. Turn it off to select text as usual.")),
    "classic_buttons": (
        N_("Classic mouse buttons"),
        N_(
            "On: only both buttons, or the middle one, open around a number. "
            "Off: a left click on a number does too, and a right click flags around it."
        ),
    ),
    "timer": (N_("Show the timer"), N_("A hidden timer still runs, and you see your time at the end.")),
    "pace": (
        N_("Show your best game's pace"),
        N_("A mark on the progress bar shows how far your best game had come by now."),
    ),
    "auto_play": (
        N_("Auto-play obvious moves (practice)"),
        N_("Makes every move that a single number gives, and leaves you the rest. Games aren't ranked."),
    ),
    "animation": (N_("Animation"), N_("A ring of colour crosses the board when you win or lose.")),
    "side_panel": (
        N_("Side panel in big windows"),
        N_("From 100 columns, figures and hints go beside the board, which can leave room for larger cells."),
    ),
    "ask_to_restart": (
        N_("Ask before restarting"),
        N_("Asks before a new game or a retry throws away the game that you are playing."),
    ),
    "screen_reader": (
        N_("Screen reader"),
        N_("Describes each cell and move in words, and keeps the rest of the screen still."),
    ),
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
    "01F1012345678...",
    f"0111*!X?.{cells.SAFE}{''.join(map(cells.odds, (0.05, 0.15, 0.25, 0.5, 0.8)))}.",
)
_PREVIEW_CURSOR = 0, 14
_PREVIEW_ROWS = 4
# A shorter window has no preview, rather than a list too short to find things in.
_FEWEST_LIST_ROWS = 12


class SettingsScreen(Screen):
    """The list of settings. A change takes effect and is saved at once."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.menu = Menu(context)
        self.actions |= self.menu.actions
        self.actions |= {
            "left": partial(self._change_selected, -1),
            "right": partial(self._change_selected, 1),
        }

    def show(self) -> None:
        items = [
            Item(_(label), partial(self._change, name, 1), self._value_text(name), note=_(note))
            for name, (label, note) in _SETTINGS.items()
        ]
        # The padding keeps the list still as the values change.
        keys = Item(
            _("Keys"), self.navigator.keys, f"{_('change'):18}", note=_("Choose which key does what.")
        )
        self.menu.set_items([*items, keys])

    def _value_text(self, name: str) -> str:
        value = getattr(self.context.settings, name)
        if isinstance(value, bool):
            return words.switch(value)
        return _(_CHOICES[value]) if value in _CHOICES else i18n.language_name(value, self.canvas.encoding)

    def _change_selected(self, step: int) -> None:
        index = self.menu.selection.index
        if index < len(_SETTINGS):
            self._change(list(_SETTINGS)[index], step)

    def _change(self, name: str, step: int) -> None:
        """Give a setting its next value, or with -1 the one before."""
        context = self.context
        value = cycled(choices(name), getattr(context.settings, name), step)
        context.change_settings({name: value})
        self.show()
        save(context.settings_path, {name: value})

    def draw_body(self) -> None:
        rows = self.body_rows
        if len(rows) >= _FEWEST_LIST_ROWS + _PREVIEW_ROWS:
            wanted = self.menu.height + 1 + _PREVIEW_ROWS
            rows = rows[max(len(rows) - wanted, 0) // 2 :][:wanted]
            self._draw_preview(rows[-_PREVIEW_ROWS:])
            rows = rows[:-_PREVIEW_ROWS]
        self.draw_title(_("Settings"))
        self.menu.draw(rows)

    def _draw_preview(self, rows: range) -> None:
        context = self.context
        sizes = cells.cell_sizes(context.theme, context.glyphs)
        viewport = Viewport(Spec(len(_PREVIEW[0]), len(_PREVIEW), 1), rows, self.canvas.width, sizes)
        dims = context.settings.dim_finished
        painter = Painter(self.canvas, context.theme, context.glyphs, viewport, dims=dims)
        painter.draw(_PREVIEW.__getitem__, {}, _PREVIEW_CURSOR)

    def status(self) -> list[Line]:
        return self.paragraph(self.menu.chosen.note, self.context.theme.text)

    def shortcuts(self) -> list[Shortcut]:
        return [
            self.shortcut(_("move"), "up", "down"),
            self.shortcut(_("change"), "left", "right"),
            self.back_shortcut(),
        ]
