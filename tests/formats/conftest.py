"""Fixtures for the tests of file formats."""

import pytest

from sweeper_tui.formats.files import play_file


@pytest.fixture
def read(tmp_path):
    """Save bytes under a name, and read them as a replay."""

    def read(name: str, data: bytes):
        path = tmp_path / name
        path.write_bytes(data)
        return play_file(path)

    return read
