"""Options that several commands share."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import NoReturn

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.spec import LEVELS, Spec
from sweeper_tui.text import text_width, wrap
from sweeper_tui.wording import i18n
from sweeper_tui.wording.i18n import N_, _

_HELP_WIDTH = 80
_UNWRAPPED = 10_000
# argparse looks its own words up with its `_`, which `choose_language` points at the game's catalogues.
# The public way, gettext's default domain, can't follow --lang and adds a millisecond to every launch.
_ARGPARSE_WORDS = (
    N_("usage: "),
    N_("options"),
    N_("positional arguments"),
    N_("show this help message and exit"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("unrecognized arguments: %s"),
    N_("the following arguments are required: %s"),
    N_("not allowed with argument %s"),
    N_("expected one argument"),
    N_("ignored explicit argument %r"),
    N_("invalid %(type)s value: %(value)r"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
)


class Parser(argparse.ArgumentParser):
    """Lays out its help by columns, and reports a bad argument in one line, like any other bad input."""

    def __init__(self, prog: str, description: str = "", epilog: str = "") -> None:
        super().__init__(
            prog=prog,
            description=description,
            epilog=epilog,
            formatter_class=_formatter(_UNWRAPPED),
            allow_abbrev=False,
        )
        self.color = False  # Python 3.14's colour codes would be counted as text

    def format_usage(self) -> str:
        # argparse counts characters, and a Chinese "usage" has more columns than that.
        uncounted = text_width(_("usage: ")) - len(_("usage: "))
        self.formatter_class = _formatter(_HELP_WIDTH - uncounted)
        usage = super().format_usage()
        self.formatter_class = _formatter(_UNWRAPPED)
        return usage.replace("\n ", "\n " + " " * uncounted)

    def format_help(self) -> str:
        _usage, *lines = super().format_help().split("\n")
        return self.format_usage() + "\n".join(map(_wrap_entry, lines))

    def error(self, message: str) -> NoReturn:
        raise InputError("{problem} (see {command} --help)", problem=message, command=self.prog)


def _formatter(width: int) -> Callable[..., argparse.HelpFormatter]:
    # Given a width, argparse doesn't import shutil, which would be a tenth of the launch time.
    return partial(argparse.RawDescriptionHelpFormatter, width=width)


def _wrap_entry(line: str) -> str:
    """A line of help, with its text wrapped beside the option or command that it describes."""
    *_name, text = re.split(" {2,}", line, maxsplit=2)
    start = line.removesuffix(text)
    indent = text_width(start)
    return start + ("\n" + " " * indent).join(wrap(text, _HELP_WIDTH - indent))


def add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", help=_("language: {names}").format(names=", ".join(i18n.languages())))


def choose_language(arguments: Sequence[str]) -> None:
    """Set the language before the real parser is built, so that its help is translated too."""
    vars(argparse)["_"] = _
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    i18n.use_language(i18n.system_language(os.environ), encoding)
    if any(argument.startswith("--lang") for argument in arguments):
        parser = Parser("sweeper")
        add_language(parser)
        if asked := parser.parse_known_args([a for a in arguments if a not in ("-h", "--help")])[0].lang:
            i18n.use_language(known_language(asked), encoding)


def known_language(name: str) -> str:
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
    if os.path.lexists(args.file) and not args.force:
        raise InputError("{file} already exists. Add --force to overwrite it.", file=args.file)


def add_force(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--force", action="store_true", help=_("overwrite the file if it exists"))


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=_("print JSON"))


def add_data_dir(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data-dir", metavar="DIR", help=_("the folder that holds sweeper.db"))
