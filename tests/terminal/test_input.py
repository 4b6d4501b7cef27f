"""The mouse, pastes and bursts, as bytes through a real terminal."""

import os
import random
import shlex
import shutil
import sqlite3
import subprocess
from contextlib import closing
from itertools import cycle

import pytest

from sweeper_tui.engine.measures.metrics import figures
from sweeper_tui.engine.placement import place_mines
from sweeper_tui.engine.spec import LEVELS
from tests.formats.players import winning_game
from tests.terminal.console import CTRL_C, DOWN, GAME, HOVERS, LEFT, MOUSE, RIGHT, UP
from tests.terminal.games import OPENED, UNTOUCHED, WON, open_centre, winning_keys
from tests.terminal.hands import (
    CTRL,
    MIDDLE_BUTTON,
    RIGHT_BUTTON,
    WHEEL_DOWN,
    click,
    fast_hands,
    hidden_cell_points,
    hover,
    press,
    release,
    reports,
)


def caught_up(game):
    """Everything sent so far has been handled once a later key has been."""
    return game.send(":").shows("Go to cell", "esc cancel")


@pytest.mark.parametrize("width", [80, 600])
def test_a_burst_of_clicks_lands_in_order(on_board, width):
    game = on_board(size=(width, 24))
    at = game.points
    assert width == 80 or at["A1"][1] > 223
    flag_and_unflag = click(at["A2"], RIGHT_BUTTON) * 2
    game.send(click(at["C4"]) + flag_and_unflag * 20 + click(at["A2"])).shows("You won")
    game.until(lambda: game.board == WON)


@pytest.mark.parametrize(
    "chord",
    [
        click,
        lambda at: click(at, MIDDLE_BUTTON),
        lambda at: press(at) + press(at, RIGHT_BUTTON) + release(at, RIGHT_BUTTON) + release(at),
        lambda at: press(at, RIGHT_BUTTON) + press(at) + release(at, RIGHT_BUTTON) + release(at),
    ],
    ids=["left", "middle", "left then right", "right then left"],
)
def test_chording_with_the_mouse(on_board, chord):
    game = open_centre(on_board())
    game.send(click(game.points["A3"], RIGHT_BUTTON) + chord(game.points["B3"])).shows("You won")


def test_sliding_off_the_board_or_pressing_both_buttons_on_a_cell_leaves_it_hidden(on_board):
    game = on_board()
    mine = game.points["A1"]
    game.send(press(mine) + release((0, 0)))
    game.send(press(mine) + press(mine, RIGHT_BUTTON) + release(mine) + release(mine, RIGHT_BUTTON))
    assert caught_up(game).board == UNTOUCHED


@pytest.mark.parametrize(("level", "hovers"), [("intermediate", False), ("expert", True)])
def test_fast_hands_win_with_the_clicks_that_they_made(sweeper, tmp_path, level, hovers):
    rng, spec = random.Random(level), LEVELS[level]
    played = winning_game(rng, place_mines(spec, (0, 0), 1))
    board, settings = tmp_path / "board.txt", tmp_path / "settings.toml"
    board.write_text(str(played.field))
    settings.write_text("classic_buttons = true")
    game = sweeper("--ascii", "--board", board, "--config", settings, "--data-dir", tmp_path).shows("q menu")
    for data in reports(fast_hands(rng, played), hidden_cell_points(game.lines, spec), hovers=hovers):
        game.watch(0).send(data)
    game.shows("You won").send(CTRL_C).exit_status()
    with closing(sqlite3.connect(tmp_path / "sweeper.db")) as database:
        clicks = database.execute("SELECT left_clicks, right_clicks, double_clicks FROM games").fetchone()
    assert clicks == figures(played)[-3:]


@pytest.mark.parametrize("variables", [{"SSH_CONNECTION": "any"}, {"ESCDELAY": "2000"}])
def test_an_arrow_that_a_slow_link_splits_moves_the_cursor(on_board, variables):
    game = on_board(TERM="xterm", **variables)  # which isn't asked for its background
    game.send(UP[0]).watch(0.06).send(UP[1:]).until(lambda: game.cursor == "B4")


@pytest.mark.skipif(not shutil.which("tmux"), reason="needs tmux")
def test_quick_clicks_and_a_chord_land_through_tmux(console, board_file):
    tmux = "tmux", "-L", f"sweeper-test-{os.getpid()}", "-f", os.devnull
    game = console(*tmux, "new", *GAME, "--ascii", "--board", board_file, TMUX=None)
    try:
        at = game.shows("q menu").until(lambda: MOUSE in game.modes and game.points)
        game.send(click(at["C4"]) + click(at["E7"], RIGHT_BUTTON))
        one_and_a_half = press(at["E1"], RIGHT_BUTTON) + click(at["D1"]) + release(at["D1"], RIGHT_BUTTON)
        game.send(one_and_a_half).until(lambda: game.board[4:] == ["F10001F"])
        game.send(click(at["A2"])).shows("You won")
    finally:
        subprocess.run([*tmux, "kill-server"], check=False)


