"""`sweeper scores`: the leaderboard as text, JSON or CSV."""

import argparse
import json

from sweeper_tui.cli.shared.options import add_data_dir
from sweeper_tui.cli.shared.printing import add_json_or_csv, aligned, print_csv
from sweeper_tui.cli.shared.stored import (
    add_category_options,
    add_name_option,
    category_filter,
    chosen_player,
    game_keys,
    nothing_found,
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
    add_name_option(parser)
    add_json_or_csv(parser)
    add_data_dir(parser)


def run(args: argparse.Namespace) -> int:
    is_chosen, database = category_filter(args), open_database(args)
    player = chosen_player(args, database)
    every_win = database.read(
        lambda db: {
            category: games.leaderboard(db, category)
            for category in categories.with_games(db, Kind.RANKED, wins_only=True)
            if is_chosen(category)
        }
    )
    boards = {
        category: own
        for category, results in every_win.items()
        if (own := [(rank, win) for rank, win in enumerate(results, 1) if player in (None, win.player)])
    }
    entries = ({"rank": rank, **game_keys(result)} for wins in boards.values() for rank, result in wins)
    if args.json:
        print(json.dumps(list(entries)))
    elif args.csv:
        print_csv(KEYS, entries)
    else:
        print(
            "\n\n".join(map(_category_text, boards, boards.values()))
            or nothing_found(args, database, _("No ranked wins yet."))
        )
    return 0


def _category_text(category: Category, wins: list[tuple[int, Result]]) -> str:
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
        for rank, result in wins
    ]
    return f"{words.category_name(category)}\n{aligned([heading, *rows], left_aligned=[1, 6])}"
