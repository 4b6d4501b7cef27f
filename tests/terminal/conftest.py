import sys

import pytest

from tests.terminal.console import GAME, Console
from tests.terminal.games import BOARD

collect_ignore = [] if sys.platform == "win32" else ["test_real_console.py"]


@pytest.fixture
def console():
    """Starts a command in a new terminal."""
    consoles = []

    def start(*command, **options):
        consoles.append(Console(command, **options))
        return consoles[-1]

    yield start
    for started in consoles:
        started.close()


@pytest.fixture
def sweeper(console):
    return lambda *arguments, **options: console(*GAME, *arguments, **options)


@pytest.fixture
def board_file(tmp_path):
    path = tmp_path / "board.txt"
    path.write_text(BOARD)
    return path


@pytest.fixture
def on_board(sweeper, board_file):
    """Starts a game on `BOARD`, and waits for its first frame."""

    def start(*arguments, **options):
        return sweeper("--ascii", "--board", board_file, *arguments, **options).shows("q menu")

    return start
