"""What the database refuses goes into a rescue file at once, and from there back into the database."""

import os
import tempfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fnmatch import fnmatch
from pathlib import Path
from sqlite3 import Connection

from sweeper_tui.engine.errors import InputError, Message
from sweeper_tui.storage import damage, paths
from sweeper_tui.storage.damage import dated_name
from sweeper_tui.storage.database import Database, StorageError


class Rescue:
    """One window's rescue file."""

    def __init__(self, database: Path) -> None:
        self._database = database
        self.path: Path | None = None
        """Where all the changes that were last handed over are, if any folder took them."""
        self._made: dict[Path, Path] = {}

    def keep(self, changes: "Sequence[Callable[[Connection], object]]") -> None:
        """Make these changes in a rescue file, in the first folder that takes one."""
        self.path = None
        for folder in _folders(self._database):
            path = self._made.setdefault(folder, dated_name(folder, _label(self._database)))
            try:
                Database(path).write(lambda db: [change(db) for change in changes])
            except StorageError:
                if not _size(path):
                    with suppress(OSError):
                        path.unlink()
            else:
                self.path = path
                return

    def clear(self) -> None:
        """Remove the rescue files, as the database has taken everything after all."""
        for path in self._made.values():
            with suppress(OSError):
                path.unlink()
        self.path, self._made = None, {}


def waiting_files(database: Path) -> list[Path]:
    """The rescue files for this database. In a folder that others can write to, only the user's own count."""
    # One that another user has kept private waits for that user.
    found = [path for path in database.parent.glob("sweeper-unsaved-*.db") if os.access(path, os.R_OK)]
    for folder in _folders(database):
        if folder != database.parent:
            elsewhere = folder.glob("sweeper-unsaved-*.db")
            found += [path for path in elsewhere if _is_own(path) and _is_for(database, path.name)]
    return sorted(path for path in found if _size(path))


def _is_for(database: Path, name: str) -> bool:
    """Whether a rescue file is this database's. Those from 0.1.0 don't say, and go to the usual one."""
    if fnmatch(name, "sweeper-unsaved-????????-??????-??????.db"):
        with suppress(InputError):
            return paths.database_path(None) == database
    return name.startswith(f"sweeper-{_label(database)}-")


def _is_own(path: Path) -> bool:
    with suppress(OSError):
        return not hasattr(os, "geteuid") or path.stat().st_uid == os.geteuid()
    return False


def _size(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_size
    return 0


def _label(database: Path) -> str:
    return f"unsaved-{zlib.crc32(os.fsencode(os.path.realpath(database))):08x}"


def _folders(database: Path) -> Iterator[Path]:
    """Where a rescue file can go. The temporary folder comes last, as a restart may empty it."""
    folders = [database.parent]
    with suppress(RuntimeError):
        folders.append(Path.home())
    with suppress(OSError):
        folders.append(Path(tempfile.gettempdir()))
    return filter(os.path.isdir, dict.fromkeys(folders))


def recover(file: Path, database: Database) -> Message:
    """Merge the file, remove it, and return what to tell the player. Raises if the database still refuses."""
    from sweeper_tui.storage.transfer.writing_back import write_back  # slow to load, and a rescue is rare

    try:
        write_back(file, database)
    except StorageError as error:
        if error.path == database.path:
            raise
        aside = damage.dated_name(file.parent, "damaged")
        with suppress(OSError):
            os.rename(file, aside)
        return Message("A file of unsaved games was damaged. It is kept as {path}", path=aside)
    with suppress(OSError):
        file.unlink()
    return Message("The games that couldn't be saved last time have now been added.")
