"""Help: a few short pages about the screen that it was opened from."""

from functools import partial

from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.ui.bindings import BINDINGS, Place
from sweeper_tui.ui.help_layout import HelpLayout
from sweeper_tui.ui.help_pages import help_pages
from sweeper_tui.ui.lines import Line, centred, line_width, put_line
from sweeper_tui.ui.topics import Subject, Topic
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.tabs import Tabs
from sweeper_tui.wording.i18n import _

_WIDTH = 72
_ROOMY_HEIGHT = 16
_THE_GAME = Subject(Topic.PLAY, Place.PLAY, [binding.action for binding in BINDINGS])


class HelpScreen(Screen):
    """Pages of help on the screen that asked for it, under a row of tabs."""

    def __init__(self, context: Context, subject: Subject | None = None) -> None:
        """With no subject, it is about playing."""
        super().__init__(context)
        self._subject = subject or _THE_GAME
        pages = help_pages(self._subject, context)
        self._tabs = Tabs(context, pages[0], lambda page: _(page.title), self._rewind)
        self._tabs.set_values(pages)
        self._first = 0
        self.actions |= {
            **self._tabs.actions,
            "help": self.navigator.back,
            "open": self.navigator.back,
            "next": partial(self._tabs.turn, 1),
            "previous": partial(self._tabs.turn, -1),
            "up": partial(self._scroll, -1),
            "down": partial(self._scroll, 1),
            "page_up": partial(self._read_on, -1),
            "page_down": partial(self._read_on, 1),
            "first": self._rewind,
            "last": lambda: self._scroll(len(self._lines())),
        }

    @property
    def _rows(self) -> range:
        return self.body_rows[3 if self.canvas.height >= _ROOMY_HEIGHT else 1 :]

    def _lines(self) -> list[Line]:
        return HelpLayout(self.context, min(_WIDTH, self.canvas.width - 3), len(self._rows)).lines(
            self._tabs.current
        )

    def _rewind(self) -> None:
        self._first = 0

    def _scroll(self, lines: int) -> None:
        self._first = max(min(self._first + lines, len(self._lines()) - len(self._rows)), 0)

    def _read_on(self, way: int) -> None:
        """A screenful, or to the next page from the end of this one."""
        before, tabs = self._first, self._tabs
        self._scroll(way * len(self._rows))
        if self._first == before and tabs.current is not tabs.values[-(way > 0)]:
            tabs.turn(way)

    def draw_body(self) -> None:
        canvas, glyphs, accent = self.canvas, self.context.glyphs, self.context.theme.accent
        self.draw_title(_("How to play") if self._subject.topic is Topic.PLAY else _("Help"))
        self._tabs.draw(2 if canvas.height >= _ROOMY_HEIGHT else 1)
        self._scroll(0)
        lines, rows = self._lines(), self._rows
        width = max(map(line_width, lines), default=0)
        left = centred(canvas, width)
        for row, line in zip(rows, lines[self._first :], strict=False):
            put_line(canvas, row, left, line)
        if self._first:
            canvas.put(rows[0], left + width + 1, glyphs.up, accent)
        if self._first + len(rows) < len(lines):
            canvas.put(rows[-1], left + width + 1, glyphs.down, accent)

    def shortcuts(self) -> list[Shortcut]:
        scrolls = len(self._lines()) > len(self._rows)
        return [
            self.shortcut(_("page"), "left", "right"),
            *[self.shortcut(_("scroll"), "up", "down")] * scrolls,
            self.back_shortcut(),
        ]
