"""The rules and the keys."""

from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.text import pad, text_width, wrap
from sweeper_tui.ui.bindings import BINDINGS, Place
from sweeper_tui.ui.keymap import key_label
from sweeper_tui.ui.lines import Line, centred, paragraph, put_line
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.wording.i18n import N_, _

_WIDTH = 74
_RULES = (
    N_(
        "Mines are hidden under the cells. Open every cell that has no mine, and you win. "
        "Open a mine, and you lose. The first cell is always safe."
    ),
    N_(
        "A number counts the mines in the eight cells around it. Flag the mines that you work out. "
        "Once a number has all its flags, open it again to clear the rest around it: that is a chord."
    ),
)
_MOUSE = N_("Mouse: left opens or chords, right flags, middle chords, and the wheel scrolls.")


class HelpScreen(Screen):
    def __init__(self, context: Context, asked_in: Place = Place.PLAY) -> None:
        super().__init__(context)
        self._for_replay = asked_in is Place.REPLAY
        self._first = 0
        self.actions |= {
            "help": self.navigator.back,
            "open": self.navigator.back,
            "up": lambda: self._scroll(-1),
            "down": lambda: self._scroll(1),
            "page_up": lambda: self._scroll(-len(self._rows)),
            "page_down": lambda: self._scroll(len(self._rows)),
            "first": lambda: self._scroll(-self._first),
            "last": lambda: self._scroll(len(self._lines())),
        }

    @property
    def _rows(self) -> range:
        return self.body_rows[1:]

    @property
    def _width(self) -> int:
        return min(_WIDTH, self.canvas.width - 3)

    def _scroll(self, lines: int) -> None:
        self._first = max(min(self._first + lines, len(self._lines()) - len(self._rows)), 0)

    def _lines(self) -> list[Line]:
        theme, width = self.context.theme, self._width
        lines: list[Line] = []
        bindings = list(BINDINGS)
        if self._for_replay:
            own_first = sorted(BINDINGS, key=lambda binding: Place.LISTS in binding.places)
            bindings = [binding for binding in own_first if Place.REPLAY in binding.places]
        for text in () if self._for_replay else _RULES:
            lines += [*paragraph(_(text), theme.text, width), []]
        keys = {b.action: " ".join(map(key_label, self.context.keymap.keys[b.action])) for b in BINDINGS}
        key_width = min(max(map(text_width, keys.values())) + 3, width // 2)
        for binding in bindings:
            left, right = (
                wrap(keys[binding.action], key_width - 1),
                wrap(_(binding.description), width - key_width),
            )
            for index in range(max(len(left), len(right))):
                shown_keys, description = ("".join(side[index : index + 1]) for side in (left, right))
                lines.append([(pad(shown_keys, key_width), theme.accent), (description, theme.text)])
        return [*lines, [], *paragraph(_(_MOUSE), theme.text, width)]

    def draw_body(self) -> None:
        self.draw_title(_("Keys") if self._for_replay else _("How to play"))
        canvas, glyphs, accent = self.canvas, self.context.glyphs, self.context.theme.accent
        self._scroll(0)
        lines, left = self._lines(), centred(canvas, self._width)
        rows = self._rows
        for row, line in zip(rows, lines[self._first :], strict=False):
            put_line(canvas, row, left, line)
        if self._first:
            canvas.put(rows[0], left + self._width + 1, glyphs.up, accent)
        if self._first + len(rows) < len(lines):
            canvas.put(rows[-1], left + self._width + 1, glyphs.down, accent)

    def shortcuts(self) -> list[Shortcut]:
        return [self.shortcut(_("scroll"), "up", "down"), self.back_shortcut()]
