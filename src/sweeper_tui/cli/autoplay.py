"""`sweeper autoplay`: let the solver play many games, and report its win rate."""

import argparse
import json
import os

from sweeper_tui.cli import INTERRUPTED
from sweeper_tui.cli.options import add_board_options, add_json, board_spec
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.solver.autoplay import FirstClick, Score, play
from sweeper_tui.wording.i18n import _

_MOST_GAMES = 1_000_000_000
_MOST_JOBS = 256


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_board_options(parser)
    parser.add_argument(
        "--games", metavar="N", type=int, default=1000, help=_("how many games (default: 1000)")
    )
    parser.add_argument(
        "--seed", metavar="N", type=int, help=_("the first board's seed; each next one adds 1")
    )
    parser.add_argument(
        "--rule",
        type=str.lower,
        choices=[rule.value for rule in FirstClick],
        default=FirstClick.MODERN.value,
        help=_("classic: the first cell is safe; modern (default): it is a zero"),
    )
    parser.add_argument("--jobs", metavar="N", type=int, help=_("how many processes (default: one per core)"))
    add_json(parser)
    parser.epilog = _("With no board options, the level is expert. Ctrl-C reports the games played so far.")


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm

    spec = board_spec(args) or LEVELS["expert"]
    jobs = min(os.cpu_count() or 1, _MOST_JOBS) if args.jobs is None else args.jobs
    for option, value, most in ("--games", args.games, _MOST_GAMES), ("--jobs", jobs, _MOST_JOBS):
        if not 1 <= value <= most:
            raise InputError(
                "{option} must be from 1 to {most}, not {value}.", option=option, most=most, value=value
            )
    seed = int.from_bytes(os.urandom(4)) if args.seed is None else args.seed

    score = Score()
    status = 0
    try:
        # With `disable=None`, there is a bar only on a terminal.
        with tqdm(total=args.games, unit="", leave=False, disable=None) as bar:
            for batch in play(spec, FirstClick(args.rule), range(seed, seed + args.games), jobs):
                score = score.plus(batch)
                bar.set_postfix_str(f"{score.wins / score.games:.1%}", refresh=False)
                bar.update(batch.games)
    except KeyboardInterrupt:
        status = INTERRUPTED

    report = {
        **spec._asdict(),
        "rule": args.rule,
        "seed": seed,
        "games": score.games,
        "wins": score.wins,
        "win_rate": score.wins / score.games if score.games else None,
        "interval": score.interval(),
        "ms_per_game": 1000 * score.cpu_seconds / score.games if score.games else None,
        "interrupted": status == INTERRUPTED,
    }
    if args.json:
        print(json.dumps(report))
    elif score.games:
        print(_("{width}x{height} with {mines} mines, {rule} rule, from seed {seed}").format(**report))
        won = _("Won {wins} of {games}: {win_rate:.2%} ({level} interval {low:.2%} to {high:.2%})")
        low, high = score.interval()
        print(won.format(**report, level="95%", low=low, high=high))
        print(_("{ms_per_game:.2f} ms of CPU time per game").format(**report))
    else:
        print(_("No game was finished."))
    return status
