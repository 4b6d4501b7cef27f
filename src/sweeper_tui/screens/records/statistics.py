"""Figures and trends for one category, one kind of game, and one player or all."""

from functools import partial

from sweeper_tui.listings import Listing
from sweeper_tui.records import Category, Kind, Reporter, Result
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.records.filters import Filters
from sweeper_tui.screens.records.win_charts import (
    LOWEST_CHART,
    ComingParChart,
    Histogram,
    Trend,
    WinCharts,
    par_trend,
    trends,
)
from sweeper_tui.session.archive import Archive
from sweeper_tui.session.stored_pars import sample_with_pars
from sweeper_tui.solver.clicks.par import has_par
from sweeper_tui.ui.lines import Line, labelled_columns, put_block
from sweeper_tui.ui.topics import Topic
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.wording import figures, words
from sweeper_tui.wording.i18n import _

# Its place among the charts, which is the last that an 80-column window shows at once.
_PAR_CHART = 2
# A new par takes as long as a few frames, so the chart begins with a few wins and fills in unseen.
_FIRST_PARS, _MOST_PARS = 25, 200


class StatisticsScreen(Screen):
    """Figures above charts. Its tabs and filters offer only what has games."""

    topic = Topic.STATISTICS

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._archive = Archive(self.player_context)
        self._census = self._archive.census()
        self._shown_before = False
        self._first_category, kind = self._archive.opening(self._census)
        own = self.player_context.player.id
        players = [player.id for player in self._archive.players([(self._first_category, kind)])]
        listing = Listing(
            self._first_category, kind, player=own if own in players and len(players) > 1 else None
        )
        self._filters = Filters(self, listing, ("kind", "player"), self._load)
        self._charts = WinCharts(context)
        self.actions |= {
            **self._filters.actions,
            "open": self._charts.enlarge_next,
            "up": partial(self._filters.turn, "player", -1),
            "down": partial(self._filters.turn, "player", 1),
        }

    def show(self) -> None:
        if self._shown_before:
            self._census = self._archive.census()
        self._shown_before = True
        self._filters.set_categories(self._census)
        self._load()

    def cancel_work(self) -> None:
        self.act("back")

    @property
    def _has_trends(self) -> bool:
        return self._figures.wins > 1 and not self._is_mixed

    @property
    def _chosen(self) -> tuple[Category, Kind, str | None]:
        listing = self._filters.listing
        return listing.category or self._first_category, listing.kind or Kind.RANKED, listing.player

    def _load(self) -> None:
        archive, chosen = self._archive, self._chosen

        def make_trends(_report: Reporter) -> list[Trend]:
            return trends(wins) if (wins := archive.sample_of_wins(*chosen)) else []

        self.context.worker.cancel()
        self._figures, self._charts.charts = archive.statistics(*chosen), []
        self._is_mixed = archive.is_mixed(*chosen)
        if self._has_trends:
            self.context.worker.start(_("Drawing the charts..."), make_trends, self._show_charts)

    def _show_charts(self, found: list[Trend]) -> None:
        if found:
            self._charts.charts = [*found, Histogram(self._figures.histogram)]
            if has_par(self._chosen[0].spec):
                self._charts.charts.insert(_PAR_CHART, ComingParChart())
                self._chart_par(_FIRST_PARS)

    def _chart_par(self, most: int) -> None:
        """Chart so many wins against par, and then go on to twice as many."""

        def show(found: list[tuple[Result, int]]) -> None:
            if len(found) < 2:
                del self._charts.charts[_PAR_CHART]
                return
            self._charts.charts[_PAR_CHART] = par_trend(found)
            if most < min(self._figures.wins, _MOST_PARS):
                self._chart_par(2 * most)

        job = partial(sample_with_pars, self.player_context.store.database, *self._chosen, most)
        self.context.worker.start("", job, show)

    def draw_body(self) -> None:
        canvas, theme = self.canvas, self.context.theme
        self.draw_title(_("Statistics"))
        if not (rows := self._filters.draw()):
            return
        if not self._figures.games:
            self._filters.draw_empty(rows, _("No finished games yet."))
            return
        lines = labelled_columns(
            figures.statistics_columns(self._figures, mixed=self._is_mixed), theme, canvas.width
        )
        if len(lines) > len(rows):
            lines = labelled_columns([figures.main_statistics(self._figures)], theme, canvas.width)
        elif self._figures.wins_only:
            lines += self.paragraph(figures.wins_only_text(), theme.dim)[: len(rows) - len(lines)]
        has_charts = bool(self._charts.charts)
        no_room_for_both = LOWEST_CHART <= len(rows) <= LOWEST_CHART + len(lines)
        if not (has_charts and self._charts.enlarged and no_room_for_both):
            put_block(canvas, rows, lines)
            rows = rows[len(lines) + 1 :]
        if has_charts:
            self._charts.draw(rows)
        elif rows and self._is_mixed:
            text = _("These are several players' games. {key} chooses one, and shows their charts.")
            self._filters.draw_empty(rows, text.format(key=self.context.keymap.label("filter_player")))
        elif rows and not self._has_trends:
            self._filters.draw_empty(rows, _("The charts begin with the second win."))

    def status(self) -> list[Line]:
        listing = self._filters.listing
        others = [
            f"{words.kind_name(kind)} {count}"
            for (category, kind), count in self._census.items()
            if category == listing.category and kind is not listing.kind
        ]
        text = _("Other games at this level, not counted here: {games}").format(games=_(", ").join(others))
        return self.footnote(text) if others else []

    def shortcuts(self) -> list[Shortcut]:
        next_chart = [self.shortcut(_("next chart"), "open")] if self._has_trends else []
        return self._filters.shortcuts() or [
            self.shortcut(_("level"), "left", "right"),
            *next_chart,
            self.shortcut(_("help"), "help"),
            self.back_shortcut(),
        ]
