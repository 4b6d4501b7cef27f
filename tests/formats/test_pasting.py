"""Positions and boards as other programs copy them, and as chat windows pass them on."""

import random

import pytest

from sweeper_tui import Game, analyse
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.placement import place_mines
from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.formats.code import board_code, parse_code
from sweeper_tui.solver.reading import read_position
from tests.formats import builders
from tests.formats.test_boards import logic_wins

FIELD = Minefield.parse("..*..\n.....\n..*..")
POSITION = "..F..\n12321\n00000"
TATHAM_ID = "9x9:4,2,ma0391bffa8d609960da28"
ANALYSIS_LINK = "https://example.org/JSMinesweeper/index.html?board=5x3x3&analysis=afadaaadQrsT"


@pytest.mark.parametrize(
    "text",
    [
        "[[10, 10, 11, 10, 10],\n [1, 2, 3, 2, 1],\n [0, 0, 0, 0, 0]]",
        "[[10,10,11,10,10],[1,2,3,2,1],[0,0,0,0,0]]",
        "board = [\r\n  [10, 10, 11, 10, 10],\r\n  [1, 2, 3, 2, 1],\r\n  [0, 0, 0, 0, 0],\r\n];",
        "[[10 10 11 10 10]\n [ 1  2  3  2  1]\n [ 0  0  0  0  0]]",
        "[['?', '?', 'F', '?', '?'], ['1', '2', '3', '2', '1'], ['0', '0', '0', '0', '0']]",
        '["??F??", "12321", "00000"]',
        "-1,-1,F,-1,-1\n1,2,3,2,1\n0,0,0,0,0",
        "10\t10\t11\t10\t10\n1\t2\t3\t2\t1\n0\t0\t0\t0\t0",
        "- - F - -\n1 2 3 2 1\n0 0 0 0 0",
        "--F--\n12321\n.....",
        "？？Ｆ？？\n１２３２１\n０\u3000００００",
        "。。F。。\n12321\n00000",
        f"```\n{POSITION}\n```",
        f"What now?\n\n```text\n{POSITION}\n```\nThanks!",
        "> ..F..\n> 12321\n> 00000",
        f"`{POSITION}`",
    ],
)
def test_a_position_as_it_is_pasted(text):
    assert read_position(text, 3)[1:] == read_position(POSITION, 3)[1:]


@pytest.mark.parametrize("text", ["0000\n0011\n001F", "000011\n00001F"])
def test_rows_of_digits_and_flags_are_not_taken_for_hexadecimal(text):
    assert analyse(text, 1).safe == []


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "written",
    [
        lambda data: data.hex(" "),
        lambda data: data.hex().upper(),
        lambda data: f"`{data.hex(' ')}`.",
        lambda data: ", ".join(f"{byte:#04x}" for byte in data),
        lambda data: data.hex("\n", -16),
    ],
)
def test_mbf_in_hexadecimal(read, level, written):
    field = place_mines(LEVELS[level], (0, 0), 1)
    text = written(builders.mbf(field))
    assert parse_code(text)[0] == field
    assert read("a.txt", text.encode()).game.field == field
    assert read("a.mbf", text.encode()).game.field == field


@pytest.mark.parametrize(
    "text",
    [
        TATHAM_ID,
        f'Try "{TATHAM_ID.upper()}".',
        f"https://example.org/puzzles/js/mines.html#{TATHAM_ID}".replace(",", "%2C"),
        f"{TATHAM_ID[:18]}\n{TATHAM_ID[18:]}",
    ],
)
def test_a_game_id_of_tathams_mines(text):
    field, start = parse_code(text)
    assert (field.spec, start) == ((9, 9, 10), (2, 4))
    assert logic_wins(field, start)


def test_an_id_that_is_not_masked(read):
    assert parse_code("5x3:0,1,u2008") == (FIELD, (1, 0))
    assert read("a.txt", b"5x3:0,1,u2008\n").start == (1, 0)


@pytest.mark.parametrize(
    ("game_id", "spec"),
    [
        ("7x5:4,4,m53f952586", (7, 5, 6)),
        ("13x11:7,4,me4b67d00cf82523071fa28ec512dedbf34a4", (13, 11, 30)),
        ("16x16:12,11,me21d39633452a0a4b8c89163a3094328b9e1ab385ebc47b4182ae9fdac8d1b8f", (16, 16, 40)),
    ],
)
def test_ids_that_the_real_program_made_need_no_guess(game_id, spec):
    field, start = parse_code(game_id)
    assert field.spec == spec
    assert logic_wins(field, start)


@pytest.mark.parametrize("row", ["0\t1\t10\n", "0.0\t1.0\t10.0\n", '"0"\t"1"\t"10"\n'])
def test_an_array_is_known_by_any_of_its_cells(row):
    assert analyse(row * 2, 1).probabilities == [[0, 0, 0.5], [0, 0, 0.5]]


