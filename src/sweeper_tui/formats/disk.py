"""Reading and writing whole files: within a size limit, and never half-way."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from sweeper_tui.engine.errors import InputError

MAX_MEGABYTES = 16
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024

FilePath = str | os.PathLike[str]


@contextmanager
def naming(path: FilePath) -> Iterator[None]:
    """Turn whatever goes wrong with a file into an `InputError` that names it."""
    try:
        yield
    except (InputError, OSError) as error:
        raise named(path, error) from error


def named(path: FilePath, error: InputError | OSError) -> InputError:
    """The error, with the file's name in front."""
    problem = error if isinstance(error, InputError) else error.strerror or str(error)
    return InputError("{file}: {problem}", file=os.fspath(path), problem=problem)


def read_bytes(path: FilePath) -> bytes:
    with open(path, "rb") as file:
        return read_capped(file)


def read_capped(file: BinaryIO) -> bytes:
    """All of an open file, unless it is over the size limit."""
    return _within_limit(file.read(MAX_BYTES + 1))


def write_bytes(path: FilePath, data: bytes, *, overwrite: bool) -> None:
    """Write beside the file and then rename, so that its name never stands for part of the data.

    A file that is replaced keeps its mode, a link to it stays a link, and a read-only one is refused.
    """
    _within_limit(data)
    target = os.path.realpath(path)
    replacing = overwrite and os.path.exists(target)
    if replacing and not os.path.isfile(target):
        raise InputError("This is a folder or a device, not a file.")
    if replacing and not os.access(target, os.W_OK):
        raise InputError("The file is read-only.")
    draft = os.path.join(os.path.dirname(target), f".sweeper-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            if replacing:
                with suppress(OSError):  # Memory sticks have no modes.
                    os.chmod(draft, os.stat(target).st_mode)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if not overwrite:
            _claim(target, draft)
        os.replace(draft, target)
    finally:
        with suppress(OSError):
            os.remove(draft)


def _claim(target: str, draft: str) -> None:
    """Take the name in one step that fails if it is taken, even by a program running right now."""
    try:
        try:
            os.link(draft, target)
        except OSError:
            # Memory sticks and some network drives have no hard links.
            open(target, "xb").close()
    except FileExistsError:
        raise InputError("The file already exists.") from None


def _within_limit(data: bytes) -> bytes:
    if len(data) > MAX_BYTES:
        raise InputError("The file is larger than the limit of {megabytes} MB.", megabytes=MAX_MEGABYTES)
    return data
