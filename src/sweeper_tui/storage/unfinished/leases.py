"""A game in progress has one owner at a time: the window whose token is in the game's lease.

A lease is a small file beside the database. It also holds what must count even if the database refuses or
the window is killed: the clock, and whether the game was helped or has ended. Each field is overwritten in
place, which needs no lock and no room on the disk, and doesn't keep the disk awake.
"""

import os
import time
from contextlib import suppress
from pathlib import Path

from sweeper_tui.records import SavedGame

_PREFIX = ".game-"
_TOKEN, _CLOCK, _HELPED, _ENDED = slice(0, 16), slice(16, 29), slice(29, 30), slice(30, 31)
_YES = b"y"
_STALE_SECONDS = 7 * 24 * 3600


class Lease:
    """One window's handle on the lease file of one game."""

    def __init__(self, database: Path, uid: str) -> None:
        self._database = database
        # A uid from a merged database could hold anything, a path included.
        self.path = database.with_name(_PREFIX + "".join(filter(str.isalnum, uid[:64])))
        self._token = b""

    def take(self) -> None:
        """Become the owner, in place of any other window. Raises `OSError` if the file can't be written."""
        token = os.urandom(8).hex().encode()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            self.path.touch(exist_ok=False)
            with suppress(OSError):  # whoever may change the database may take its games over
                self.path.chmod(self._database.stat().st_mode & 0o666)
        self._write(_TOKEN, token)
        self._token = token

    def is_lost(self) -> bool:
        """Whether another window has taken the game since this one did."""
        if not self._token:
            # On a full disk the lease could not be written, and then any token is another window's.
            return bool(self._read()[_TOKEN])
        return self._read(if_unreadable=self._token)[_TOKEN] != self._token

    def set_clock(self, elapsed_ms: int) -> bool:
        """Note the game's time, and return whether that could be written."""
        return self._note(_CLOCK, b"%013d" % elapsed_ms)

    def mark_helped(self) -> None:
        self._note(_HELPED, _YES)

    def mark_ended(self) -> None:
        self._note(_ENDED, _YES)

    def has_ended(self) -> bool:
        return self._read()[_ENDED] == _YES

    def is_stale(self) -> bool:
        """Whether no window has touched the game for a week."""
        with suppress(OSError):
            return time.time() - self.path.stat().st_mtime > _STALE_SECONDS
        return False

    def update(self, game: SavedGame) -> SavedGame:
        """The saved game, with what has happened to it since."""
        noted = self._read()
        helped = noted[_HELPED] == _YES
        return game._replace(
            elapsed_ms=max(game.elapsed_ms, _clock(noted)), ranked=game.ranked and not helped
        )

    def revoke(self) -> None:
        """Make any window that has the game pick it up again from the database."""
        if self._read():
            with suppress(OSError):
                self.take()

    def _note(self, field: slice, data: bytes) -> bool:
        with suppress(OSError):  # play goes on, and the database or a rescue file gets the same facts
            if not self._token:
                self.take()
            self._write(field, data)
            return True
        return False

    def _write(self, field: slice, data: bytes) -> None:
        flags = os.O_WRONLY | getattr(os, "O_NOFOLLOW", 0)
        with open(os.open(self.path, flags), "wb", buffering=0) as file:
            file.seek(field.start)
            file.write(data)

    def _read(self, if_unreadable: bytes = b"") -> bytes:
        try:
            with open(self.path, "rb", buffering=0) as file:
                return file.read(_ENDED.stop)
        except FileNotFoundError:
            return b""
        except OSError:
            return if_unreadable


def _clock(noted: bytes) -> int:
    return int(noted[_CLOCK]) if noted[_CLOCK].isdigit() else 0


def leased_games(database: Path) -> list[str]:
    """The uids of the games that have a lease beside this database."""
    return [path.name.removeprefix(_PREFIX) for path in database.parent.glob(f"{_PREFIX}*")]
