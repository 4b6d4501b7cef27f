"""The columns that a list of finished games can have."""

from sweeper_tui.listings import Order
from sweeper_tui.records import Result
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.widgets.column_list import Column
from sweeper_tui.wording import figures, words
from sweeper_tui.wording.i18n import _

_WIDE = 100  # a window with room for the time of day


def sortable_column(order: Order, display: Display) -> Column[Result]:
    theme = display.theme

    def date(_index: int, game: Result) -> str:
        return words.local_date(game.played_at_ms)[
            : None if display.canvas.width >= _WIDE else len("2000-01-01")
        ]

    columns: dict[Order, Column[Result]] = {
        Order.DATE: Column(_("Date"), date, right_aligned=False, keep=3, style=lambda _game: theme.dim),
        Order.NAME: Column(_("Name"), lambda _index, game: game.name, right_aligned=False, keep=4),
        Order.TIME: Column(
            _("Time"),
            lambda _index, game: words.exact_time(game.time_ms),
            keep=9,
            style=lambda game: theme.strong if game.won else theme.dim,
        ),
        Order.SPEED: Column("3BV/s", lambda _index, game: figures.speed(game)),
        Order.EFFICIENCY: Column(_("Eff."), lambda _index, game: figures.efficiency(game), keep=-1),
        Order.BBBV: Column("3BV", lambda _index, game: figures.bbbv(game), keep=-2),
        Order.CLICKS: Column(_("Clicks"), lambda _index, game: str(game.clicks), keep=-3),
    }
    return columns[order]
