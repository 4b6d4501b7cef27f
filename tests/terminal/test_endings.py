"""However the program ends or stops, the terminal is put back and the game is kept."""

import os
import shlex
import signal
import sys

import pytest

from tests.terminal.console import CTRL_C, CTRL_Z, GAME, GAME_MODES, LEFT, UP
from tests.terminal.games import OPENED, open_centre, saved_games, winning_keys

FLAG_A3 = UP * 2 + LEFT + "f"
FLAGGED = ["..F1000", *OPENED[1:]]
PROMPT = "ready>"
BREAKS_ON_PAUSE = """
import sys
from sweeper_tui.cli import main
from sweeper_tui.screens.play.game import PlayScreen
act = PlayScreen.act
PlayScreen.act = lambda screen, action: 1 / 0 if action == "pause" else act(screen, action)
sys.exit(main())
"""


def flag(game):
    open_centre(game).send(FLAG_A3).until(lambda: game.board == FLAGGED)
    assert game.modes == GAME_MODES
    assert not game.restored
    return game


def saved_boards(folder):
    return [game.visible_rows() for game in saved_games(folder)]


@pytest.mark.parametrize(("keys", "status"), [("qq", 0), (CTRL_C, 130), ("\x1c", 130), (f":B{CTRL_C}", 130)])
def test_quitting_by_key(on_board, tmp_path, keys, status):
    game = flag(on_board()).send(keys)
    assert game.exit_status() == status
    assert game.restored
    assert saved_boards(tmp_path) == [FLAGGED]


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])
def test_a_signal(on_board, tmp_path, name):
    game, number = flag(on_board()), signal.Signals[name]
    game.child.kill(number)
    assert game.exit_status() == 128 + number
    assert game.restored
    assert saved_boards(tmp_path) == [FLAGGED]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("signalled", [True, False])
def test_a_closed_terminal_ends_the_game(console, board_file, tmp_path, signalled):
    # Without SIGHUP, the only sign is that the terminal is for ever ready and empty.
    blocked = [] if signalled else [signal.SIGHUP]
    before = signal.pthread_sigmask(signal.SIG_BLOCK, blocked)
    game = console(*GAME, "--ascii", "--board", board_file)
    signal.pthread_sigmask(signal.SIG_SETMASK, before)
    flag(game.shows("q menu")).hang_up()
    assert game.exit_status() == 128 + signal.SIGHUP
    assert saved_boards(tmp_path) == [FLAGGED]


def test_an_internal_error(console, board_file, tmp_path):
    game = console(sys.executable, "-c", BREAKS_ON_PAUSE, "--ascii", "--board", board_file)
    assert flag(game.shows("q menu")).send("p").exit_status() == 70
    assert game.restored
    assert b"Internal error: ZeroDivisionError" in game.output.rpartition(b"\x1b")[2]
    assert b"Traceback" not in game.output
    assert saved_boards(tmp_path) == [FLAGGED]


def test_a_killed_game_is_resumed_as_it_was(on_board, sweeper, tmp_path):
    game = flag(on_board())
    game.until(lambda: saved_boards(tmp_path) == [FLAGGED])
    game.child.kill(signal.SIGKILL)
    game.exit_status()

    resumed = sweeper("--resume", "--ascii").shows("Paused").send("p")
    resumed.until(lambda: resumed.board == FLAGGED and resumed.cursor == "A3")
    resumed.send(LEFT + " ").shows("You won")


@pytest.fixture(params=["{game}", "sh -c '{game}; exit'"], ids=["directly", "under a parent such as make"])
def job(request, console, board_file):
    """A game started from a shell with job control. dash doesn't tidy up the terminal itself."""
    shell = console("sh", "-i", PS1=PROMPT, ENV=None).shows(PROMPT)
    command = shlex.join([*GAME, "--ascii", "--board", str(board_file)]).replace("'", '"')
    return shell.send(request.param.format(game=command) + "\n").shows("q menu")


def run_in_shell(shell, command):
    shell.screen.reset()
    return shell.send(command + "\n")


def stop(job):
    job.send(CTRL_Z).shows("Stopped", PROMPT)
    assert job.restored


def test_ctrl_z_hands_back_the_terminal_and_fg_comes_back_paused(job, tmp_path):
    stop(flag(job))
    assert saved_boards(tmp_path) == [FLAGGED]
    job.resize(90, 30)
    run_in_shell(job, "fg").shows("Paused", "q menu")
    assert job.modes == GAME_MODES
    assert "q menu" in job.lines[-1]
    job.send("p" + LEFT + " ").shows("You won").send(CTRL_C).until(lambda: job.restored)


def test_a_game_sent_to_the_background_waits_to_be_brought_back(job):
    stop(open_centre(job))
    stopped_at = len(job.output)
    run_in_shell(job, "bg; wait; echo $((6 * 7))").shows("42")
    assert b"\x1b" not in job.output[stopped_at:]
    run_in_shell(job, "fg").shows("Paused").send("p" + winning_keys()).shows("You won")


def test_a_stopped_game_can_be_killed(console, board_file):
    shell = console("sh", "-i", PS1=PROMPT, ENV=None).shows(PROMPT)
    shell.send(shlex.join([*GAME, "--board", str(board_file)]) + "\n").shows("q menu")
    group = os.tcgetpgrp(shell.child.child_fd)
    stop(shell)
    run_in_shell(shell, f"kill -TERM {group}; bg; wait {group}; echo status $?").shows("status 143")
    assert shell.restored


@pytest.mark.parametrize(("key", "then"), [(CTRL_Z, "Stopped"), (CTRL_C, PROMPT)], ids=["Ctrl-Z", "Ctrl-C"])
def test_no_board_is_left_showing_where_there_is_no_alternate_screen(console, board_file, key, then):
    shell = console("sh", "-i", PS1=PROMPT, ENV=None, TERM="linux").shows(PROMPT)
    shell.send(shlex.join([*GAME, "--board", str(board_file)]) + "\n").shows("q menu")
    open_centre(shell).send(key).shows(then, PROMPT)
    assert shell.board == []
