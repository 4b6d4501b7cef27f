"""`sweeper backup`: a whole copy of the database, which is safe to make while games are running."""

import argparse
import os
from pathlib import Path

from sweeper_tui.cli.shared.options import add_data_dir, add_force, check_overwriting
from sweeper_tui.cli.shared.stored import open_database
from sweeper_tui.engine.errors import InputError
from sweeper_tui.storage.transfer import backup
from sweeper_tui.text import printable
from sweeper_tui.wording.i18n import _


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=_("where to put the copy; import reads it back"))
    add_force(parser)
    add_data_dir(parser)


def run(args: argparse.Namespace) -> int:
    database = open_database(args)
    if not database.path.exists():
        raise InputError("There is no database at {path} to back up.", path=database.path)
    if os.path.exists(args.file) and os.path.samefile(args.file, database.path):
        raise InputError("{file} is the database itself.", file=args.file)
    check_overwriting(args)
    backup.write(database, Path(args.file))
    print(_("Backed up to {file}.").format(file=printable(args.file)))
    return 0
