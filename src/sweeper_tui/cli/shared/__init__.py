"""What several commands have in common, starting with how they report a problem."""

import sys

from sweeper_tui.text import printable


def complaint(text: str) -> str:
    return f"sweeper: {printable(text)}"


def complain(text: str) -> None:
    """Say on standard error what is wrong."""
    print(complaint(text), file=sys.stderr)
