"""The game on each kind of terminal. Only the entries of a bare Debian's terminfo are used."""

import re
import sys
from pathlib import Path

import pytest

from tests.terminal.console import CTRL_C, LEFT, UP
from tests.terminal.games import OPENED, WON, open_centre, winning_keys

# Conda's Python brings its own terminfo, which has this terminal under another name.
RXVT = "rxvt-88color" if Path(sys.base_prefix, "conda-meta").is_dir() else "rxvt-unicode"
ASKS_BACKGROUND = b"\x1b]11;?"
COLOUR = rb"\x1b\[(?:\d*;)*[34][0-8][;m]"
PALETTE_COLOUR = rb"[34]8;5;"


def appearance(game):
    return [[game.screen.buffer[y][x] for x in range(game.screen.columns)] for y in range(game.screen.lines)]


@pytest.mark.parametrize(
    ("term", "has_palette"),
    [
        ("xterm", False),
        ("linux", False),
        ("screen", False),
        (RXVT, False),  # its 88 colours are used as 16
        ("tmux-256color", True),
        ("screen-256color", True),
    ],
)
def test_a_game_is_won_in_the_colours_that_the_terminal_has(on_board, term, has_palette):
    game = open_centre(on_board(TERM=term)).send(winning_keys()).shows("You won")
    game.until(lambda: game.board == WON)
    assert len({cell.fg for row in appearance(game) for cell in row}) > 3
    numbers = [int(number) for number in re.findall(PALETTE_COLOUR + rb"(\d+)", game.output)]
    assert any(number >= 16 for number in numbers) == has_palette
    assert game.send(CTRL_C).exit_status() == 130
    assert game.restored


@pytest.mark.parametrize("variables", [{"TERM": "vt100", "LC_ALL": "C"}, {"NO_COLOR": "1"}])
def test_the_cursor_shows_without_colour(on_board, variables):
    game = open_centre(on_board(**variables))
    game.send(UP + LEFT).until(lambda: game.cursor == "B3")
    row, column = game.points["B3"]
    assert game.screen.buffer[row][column].reverse
    assert not re.search(COLOUR, game.output)


@pytest.mark.parametrize(
    "variables", [{"TERM": "vt100", "LC_ALL": "C"}, {"LC_ALL": "C", "LANGUAGE": "zh_CN"}, {"TERM": "linux"}]
)
def test_ascii_is_chosen_where_symbols_cannot_be_shown(sweeper, board_file, variables):
    game = sweeper("--board", board_file, **variables).shows("q menu")
    game.send(" ").until(lambda: game.board == OPENED)
    game.send("q").shows("Difficulty", "q quit")
    assert game.output.isascii()
    assert ASKS_BACKGROUND not in game.output


def test_symbols_are_used_on_a_utf8_terminal(sweeper, board_file):
    game = sweeper("--board", board_file).shows("q menu").send("f")
    game.until(lambda: not game.text.isascii())


def test_the_arrows_of_a_terminal_that_is_not_ansi_come_from_terminfo(sweeper, board_file):
    game = sweeper("--board", board_file, TERM="vt52")
    game.until(lambda: b"menu" in game.output)
    game.send(" " + winning_keys().replace("\x1bO", "\x1b")).until(lambda: b"won" in game.output)
    assert b"\x1b[" not in game.output


def test_the_colours_follow_the_answer_about_the_background(on_board):
    def colours_on(background):
        game = on_board()
        assert ASKS_BACKGROUND in game.output
        game.send(f"\x1b]11;rgb:{background}\x1b\\:").shows("Go to cell", "esc cancel")
        assert game.cursor == "C4"
        return appearance(game)

    assert colours_on("0000/0000/0000") == colours_on("1e/1e/2e") != colours_on("ffff/ffff/ffff")


def test_a_launch_that_is_refused_does_not_ask_for_the_background(sweeper):
    game = sweeper("--resume")
    assert game.exit_status() == 2
    assert game.restored
    assert b"no saved game" in game.output
    assert ASKS_BACKGROUND not in game.output


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_the_tiles_are_raised_wherever_a_block_takes_one_column(sweeper, language):
    game = sweeper("--level", "beginner", "--lang", language)
    game.until(lambda: "▀▀▀" in game.text)


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_the_first_frame_does_not_wait_and_a_wide_block_makes_the_tiles_flat(sweeper, language):
    game = sweeper("--level", "beginner", "--lang", language, answers=False).shows("0:00")
    game.send("\x1b[2;3R").until(lambda: "⎥" in game.text and "▀" not in game.text)


@pytest.mark.parametrize("option", ["--ascii", "--screen-reader"])
def test_no_block_is_printed_where_none_is_wanted(sweeper, option):
    assert sweeper("--level", "beginner", option).shows("q menu").output.isascii()


@pytest.mark.parametrize("term", ["xterm-kitty", "no-such-terminal", "vte-256color"])
def test_a_modern_or_unknown_terminal_gets_symbols_and_the_palette(sweeper, board_file, term):
    game = sweeper("--board", board_file, TERM=term).shows("q menu")
    game.send(" " + winning_keys()).shows("You won")
    assert re.search(PALETTE_COLOUR, game.output)
    assert not game.text.isascii()
    assert game.send(CTRL_C).exit_status() == 130
    assert game.restored


def test_the_keypad_is_kept_out_of_the_mode_in_which_putty_sends_num_lock_as_f1(on_board):
    output = open_centre(on_board(TERM="xterm")).output
    assert b"\x1b>" in output
    assert b"\x1b=" not in output
