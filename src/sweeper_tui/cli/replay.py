"""`sweeper replay`: watch a file or a stored game."""

import argparse
import os

from sweeper_tui.cli.full_screen import add_screen_options, run_screens
from sweeper_tui.cli.stored import stored_game
from sweeper_tui.engine.errors import InputError
from sweeper_tui.formats.files import read_recording
from sweeper_tui.wording.i18n import _


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="FILE|ID", help=_("a replay file, or a stored game's number"))
    parser.add_argument("--review", action="store_true", help=_("start with the move-by-move review"))
    add_screen_options(parser)


def run(args: argparse.Namespace) -> int:
    is_number = args.game.isdecimal() and not os.path.isfile(args.game)
    recording = stored_game(args, args.game) if is_number else read_recording(args.game)
    if not recording.moves:
        problem = InputError("It holds a board but no game. Play it with --board.")
        raise InputError("{file}: {problem}", file=args.game, problem=problem)
    return run_screens(args, lambda _context, go: go.replay(recording, reviewing=args.review), has_menu=False)
