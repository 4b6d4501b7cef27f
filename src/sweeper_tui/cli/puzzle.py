"""`sweeper puzzle`: solve puzzles, or print them with their answers."""

import argparse
import json
import os

from sweeper_tui.cli.shared.full_screen import checked_name, run_screens
from sweeper_tui.cli.shared.options import add_json, add_screen_options, check_count
from sweeper_tui.engine.errors import InputError
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.puzzles.supply import numbered_puzzle
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.patterns import find_pattern


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--pattern", metavar="P", help=_("only this pattern: {names}").format(names=", ".join(Pattern))
    )
    parser.add_argument(
        "--seed", metavar="S", type=int, help=_("the first puzzle's seed; each next one adds 1")
    )
    parser.add_argument("--name", help=_("solve puzzles as this player"))
    add_screen_options(parser)
    add_json(parser)
    parser.add_argument(
        "--count", metavar="N", type=int, help=_("with --json, how many puzzles (default: 1)")
    )


def run(args: argparse.Namespace) -> int:
    pattern = None if args.pattern is None else _known_pattern(args.pattern)
    if not args.json:
        if args.count is not None:
            raise InputError("--count goes with --json.")
        return run_screens(
            args,
            lambda _context, go: go.once_named(lambda: go.puzzles(pattern, args.seed)),
            checked_name(args.name),
        )
    count = 1 if args.count is None else args.count
    check_count(count)
    _print_puzzles(int.from_bytes(os.urandom(8)) if args.seed is None else args.seed, count, pattern)
    return 0


def _known_pattern(typed: str) -> Pattern:
    pattern = find_pattern(typed)
    if pattern:
        return pattern
    known = ", ".join(Pattern)
    raise InputError("There are no puzzles for '{name}'. Choose from: {known}", name=typed, known=known)


def _print_puzzles(seed: int, count: int, pattern: Pattern | None) -> None:
    """A JSON list, a line at a time, so that a long one takes no memory."""
    for place in range(count):
        puzzle = numbered_puzzle(seed + place, pattern)
        report = {
            "position": "\n".join(puzzle.rows()),
            "mines": puzzle.position.mines,
            "safe": puzzle.safe,
            "pattern": puzzle.pattern,
            "rating": puzzle.rating,
        }
        print(" " if place else "[", json.dumps(report), "," if place < count - 1 else "]", sep="")
