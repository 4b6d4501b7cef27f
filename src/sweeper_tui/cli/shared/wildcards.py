"""File names with `*` or `?` in them, which the shells of Windows leave to the program."""

import glob
import os

from sweeper_tui.engine.errors import InputError


def expand(path: str) -> list[str]:
    """The files that a name stands for, in order. One that exists as it is written stands for itself."""
    if not ("*" in path or "?" in path) or os.path.lexists(path):
        return [path]
    # To those shells a square bracket is a letter like any other, and replays often have one in their name.
    if matches := glob.glob(path.replace("[", "[[]")):
        return sorted(matches)
    raise InputError("{file}: {problem}", file=path, problem=InputError("No file has such a name."))
