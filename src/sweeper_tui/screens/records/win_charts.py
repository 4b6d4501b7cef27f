"""The charts of the statistics screen: as many as the window has room for, or one enlarged."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from sweeper_tui.engine.measures import metrics
from sweeper_tui.listings import Bar
from sweeper_tui.records import Result
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.lines import Line, centred, line_width, put_line
from sweeper_tui.ui.widgets.charts import Area, draw_histogram
from sweeper_tui.ui.widgets.trend_chart import Series, draw_trend
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import N_, _

_GAP = 3
_NARROWEST, _WIDEST = 24, 80
LOWEST_CHART, _HIGHEST = 6, 20
_LOWEST_STACKED = 10
_LOWEST_AIRY = 12
_DAY_MS = 86_400_000


class Measure(NamedTuple):
    heading: str
    of: Callable[[Result], float]
    places: int
    unit: str = ""
    lower_is_better: bool = False


_MEASURES = (
    Measure(N_("Time (s)"), lambda win: win.time_ms / 1000, 1, lower_is_better=True),
    Measure("3BV/s", lambda win: metrics.bbbv_per_second(win.bbbv_solved, win.time_ms), 2),
    Measure(N_("Efficiency"), lambda win: 100 * metrics.efficiency(win.bbbv_solved, win.clicks), 0, "%"),
)
_HISTOGRAM = len(_MEASURES)  # the number of the last chart


class Trends(NamedTuple):
    dates_ms: list[int]
    series: list[Series]  # one for each measure

    @classmethod
    def of(cls, wins: Sequence[Result]) -> "Trends":
        series = [Series.smoothed(list(map(measure.of, wins))) for measure in _MEASURES]
        return cls([win.played_at_ms for win in wins], series)

    def when(self, index: int) -> str:
        """The month, the day or the time of day, whichever tells the wins apart."""
        date, days = words.local_date(self.dates_ms[index]), (self.dates_ms[-1] - self.dates_ms[0]) / _DAY_MS
        return date[:7] if days > 180 else date[5:10] if days > 1 else date[11:]


class WinCharts:
    def __init__(self, display: Display) -> None:
        self._display = display
        self._enlarged: int | None = None
        self._only_one_fits = False

    @property
    def enlarged(self) -> bool:
        return self._enlarged is not None

    def enlarge_next(self) -> None:
        at = self._enlarged if self._enlarged is not None else 0 if self._only_one_fits else -1
        self._enlarged = at + 1 if at < _HISTOGRAM else None

    def _click(self, chart: int) -> None:
        if self._only_one_fits:
            self.enlarge_next()
        else:
            self._enlarged = chart if self._enlarged is None else None

    def draw(self, rows: range, trends: Trends, histogram: Sequence[Bar]) -> None:
        if len(rows) < LOWEST_CHART:
            return
        for chart, area in self._areas(rows).items():
            body = Area(area.rows[1 + (len(area.rows) > _LOWEST_AIRY) :], area.columns)
            if chart == _HISTOGRAM:
                heading: Line = [(_("Wins by time (s)"), self._display.theme.strong)]
                bars = [(f"{bar.from_ms / 1000:g}", bar.wins) for bar in histogram]
                draw_histogram(self._display, body, [*bars[:-1], (f"{bars[-1][0]}+", bars[-1][1])])
            else:
                heading = self._heading(_MEASURES[chart], trends.series[chart], len(area.columns))
                draw_trend(self._display, body, trends.series[chart], _MEASURES[chart].unit, trends.when)
            indent = (len(area.columns) - line_width(heading)) // 2
            put_line(self._display.canvas, area.rows[0], area.columns[indent], heading)
            for row in area.rows:
                self._display.add_spot(
                    row, area.columns.start, len(area.columns), partial(self._click, chart)
                )

    def _areas(self, rows: range) -> dict[int, Area]:
        canvas = self._display.canvas
        room = canvas.width - 2
        most_across = (room + _GAP) // (_NARROWEST + _GAP)
        self._only_one_fits = most_across < len(_MEASURES)
        if self._enlarged is not None or self._only_one_fits:
            across, down, first = 1, 1, self._enlarged or 0
        elif len(rows) > 2 * _LOWEST_STACKED:
            across, down, first = 2, 2, 0
        else:
            across, down, first = len(_MEASURES) + (most_across > len(_MEASURES) + 1), 1, 0
        alone = 2 if across == 1 else 1
        width = min((room + _GAP) // across - _GAP, _WIDEST * alone)
        height = min((len(rows) + 1) // down - 1, _HIGHEST * alone)
        left = centred(canvas, (width + _GAP) * across - _GAP)
        return {
            first + number: Area(
                rows[number // across * (height + 1) :][:height],
                range(left + number % across * (width + _GAP), canvas.width)[:width],
            )
            for number in range(across * down)
        }

    def _heading(self, measure: Measure, series: Series, width: int) -> Line:
        """With the level at the start and at the end, where there is room."""
        theme, glyphs = self._display.theme, self._display.glyphs
        then, now = (round(series.line[end], measure.places) for end in (0, -1))
        style = (
            theme.text
            if then == now
            else theme.good
            if (now < then) == measure.lower_is_better
            else theme.bad
        )
        line = [
            (_(measure.heading), theme.strong),
            (f"  {then:.{measure.places}f}{measure.unit} {glyphs.right} ", theme.dim),
            (f"{now:.{measure.places}f}{measure.unit}", style),
        ]
        return line if line_width(line) <= width else line[:1]
