"""An entry of the pattern book as lines: its picture, a key to the picture, and its reason."""

from sweeper_tui.ui.board.diagram import diagram
from sweeper_tui.ui.board.explanation import page_highlights, page_lines, role_style
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.lines import Line, line_width, put_line
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.learning.pattern_book import Entry

_WIDEST_TEXT = 60


def draw_entry(display: Display, entry: Entry, heading: Line, rows: range, columns: range) -> None:
    """Centred. Where room is short the tiles shrink, then the key goes, and then the picture."""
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
