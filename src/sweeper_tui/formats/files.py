"""Reading and writing board and replay files. The extension chooses the format."""

import os
from importlib import import_module
from types import ModuleType

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.moves import Recording
from sweeper_tui.formats.disk import FilePath, naming, read_bytes, write_bytes
from sweeper_tui.formats.replay import Replay

REPLAY_SUFFIXES = (".avf", ".evf", ".rawvf", ".rmv")
"""The files that hold a game, and not just a board."""
WRITTEN_SUFFIXES = (".evf", ".rawvf", ".mbf", ".txt")

# Each module has `read(data) -> Replay`, and `write(recording) -> bytes` if its format is written.
_MODULES = {".avf": "avf", ".evf": "evf", ".mbf": "mbf", ".rawvf": "rawvf", ".rmv": "rmv"}
_ANY_OTHER = "text"


def read_file(path: FilePath) -> Recording:
    return play_file(path).recording


def play_file(path: FilePath) -> Replay:
    """Like `read_file`, but it keeps the game that reading had to play, which saves playing it again."""
    with naming(path):
        data = read_bytes(path)
        if not data:
            raise InputError("The file is empty.")
        replay: Replay = _format_of(path).read(data)
    return replay


def write_file(path: FilePath, recording: Recording, *, overwrite: bool = False) -> None:
    with naming(path):
        if suffix(path) not in WRITTEN_SUFFIXES:
            raise InputError("The name must end in one of: {suffixes}", suffixes=" ".join(WRITTEN_SUFFIXES))
        write_bytes(path, _format_of(path).write(recording), overwrite=overwrite)


def suffix(path: FilePath) -> str:
    """The extension in lower case, with its dot."""
    return os.path.splitext(path)[1].lower()


def _format_of(path: FilePath) -> ModuleType:
    return import_module(f"sweeper_tui.formats.{_MODULES.get(suffix(path), _ANY_OTHER)}")
