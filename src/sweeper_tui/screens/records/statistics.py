"""Figures and trends for one table, one kind of game, and one player or all. It shows only what has games."""

from functools import partial

from sweeper_tui.listings import Listing
from sweeper_tui.records import Kind
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.records.filters import Filters
from sweeper_tui.screens.records.win_charts import LOWEST_CHART, Trends, WinCharts
from sweeper_tui.session.archive import Archive
from sweeper_tui.ui.lines import Line, labelled_columns, put_block
from sweeper_tui.ui.topics import Topic
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.wording import figures, words
from sweeper_tui.wording.i18n import _


class StatisticsScreen(Screen):
    topic = Topic.STATISTICS

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._archive = Archive(self.player_context)
        self._census = self._archive.census()
        self._shown_before = False
        self._first_category, kind = self._archive.opening(self._census)
        self._filters = Filters(self, Listing(self._first_category, kind), ("kind", "name"), self._load)
        self._charts = WinCharts(context)
        self._trends: Trends | None = None
        self.actions |= {
            **self._filters.actions,
            "open": self._charts.enlarge_next,
            "up": partial(self._filters.turn, "name", -1),
            "down": partial(self._filters.turn, "name", 1),
        }

    def show(self) -> None:
        if self._shown_before:
            self._census = self._archive.census()
        self._shown_before = True
        self._filters.offer(self._census)
        self._load()

    def cancel_work(self) -> None:
        self.act("back")

    @property
    def _has_trends(self) -> bool:
        return self._figures.wins > 1

    def _load(self) -> None:
        def keep(trends: Trends) -> None:
            self._trends = trends if trends.dates_ms else None

        listing, archive = self._filters.listing, self._archive
        chosen = listing.category or self._first_category, listing.kind or Kind.RANKED, listing.name
        self.context.worker.cancel()
        self._figures, self._trends = archive.statistics(*chosen), None
        if self._has_trends:
            self.context.worker.start(
                _("Drawing the charts..."), lambda _report: Trends.of(archive.sample_of_wins(*chosen)), keep
            )

    def draw_body(self) -> None:
        canvas, theme = self.canvas, self.context.theme
        self.draw_title(_("Statistics"))
        if not (rows := self._filters.draw()):
            return
        if not self._figures.games:
            self._filters.draw_empty(rows, _("No finished games yet."))
            return
        columns = figures.statistics_columns(self._figures)
        lines = labelled_columns(columns, theme, canvas.width)
        if len(lines) > len(rows):
            lines = labelled_columns([figures.main_statistics(columns)], theme, canvas.width)
        # In a low window, an enlarged chart takes the place of the figures.
        if not (
            self._trends and self._charts.enlarged and LOWEST_CHART <= len(rows) <= LOWEST_CHART + len(lines)
        ):
            put_block(canvas, rows, lines)
            rows = rows[len(lines) + 1 :]
        if self._trends:
            self._charts.draw(rows, self._trends, self._figures.histogram)
        elif rows and not self._has_trends:
            self._filters.draw_empty(rows, _("The charts begin with the second win."))

    def status(self) -> list[Line]:
        listing = self._filters.listing
        others = [
            f"{words.kind_name(kind)} {count}"
            for (category, kind), count in self._census.items()
            if category == listing.category and kind is not listing.kind
        ]
        text = _("Counted apart: {games}").format(games=_(", ").join(others))
        return self.footnote(text) if others else []

    def shortcuts(self) -> list[Shortcut]:
        return self._filters.shortcuts() or [
            self.shortcut(_("table"), "left", "right"),
            *[self.shortcut(_("next chart"), "open")] * self._has_trends,
            self.shortcut(_("help"), "help"),
            self.back_shortcut(),
        ]
