"""The argument parser: argparse, with translated help that lines up in any script, and one-line errors."""

import argparse
import re
from collections.abc import Callable
from functools import partial
from typing import Any, NoReturn

from sweeper_tui.engine.errors import InputError
from sweeper_tui.text import text_width, wrap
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
    N_("the following arguments are required: %s"),
    N_("not allowed with argument %s"),
    N_("expected one argument"),
    N_("ignored explicit argument %r"),
    N_("invalid %(type)s value: %(value)r"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
)


class Parser(argparse.ArgumentParser):
    """Lays out its help by columns, and reports a bad argument in one line, like any other bad input."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options, formatter_class=_formatter(_UNWRAPPED), allow_abbrev=False)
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

    def parse_anywhere(self, arguments: list[str]) -> tuple[argparse.Namespace, list[str]]:
        """Like `parse_known_args`, but options may also stand between the other arguments."""
        parsed, unknown = self.parse_known_args(arguments)
        # Only as a second try, because before Python 3.12 it spoils the help and can lose a leading "--".
        return self.parse_known_intermixed_args(arguments) if unknown else (parsed, unknown)

    def takes_value(self, option: str) -> bool:
        return any(option in action.option_strings and action.nargs != 0 for action in self._actions)

    def refuse(self, unknown: list[str]) -> NoReturn:
        """Report arguments that were left over."""
        self.error(_("unrecognized arguments: %s") % " ".join(unknown))


def _formatter(width: int) -> Callable[..., argparse.HelpFormatter]:
    # Given a width, argparse doesn't import shutil, which would be a tenth of the launch time.
    return partial(argparse.RawDescriptionHelpFormatter, width=width)


def _wrap_entry(line: str) -> str:
    """A line of help, with its text wrapped beside the option or command that it describes."""
    *_name, text = re.split(" {2,}", line, maxsplit=2)
    start = line.removesuffix(text)
    indent = text_width(start)
    return start + ("\n" + " " * indent).join(wrap(text, _HELP_WIDTH - indent))
