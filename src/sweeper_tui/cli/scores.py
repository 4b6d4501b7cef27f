"""`sweeper scores`: the leaderboard as text, JSON or CSV."""

import argparse
import json

from sweeper_tui.cli.shared.options import add_data_dir
from sweeper_tui.cli.shared.printing import aligned
from sweeper_tui.cli.shared.spreadsheet import add_json_or_csv, print_csv
from sweeper_tui.cli.shared.stored import (
    add_category_options,
    category_filter,
    game_keys,
    open_database,
)
from sweeper_tui.records import Category, Kind, Result
from sweeper_tui.storage import categories
from sweeper_tui.storage.finished import games
from sweeper_tui.text import printable
from sweeper_tui.wording import figures, words
from sweeper_tui.wording.i18n import _

KEYS = (
    *("rank", "name", "time_ms", "width", "height", "mines", "mode", "played_at"),
    *("bbbv", "bbbv_per_second", "clicks", "efficiency", "id", "grade"),
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_category_options(parser)
    add_json_or_csv(parser)
    add_data_dir(parser)


def run(args: argparse.Namespace) -> int:
    is_chosen = category_filter(args)
    boards = open_database(args).read(
        lambda db: {
            category: games.leaderboard(db, category)
            for category in categories.with_games(db, Kind.RANKED, wins_only=True)
            if is_chosen(category)
        }
    )
    entries = (
        {"rank": rank, **game_keys(result)}
        for results in boards.values()
        for rank, result in enumerate(results, 1)
    )
    if args.json:
        print(json.dumps(list(entries)))
    elif args.csv:
        print_csv(KEYS, entries)
    else:
        print("\n\n".join(map(_category_text, boards, boards.values())) or _("No wins yet."))
    return 0


def _category_text(category: Category, results: list[Result]) -> str:
    heading = [_("Rank"), _("Name"), _("Time"), "3BV", "3BV/s", _("Eff."), _("Date"), "ID"]
    rows = [
        [
            str(rank),
            printable(result.name),
            words.exact_time(result.time_ms),
            figures.bbbv(result),
            figures.speed(result),
            figures.efficiency(result),
            words.local_date(result.played_at_ms),
            str(result.id),
        ]
        for rank, result in enumerate(results, 1)
    ]
    return f"{words.category_name(category)}\n{aligned([heading, *rows], left_aligned=[1, 6])}"
