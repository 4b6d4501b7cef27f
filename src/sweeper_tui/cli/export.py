"""`sweeper export`: a stored game as a file, or its board as a code."""

import argparse

from sweeper_tui.cli.shared.options import add_data_dir, add_force, check_overwriting
from sweeper_tui.cli.shared.stored import stored_game
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.measures.starts import start_of
from sweeper_tui.formats.code import board_code, challenge_code
from sweeper_tui.formats.files import write_recording
from sweeper_tui.wording.i18n import _


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="ID", help=_("the game's number, as its details screen shows"))
    parser.add_argument(
        "file",
        metavar="FILE",
        nargs="?",
        help=_("an .evf, .rawvf, .mbf or .txt file; without it, print the board code"),
    )
    parser.add_argument(
        "--challenge", action="store_true", help=_("print a code with the time and pace to race")
    )
    add_force(parser)
    add_data_dir(parser)


def run(args: argparse.Namespace) -> int:
    if args.challenge and args.file is not None:
        raise InputError("--challenge prints a code, so it takes no file.")
    recording = stored_game(args, args.game)
    if args.challenge:
        print(challenge_code(recording))
    elif args.file is None:
        print(board_code(recording.field, start_of(recording)))
    else:
        check_overwriting(args)
        write_recording(args.file, recording, overwrite=args.force)
    return 0
