"""EVFS, Metasweeper's set of games: EVF files end to end."""

from collections.abc import Iterator

from sweeper_tui.formats.binary import ByteReader
from sweeper_tui.formats.replay import unknown_version, wrong_format

_NAME = "EVFS"


def split(data: bytes) -> Iterator[bytes]:
    """Each game's EVF. The games before a damaged place still come out."""
    reader = ByteReader(data)
    version, checksum_size = reader.numbers("BH")
    if version:
        raise unknown_version(_NAME, version)
    while True:
        reader.string()  # the name that the game would have as a file
        game = reader.take(reader.number(4))
        if not game:
            raise wrong_format(_NAME)
        reader.take(checksum_size)
        yield game
        if reader.position == len(data):
            return
