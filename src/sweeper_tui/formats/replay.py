"""What every reader returns, and the details that the replay formats have in common."""

import re
from typing import NamedTuple

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import Game
from sweeper_tui.engine.moves import Recording
from sweeper_tui.engine.spec import Spec
from sweeper_tui.text import printable

PROGRAM = "sweeper-tui"
MAX_NAME_LENGTH = 100
# The year 3000, where the date functions of Windows end.
_END_OF_DATES_MS = 32_503_680_000_000

# The competitive programs' Beginner is smaller than ours.
CLASSIC_LEVELS = {
    "Beginner": Spec(8, 8, 10),
    "Intermediate": Spec(16, 16, 40),
    "Expert": Spec(30, 16, 99),
}

# EVF and RMV number their modes alike.
_CHEAT_MODE = 2
_FIRST_RECURSIVE_MODE = 11


class Replay(NamedTuple):
    """A file's game, played as far as it goes. A bare board is a game with no moves."""

    game: Game
    player: str = ""
    played_at_ms: int | None = None

    @property
    def recording(self) -> Recording:
        assert self.game.field is not None
        return Recording(self.game.field, self.game.moves, self.player, self.played_at_ms)


def read_name(written: bytes) -> str:
    """A player's name. Most files don't declare an encoding, and many come from Chinese Windows."""
    for encoding in ("utf-8", "gb18030"):
        try:
            return safe_name(written.decode(encoding))
        except UnicodeDecodeError:
            continue
    return safe_name(written.decode("cp1252", "replace"))


def safe_name(name: str) -> str:
    """The name as one short line with no control characters."""
    return " ".join(printable(name[:MAX_NAME_LENGTH]).split())


def read_date(written: bytes) -> int | None:
    """Unix milliseconds for Arbiter's `31.1.2025.17:33:58:9980`, ISO 8601 or Unix seconds.

    A date with no time zone is taken as local, so it shows as the player saw it.
    """
    from datetime import datetime

    if re.fullmatch(rb"\d{1,11}", written):
        return believable(int(written) * 1000)
    try:
        if match := re.match(rb"(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)", written):
            day, month, year, hour, minute, second = map(int, match.groups())
            date = datetime(year, month, day, hour, minute, second)
        else:
            date = datetime.fromisoformat(written.decode())
        return believable(round(date.timestamp() * 1000))
    except (ValueError, OverflowError, OSError):
        return None


def believable(unix_ms: int | None) -> int | None:
    """The time, unless it is missing or no real date. Programs write 0 when they don't know."""
    return unix_ms if unix_ms is not None and 0 < unix_ms < _END_OF_DATES_MS else None


def check_mode(mode: int) -> None:
    if mode == _CHEAT_MODE or mode >= _FIRST_RECURSIVE_MODE:
        raise other_rules()


def other_rules() -> InputError:
    return InputError("The game was played in a mode with other rules, such as cheat or marathon.")


def cut_off() -> InputError:
    return InputError("The file is cut off.")


def wrong_format(name: str) -> InputError:
    return InputError("The file is damaged, or not in the {format} format.", format=name)


def unknown_version(name: str, version: int) -> InputError:
    return InputError(
        "The file claims version {version} of the {format} format, which can't be read.",
        format=name,
        version=version,
    )


def check_mine_count(stated: int, found: int) -> None:
    if stated != found:
        raise InputError(
            "The file states {stated} mines, but its board has {found}.", stated=stated, found=found
        )
