"""Reading and writing board and replay files. The extension chooses the format, and for text the content.

A format's module is imported when a file needs it, as importing them all would slow every command.
"""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.moves import Recording
from sweeper_tui.formats.disk import FilePath, named, naming, read_bytes, write_bytes
from sweeper_tui.formats.replay import Replay

REPLAY_SUFFIXES = (".avf", ".evf", ".evfs", ".mvf", ".rawvf", ".rmv")
"""The files that hold a game, and not just a board."""
_HEXADECIMAL = rb"[\s\da-fA-Fx,`.]{12,}+"  # a board that was pasted into a file, and is read as text
WRITTEN_SUFFIXES = (".evf", ".rawvf", ".mbf", ".txt")


def read_recording(path: FilePath) -> Recording:
    """The game or the bare board in a file. `set.evfs#2` is the second game of a file that holds several."""
    return play_file(path).recording


def read_recordings(path: FilePath) -> list[Recording]:
    """Every game in a file that may hold several."""
    return [_raising(found).recording for _name, found in play_each(path)]


def play_file(path: FilePath) -> Replay:
    """Like `read_recording`, but it keeps the game that reading had to play, which saves playing it again."""
    (_name, found), *others = islice(play_each(path), 2)
    if others:
        example = f"{os.path.basename(path)}#1"
        raise named(path, InputError("It holds several games. Choose one, as in {example}", example=example))
    return _raising(found)


def play_each(path: FilePath) -> Iterator[tuple[str, Replay | InputError]]:
    """The name of each game in a file, with the game or what is wrong with it. There is at least one."""
    file, wanted = _split_number(os.fspath(path))
    try:
        read, games = _open(file)
        for number, data in enumerate(games, 1):
            if wanted in (None, number):
                name = file if number == 1 and suffix(file) != ".evfs" else f"{file}#{number}"
                yield name, _attempt(read, data, name)
            if wanted == number:
                return
        if wanted is not None:
            raise InputError("There is no game number {number}.", number=wanted)
    except (InputError, OSError) as error:
        yield file, named(file, error)


def is_replay(path: FilePath) -> bool:
    """Whether a file that was found in a folder is meant as a game. Converters save RAWVF as `.txt`."""
    if suffix(path) != ".txt":
        return suffix(path) in REPLAY_SUFFIXES
    from sweeper_tui.formats.replays import rawvf

    try:
        with open(path, "rb") as file:
            return rawvf.is_rawvf(file.read(rawvf.HEADER_BYTES))
    except OSError:
        return True  # Reading it will say what is wrong.


def write_recording(path: FilePath, recording: Recording, *, overwrite: bool = False) -> None:
    """Write a game as `.evf` or `.rawvf`, or its board as `.mbf` or `.txt`."""
    with naming(path):
        write_bytes(path, _writer(suffix(path))(recording), overwrite=overwrite)


def suffix(path: FilePath) -> str:
    """The extension in lower case, with its dot."""
    return os.path.splitext(path)[1].lower()


def _split_number(path: str) -> tuple[str, int | None]:
    """`set.evfs#2` as the file and the game's number, unless a file has that very name."""
    file, _, number = path.rpartition("#")
    if file and re.fullmatch(r"[0-9]{1,9}", number) and not os.path.exists(path):
        return file, int(number)
    return path, None


def _open(file: str) -> tuple[Callable[[bytes], Replay], Iterable[bytes]]:
    """The reader for a file's format, and the bytes of each game."""
    data = read_bytes(file)
    if not data:
        raise InputError("The file is empty.")
    match suffix(file):
        case ".avf":
            from sweeper_tui.formats.replays.avf import read
        case ".evf":
            from sweeper_tui.formats.replays.evf import read
        case ".mvf":
            from sweeper_tui.formats.replays.mvf import read
        case ".rmv":
            from sweeper_tui.formats.replays.rmv import read
        case ".abf" | ".mbf" if not re.fullmatch(_HEXADECIMAL, data):
            from sweeper_tui.formats.mbf import read
        case ".evfs":
            from sweeper_tui.formats.replays import evf

            return evf.read, evf.split_set(data)
        case other:
            from sweeper_tui.formats.replays import rawvf

            if other == ".rawvf" or rawvf.is_rawvf(data):
                return rawvf.read, rawvf.split(data)
            from sweeper_tui.formats.text import read
    return read, [data]


def _writer(extension: str) -> Callable[[Recording], bytes]:
    match extension:
        case ".evf":
            from sweeper_tui.formats.replays.evf import write
        case ".rawvf":
            from sweeper_tui.formats.replays.rawvf import write
        case ".mbf":
            from sweeper_tui.formats.mbf import write
        case ".txt":
            from sweeper_tui.formats.text import write
        case _:
            raise InputError("The name must end in one of: {suffixes}", suffixes=" ".join(WRITTEN_SUFFIXES))
    return write


def _attempt(read: Callable[[bytes], Replay], data: bytes, name: str) -> Replay | InputError:
    """The game, or the error with the file's name on it."""
    try:
        return read(data)
    except InputError as error:
        return named(name, error)


def _raising(found: Replay | InputError) -> Replay:
    """The game, unless `_attempt` gave an error, which is raised."""
    if isinstance(found, InputError):
        raise found
    return found