@pytest.mark.parametrize("text", ["1\t10\t10", "1\t10\t10\n", "1,10,10", "[[1 10 10]]", "[[1, 10, 10]]"])
def test_an_array_may_have_one_row(text):
    assert analyse(text, 1).probabilities == [[0, 1, 0]]


@pytest.mark.parametrize(
    "text",
    [
        "10 1\xa0\n\u300010 1\n\xa0\n",
        "\t10\t1\t\n\t10\t1\t\n\t\t\t\n",
        ",,,\n,10,1,\n,10,1,\n",
        "10 1\n\t10 1\n",
        ',"10","1"\n,"10","1"\n',
        "10  1;\n10  1;\n",
    ],
)
def test_an_array_may_have_a_margin(text):
    assert analyse(text, 1).probabilities == [[0.5, 0], [0.5, 0]]


@pytest.mark.parametrize("text", ["10,1\n\n10,1", "10\t1\n \n10\t1", "10 1\n\t\n10 1"])
def test_a_blank_line_is_no_row_of_an_array(text):
    assert analyse(text, 1).probabilities == [[0.5, 0], [0.5, 0]]


def test_digits_in_groups_are_no_array():
    assert read_position("01 10\n01 10", 0).grid.width == 4


@pytest.mark.parametrize("gap", ["\t", " ", "  ", ",", "; ", "\xa0", "\u3000"])
@pytest.mark.parametrize("hidden", ["10", "-1", "12"])
def test_any_position_reads_the_same_as_a_spreadsheet_copies_it(gap, hidden):
    rng = random.Random(1)
    for _ in range(100):
        width, height = rng.randint(2, 9), rng.randint(2, 9)
        game = Game(width, height, rng.randint(1, width * height // 4), seed=rng.randrange(1000))
        game.reveal((rng.randrange(height), rng.randrange(width)))
        if rng.random() < 0.5:
            game.flag(next(game.field.mine_cells()))
        values = [[{".": hidden, "F": "11"}.get(cell, cell) for cell in row] for row in game.visible_rows()]
        text = "".join(gap.join(row) + "\r\n" for row in values)
        read, plain = read_position(text, game.spec.mines), read_position(str(game), game.spec.mines)
        assert (read.grid.width, read.grid.height, *read[1:]) == (width, height, *plain[1:]), text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ANALYSIS_LINK, "JSMinesweeper's link.*.mine file"),
        (TATHAM_ID, "whole board.*--code"),
        (board_code(FIELD, (0, 0)), "whole board.*--code"),
        (builders.mbf(FIELD).hex(" "), "whole board.*--code"),
        (builders.link(FIELD), "whole board.*--code"),
        (str(FIELD), "all its mines.*--board"),
        ("RawVF_Version: Rev6\nWidth: 5", "RAWVF replay"),
        (f"This is my position\n{POSITION}", "Line 1 is words"),
        ("[[10, 99], [1, 1]]", "Row 1 of this array has '99'"),
        ("0\t1\t10\n0\t1\t13", "Row 2 of this array has '13'"),
        ("1\t\t10\n1\t\t10", "Row 1 of this array has an empty cell"),
        ("\t1\t10\n1\t10\t", "Row 1 of this array has an empty cell"),
        ("10,10,10\n,,\n1,1,1", "Row 2 of this array has an empty cell"),
        ("10\t10\t10\n\t\t\n1\t1\t1", "Row 2 of this array has an empty cell"),
        ("> 10\t10\t10\n> \t\t\n> 1\t1\t1", "Row 2 of this array has an empty cell"),
        ("10,10,1;10,10,1", "Row 1 of this array has '1;10'"),
        ("1,10,\n,1,10", "Row 2 of this array has an empty cell"),
    ],
)
def test_what_is_no_position_is_told_what_it_is(text, cause):
    with pytest.raises(InputError, match=cause):
        analyse(text, 2)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ANALYSIS_LINK, "JSMinesweeper's link"),
        (POSITION, "position.*sweeper solve"),
        ("[[10, 10], [1, 1]]", "position.*sweeper solve"),
        (TATHAM_ID[:-1], "Tatham.*mistyped"),
        ("9x9n10#872364598273645", "Tatham.*not the ID of a started game"),
        ("9x9:r10,u,0123abcd", "Tatham.*not the ID of a started game"),
        (builders.mbf(FIELD).hex(" ")[:-3], "MBF.*incomplete"),
    ],
)
def test_what_is_no_board_is_told_what_it_is(read, text, cause):
    with pytest.raises(InputError, match=cause):
        parse_code(text)
    with pytest.raises(InputError, match=cause):
        read("a.txt", text.encode())
