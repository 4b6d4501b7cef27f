"""`sweeper coach`: a player's habits, ranked by what they cost."""

import argparse
import json

from tqdm import tqdm

from sweeper_tui.cli.shared import complain
from sweeper_tui.cli.shared.options import add_data_dir, add_json, check_range
from sweeper_tui.cli.shared.printing import aligned, titled
from sweeper_tui.cli.shared.stored import add_category_options, category_filter, open_database
from sweeper_tui.records import clean_name
from sweeper_tui.session import studies
from sweeper_tui.training.coaching.report import HabitCost, Report
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.learning import coaching

_MOST_GAMES = 10_000_000
_HABITS_EXPLAINED = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_category_options(parser)
    parser.add_argument("--name", help=_("only this player's games"))
    latest = _("go by the latest N games (default {count})").format(count=studies.LATEST_GAMES)
    parser.add_argument("--games", type=int, default=studies.LATEST_GAMES, metavar="N", help=latest)
    add_json(parser)
    add_data_dir(parser)


def run(args: argparse.Namespace) -> int:
    check_range("--games", args.games, _MOST_GAMES)
    scope = studies.Scope(args.name and clean_name(args.name), has_table=category_filter(args))
    database = open_database(args)
    # With `disable=None`, there is a bar only on a terminal.
    with tqdm(unit="", leave=False, disable=None, delay=0.2) as bar:

        def progress(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        report = studies.coaching(database, scope, progress, count=args.games).report
    if args.json:
        if not report.habits:
            complain(coaching.no_habits_text(report))
        print(json.dumps(list(map(_entry, report.habits))))
    else:
        print("\n\n".join(filter(None, _paragraphs(report))))
    return 0


def _entry(cost: HabitCost) -> dict[str, object]:
    return {
        "habit": cost.habit,
        "times_per_game": round(cost.times_per_game, 3),
        "ms_per_game": round(cost.ms_per_game),
        "trend": cost.trend,
    }


def _paragraphs(report: Report) -> list[str]:
    if not report.games:
        return [coaching.no_habits_text(report)]
    category = aligned([coaching.habit_headings(), *map(coaching.habit_row, report.habits)], [0, 4])
    spent = [(name, coaching.seconds(ms)) for name, ms in coaching.spending(report.spent_ms)]
    return [
        coaching.basis_text(report),
        category if report.habits else coaching.no_habits_text(report),
        "\n".join(map(coaching.habit_text, report.habits[:_HABITS_EXPLAINED])),
        titled(_("Where the time goes in a game"), spent, [0]),
        coaching.killers_text(report),
    ]
