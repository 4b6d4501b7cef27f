"""`sweeper history`: every finished game, with the number that `replay` and `export` take."""

import argparse
from itertools import chain

from sweeper_tui.cli import scores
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
from sweeper_tui.records import Result
from sweeper_tui.storage.finished import games
from sweeper_tui.text import printable
from sweeper_tui.wording import figures, words
from sweeper_tui.wording.i18n import _

_KEYS = (*(key for key in scores.KEYS if key != "rank"), "kind", "won")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_category_options(parser)
    add_name_option(parser)
    add_json_or_csv(parser)
    add_data_dir(parser)


def run(args: argparse.Namespace) -> int:
    is_chosen, database = category_filter(args), open_database(args)
    player = chosen_player(args, database)
    results = [
        game
        for game in database.read(games.history)
        if is_chosen(game.category) and player in (None, game.player)
    ]
    entries = ({**game_keys(game), "kind": game.kind.value, "won": game.won} for game in results)
    if args.json:
        print_json_list(entries)
    elif args.csv:
        print_csv(_KEYS, entries)
    elif results:
        heading = ["ID", _("Date"), _("Board"), _("Result"), _("Time"), _("Name")]
        print_aligned(chain([heading], map(_row, results)), left_aligned=[1, 2, 3, 5])
    else:
        print(nothing_found(args, database))
    return 0


def _row(result: Result) -> list[str]:
    return [
        str(result.id),
        words.local_date(result.played_at_ms),
        words.category_name(result.category),
        figures.outcome_and_kind(result),
        words.exact_time(result.time_ms),
        printable(result.name),
    ]
