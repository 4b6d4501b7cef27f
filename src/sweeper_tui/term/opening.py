"""Taking over the terminal, in this platform's way."""

import sys
from contextlib import AbstractContextManager

from sweeper_tui.term.canvas import Terminal


def has_terminal() -> bool:
    """Whether standard input and standard output are both a terminal."""
    streams = sys.stdin, sys.stdout
    if not all(stream and stream.isatty() for stream in streams):
        return False
    if sys.platform == "win32":
        from sweeper_tui.term.windows.console import is_console

        return all(map(is_console, (0, 1)))
    else:  # noqa: RET505 - mypy follows a platform check only through else
        return True


def open_terminal() -> AbstractContextManager[Terminal]:
    """The terminal, which is restored however the `with` block ends."""
    if sys.platform == "win32":
        from sweeper_tui.term.windows.terminal import windows_terminal

        return windows_terminal()
    else:  # noqa: RET505
        from sweeper_tui.term.posix import posix_terminal

        return posix_terminal()
