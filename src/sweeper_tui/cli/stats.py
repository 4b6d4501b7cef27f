"""`sweeper stats`: statistics for each table and kind of game."""

import argparse

from sweeper_tui.cli.shared.options import add_data_dir, add_json
from sweeper_tui.cli.shared.printing import titled
from sweeper_tui.cli.shared.stored import (
    add_table_options,
    nothing_found,
    open_database,
    table_filter,
    table_keys,
)
from sweeper_tui.listings import Statistics
from sweeper_tui.records import Kind, Table, clean_name
from sweeper_tui.storage import tables
from sweeper_tui.storage.finished import statistics
from sweeper_tui.wording import figures, words
from sweeper_tui.wording.i18n import _


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_table_options(parser)
    parser.add_argument("--name", help=_("only this player's games"))
    add_json(parser)
    add_data_dir(parser)


def run(args: argparse.Namespace) -> int:
    name = args.name and clean_name(args.name)
    is_chosen = table_filter(args)
    found = open_database(args).read(
        lambda db: [
            (table, kind, counted)
            for kind in Kind
            for table in tables.with_games(db, kind)
            if is_chosen(table) and (counted := statistics.statistics(db, table, kind, name)).games
        ]
    )
    if args.json:
        import json

        print(json.dumps([_entry(*each) for each in found]))
    else:
        print("\n\n".join(_text(*each) for each in found) or nothing_found(args))
    return 0


def _entry(table: Table, kind: Kind, found: Statistics) -> dict[str, object]:
    return {
        **table_keys(table),
        "kind": kind.value,
        **found._asdict(),
        "win_rate": found.wins / found.games,
        "histogram": [bar._asdict() for bar in found.histogram],
    }


def _text(table: Table, kind: Kind, found: Statistics) -> str:
    rows = [row for column in figures.statistics_columns(found) for row in column]
    return titled(f"{words.table_name(table)} ({words.kind_name(kind)})", rows, left_aligned=[0])
