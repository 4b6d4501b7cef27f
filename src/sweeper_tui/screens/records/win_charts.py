"""The charts of the statistics screen: as many as the window has room for, or one enlarged."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from sweeper_tui.engine.measures import metrics
from sweeper_tui.listings import Bar
from sweeper_tui.records import DAY_MS, Result
from sweeper_tui.text import clip
from sweeper_tui.ui.display import Box, Display
from sweeper_tui.ui.lines import Line, centred, line_width, put_line
from sweeper_tui.ui.widgets.charts import draw_histogram
from sweeper_tui.ui.widgets.trend_chart import Series, draw_trend
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _

_GAP = 3
_NARROWEST, _WIDEST = 24, 80
LOWEST_CHART, _HIGHEST = 6, 20
_LOWEST_STACKED = 10
# A chart that is higher than this has a blank row under its heading.
_LOWEST_AIRY = 12
# A window with room for fewer than this side by side shows one at a time.
_FEWEST_ACROSS = 3


class Chart(Protocol):
    """One chart, which can draw itself in any area."""

    def heading(self, display: Display, width: int) -> Line: ...

    def draw(self, display: Display, area: Box) -> None: ...


@dataclass(frozen=True)
class Trend:
    """How one figure has moved from the first win to the last."""

    title: str
    series: Series
    wins: Sequence[Result]
    places: int = 0
    unit: str = ""
    lower_is_better: bool = False

    def heading(self, display: Display, width: int) -> Line:
        """With the level at the start and at the end, where there is room."""
        theme = display.theme
        then, now = (round(self.series.line[end], self.places) for end in (0, -1))
        style = theme.good if (now < then) == self.lower_is_better else theme.bad
        line = [
            (self.title, theme.strong),
            (f"  {then:.{self.places}f}{self.unit} {display.glyphs.right} ", theme.dim),
            (f"{now:.{self.places}f}{self.unit}", theme.text if then == now else style),
        ]
        return line if line_width(line) <= width else line[:1]

    def draw(self, display: Display, area: Box) -> None:
        draw_trend(display, area, self.series, self.unit, self._when)

    def _when(self, index: int) -> str:
        """The month, the day or the time of day, whichever tells the wins apart."""
        days = (self.wins[-1].played_at_ms - self.wins[0].played_at_ms) / DAY_MS
        day, time_of_day = words.local_date(self.wins[index].played_at_ms).split()
        if days > 180:
            return day.rpartition("-")[0]
        return day.partition("-")[2] if days > 1 else time_of_day


@dataclass(frozen=True)
class Histogram:
    """How the winning times are spread."""

    bars: Sequence[Bar]

    def heading(self, display: Display, width: int) -> Line:
        return [(_("Wins by time (s)"), display.theme.strong)]

    def draw(self, display: Display, area: Box) -> None:
        *others, (slowest, wins) = [(f"{bar.from_ms / 1000:g}", bar.wins) for bar in self.bars]
        draw_histogram(display, area, [*others, (f"{slowest}+", wins)])


class ComingParChart:
    """Keeps the place of the chart of clicks while the first pars are worked out."""

    def heading(self, display: Display, width: int) -> Line:
        return [(_("Clicks vs par"), display.theme.strong)]

    def draw(self, display: Display, area: Box) -> None:
        line = [(clip(_("Working out par..."), len(area.columns)), display.theme.dim)]
        _put_centred_in(display, area.rows[len(area.rows) // 3], area.columns, line)


def trends(wins: Sequence[Result]) -> list[Trend]:
    """The charts of time, speed and efficiency."""

    def series(figure: Callable[[Result], float]) -> Series:
        return Series.smoothed(list(map(figure, wins)))

    times = series(lambda win: win.time_ms / 1000)
    speeds = series(lambda win: metrics.bbbv_per_second(win.bbbv_solved, win.time_ms))
    efficiencies = series(lambda win: 100 * metrics.efficiency(win.bbbv_solved, win.clicks))
    return [
        Trend(_("Time (s)"), times, wins, places=1, lower_is_better=True),
        Trend("3BV/s", speeds, wins, places=2),
        Trend(_("Efficiency"), efficiencies, wins, unit="%"),
    ]


def par_trend(wins_and_pars: Sequence[tuple[Result, int]]) -> Trend:
    series = Series.smoothed([win.clicks - par for win, par in wins_and_pars])
    return Trend(_("Clicks vs par"), series, [win for win, _par in wins_and_pars], lower_is_better=True)


class WinCharts:
    """Lays out `charts`, and remembers which of them is enlarged."""

    def __init__(self, display: Display) -> None:
        self.charts: list[Chart] = []
        self._display = display
        self._enlarged: int | None = None
        self._only_one_fits = False

    @property
    def enlarged(self) -> bool:
        return self._enlarged is not None

    def enlarge_next(self) -> None:
        """After the last, they all show again."""
        if self._enlarged is None:
            self._enlarged = 1 if self._only_one_fits else 0
        else:
            self._enlarged = self._enlarged + 1 if self._enlarged + 1 < len(self.charts) else None

    def _click(self, number: int) -> None:
        if self._only_one_fits:
            self.enlarge_next()
        else:
            self._enlarged = None if self.enlarged else number

    def draw(self, rows: range) -> None:
        if len(rows) < LOWEST_CHART:
            return
        for number, area in self._areas(rows).items():
            chart, columns = self.charts[number], area.columns
            heading_rows = 2 if len(area.rows) > _LOWEST_AIRY else 1
            _put_centred_in(self._display, area.rows[0], columns, chart.heading(self._display, len(columns)))
            chart.draw(self._display, Box(area.rows[heading_rows:], columns))
            for row in area.rows:
                self._display.add_spot(row, columns.start, len(columns), partial(self._click, number))

    def _areas(self, rows: range) -> dict[int, Box]:
        """Where each chart that is shown goes, by its number."""
        canvas = self._display.canvas
        room = canvas.width - 2
        shelves = self._shelves(most_across=(room + _GAP) // (_NARROWEST + _GAP), height=len(rows))
        scale = 2 if len(shelves[0]) == 1 else 1
        height = min((len(rows) + 1) // len(shelves) - 1, _HIGHEST * scale)
        areas = {}
        for top, shelf in zip(rows[:: height + 1], shelves, strict=False):
            width = min((room + _GAP) // len(shelf) - _GAP, _WIDEST * scale)
            left = centred(canvas, (width + _GAP) * len(shelf) - _GAP)
            for number in shelf:
                areas[number] = Box(range(top, top + height), range(left, left + width))
                left += width + _GAP
        return areas

    def _shelves(self, most_across: int, height: int) -> list[list[int]]:
        """The numbers of the charts to show, in one row or two."""
        numbers = list(range(len(self.charts)))
        self._only_one_fits = most_across < _FEWEST_ACROSS
        if self.enlarged or self._only_one_fits:
            return [[min(self._enlarged or 0, numbers[-1])]]
        if height > 2 * _LOWEST_STACKED:
            return [numbers[:2], numbers[2:]]
        # More than the fewest must have some room to spare.
        return [numbers[: max(most_across - 1, _FEWEST_ACROSS)]]


def _put_centred_in(display: Display, row: int, columns: range, line: Line) -> None:
    put_line(display.canvas, row, columns.start + max(len(columns) - line_width(line), 0) // 2, line)
