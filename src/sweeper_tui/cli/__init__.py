"""The `sweeper` command. Each subcommand is a module with `add_arguments(parser)` and `run(args)`."""

import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

from sweeper_tui import __version__
from sweeper_tui.cli.shared import complain
from sweeper_tui.cli.shared.options import add_game_options, add_language, choose_language
from sweeper_tui.cli.shared.parser import Parser
from sweeper_tui.engine.errors import InputError
from sweeper_tui.wording.i18n import N_, _, error_text

# Name: (module, summary). A module is imported only when its command is run.
COMMANDS = {
    "play": ("play", N_("play a game, or open the menu (the default)")),
    "scores": ("scores", N_("print the leaderboard")),
    "stats": ("stats", N_("print statistics")),
    "history": ("history", N_("list the finished games, with their numbers")),
    "replay": ("replay", N_("watch a replay file or a stored game")),
    "review": ("review", N_("judge each move of a replay file or a stored game")),
    "clicks": ("clicks", N_("print a board's par: the fewest clicks that win it")),
    "coach": ("coach", N_("say why you lose, and where your time goes")),
    "inspect": ("inspect", N_("print the figures of a replay or board file")),
    "players": ("players", N_("list the players, or rename, merge or delete them")),
    "import": ("import_games", N_("add replay files, or another sweeper.db, to the history")),
    "export": ("export", N_("write a stored game to a file")),
    "backup": ("backup", N_("copy the database to a file")),
    "puzzle": ("puzzle", N_("solve puzzles, or print them with their answers")),
    "generate": ("generate", N_("print random boards")),
    "solve": ("solve", N_("print the safe cells, mines and odds of a position")),
    "autoplay": ("autoplay", N_("let the solver play, and report its win rate")),
}

_OBJECTS_PER_COLLECTION = 20_000

USAGE_ERROR = 2
INTERNAL_ERROR = 70
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status. Every failure becomes one line on standard error."""
    _prepare_streams()
    try:
        try:
            return _run(list(sys.argv[1:] if argv is None else argv))
        finally:
            _flush()  # also when --help ends the run
    except InputError as error:
        return _fail(error_text(error))
    except OSError as error:
        if _is_closed_pipe(error):
            return 0  # the reader has all it wants
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if os.environ.get("SWEEPER_DEBUG"):
            raise
        text = _("Internal error: {error}. To see where, run it again with SWEEPER_DEBUG=1.")
        return _fail(text.format(error=repr(error)), INTERNAL_ERROR)


def _prepare_streams() -> None:
    """Make standard output and error safe to print any text to."""
    # Python makes a closed stream None. What would be printed there goes nowhere.
    sys.stdout = sys.stdout or open(os.devnull, "w")  # noqa: SIM115
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: SIM115
    # Windows gives a pipe or a file the old code page of its own language, which loses others' names.
    needs_utf8 = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8" if needs_utf8 else None, errors="backslashreplace")


def _is_closed_pipe(error: OSError) -> bool:
    # Windows reports one as an invalid argument.
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def _flush() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Python flushes once more at exit, so give that somewhere to go.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _run(arguments: list[str]) -> int:
    choose_language(arguments)
    parser = _game_parser()
    name = _take_command(arguments, parser)
    if name:
        parser = _command_parser(name)
    elif "-h" in arguments or "--help" in arguments:
        _list_commands(parser)
    args, unknown = parser.parse_anywhere(arguments)
    if unknown:
        if not (name or unknown[0].startswith("-")):
            _suggest_command(unknown[0])
        parser.refuse(unknown)
    status: int = _load(name or "play").run(args)
    return status


def _take_command(arguments: list[str], game_parser: Parser) -> str | None:
    """Remove the command's name from among its options, and return it. In `--name scores` there is none."""
    for place, argument in enumerate(arguments):
        before = arguments[place - 1] if place else ""
        if argument in COMMANDS and not game_parser.takes_value(before):
            return arguments.pop(place)
        if not (argument.startswith("-") or before.startswith("-")):
            break  # a mistyped command, which mustn't become the argument of a later word
    return None


def _suggest_command(typed: str) -> None:
    """Raise `InputError` if a word is close to a command's name."""
    from difflib import get_close_matches

    if close := get_close_matches(typed.lower(), COMMANDS):
        raise InputError(
            "There is no command '{typed}'. Did you mean '{meant}'?", typed=typed, meant=close[0]
        )


def _game_parser() -> Parser:
    """The parser of plain `sweeper`, which takes the options of `sweeper play`."""
    parser = Parser(
        prog="sweeper",
        usage="%(prog)s [OPTION ...] [COMMAND ...]",
        description=_("Minesweeper for the terminal. With no options, it opens the menu."),
    )
    add_game_options(parser)
    return _with_common_options(parser)


def _command_parser(name: str) -> Parser:
    parser = Parser(prog=f"sweeper {name}", description=_(COMMANDS[name][1]))
    _load(name).add_arguments(parser)
    return _with_common_options(parser)


def _with_common_options(parser: Parser) -> Parser:
    add_language(parser)
    version = f"sweeper {__version__}"
    parser.add_argument("--version", action="version", version=version, help=_("print the version"))
    return parser


def _list_commands(parser: Parser) -> None:
    """Add the commands to the help."""
    commands = parser.add_subparsers(title=_("commands (each has its own --help)"), metavar="COMMAND")
    for name, (_module, summary) in COMMANDS.items():
        commands.add_parser(name, help=_(summary))


def _load(name: str) -> ModuleType:
    """The module of a command."""
    # Importing makes many objects and no garbage, so looking for any would only slow the start.
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    command = import_module(f"{__name__}.{COMMANDS[name][0]}")
    gc.freeze()
    return command


def _fail(message: str, status: int = USAGE_ERROR) -> int:
    complain(message)
    return status
