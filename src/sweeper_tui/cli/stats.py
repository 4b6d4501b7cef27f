"""`sweeper stats`: statistics for each level and kind of game."""

import argparse
import json

from sweeper_tui.cli.shared.options import add_data_dir, add_json
from sweeper_tui.cli.shared.printing import titled
from sweeper_tui.cli.shared.stored import (
    add_category_options,
    add_name_option,
    category_filter,
    category_keys,
    chosen_player,
    nothing_found,
    open_database,
)
from sweeper_tui.listings import Statistics
from sweeper_tui.records import Category, Kind
from sweeper_tui.storage import categories
from sweeper_tui.storage.finished import statistics
from sweeper_tui.wording import figures, words
from sweeper_tui.wording.i18n import _


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_category_options(parser)
    add_name_option(parser)
    add_json(parser)
    add_data_dir(parser)


def run(args: argparse.Namespace) -> int:
    is_chosen, database = category_filter(args), open_database(args)
    player = chosen_player(args, database)
    groups = [
        (category, kind)
        for kind in Kind
        for category in database.read(categories.with_games, kind)
        if is_chosen(category)
    ]
    found = []
    for category, kind in groups:
        if (counted := database.read(statistics.statistics, category, kind, player)).games:
            mixed = database.read(statistics.is_mixed, category, kind, player)
            found.append((category, kind, counted, mixed))
    if args.json:
        print(json.dumps([_entry(category, kind, counted) for category, kind, counted, _mixed in found]))
    else:
        print("\n\n".join(_text(*each) for each in found) or nothing_found(args, database))
    return 0


def _entry(category: Category, kind: Kind, found: Statistics) -> dict[str, object]:
    entry = {
        **category_keys(category),
        "kind": kind.value,
        **found._asdict(),
        "win_rate": found.wins / found.games,
        "histogram": [bar._asdict() for bar in found.histogram],
    }
    return (
        entry | dict.fromkeys(("win_rate", "current_streak", "longest_streak")) if found.wins_only else entry
    )


def _text(category: Category, kind: Kind, found: Statistics, mixed: bool) -> str:
    rows = [row for column in figures.statistics_columns(found, mixed=mixed) for row in column]
    text = titled(f"{words.category_name(category)} ({words.kind_name(kind)})", rows, left_aligned=[0])
    if mixed:
        text += "\n  " + _("These are several players' games. --name chooses one player.")
    return f"{text}\n  {figures.wins_only_text()}" if found.wins_only else text
