"""The pattern book: each pattern's picture, its reason, how often it comes up and the player's record."""

from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.learn.entry import draw_entry
from sweeper_tui.session.learning.progress import Progress
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.text import pad, text_width
from sweeper_tui.training.puzzles.puzzle import PATTERNS
from sweeper_tui.ui.lines import Line, centred_columns
from sweeper_tui.ui.topics import Topic
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.selection import Selection
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.learning.pattern_book import BOOK
from sweeper_tui.wording.learning.puzzles import record_text
from sweeper_tui.wording.patterns import family_name, frequency_text, pattern_code, pattern_name, stall_share

_PAGES = list(Pattern)
_SHARE_WIDTH = 7
# A narrower window shows the page without the list.
_ROOM_FOR_LIST = 70
_WIDEST, _TALLEST = 100, 30


class BookScreen(Screen):
    """A list of the patterns, beside the page of the selected one."""

    topic = Topic.LESSONS

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.selection = Selection(context, lambda: None, wraps=True)  # a click only turns to the page
        self.selection.count = len(_PAGES)
        steps = self.selection.actions
        self.actions |= {**steps, "open": self._drill, "left": steps["up"], "right": steps["down"]}

    def show(self) -> None:
        self._progress = Progress(self.player_context)

    @property
    def pattern(self) -> Pattern:
        return _PAGES[self.selection.index]

    def _drill(self) -> None:
        if self.pattern in PATTERNS:
            self.navigator.drill(self.pattern)

    def draw_body(self) -> None:
        canvas, theme, pattern = self.canvas, self.context.theme, self.pattern
        width = min(canvas.width - 2, _WIDEST)
        columns = centred_columns(canvas, width)
        rows = self.body_rows
        self.draw_title(_("Pattern book"))
        if canvas.width >= _ROOM_FOR_LIST:
            rows = rows[max(len(rows) - _TALLEST, 0) // 2 :][:_TALLEST]
            columns = self._draw_list(rows[1:-1], columns)
        aside = family_name(pattern.family)
        if code := pattern_code(pattern):
            aside = _("also called {code}").format(code=code)
        heading = [(pattern_name(pattern), theme.strong), (f"   {aside}", theme.dim)]
        draw_entry(self.context, BOOK[pattern], heading, rows, columns)

    def _draw_list(self, rows: range, columns: range) -> range:
        """Draw the list of patterns, and return the columns that are left."""
        theme = self.context.theme
        name_width = max(text_width(pattern_name(pattern)) for pattern in _PAGES)
        width = name_width + _SHARE_WIDTH
        for row, index in zip(rows, self.selection.visible(len(rows)), strict=False):
            line = [
                (pad(pattern_name(_PAGES[index]), name_width), theme.text),
                (pad(stall_share(_PAGES[index]), _SHARE_WIDTH, right_aligned=True), theme.dim),
            ]
            self.selection.draw_entry(row, index, line, width, left=columns.start)
        return columns[width + 8 : -1]

    def status(self) -> list[Line]:
        theme, pattern = self.context.theme, self.pattern
        lines = self.paragraph(frequency_text(pattern), theme.dim)
        if pattern in PATTERNS:
            record = record_text(self._progress.record(pattern))
            text = _("Your puzzles: {record}").format(record=record) if record else _("No puzzles tried yet.")
            lines += self.paragraph(text, theme.dim)
        return lines

    def shortcuts(self) -> list[Shortcut]:
        drill = [self.shortcut(_("practise"), "open")] if self.pattern in PATTERNS else []
        return [self.shortcut(_("move"), "up", "down"), *drill, self.back_shortcut()]
