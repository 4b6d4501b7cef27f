"""`sweeper scores`: the leaderboard as text, JSON or CSV."""

import argparse
from itertools import chain

from sweeper_tui.cli.shared.options import add_data_dir
from sweeper_tui.cli.shared.printing import add_json_or_csv, print_aligned, print_csv, print_json_list
from sweeper_tui.cli.shared.stored import (
    add_category_options,
    add_name_option,
    category_filter,
    chosen_player,
    game_keys,
    nothing_found,
    open_database,
)
from sweeper_tui.listings import RankedWin
from sweeper_tui.records import Kind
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
    boards = database.read(
        lambda db: [
            wins
            for category in categories.with_games(db, Kind.RANKED, wins_only=True)
            if is_chosen(category) and (wins := games.ranked_wins(db, category, player))
        ]
    )
    entries = ({"rank": win.rank, **game_keys(win)} for wins in boards for win in wins)
    if args.json:
        print_json_list(entries)
    elif args.csv:
        print_csv(KEYS, entries)
    elif boards:
        heading = [_("Rank"), _("Name"), _("Time"), "3BV", "3BV/s", _("Eff."), _("Date"), "ID"]
        for number, wins in enumerate(boards):
            print("\n" if number else "", words.category_name(wins[0].category), sep="")
            print_aligned(chain([heading], map(_row, wins)), left_aligned=[1, 6])
    else:
        print(nothing_found(args, database, _("No ranked wins yet.")))
    return 0


def _row(win: RankedWin) -> list[str]:
    return [
        str(win.rank),
        printable(win.name),
        words.exact_time(win.time_ms),
        figures.bbbv(win),
        figures.speed(win),
        figures.efficiency(win),
        words.local_date(win.played_at_ms),
        str(win.id),
    ]
