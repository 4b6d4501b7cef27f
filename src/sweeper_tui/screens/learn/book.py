"""The pattern book: each pattern's picture, its reason, how often it comes up and the player's record."""

from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.session.learning.progress import Progress
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.text import pad, text_width
from sweeper_tui.training.puzzles.puzzle import PATTERNS
from sweeper_tui.ui.board.diagram import diagram
from sweeper_tui.ui.board.explanation import page_highlights, page_lines, role_style
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.lines import Line, centred_columns, line_width, put_line
from sweeper_tui.ui.topics import Topic
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.selection import Selection
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.learning.pattern_book import BOOK, Entry
from sweeper_tui.wording.learning.puzzles import record_text
from sweeper_tui.wording.patterns import family_name, frequency_text, pattern_code, pattern_name, stall_share

_WIDEST_TEXT = 60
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
        _draw_entry(self.context, BOOK[pattern], heading, rows, columns)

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


def _draw_entry(display: Display, entry: Entry, heading: Line, rows: range, columns: range) -> None:
    """A pattern's picture, its key and its reason. Where room is short the key goes, then the picture."""
    theme, page, picture = display.theme, entry.page(), entry.rows
    reason = page_lines(page, theme, min(len(columns), _WIDEST_TEXT))
    key: Line = [
        span
        for word, role in entry.key()
        for span in ((" ", theme.text), (f" {word} ", role_style(role, theme)), (" ", theme.text))
    ]
    below = [[(_("Other numbers are left out."), theme.dim)], key, [], *reason]
    highlights = page_highlights(page, picture.__getitem__)
    room = len(rows) - len(below) - 2
    board = diagram(picture, theme, display.glyphs, highlights, width=len(columns), height=room)
    layouts: list[list[Line]] = [[heading, [], *board, *below], [heading, *board, *reason]]
    lines = next((lines for lines in layouts if len(lines) <= len(rows)), [heading, *reason])
    for row, line in zip(rows[max(len(rows) - len(lines), 0) // 2 :], lines, strict=False):
        put_line(display.canvas, row, columns.start + max(len(columns) - line_width(line), 0) // 2, line)
