"""Running screens on the real terminal, and what is said once it has been restored."""

import argparse
import os
import sys
from collections.abc import Callable
from contextlib import suppress

from sweeper_tui.app.loop import App
from sweeper_tui.app.navigator import ScreenStack
from sweeper_tui.cli.shared import complain
from sweeper_tui.cli.shared.options import known_language
from sweeper_tui.engine.errors import InputError
from sweeper_tui.records import MAX_NAME_LENGTH, clean_name
from sweeper_tui.screens.context import Context
from sweeper_tui.session.clock import Clock
from sweeper_tui.storage import paths
from sweeper_tui.term.canvas import UnusableTerminalError
from sweeper_tui.term.opening import has_terminal, open_terminal
from sweeper_tui.wording.i18n import error_text

# By default, a key could wait 5 ms at a time for the thread that saves the game.
_LONGEST_THREAD_TURN_SECONDS = 0.0003


def run_screens(
    args: argparse.Namespace,
    begin: Callable[[Context, ScreenStack], object],
    name: str | None = None,
    *,
    has_menu: bool = True,
) -> int:
    """`begin` opens the first screen. Without a menu behind it, leaving that screen ends the program."""
    overrides: dict[str, object] = {"glyphs": "ascii"} if args.ascii else {}
    if args.screen_reader:
        overrides["screen_reader"] = True
    if args.lang:
        overrides["language"] = known_language(args.lang)
    if not has_terminal():
        raise InputError("The game needs a terminal, but its input or output is redirected.")
    files = paths.database_path(args.data_dir), paths.settings_path(args.config)
    sys.setswitchinterval(_LONGEST_THREAD_TURN_SECONDS)
    context = None
    try:
        with open_terminal() as terminal:
            context = Context(terminal.canvas, Clock(), *files, overrides=overrides, name=name)
            try:
                stack = ScreenStack(context, has_menu=has_menu)
                begin(context, stack)
                terminal.ask_questions()
                return App(terminal, context, stack).run()
            finally:
                # Still inside the block, where a second signal can't cut the last save short.
                context.player_context.store.close()
    except ModuleNotFoundError as error:
        if error.name != "_curses":
            raise
        raise InputError("This Python has no curses module, which the game needs.") from error
    except UnusableTerminalError as error:
        raise InputError(
            "The terminal type '{term}' can't be used. Try TERM=xterm.", term=os.environ.get("TERM", "")
        ) from error
    finally:
        for notice in context.player_context.notices.at_exit if context else ():
            with suppress(OSError):  # the terminal may have gone
                complain(error_text(notice))


def checked_name(given: str | None) -> str | None:
    if given is None:
        return None
    name = clean_name(given)
    if not name or name != " ".join(given.split()):
        raise InputError(
            "A name has 1 to {most} characters, and no control characters.", most=MAX_NAME_LENGTH
        )
    return name
