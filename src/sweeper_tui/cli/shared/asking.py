"""Asking a question at the command line."""

from sweeper_tui.records import name_key
from sweeper_tui.wording.i18n import _


def says_yes(question: str) -> bool | None:
    """Whether the answer is yes. It asks again after one that is unclear. None if nobody is there."""
    while True:
        try:
            answer = name_key(input(f"{question} [y/N] ").strip())
        except (EOFError, RuntimeError, UnicodeError):
            print()
            return None
        except KeyboardInterrupt:
            print()
            raise
        if answer in ("y", "yes", "n", "no", ""):
            return answer.startswith("y")
        question = _("Type y for yes, or n for no.")
