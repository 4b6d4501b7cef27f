"""A finished game's figures, as the screens write them."""

from sweeper_tui.engine.measures import metrics
from sweeper_tui.listings import RankedWin, Statistics
from sweeper_tui.records import Result
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _


def bbbv(result: Result | RankedWin) -> str:
    return str(result.bbbv) if result.bbbv_solved == result.bbbv else f"{result.bbbv_solved}/{result.bbbv}"


def speed(result: Result | RankedWin) -> str:
    return f"{metrics.bbbv_per_second(result.bbbv_solved, result.time_ms):.2f}" if result.time_ms else "-"


def efficiency(result: Result | RankedWin) -> str:
    return f"{metrics.efficiency(result.bbbv_solved, result.clicks):.0%}"


def outcome(result: Result) -> str:
    return _("won") if result.won else _("lost")


def outcome_and_kind(result: Result) -> str:
    return outcome(result) + words.unless_ranked(result.kind)


def statistics_columns(found: Statistics, *, mixed: bool = False) -> list[list[tuple[str, str]]]:
    """Labels and values. Where several players' games are `mixed`, a streak would mean nothing."""
    best, median = ("-" if ms is None else words.exact_time(ms) for ms in (found.best_ms, found.median_ms))
    if found.wins_only:
        return [[(_("Wins"), str(found.wins))], [(_("Best"), best)], [(_("Median"), median)]]
    streaks = [(_("Streak"), str(found.current_streak)), (_("Longest streak"), str(found.longest_streak))]
    return [
        [
            (_("Games"), str(found.games)),
            (_("Wins"), str(found.wins)),
            (_("Win rate"), words.share(found.wins, found.games)),
        ],
        [
            *([] if mixed else streaks),
            (_("Avoidable losses"), words.share(found.avoidable_losses, found.judged_losses)),
        ],
        [(_("Best"), best), (_("Median"), median)],
    ]


def main_statistics(found: Statistics) -> list[tuple[str, str]]:
    """The few of `statistics_columns` that a tiny window has room for."""
    columns = statistics_columns(found)
    if found.wins_only:
        return [figure for column in columns for figure in column]
    (games, _wins, win_rate), _streaks, times = columns
    return [games, win_rate, *times]


def wins_only_text() -> str:
    return _("These games are all wins, so there is no win rate or streak to show.")
