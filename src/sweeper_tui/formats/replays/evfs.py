"""EVFS, Metasweeper's set of games: EVF files end to end."""

from collections.abc import Iterator

from sweeper_tui.formats.binary import Cursor
from sweeper_tui.formats.replay import unknown_version, wrong_format

_NAME = "EVFS"


def split(data: bytes) -> Iterator[bytes]:
    """Each game's EVF. The games before a damaged place still come out."""
    cursor = Cursor(data)
    version, checksum_size = cursor.numbers("BH")
    if version:
        raise unknown_version(_NAME, version)
    while True:
        cursor.string()  # the name that the game would have as a file
        game = cursor.take(cursor.number(4))
        if not game:
            raise wrong_format(_NAME)
        cursor.take(checksum_size)
        yield game
        if cursor.position == len(data):
            return
