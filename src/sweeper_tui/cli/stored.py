"""What the commands that work on stored games have in common."""

import argparse
from collections.abc import Iterable, Sequence

from sweeper_tui.cli.options import add_level
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.moves import Recording
from sweeper_tui.storage import games, paths
from sweeper_tui.storage.database import Database
from sweeper_tui.storage.records import Mode, Table
from sweeper_tui.term.text import pad, text_width
from sweeper_tui.ui.i18n import _

_LONGEST_ID = 18


def add_table_options(parser: argparse.ArgumentParser) -> None:
    add_level(parser)
    modes = [mode.value for mode in Mode]
    parser.add_argument("--mode", type=str.lower, choices=modes, help=_("only the tables of this mode"))


def is_chosen(args: argparse.Namespace, table: Table) -> bool:
    return args.level in (None, table.level) and args.mode in (None, table.mode)


def open_database(args: argparse.Namespace) -> Database:
    return Database(paths.database_path(args.data_dir))


def stored_game(args: argparse.Namespace, number: str) -> Recording:
    if not number.isdecimal() or len(number) > _LONGEST_ID:
        raise InputError("There is no game number {number}.", number=number)
    return open_database(args).read(games.recording, int(number))


def table_keys(table: Table) -> dict[str, object]:
    return {**table.spec._asdict(), "mode": table.mode.value}


def aligned(rows: Sequence[Sequence[str]], left_aligned: Iterable[int]) -> str:
    """Rows of text as columns, to the right unless they are among `left_aligned`."""
    left = set(left_aligned)
    columns = []
    for index, column in enumerate(zip(*rows, strict=True)):
        width = max(map(text_width, column))
        columns.append([pad(text, width, right_aligned=index not in left) for text in column])
    return "\n".join("  ".join(row).rstrip() for row in zip(*columns, strict=True))
