"""Whole games through a real terminal."""

import json
import os
import re
import signal
import subprocess
from time import sleep

import pytest

from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.formats.code import board_code
from sweeper_tui.screens.play.result import QUIET_SECONDS
from sweeper_tui.text import text_width
from tests.terminal.console import DOWN, GAME, LEFT, RIGHT, UP, arrows
from tests.terminal.games import BOARD, OPENED, WON, open_centre, saved_games, winning_keys


def start_ranked(game, folder):
    """Open the centre, and peek at the mines in the saved game. One click can't clear Intermediate."""
    game.shows("Intermediate", "Open any cell").send(" ")
    return game.until(lambda: saved_games(folder))[0].field


def open_name_prompt(game):
    sleep(QUIET_SECONDS + 0.3)  # until then, Enter is taken for a key that is still being hammered
    return game.send("\r").shows("Your name:")


def test_a_win_with_the_arrow_keys_is_on_the_leaderboard_in_a_later_run(sweeper, tmp_path):
    game = sweeper().shows("Difficulty", "q quit")
    game.send(2 * DOWN + "\r").shows("Expert").send(DOWN + "\r")
    game.send(winning_keys(start_ranked(game, tmp_path))).shows("You won", "Rank 1", "give your name")
    time = re.search(r"You won in (.+?)!", game.text)[1]
    open_name_prompt(game).send("Ada\r").shows("Leaderboard", "Ada").send("qq")
    assert game.exit_status() == 0
    assert game.restored

    later = sweeper().shows("q quit").send(RIGHT + "\r").shows("Ada", time)
    assert re.search(rf"1 +Ada +{time}", later.text)


def test_a_loss_shows_the_mines_and_one_key_starts_the_next_game(on_board):
    game = open_centre(on_board())
    game.send(UP * 2 + LEFT * 2 + "f" + RIGHT + " ").shows("You hit a mine after")
    game.until(lambda: game.board == ["*X*1000", *OPENED[1:4], "*10001*"])
    game.send("n").shows("Open any cell")


def test_a_chinese_name_is_typed_edited_and_aligned(sweeper, tmp_path):
    game = sweeper("--level", "intermediate", "--ascii")
    open_name_prompt(game.send(winning_keys(start_ranked(game, tmp_path))).shows("give your name"))
    for byte in "王小朋".encode():
        game.send(bytes([byte]))
    game.shows("王小朋").send("\x7f明\r").shows("Leaderboard", "王小明", "q menu")

    heading, entry = (next(line for line in game.lines if text in line) for text in ("Name", "王小明"))
    time_end = re.search(r"\d\.\d{3} s", entry).end()
    assert entry.index("王") == heading.index("Name")
    assert text_width(entry[:time_end]) == heading.index("Time") + len("Time")
    scores = subprocess.run([*GAME, "scores", "--json"], capture_output=True, check=True).stdout
    assert [score["name"] for score in json.loads(scores)] == ["王小明"]


def test_a_name_on_the_command_line_is_not_asked_for_and_the_game_can_be_replayed(sweeper, tmp_path):
    game = sweeper("--level", "intermediate", "--name", "Grace")
    field = start_ranked(game, tmp_path)
    game.send(winning_keys(field)).shows("Rank 1", "n new game").send("qq")
    assert game.exit_status() == 0

    replay = sweeper("replay", "1").shows("Replay", "Grace")
    replay.until(lambda: re.search(r"move (\d+) of \1\b", replay.text))
    assert replay.send("q").exit_status() == 0
    assert replay.restored


def test_the_timer_ticks_with_no_key_pressed(on_board):
    game = open_centre(on_board())
    first = game.until(lambda: re.search(r"Time 0:(?!00)\d\d", game.text))[0]
    game.until(lambda: first not in game.text)


def test_a_board_code_is_played_from_its_start(sweeper):
    game = sweeper("--ascii", "--code", board_code(Minefield.parse(BOARD), (1, 5))).shows("Start at B6")
    game.send(" " + arrows((1, 5), (2, 3)) + winning_keys()).shows("You won", "aren't ranked")
    game.until(lambda: game.board == WON)


def test_the_daily_board_starts_at_its_marked_cell(sweeper):
    game = sweeper("--daily", "--level", "expert").shows("Expert", "the marked cell")
    game.send(" ").until(lambda: "the marked cell" not in game.text)
    game.send("qq")
    assert game.exit_status() == 0
    sweeper("--daily", "--level", "expert").shows("Paused")


@pytest.mark.parametrize("sizes", [[(1, 1)], [(29, 24), (80, 9), (2, 1), (1, 40), (300, 90), (5, 5)]])
def test_resizing_loses_nothing(on_board, sizes):
    game = open_centre(on_board())
    for size in sizes:
        drawn = len(game.output)
        game.resize(*size).until(lambda drawn=drawn: len(game.output) > drawn)
    game.resize(25, 8).shows("too small")
    game.resize(100, 30).until(lambda: game.board == OPENED and "q menu" in game.lines[-1])
    game.send(winning_keys()).shows("You won")


def test_keys_that_arrive_with_a_resize_are_played_in_the_window_that_they_were_typed_in(on_board):
    game = on_board()
    game.child.kill(signal.SIGSTOP)
    os.waitpid(game.child.pid, os.WUNTRACED)
    game.send(" ??").resize(5, 1).child.kill(signal.SIGCONT)
    game.shows("Windo")
    game.resize(80, 24).until(lambda: game.board == OPENED and "q menu" in game.lines[-1])


def test_a_game_started_in_a_tiny_window_appears_once_there_is_room(sweeper):
    game = sweeper("--level", "beginner", size=(1, 1))
    game.until(lambda: game.text.strip())
    game.resize(80, 24).shows("Open any cell")


def test_the_real_size_counts_rather_than_stale_variables(on_board):
    game = on_board(LINES="50", COLUMNS="20")
    assert "q menu" in game.lines[-1]


def test_scrolling_a_large_board_leaves_the_same_screen_as_a_full_redraw(sweeper):
    game = sweeper("--size", "200x200", "--mines", "6000").shows("q menu")
    game.send(" ").until(lambda: "Open any cell" not in game.text)
    for keys in (DOWN * 9, RIGHT * 19, "J", UP * 20, "H" * 8):
        drawn = len(game.output)
        game.send(keys).until(lambda drawn=drawn: len(game.output) > drawn)
    game.send(":").shows("Go to cell", "esc cancel")
    scrolled = game.lines[1:]
    game.screen.reset()
    game.resize(81, 24).resize(80, 24).until(lambda: game.lines[1:] == scrolled)
