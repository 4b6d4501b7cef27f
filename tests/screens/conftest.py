import pytest

from tests.screens.boards import CORNER


@pytest.fixture
def playing(player):
    """A ranked game on CORNER, just opened."""
    return player.play(CORNER).open("E1")
