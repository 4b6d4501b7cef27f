"""`sweeper generate`: print random boards, with a blank line between them."""

import argparse

from sweeper_tui.cli.shared.options import add_board_options, board_spec, check_count
from sweeper_tui.engine.coordinates import parse_cell
from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.records import Grade
from sweeper_tui.solver.generating.generation import generate
from sweeper_tui.wording.i18n import _


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_board_options(parser)
    parser.add_argument("--no-guess", action="store_true", help=_("boards that logic alone can clear"))
    parser.add_argument(
        "--grade", type=str.lower, choices=list(map(str, Grade)), help=_("no-guess boards of this grade")
    )
    parser.add_argument(
        "--start", metavar="CELL", help=_("the first cell to open, such as B7 (default: centre)")
    )
    parser.add_argument(
        "--seed", metavar="N", type=int, help=_("the first board's seed; each next one adds 1")
    )
    parser.add_argument("--count", metavar="N", type=int, default=1, help=_("how many boards (default: 1)"))
    parser.epilog = _("With no board options, the level is beginner.")


def run(args: argparse.Namespace) -> int:
    spec = board_spec(args) or LEVELS["beginner"]
    start = None if args.start is None else parse_cell(args.start, spec)
    check_count(args.count)
    for number in range(args.count):
        seed = None if args.seed is None else args.seed + number
        field = generate(*spec, start=start, no_guess=args.no_guess, grade=args.grade, seed=seed)
        print(f"\n{field}" if number else field)
    return 0
