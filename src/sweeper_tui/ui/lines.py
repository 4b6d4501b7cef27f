"""Lines of text in several styles."""

from collections.abc import Iterable, Sequence
from itertools import chain, groupby, repeat
from operator import itemgetter

from sweeper_tui.term.canvas import Canvas, Style
from sweeper_tui.text import clip, pad, text_width, wrap
from sweeper_tui.ui.theme import Theme

_COLUMN_GAP = 6

Span = tuple[str, Style]
"""A stretch of text in one style."""
Line = Sequence[Span]


def line_width(line: Line) -> int:
    return sum(text_width(text) for text, _style in line)


def clipped(line: Line, width: int) -> Line:
    """As much of the line as fits in this many columns."""
    spans = []
    for text, style in line:
        spans.append((clip(text, width), style))
        width -= text_width(text)
    return spans


def put_line(canvas: Canvas, row: int, column: int, line: Line) -> int:
    """Draw a line, and give the column after it."""
    for text, style in line:
        canvas.put(row, column, text, style)
        column += text_width(text)
    return column


def centred(canvas: Canvas, width: int) -> int:
    """The column at which something this wide starts."""
    return max((canvas.width - width) // 2, 0)


def centred_columns(canvas: Canvas, width: int) -> range:
    left = centred(canvas, width)
    return range(left, left + width)


def put_centred(canvas: Canvas, row: int, line: Line) -> None:
    put_line(canvas, row, centred(canvas, line_width(line)), line)


def put_block(canvas: Canvas, rows: range, lines: Iterable[Line]) -> None:
    """Each line centred in its row, as far as the rows go."""
    for row, line in zip(rows, lines, strict=False):
        put_centred(canvas, row, line)


def blank_row(canvas: Canvas, row: int) -> None:
    canvas.put(row, 0, " " * canvas.width)


def fill_box(canvas: Canvas, rows: range, columns: range, lines: Sequence[Line]) -> None:
    """Blank a rectangle, and put the lines in it from its top left corner."""
    for row in rows:
        canvas.put(row, columns.start, " " * len(columns))
    for row, line in zip(rows, lines, strict=False):
        put_line(canvas, row, columns.start, line)


def paragraph(text: str, style: Style, width: int) -> list[Line]:
    """The text wrapped into lines."""
    return [[(line, style)] for line in wrap(text, width)]


def labelled_columns(columns: Sequence[Sequence[tuple[str, str]]], theme: Theme, width: int) -> list[Line]:
    """Columns of (label, value) side by side, or one under the other if they don't fit in `width`."""
    rows: list[list[Span]] = [[] for _row in range(max(map(len, columns)))]
    for number, column in enumerate(columns):
        label_width, value_width = (max(map(text_width, side)) for side in zip(*column, strict=True))
        for row, (label, value) in zip(rows, chain(column, repeat(("", ""))), strict=False):
            row += [
                (" " * (_COLUMN_GAP if number else 0) + pad(label, label_width + 2), theme.dim),
                (pad(value, value_width, right_aligned=True), theme.strong),
            ]
    if len(columns) > 1 and line_width(rows[0]) > width:
        return labelled_columns([list(chain.from_iterable(columns))], theme, width)
    return list(rows)


def joined(spans: Iterable[Span]) -> Line:
    """The spans, with neighbours in one style made into one."""
    return [("".join([text for text, _style in run]), style) for style, run in groupby(spans, itemgetter(1))]


def styled_paragraph(text: str, styles: Sequence[Style], width: int) -> list[Line]:
    """The text wrapped into lines, with one of `styles` for each character."""
    lines, end = [], 0
    for line in wrap(text, width):
        start = text.index(line, end)
        end = start + len(line)
        lines.append(joined(zip(line, styles[start:end], strict=True)))
    return lines


def rewrapped(lines: Iterable[Line], width: int) -> list[Line]:
    """The lines, with any that is wider than `width` broken into several."""
    fitting: list[Line] = []
    for line in lines:
        text = "".join(part for part, _style in line)
        styles = [style for part, style in line for _character in part]
        fitting += styled_paragraph(text, styles, width) if text_width(text) > width else [line]
    return fitting
