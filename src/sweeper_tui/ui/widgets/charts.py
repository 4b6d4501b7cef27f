"""Column charts in text, and the axes that charts share."""

from collections.abc import Callable, Mapping, Sequence

from sweeper_tui.text import pad, text_width
from sweeper_tui.ui.display import Box, Display

_WIDEST_BAR = 16


def column_chart(values: Sequence[float], top: float, height: int, bars: str) -> list[str]:
    """`height` rows, the highest first, with one character per value. A value above 0 always shows."""
    steps = len(bars)
    levels = [
        max(round(min(value / top, 1) * height * steps), 1) if value > 0 and top else 0 for value in values
    ]
    return [
        "".join(f" {bars}"[min(max(level - row * steps, 0), steps)] for level in levels)
        for row in reversed(range(height))
    ]


def draw_axes(
    display: Display, area: Box, ticks: Mapping[int, str], labels: Callable[[int], Mapping[int, str]]
) -> Box:
    """Draw the axes, and give the box that is left to plot in.

    `ticks` are by row from its bottom, and `labels(width)` by column.
    """
    canvas, theme = display.canvas, display.theme
    indent = max(map(text_width, ticks.values()))
    plot = Box(area.rows[:-2], area.columns[indent + 1 :])
    for row, text in ticks.items():
        canvas.put(plot.rows[-1 - row], area.columns.start, pad(text, indent, right_aligned=True), theme.dim)
    canvas.put(area.rows[-2], plot.columns.start, display.glyphs.rule * len(plot.columns), theme.track)
    free, before = 0, ""
    for column, text in labels(len(plot.columns)).items():
        start = min(max(column - text_width(text) // 2, 0), len(plot.columns) - text_width(text))
        if start >= free and text != before:
            canvas.put(area.rows[-1], plot.columns[start], text, theme.dim)
            free, before = start + text_width(text) + 1, text
    return plot


def draw_histogram(display: Display, area: Box, bars: Sequence[tuple[str, int]]) -> None:
    """Draw a bar for each label and count."""
    top, height = max(count for _label, count in bars), len(area.rows) - 2

    def pitch(width: int) -> int:
        return min(max(width // len(bars), 1), _WIDEST_BAR)

    def labels(width: int) -> dict[int, str]:
        return {number * pitch(width) + len(label) // 2: label for number, (label, _count) in enumerate(bars)}

    plot = draw_axes(display, area, {0: "0", height - 1: str(top)}, labels)
    each = pitch(len(plot.columns))
    gap = [0] if each > 1 else []
    values: list[int] = []
    for _label, count in bars:
        values += [count] * (each - len(gap)) + gap
    for row, text in zip(plot.rows, column_chart(values, top, height, display.glyphs.bars), strict=True):
        display.canvas.put(row, plot.columns.start, text[: len(plot.columns)], display.theme.chart)
