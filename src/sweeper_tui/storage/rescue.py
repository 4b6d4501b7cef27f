"""The last resort at exit: results that the database wouldn't take go into a new one."""

import os
import shlex
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from sweeper_tui.engine.errors import InputError
from sweeper_tui.storage.damage import dated_name
from sweeper_tui.storage.database import Database, StorageError


def rescue(changes: Sequence[Callable[[Connection], object]], database: Path) -> InputError:
    """Returns what the player must be told: where the changes went, or that no folder would take them."""
    for folder in filter(os.path.isdir, _folders(database)):
        path = dated_name(folder, "unsaved")
        try:
            Database(path).write(lambda db: [change(db) for change in changes])
        except StorageError:
            with suppress(OSError):
                path.unlink()
        else:
            return InputError(
                "No game is lost. To add those that weren't saved, run: sweeper import {path}",
                path=_quoted(path),
            )
    return InputError("No folder could be written to, so the last games are not saved.")


def _quoted(path: Path) -> str:
    """As a shell needs it. The usual folder on macOS has a space in its name."""
    return subprocess.list2cmdline([path]) if os.name == "nt" else shlex.quote(str(path))


def _folders(database: Path) -> Iterator[Path]:
    """The temporary folder comes last, as a restart may empty it."""
    yield database.parent
    with suppress(RuntimeError):
        yield Path.home()
    with suppress(OSError):
        yield Path(tempfile.gettempdir())
