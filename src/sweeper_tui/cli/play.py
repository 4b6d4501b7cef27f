"""`sweeper play`, or just `sweeper`: the game itself."""

import argparse
from collections.abc import Callable
from functools import partial

from sweeper_tui.app.navigator import ScreenStack
from sweeper_tui.cli.shared.full_screen import checked_name, run_screens
from sweeper_tui.cli.shared.options import add_game_options, board_spec
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.spec import Spec
from sweeper_tui.records import Category, Grade, Mode
from sweeper_tui.screens.context import Context
from sweeper_tui.session import daily, resuming, starting
from sweeper_tui.session.rivals import Rival

Launcher = Callable[[Context, ScreenStack], object]
"""Opens the first screen."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [OPTION ...]"
    add_game_options(parser)


def run(args: argparse.Namespace) -> int:
    return run_screens(args, _launcher(args), checked_name(args.name))


def _launcher(args: argparse.Namespace) -> Launcher:
    """What opens the first screen. What can be checked is, before the terminal is taken over."""
    spec = board_spec(args)
    if args.start is not None and args.board is None and args.code is None:
        raise InputError("--start goes with --board or --code.")
    rules = _rules(args)
    if args.resume or any(source is not None for source in (args.board, args.code, args.race)):
        if spec or rules:
            raise InputError(
                "--board, --code, --race and --resume bring their own board, so they take no other."
            )
        return _once_named(_resume) if args.resume else _given(args)
    if args.daily:
        if args.size:
            raise InputError("There are daily boards only for the three levels.")
        if args.fair or args.grade:
            raise InputError("The daily board is the same for everyone, so it takes no --fair or --grade.")
        return _once_named(partial(_daily, args.level))
    if rules:
        if spec:
            starting.check_playable(Category(spec, *rules))
        return _once_named(partial(_with_rules, spec, *rules))
    if spec:
        return lambda context, go: go.play(starting.new_game(context.player_context, Category(spec)))
    return _once_named(lambda _context, go: go.menu())


def _rules(args: argparse.Namespace) -> tuple[Mode, Grade | None] | None:
    if args.no_guess or args.grade:
        if args.fair:
            raise InputError("A no-guess board has no guesses, so it can't be played with --fair.")
        return Mode.NO_GUESS, args.grade and Grade(args.grade)
    return (Mode.FAIR, None) if args.fair else None


def _given(args: argparse.Namespace) -> Launcher:
    from sweeper_tui.cli.shared.given_board import given_board  # it loads the formats and the generator

    board = given_board(args)
    if isinstance(board, Rival):
        return lambda context, go: go.play(starting.race(context.player_context, board))
    return lambda context, go: go.play(
        starting.practice(context.player_context, board.field, board.start, fair=board.fair)
    )


def _once_named(launcher: Launcher) -> Launcher:
    return lambda context, go: go.once_named(partial(launcher, context, go))


def _with_rules(
    spec: Spec | None, mode: Mode, grade: Grade | None, context: Context, go: ScreenStack
) -> None:
    session = starting.new_game(
        context.player_context, Category(spec or context.player_context.difficulty().spec, mode, grade)
    )
    context.player_context.remember_difficulty(session.category)
    go.play(session)


def _daily(level: str | None, context: Context, go: ScreenStack) -> None:
    go.play(
        daily.daily_game(
            context.player_context, level or context.player_context.difficulty().level or "beginner"
        )
    )


def _resume(context: Context, go: ScreenStack) -> None:
    saved = resuming.saved_games(context.player_context)
    if not saved:
        raise InputError("There is no saved game to continue.")
    go.play(resuming.resume(context.player_context, saved[0].uid))
