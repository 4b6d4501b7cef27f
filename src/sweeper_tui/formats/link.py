"""Board links, as the PTTACG calculator and LlamaSweeper make them: `...?b=1&m=0k0a20000000ok00g`."""

import re

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.spec import LEVELS, check_size

_LEVELS = {str(number): spec for number, spec in enumerate(LEVELS.values(), 1)}
_CHARACTER_BITS = 5


def is_link(text: str) -> bool:
    return bool(re.search(r"://|(?:^|[?&])[bm]=", text, re.IGNORECASE))


def parse_link(text: str) -> Minefield:
    """The text has no white space in it. The link is only read, never visited."""
    # Not a URL parser: the query can come after a `#`, and chat programs put brackets around a link.
    query = dict(re.findall(r"(?:^|[?&;#])([bm])=([0-9a-z]*)", text.lower()))
    size, mines = query.get("b", ""), query.get("m", "")
    if size in _LEVELS:
        width, height, _ = _LEVELS[size]
    elif re.fullmatch(r"(?:\d\d){1,4}", size):
        width, height = int(size[: len(size) // 2]), int(size[len(size) // 2 :])
    else:
        raise InputError("This link holds no board. A board link has b= and m= in it.")
    check_size(width, height)
    cells = width * height
    if len(mines) != -(-cells // _CHARACTER_BITS) or not re.fullmatch(r"[0-9a-v]+", mines):
        raise InputError("This board link is mistyped or incomplete.")
    return Minefield.from_digits(width, f"{int(mines, 32):0{_CHARACTER_BITS * len(mines)}b}"[:cells])
