"""Statistics for one table, kind of game and player."""

from functools import partial

from sweeper_tui.records import Kind
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.session import choices
from sweeper_tui.session.archive import Archive
from sweeper_tui.text import clip, printable, text_width
from sweeper_tui.ui.lines import centred, labelled_columns, put_centred
from sweeper_tui.ui.widgets.charts import column_chart
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.table_tabs import TableTabs
from sweeper_tui.wording import figures, words
from sweeper_tui.wording.i18n import _

_CHARTS_WIDTH = 76
_CHARTS_GAP = 4
_CHART_HEIGHTS = range(3, 13)


class StatisticsScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        # It opens on the last difficulty's ranked games, or else on whatever there is to show.
        self._archive = Archive(self.seat)
        last, played = (
            choices.difficulty(self.seat),
            {kind: self._archive.tables_with_games(kind) for kind in Kind},
        )
        self._kind = next((kind for kind in Kind if played[kind]), Kind.RANKED)
        first = last if last in played[self._kind] else next(iter(played[self._kind]), last)
        self._tabs = TableTabs(context, first, self._choose_everyone)
        self._player: str | None = None
        self.actions |= {
            **self._tabs.actions,
            "up": partial(self._turn_player, -1),
            "down": partial(self._turn_player, 1),
            "next": partial(self._turn_kind, 1),
            "previous": partial(self._turn_kind, -1),
        }

    def show(self) -> None:
        self._tabs.offer(self._archive.tables_with_games(self._kind))
        self._load()

    def _load(self) -> None:
        self._figures = self._archive.statistics(self._tabs.current, self._kind, self._player)

    def _choose_everyone(self) -> None:
        self._player = None
        self._load()

    def _turn_player(self, way: int) -> None:
        players = [None, *self._archive.players(self._tabs.current, self._kind)]
        at = players.index(self._player) if self._player in players else 0
        self._player = players[(at + way) % len(players)]
        self._load()

    def _turn_kind(self, way: int) -> None:
        kinds = list(Kind)
        self._kind, self._player = kinds[(kinds.index(self._kind) + way) % len(kinds)], None
        self.show()

    def draw_body(self) -> None:
        canvas, theme, rows = self.canvas, self.context.theme, self.body_rows
        self.draw_title(_("Statistics"))
        self._tabs.draw(2)
        player = _("all players") if self._player is None else printable(self._player) or _("no name")
        put_centred(
            canvas,
            3,
            [(f"{words.kind_name(self._kind)} {self.context.glyphs.separator} {player}", theme.dim)],
        )
        rows = rows[4:]
        if not self._figures.games:
            put_centred(canvas, rows[(len(rows) - 1) // 2], [(_("No finished games yet."), theme.dim)])
            return
        lines = labelled_columns(figures.statistics_columns(self._figures), theme, canvas.width)
        for row, line in zip(rows, lines, strict=False):
            put_centred(canvas, row, line)
        self._draw_charts(rows[len(lines) + 1 :])

    def _draw_charts(self, rows: range) -> None:
        """Each has a heading above it and labels below."""
        height = min(len(rows) - 2, _CHART_HEIGHTS[-1])
        if not self._figures.wins or height not in _CHART_HEIGHTS:
            return
        whole = min(_CHARTS_WIDTH, self.canvas.width - 2)
        left, width = centred(self.canvas, whole), (whole - _CHARTS_GAP) // 2
        self._draw_recent(rows[: height + 2], left, width)
        self._draw_histogram(rows[: height + 2], left + width + _CHARTS_GAP, width)

    def _draw_recent(self, rows: range, left: int, width: int) -> None:
        recent = self._figures.recent_ms
        room = width - len(words.clock_time(max(recent))) - 1
        times = recent[-room:]
        columns = _spaced(times, room)
        top = words.clock_time(max(times))
        self._draw_chart(rows, left, width, _("Times of recent wins"), columns, top, (_("older"), _("newer")))

    def _draw_histogram(self, rows: range, left: int, width: int) -> None:
        bars = self._figures.histogram
        top = str(max(bar.wins for bar in bars))
        columns = _spaced([bar.wins for bar in bars], width - len(top) - 1)
        ends = [_("{seconds} s").format(seconds=f"{bar.from_ms / 1000:g}") for bar in (bars[0], bars[-1])]
        self._draw_chart(rows, left, width, _("Wins by time"), columns, top, (ends[0], f"{ends[1]}+"))

    def _draw_chart(
        self,
        rows: range,
        left: int,
        width: int,
        heading: str,
        values: list[int],
        top: str,
        ends: tuple[str, str],
    ) -> None:
        canvas, theme = self.canvas, self.context.theme
        canvas.put(rows[0], left, clip(heading, width), theme.strong)
        canvas.put(rows[1], left, top, theme.dim)
        canvas.put(rows[-2], left + len(top) - 1, "0", theme.dim)
        left += len(top) + 1
        chart = column_chart(values, max(values), len(rows) - 2, self.context.glyphs.bars)
        for row, text in zip(rows[1:], chart, strict=False):
            canvas.put(row, left, text, theme.chart)
        canvas.put(rows[-1], left, ends[0], theme.dim)
        if text_width(" ".join(ends)) <= len(values):
            canvas.put(rows[-1], left + len(values) - text_width(ends[1]), ends[1], theme.dim)

    def shortcuts(self) -> list[Shortcut]:
        return [
            self.shortcut(_("table"), "left", "right"),
            self.shortcut(_("player"), "up", "down"),
            self.shortcut(_("kind of game"), "next"),
            self.back_shortcut(),
        ]


def _spaced(values: list[int], room: int) -> list[int]:
    """Widen each value's column, with a gap after it, as far as there is room."""
    each = min(room // len(values), 4)
    return (
        values[:room] if each < 2 else [part for value in values for part in [*[value] * (each - 1), 0]][:-1]
    )