@pytest.mark.parametrize(("version", "flagged"), [("3.3a", True), ("3.5a", False), (None, False)])
def test_a_press_is_made_up_only_for_a_tmux_that_says_it_is_old(on_board, version, flagged):
    game = on_board(TERM="tmux-256color")
    game.until(lambda: b"\x1b[>q" in game.output)
    if version:
        game.send(f"\x1bP>|tmux {version}\x1b\\")
    game.send(click(game.points["C4"]) + release(game.points["A1"], RIGHT_BUTTON))
    assert (caught_up(game).board[0][0] == "F") == flagged


def test_ctrl_click_flags_and_then_keys_act_at_the_pointer(on_board):
    game = on_board()
    game.until(lambda: HOVERS in game.modes)
    game.send(click(game.points["A1"], CTRL) + hover(game.points["B2"]) + "f")
    assert caught_up(game).board[:2] == ["F......", ".F....."]


def test_the_clock_ticks_while_the_pointer_never_rests(on_board):
    game, places = open_centre(on_board()), cycle([(0, 0), (0, 1)])
    game.until(lambda: "0:02" in game.send(hover(next(places))).text)


def test_a_plain_move_that_changes_nothing_sends_nothing(on_board):
    """A code is sent anew with each frame, so here any frame would show."""
    game = on_board().send(" " + winning_keys()).shows("You won").send("y").shows("Share").watch(2)
    sent = len(game.output)
    for column in range(20):
        game.send(hover((10, column))).watch(0.01)
    assert game.output[sent:] == b""
    game.send("~").until(lambda: game.output[sent:])


@pytest.mark.parametrize(
    ("arguments", "late"), [("--level beginner", hover((5, 5))), ("--resume", "\x1b[2;2R")]
)
def test_what_is_still_on_its_way_at_the_end_does_not_reach_the_shell(console, arguments, late):
    script = f'{shlex.join(GAME)} {arguments}; read -r line; echo "the shell got <$line>"'
    shell = console("sh", "-c", script, answers=False)
    if arguments != "--resume":
        shell.shows("q menu").send(late + CTRL_C)
    shell.until(lambda: b"\x1b[5n" in shell.output)
    shell.watch(0.1).send(late + "\x1b[0n").until(lambda: shell.restored)
    shell.send("\r").shows("the shell got <>")


def test_the_wheel_scrolls(sweeper):
    game = sweeper("--size", "9x26", "--mines", "9", "--ascii").shows("q menu")
    assert "Z1" not in game.points
    game.send(press((9, 9), WHEEL_DOWN) * 5).until(lambda: "Z1" in game.points)


def test_the_mouse_is_left_to_the_terminal_if_the_settings_say_so(on_board, tmp_path):
    (tmp_path / "settings.toml").write_text("mouse = false\n")
    assert MOUSE not in open_centre(on_board("--config", tmp_path / "settings.toml")).modes


def test_pastes_and_unknown_sequences_play_no_moves(on_board):
    game = on_board()
    game.send(f"\x1b[200~ ff\rq{UP}\x03\x1a\x1b[201~\x1b[200~{'w f' * 30_000}\x1b[201~")
    game.send(
        "\x1b[1;9Z\x1b[?62;4c\x1b[27;5;102~\x1b[24;80R\x1bO1;2P\x1b]52;c;f f\x07\x1bPf 2\x1b\\\x1bf\x1b[I"
    )
    assert caught_up(game).board == UNTOUCHED
    assert game.cursor == "C4"


def test_a_paste_goes_into_a_prompt(on_board):
    game = on_board()
    game.send(":\x1b[200~b7\n\x1b[201~\r").until(lambda: game.cursor == "B7")


def test_every_key_of_a_long_burst_counts(on_board):
    game = on_board()
    # Each lap turns four flags over, so losing any key of an odd number of laps would show.
    lap = "f" + RIGHT + "f" + DOWN + "f" + LEFT + "f" + UP
    game.send(lap * 101)
    assert caught_up(game).board == [*UNTOUCHED[:2], "...FF..", "...FF..", UNTOUCHED[4]]
    assert game.cursor == "C4"


def test_esc_alone_goes_back(on_board):
    on_board().send("\x1b").shows("Difficulty")


def test_ctrl_s_does_not_freeze_the_screen(on_board):
    game = on_board()
    game.send("\x13 ").until(lambda: game.board == OPENED)
