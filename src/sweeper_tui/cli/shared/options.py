"""Options that several commands share."""

import argparse
import os
import re
import sys
from collections.abc import Sequence

from sweeper_tui.cli.shared.parser import Parser
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.spec import LEVELS, Spec
from sweeper_tui.records import Grade
from sweeper_tui.wording import i18n
from sweeper_tui.wording.i18n import _


def add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", help=_("language: {names}").format(names=", ".join(i18n.languages())))


def choose_language(arguments: Sequence[str]) -> None:
    """Set the language before the real parser is built, so that its help is translated too."""
    vars(argparse)["_"] = _
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    i18n.use_language(i18n.system_language(os.environ), encoding)
    if any(argument.startswith("--lang") for argument in arguments):
        parser = Parser(prog="sweeper")
        add_language(parser)
        if asked := parser.parse_known_args([a for a in arguments if a not in ("-h", "--help")])[0].lang:
            i18n.use_language(known_language(asked), encoding)


def known_language(name: str) -> str:
    """The catalogue for a name such as `zh-TW`. Raises `InputError` if there is none."""
    language = i18n.match_language(name)
    if language is None:
        known = ", ".join(i18n.languages())
        raise InputError("There is no language '{name}'. Choose from: {known}", name=name, known=known)
    return language


def add_level(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--level", type=str.lower, choices=LEVELS, help=_("a standard board"))


def add_board_options(parser: argparse.ArgumentParser) -> None:
    add_level(parser)
    parser.add_argument("--size", metavar="WxH", help=_("a custom board's width and height, with --mines"))
    parser.add_argument("--mines", metavar="N", type=int, help=_("a custom board's number of mines"))


def board_spec(args: argparse.Namespace) -> Spec | None:
    """The board that `add_board_options` describes, or None if none of them was given."""
    if args.size is None and args.mines is None:
        return LEVELS[args.level] if args.level else None
    if args.level:
        raise InputError("Give either --level, or --size and --mines.")
    if args.size is None or args.mines is None:
        raise InputError("--size and --mines go together.")
    size = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", args.size)
    if not size:
        raise InputError("'{size}' is not a size. Give the width and the height, like 30x16.", size=args.size)
    return Spec(int(size[1]), int(size[2]), args.mines).checked()


def check_range(option: str, value: int, most: int) -> None:
    if not 1 <= value <= most:
        raise InputError(
            "{option} must be from 1 to {most}, not {value}.", option=option, most=most, value=value
        )


def check_count(count: int) -> None:
    if count < 1:
        raise InputError("--count must be at least 1, not {count}.", count=count)


def check_overwriting(args: argparse.Namespace) -> None:
    """Raise `InputError` if the file to write exists, unless `--force` was given."""
    if os.path.lexists(args.file) and not args.force:
        raise InputError("{file} already exists. Add --force to overwrite it.", file=args.file)


def add_force(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--force", action="store_true", help=_("overwrite the file if it exists"))


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=_("print JSON"))


def add_data_dir(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data-dir", metavar="DIR", help=_("the folder that holds sweeper.db"))


def add_screen_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--ascii", action="store_true", help=_("draw with ASCII characters only"))
    parser.add_argument(
        "--screen-reader", action="store_true", help=_("describe each cell in words, for a screen reader")
    )
    parser.add_argument("--config", metavar="FILE", help=_("the settings file"))
    add_data_dir(parser)


def add_game_options(parser: argparse.ArgumentParser) -> None:
    """The options of `sweeper play`, which plain `sweeper` takes too."""
    add_board_options(parser)
    parser.add_argument("--no-guess", action="store_true", help=_("a board that logic alone can clear"))
    parser.add_argument(
        "--grade", type=str.lower, choices=list(map(str, Grade)), help=_("a no-guess board of this grade")
    )
    parser.add_argument(
        "--fair", action="store_true", help=_("a forced guess survives, and a needless one loses")
    )
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--daily", action="store_true", help=_("today's board, the same for everyone"))
    source.add_argument("--board", metavar="FILE", help=_("practise on a text board or a replay's board"))
    source.add_argument(
        "--code",
        help=_("practise on a shared board: a code or link, a file that holds one, or - for standard input"),
    )
    source.add_argument(
        "--race", metavar="FILE|ID", help=_("race a replay file, a stored game or a challenge code")
    )
    source.add_argument("--resume", action="store_true", help=_("continue the last saved game"))
    parser.add_argument(
        "--start", metavar="CELL", help=_("with --board or --code, the first cell to open, such as B7")
    )
    parser.add_argument("--name", help=_("play as this player; a win then doesn't ask for a name"))
    add_screen_options(parser)
