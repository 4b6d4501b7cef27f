"""`sweeper`: the game itself."""

import argparse
from collections.abc import Callable
from functools import partial

from sweeper_tui import __version__
from sweeper_tui.app.navigator import ScreenStack
from sweeper_tui.cli.full_screen import add_screen_options, run_screens
from sweeper_tui.cli.options import add_board_options, board_spec
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.spec import Spec
from sweeper_tui.records import MAX_NAME_LENGTH, Mode, Table, clean_name
from sweeper_tui.screens.context import Context
from sweeper_tui.session import starting
from sweeper_tui.wording.i18n import _

Opening = Callable[[Context, ScreenStack], object]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--version", action="version", version=f"sweeper {__version__}", help=_("print the version")
    )
    add_board_options(parser)
    parser.add_argument("--no-guess", action="store_true", help=_("a board that logic alone can clear"))
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--daily", action="store_true", help=_("today's board, the same for everyone"))
    source.add_argument("--board", metavar="FILE", help=_("practise on a text board or a replay's board"))
    source.add_argument(
        "--code",
        help=_("practise on a shared board: a code or link, a file that holds one, or - for standard input"),
    )
    source.add_argument("--resume", action="store_true", help=_("continue the last saved game"))
    parser.add_argument(
        "--start", metavar="CELL", help=_("with --board or --code, the first cell to open, such as B7")
    )
    parser.add_argument("--name", help=_("play as this player; a win then doesn't ask for a name"))
    add_screen_options(parser)


def run(args: argparse.Namespace) -> int:
    return run_screens(args, _opening(args), _name(args.name))


def _name(given: str | None) -> str | None:
    if given is None:
        return None
    name = clean_name(given)
    if not name or name != " ".join(given.split()):
        raise InputError(
            "A name has 1 to {most} characters, and no control characters.", most=MAX_NAME_LENGTH
        )
    return name


def _opening(args: argparse.Namespace) -> Opening:
    """What opens the first screen. What can be checked is, before the terminal is taken over."""
    spec = board_spec(args)
    if args.start is not None and args.board is None and args.code is None:
        raise InputError("--start goes with --board or --code.")
    if args.resume or args.board is not None or args.code is not None:
        if spec or args.no_guess:
            raise InputError("--board, --code and --resume bring their own board, so they take no other.")
        if args.resume:
            return _once_named(_resume)
        from sweeper_tui.cli.given_board import given_board

        field, start = given_board(args)
        return lambda context, go: go.play(starting.practice(context.seat, field, start))
    if args.daily:
        if args.size:
            raise InputError("There are daily boards only for the three levels.")
        return _once_named(partial(_daily, args.level))
    if args.no_guess:
        if spec:
            starting.check_playable(Table(spec, Mode.NO_GUESS))
        return _once_named(partial(_with_rules, spec, Mode.NO_GUESS))
    if spec:
        return lambda context, go: go.play(starting.new_game(context.seat, Table(spec)))
    return _once_named(lambda _context, go: go.menu())


def _once_named(opening: Opening) -> Opening:
    return lambda context, go: go.once_named(partial(opening, context, go))


def _with_rules(spec: Spec | None, mode: Mode, context: Context, go: ScreenStack) -> None:
    from sweeper_tui.session import choices

    session = starting.new_game(context.seat, Table(spec or choices.difficulty(context.seat).spec, mode))
    choices.remember_difficulty(context.seat, session.table)
    go.play(session)


def _daily(level: str | None, context: Context, go: ScreenStack) -> None:
    from sweeper_tui.session import choices, daily

    go.play(daily.daily_game(context.seat, level or choices.difficulty(context.seat).level or "beginner"))


def _resume(context: Context, go: ScreenStack) -> None:
    from sweeper_tui.session import resuming

    saved = resuming.saved_games(context.seat)
    if not saved:
        raise InputError("There is no saved game to continue.")
    go.resume(saved[0].uid)
