"""Asking a question at the command line."""

from sweeper_tui.records import name_key


def says_yes(question: str) -> bool | None:
    """Whether the answer is yes. None if nobody is there to answer."""
    try:
        answer = input(f"{question} [y/N] ")
    except (EOFError, RuntimeError, UnicodeError):
        print()
        return None
    return name_key(answer.strip()) in ("y", "yes")
