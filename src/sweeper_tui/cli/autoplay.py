"""`sweeper autoplay`: let the solver or a bot play many games, and report its win rate."""

import argparse
import json
import os
import signal
import sys
from contextlib import closing

from tqdm import tqdm

from sweeper_tui.cli import INTERRUPTED, USAGE_ERROR
from sweeper_tui.cli.shared import complaint
from sweeper_tui.cli.shared.full_screen import run_screens
from sweeper_tui.cli.shared.options import (
    add_board_options,
    add_json,
    add_screen_options,
    board_spec,
    check_range,
)
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.moves import Recording
from sweeper_tui.engine.spec import LEVELS, Spec
from sweeper_tui.solver.autoplay.bots import OUR_BOT, Bot, BotError
from sweeper_tui.solver.autoplay.contests import play
from sweeper_tui.solver.autoplay.games import FirstClick, wins_game
from sweeper_tui.solver.autoplay.scores import Contest, Score
from sweeper_tui.text import printable
from sweeper_tui.wording.i18n import _, error_text

_TERMINATED = 128 + signal.SIGTERM
_GAMES = 1000
_MOST_GAMES = 1_000_000_000
_MOST_JOBS = 61 if sys.platform == "win32" else 256  # Windows can't wait for more processes at once
_OURS = True
"""`--versus` with no bot after it."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_board_options(parser)
    parser.add_argument("--games", metavar="N", type=int, help=_("how many games (default: 1000)"))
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
    parser.add_argument(
        "--bot",
        metavar="MODULE:FUNCTION",
        type=Bot,
        help=_("play your own function(text, mines), which returns the cell or cells to open"),
    )
    parser.add_argument(
        "--versus",
        metavar="MODULE:FUNCTION",
        type=Bot,
        nargs="?",
        const=_OURS,
        help=_("compare the bot with our solver, or with another bot, on the same boards"),
    )
    parser.add_argument("--watch", action="store_true", help=_("play one board, and watch the game"))
    add_json(parser)
    add_screen_options(parser)
    parser.epilog = _("With no board options, the level is expert. Ctrl-C reports the games played so far.")


def run(args: argparse.Namespace) -> int:
    spec = board_spec(args) or LEVELS["expert"]
    seed = int.from_bytes(os.urandom(4)) if args.seed is None else args.seed
    if args.versus and not args.bot:
        raise InputError("--versus needs a --bot to compare.")
    for bot in args.bot, args.versus:
        if isinstance(bot, Bot):
            bot.check()
    try:
        return (_watch if args.watch else _measure)(args, spec, seed)
    except BotError as error:
        failed = _("{bot} failed on seed {seed}. {problem}")
        message = failed.format(bot=error.bot, seed=error.seed, problem=error_text(error.problem))
        print(complaint(message), error.position, sep="\n", file=sys.stderr)
        return USAGE_ERROR


def _watch(args: argparse.Namespace, spec: Spec, seed: int) -> int:
    others = {"--games": args.games not in (None, 1), "--versus": args.versus, "--json": args.json}
    for option, given in others.items():
        if given:
            raise InputError("--watch shows one game, so it doesn't go with {option}.", option=option)
    game = (args.bot or OUR_BOT).play(spec, FirstClick(args.rule), seed)
    assert game.field
    recording = Recording(game.field, game.moves, printable(args.bot.name) if args.bot else _("Our solver"))
    status = run_screens(args, lambda _context, go: go.replay(recording), has_menu=False)
    print(_heading(spec, args.rule, seed))
    return status


def _heading(spec: Spec, rule: str, seed: int) -> str:
    heading = _("{width}x{height} with {mines} mines, {rule} rule, from seed {seed}")
    return heading.format(**spec._asdict(), rule=rule, seed=seed)


def _measure(args: argparse.Namespace, spec: Spec, seed: int) -> int:
    """Play the games and print the report."""
    games = _GAMES if args.games is None else args.games
    jobs = min(os.cpu_count() or 1, _MOST_JOBS) if args.jobs is None else args.jobs
    check_range("--games", games, _MOST_GAMES)
    check_range("--jobs", jobs, _MOST_JOBS)
    player = args.bot.wins_game if args.bot else wins_game
    rival = None
    if args.versus:
        rival = wins_game if args.versus is _OURS else args.versus.wins_game
    batches = play(spec, FirstClick(args.rule), range(seed, seed + games), player, rival, jobs)

    contest = Contest()
    status = 0
    previous_handler = signal.signal(signal.SIGTERM, _raise_terminated)
    try:
        # With `disable=None`, there is a bar only on a terminal.
        with closing(batches), tqdm(total=games, unit="", leave=False, disable=None) as bar:
            for batch in batches:
                contest = contest.plus(batch)
                bar.set_postfix_str(f"{contest.player.wins / contest.player.games:.1%}", refresh=False)
                bar.update(batch.player.games)
    except KeyboardInterrupt as stop:
        status = _TERMINATED if isinstance(stop, _Terminated) else INTERRUPTED
    finally:
        signal.signal(signal.SIGTERM, previous_handler)

    if args.json:
        setting = {**spec._asdict(), "rule": args.rule, "seed": seed}
        print(json.dumps({**setting, **_report(args, contest), "interrupted": status != 0}))
    elif contest.player.games:
        print(_heading(spec, args.rule, seed), *_in_words(args, contest), sep="\n")
    else:
        print(_("No game was finished."))
    return status


class _Terminated(KeyboardInterrupt):
    """SIGTERM, which ends a run as Ctrl-C does: the workers stop, and the games so far are reported."""


def _raise_terminated(_signal: int, _frame: object) -> None:
    raise _Terminated


def _report(args: argparse.Namespace, contest: Contest) -> dict[str, object]:
    report = _figures(contest.player)
    if args.bot:
        report |= {"bot": args.bot.name, "first_loss": contest.first_loss}
    if args.versus:
        report["versus"] = {
            "bot": None if args.versus is _OURS else args.versus.name,
            **_figures(contest.rival),
            "only_bot_won": contest.only_player_won,
            "only_rival_won": contest.only_rival_won,
            "difference": contest.difference if contest.player.games else None,
            "difference_interval": contest.interval(),
        }
    return report


def _figures(score: Score) -> dict[str, object]:
    return {
        "games": score.games,
        "wins": score.wins,
        "win_rate": score.wins / score.games if score.games else None,
        "interval": score.interval(),
        "ms_per_game": 1000 * score.cpu_seconds / score.games if score.games else None,
    }


def _in_words(args: argparse.Namespace, contest: Contest) -> list[str]:
    if args.versus:
        rival = _("Our solver") if args.versus is _OURS else printable(args.versus.name)
        return _comparison(printable(args.bot.name), rival, contest)
    lines = _score_lines(contest.player)
    if args.bot and contest.first_loss is not None:
        lines.append(_("The first loss was on seed {seed}.").format(seed=contest.first_loss))
    return lines


def _score_lines(score: Score) -> list[str]:
    won = _("Won {wins} of {games}: {win_rate:.2%} ({level} interval {low:.2%} to {high:.2%})")
    low, high = score.interval()
    return [
        won.format(**_figures(score), level="95%", low=low, high=high),
        _("{ms_per_game:.2f} ms of CPU time per game").format(**_figures(score)),
    ]


def _comparison(bot: str, rival: str, contest: Contest) -> list[str]:
    lines = []
    sides = (bot, contest.player, contest.only_player_won), (rival, contest.rival, contest.only_rival_won)
    for name, score, alone in sides:
        details = *_score_lines(score), _("Boards that only it won: {count}").format(count=alone)
        lines += [name, *[f"  {line}" for line in details]]
    low, high = contest.interval()
    difference = _("Difference: {points:+.2f} points (paired {level} interval {low:+.2f} to {high:+.2f})")
    lines.append(
        difference.format(points=100 * contest.difference, level="95%", low=100 * low, high=100 * high)
    )
    if low <= 0 <= high:
        lines.append(_("These games don't tell them apart."))
    else:
        lines.append(_("{name} wins more often.").format(name=bot if low > 0 else rival))
    if contest.first_loss is not None:
        lost = _("The first board that only {name} lost has seed {seed}.")
        lines.append(lost.format(name=bot, seed=contest.first_loss))
    return lines
