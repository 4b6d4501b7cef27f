"""`sweeper`: the game itself."""

import argparse
from collections.abc import Callable

from sweeper_tui import __version__
from sweeper_tui.cli.full_screen import add_screen_options, run_screens
from sweeper_tui.cli.options import add_board_options, board_spec
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.spec import Cell, Spec
from sweeper_tui.records import MAX_NAME_LENGTH, Mode, Table, clean_name
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.menus.main import MainMenu
from sweeper_tui.screens.play.game import PlayScreen
from sweeper_tui.session import Session, check_playable, first_opened
from sweeper_tui.wording.i18n import _

Opening = Callable[[Context], Screen]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--version", action="version", version=f"sweeper {__version__}", help=_("print the version")
    )
    add_board_options(parser)
    parser.add_argument("--no-guess", action="store_true", help=_("a board that logic alone can clear"))
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--daily", action="store_true", help=_("today's board, the same for everyone"))
    source.add_argument("--board", metavar="FILE", help=_("practise on a text board or a replay's board"))
    source.add_argument("--code", help=_("practise on a shared board"))
    source.add_argument("--resume", action="store_true", help=_("continue the last saved game"))
    parser.add_argument("--name", help=_("your name, so that a win doesn't ask for it"))
    add_screen_options(parser)


def run(args: argparse.Namespace) -> int:
    opening = _opening(args)
    return run_screens(
        args, lambda context: [MainMenu(context), *([opening(context)] if opening else [])], _name(args.name)
    )


def _name(given: str | None) -> str | None:
    if given is None:
        return None
    name = clean_name(given)
    if not name or name != " ".join(given.split()):
        raise InputError(
            "A name has 1 to {most} characters, and no control characters.", most=MAX_NAME_LENGTH
        )
    return name


def _opening(args: argparse.Namespace) -> Opening | None:
    """The screen to start on, if not the menu. What can be checked is, before the terminal is taken over."""
    spec = board_spec(args)
    if args.resume or args.board is not None or args.code is not None:
        if spec or args.no_guess:
            raise InputError("--board, --code and --resume bring their own board, so they take no other.")
        if args.resume:
            return _resume
        field, start = _given_board(args)
        return lambda context: PlayScreen(context, Session.practice(field, context.clock, start))
    if args.daily:
        if args.size:
            raise InputError("There are daily boards only for the three levels.")
        from sweeper_tui.screens.menus.daily import daily_game

        return lambda context: daily_game(context, args.level or _last_table(context).level or "beginner")
    mode = Mode.NO_GUESS if args.no_guess else Mode.CLASSIC
    if spec:
        check_playable(Table(spec, mode))
    return (lambda context: _new_game(context, spec, mode)) if spec or args.no_guess else None


def _given_board(args: argparse.Namespace) -> tuple[Minefield, Cell | None]:
    if args.code is not None:
        from sweeper_tui.formats.code import parse_code

        return parse_code(args.code)
    from sweeper_tui.formats.files import read_file

    recording = read_file(args.board)
    return recording.field, first_opened(recording.field, recording.moves)


def _new_game(context: Context, spec: Spec | None, mode: Mode) -> Screen:
    table = Table(spec or _last_table(context).spec, mode)
    return PlayScreen(context, Session.new(table, context.clock))


def _last_table(context: Context) -> Table:
    from sweeper_tui.storage import remembered

    return context.store.read(remembered.difficulty)


def _resume(context: Context) -> Screen:
    from sweeper_tui.screens.menus.saved import resume
    from sweeper_tui.storage import saves

    saved = context.store.read(saves.uids)
    if not saved:
        raise InputError("There is no saved game to continue.")
    return resume(context, saved[0])
