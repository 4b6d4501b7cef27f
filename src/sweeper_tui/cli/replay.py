"""`sweeper replay`: watch a file or a stored game."""

import argparse

from sweeper_tui.cli.shared.full_screen import run_screens
from sweeper_tui.cli.shared.options import add_screen_options
from sweeper_tui.cli.shared.stored import add_game_argument, chosen_game
from sweeper_tui.wording.i18n import _


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_argument(parser)
    parser.add_argument("--review", action="store_true", help=_("start with the move-by-move review"))
    add_screen_options(parser)


def run(args: argparse.Namespace) -> int:
    recording = chosen_game(args, args.game)
    return run_screens(args, lambda _context, go: go.replay(recording, reviewing=args.review), has_menu=False)
