"""How a figure has moved over time: a dot for each value, a line through them, and labelled axes."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from math import ceil, floor, log10
from typing import NamedTuple

from sweeper_tui.text import text_width
from sweeper_tui.ui.display import Box, Display
from sweeper_tui.ui.glyphs import ASCII
from sweeper_tui.ui.widgets.charts import draw_axes

_LINE_POINTS = 120
_WINDOWS = 10  # each point of the line looks at a tenth of the values
_SMALL_WINDOW = 5  # or at this many, if there are twice as many
_OUTLIERS = 0.05  # the share at each end that may be off the chart
_DOTS_PER_CELL = 0.6
_ROUND_STEPS = (1, 2, 2.5, 5, 10, 20, 25, 50)
# A braille character is two dots wide and four high. These are their bits, row by row.
_BRAILLE, _BRAILLE_BITS = 0x2800, ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))
_ASCII_LINE = "'--_"

Dot = tuple[int, int]


class Series(NamedTuple):
    """The values to plot, and the trend line through them."""

    values: Sequence[float]  # oldest first
    line: Sequence[float]  # at even steps from the first value to the last

    @classmethod
    def smoothed(cls, values: Sequence[float]) -> "Series":
        """The line is the mean of the middle half of the values nearby, which a freak can't drag about."""
        window = max(len(values) // _WINDOWS, min(len(values) // 2, _SMALL_WINDOW), 1)
        count = min(len(values) - window + 1, _LINE_POINTS)
        line = []
        for point in range(count):
            start = point * (len(values) - window) // max(count - 1, 1)
            middle = sorted(values[start : start + window])[window // 4 : window - window // 4]
            line.append(sum(middle) / len(middle))
        return cls(values, line)


def draw_trend(display: Display, area: Box, series: Series, unit: str, when: Callable[[int], str]) -> None:
    """Draw the chart, with its axis in the last two rows. `when` labels an index into the values."""
    ordered, height = sorted(series.values), len(area.rows) - 2
    skipped = int(len(ordered) * _OUTLIERS)
    ends = (ordered[skipped], ordered[-1 - skipped], *series.line)
    bottom, step, every = _scale(min(ends), max(ends), height)
    places = len(f"{step:g}".partition(".")[2])
    ticks = {row: f"{bottom + step * row / every:.{places}f}{unit}" for row in range(0, height, every)}
    last = len(series.values) - 1
    plot = draw_axes(
        display, area, ticks, lambda width: _labels(width, lambda share: when(round(share * last)))
    )

    def dots(values: Sequence[float]) -> list[Dot]:
        """Each value's place in braille dots, as (y, x). A tick is level with the middle of its row."""
        across = (2 * len(plot.columns) - 1) / max(len(values) - 1, 1)
        return [
            (floor(4 * (height - 0.5 - (value - bottom) / step * every)), round(index * across))
            for index, value in enumerate(values)
        ]

    theme, in_ascii = display.theme, display.glyphs == ASCII
    room = height * len(plot.columns) * _DOTS_PER_CELL / (4 if in_ascii else 1)
    scattered = dots(series.values)[:: ceil(len(series.values) / room)]
    for layer, style, marks in (
        (scattered, theme.track, "...."),
        (_joined(dots(series.line)), theme.chart, _ASCII_LINE),
    ):
        cells: dict[Dot, int] = {}
        for y, x in layer:
            if 0 <= y < 4 * height:
                row, column = cell = y // 4, x // 2
                cells[cell] = cells.get(cell, 0) | _BRAILLE_BITS[y % 4][x % 2]
                glyph = marks[y % 4] if in_ascii else chr(_BRAILLE + cells[cell])
                display.canvas.put(plot.rows[row], plot.columns[column], glyph, style)


def _scale(low: float, high: float, height: int) -> tuple[float, float, int]:
    """The tightest round scale: the bottom row's value, the step between ticks, and the rows between them."""
    span = high - low or abs(high) or 1
    power = 10.0 ** floor(log10(span / height))
    scales = []
    for every in range(min(2, max(height - 1, 1)), max(height // 2 + 1, 3)):
        for step in (power * each for each in (*_ROUND_STEPS, 100, 1000)):
            # A tick is in the middle of its row, so values may reach nearly half a row past the end ones.
            bottom = floor(low / step + 0.4 / every) * step
            top = bottom + step * (height - 0.6) / every
            if top >= high:
                scales.append((bottom, step, every))
    return min(scales, key=lambda scale: scale[1] / scale[2])


def _labels(width: int, label: Callable[[float], str]) -> dict[int, str]:
    """As many labels as have room, at even steps along the axis."""
    gaps = max((width - 1) // (text_width(label(0)) * 3 // 2 + 4), 1)
    return {(width - 1) * gap // gaps: label(gap / gaps) for gap in range(gaps + 1)}


def _joined(corners: Sequence[Dot]) -> Iterable[Dot]:
    """An unbroken line through them, two dots thick."""
    for (y, x), (next_y, next_x) in pairwise([corners[0], *corners]):
        steps = max(abs(next_y - y), next_x - x, 1)
        for step in range(steps + 1):
            row, column = y + round((next_y - y) * step / steps), x + round((next_x - x) * step / steps)
            yield from ((row + 1, column), (row, column))
