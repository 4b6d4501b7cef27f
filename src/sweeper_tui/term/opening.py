"""Taking over the terminal, in this platform's way."""

import sys
from contextlib import AbstractContextManager

from sweeper_tui.term.canvas import Terminal


def open_terminal() -> AbstractContextManager[Terminal]:
    """The terminal, which is restored however the `with` block ends."""
    if sys.platform == "win32":
        from sweeper_tui.term.windows import windows_terminal

        return windows_terminal()
    else:  # noqa: RET505 - mypy follows a platform check only through else
        from sweeper_tui.term.posix import posix_terminal

        return posix_terminal()
