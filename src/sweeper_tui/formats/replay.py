"""What every reader returns, and the details that the replay formats have in common."""

import re
import time
from datetime import datetime
from typing import NamedTuple

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.moves import Recording
from sweeper_tui.engine.spec import Cell, Spec
from sweeper_tui.formats.decoding import decode
from sweeper_tui.records import LARGEST_NUMBER, clean_name

PROGRAM = "sweeper-tui"
# Files often hold a motto in place of a name, so this is more than the history keeps.
_LONGEST_NAME = 100
_CONTROLS_AS_SPACES = bytes.maketrans(bytes(range(32)), b" " * 32)
_MOST_DIGITS_IN_SECONDS = 11
MAX_GAME_DAYS = 24
_MS_A_DAY = 24 * 60 * 60 * 1000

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

    game: GameEngine
    player: str = ""
    played_at_ms: int | None = None
    fair: bool = False
    start: Cell | None = None
    """The cell to open first, if a bare board came with one."""

    @property
    def recording(self) -> Recording:
        assert self.game.field is not None
        return Recording(self.game.field, self.game.moves, self.player, self.played_at_ms, self.fair)


def read_name(written: bytes) -> str:
    """A player's name. Most files don't declare an encoding, and many come from Chinese Windows."""
    return safe_name(decode(written.translate(_CONTROLS_AS_SPACES).strip()))


def safe_name(name: str) -> str:
    """The name as one short line with no control characters."""
    return clean_name(name[:_LONGEST_NAME], _LONGEST_NAME)


def read_date(written: bytes) -> int | None:
    """Unix milliseconds for Arbiter's `31.1.2025.17:33:58:9980`, ISO 8601, or Unix time in s or ms."""
    if re.fullmatch(rb"\d{1,13}", written):
        return believable(int(written) * (1000 if len(written) <= _MOST_DIGITS_IN_SECONDS else 1))
    if match := re.match(rb"(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)", written):
        day, month, year, hour, minute, second = map(int, match.groups())
        return local_time(year, month, day, hour, minute, second)
    try:
        return believable(round(datetime.fromisoformat(written.decode()).timestamp() * 1000))
    except (ValueError, OverflowError, OSError):
        return None


def local_time(year: int, month: int, day: int, hour: int, minute: int, second: int) -> int | None:
    """Unix milliseconds for a date with no time zone. It is taken as local, to show as the player saw it."""
    return read_date(b"%04d-%02d-%02dT%02d:%02d:%02d" % (year, month, day, hour, minute, second))


def utc_date(unix_ms: int) -> str:
    """The date as JSON and CSV give it."""
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(unix_ms // 1000))


def believable(unix_ms: int | None) -> int | None:
    """The time, unless it is missing or no real date. Programs write 0 when they don't know."""
    return unix_ms if unix_ms is not None and 0 < unix_ms < LARGEST_NUMBER else None


def check_duration(game: GameEngine) -> None:
    if game.moves and game.moves[-1].time_ms > MAX_GAME_DAYS * _MS_A_DAY:
        raise InputError("The game lasts longer than the limit of {days} days.", days=MAX_GAME_DAYS)


def check_mode(mode: int) -> None:
    """Refuse an EVF or RMV game whose mode has other rules."""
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


def check_mine_count(stated: int | None, found: int) -> None:
    if stated not in (None, found):
        raise InputError(
            "The file states {stated} mines, but its board has {found}.", stated=stated, found=found
        )
