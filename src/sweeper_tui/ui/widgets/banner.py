"""A card in a frame of the logo's colours, for a moment that is worth celebrating."""

from collections.abc import Sequence
from itertools import cycle, islice

from sweeper_tui.term.canvas import Style
from sweeper_tui.text import shorten, text_width
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.lines import Line, put_line

_TILE = "  "
_TILES_AROUND_TEXT = 6
_FEWEST_TILES = 19
_ROWS_AROUND_TEXT = 4


def draw_banner(display: Display, rows: range, texts: Sequence[str], columns: range | None = None) -> None:
    """In the middle of these rows and columns, over whatever is there. The first text is the headline."""
    theme, canvas = display.theme, display.canvas
    tiles = max(max(map(text_width, texts)) // 2 + _TILES_AROUND_TEXT, _FEWEST_TILES)
    tiles = min(tiles, canvas.width // 2)
    inside = 2 * (tiles - 2)
    has_spacing = len(texts) + _ROWS_AROUND_TEXT <= len(rows)
    shown = ["", *texts, ""] if has_spacing else list(texts)

    def frame(row: int, column: int, count: int) -> Line:
        """The colours run in diagonal stripes."""
        inks = islice(cycle(theme.logo), row + column, row + column + count)
        return [(_TILE, Style(ink, reverse=True)) for ink in inks]

    lines = [frame(0, 0, tiles)]
    for row, text in enumerate(shown, 1):
        style = theme.good if text == texts[0] else theme.text
        text = shorten(text, inside)
        before = (inside - text_width(text)) // 2
        padded = " " * before + text + " " * (inside - before - text_width(text))
        lines.append([*frame(row, 0, 1), (padded, style), *frame(row, tiles - 1, 1)])
    lines.append(frame(len(shown) + 1, 0, tiles))
    columns = columns or range(canvas.width)
    top = rows.start + max(len(rows) - len(lines), 0) // 2
    left = min(max((columns.start + columns.stop) // 2 - tiles, 0), canvas.width - 2 * tiles)
    for row, line in zip(range(top, rows.stop), lines, strict=False):
        put_line(canvas, row, left, line)
    if display.settings.screen_reader:
        canvas.announce(top + 1 + has_spacing)
