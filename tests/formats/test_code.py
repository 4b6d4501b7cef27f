"""Board codes."""

import random
import string

import pytest

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.placement import place_mines
from sweeper_tui.engine.spec import LEVELS, Spec
from sweeper_tui.formats.code import board_code, parse_code
from sweeper_tui.formats.code_bits import checksum
from tests.engine.model import random_field

BOARD = Minefield.parse("..*..\n.....\n..*.*"), (1, 0)
CODE = "105036Q2TFDKFWAG"


@pytest.mark.parametrize(
    ("code", "board"), [(CODE, BOARD), ("10303F0K1WMES2R", (Minefield.parse("***\n*.*\n**."), (2, 2)))]
)
def test_codes_that_have_been_shared_keep_their_meaning(code, board):
    assert parse_code(code) == board
    assert board_code(*board) == code


def test_any_board_comes_back():
    rng = random.Random(1)
    for _ in range(500):
        field = random_field(rng, 30)
        start = rng.randrange(field.height), rng.randrange(field.width)
        code = board_code(field, start)
        assert set(code) <= set(string.ascii_uppercase + string.digits)
        assert parse_code(code) == (field, start)


@pytest.mark.parametrize("mines", [1, 10_000, 999_999])
def test_the_largest_board_comes_back(mines):
    field = place_mines(Spec(1000, 1000, mines), (999, 999), 1)
    assert parse_code(board_code(field, (999, 999))) == (field, (999, 999))


@pytest.mark.parametrize(("level", "longest"), [("beginner", 26), ("intermediate", 50), ("expert", 92)])
def test_codes_are_short(level, longest):
    assert all(
        len(board_code(place_mines(LEVELS[level], (0, 0), seed), (0, 0))) <= longest for seed in range(50)
    )


@pytest.mark.parametrize(
    "typed",
    [
        CODE.lower(),
        f" {CODE[:5]}\r\n\t{CODE[5:9]}\xa0{CODE[9:]}\n",
        f"{CODE[:8]}\u200b{CODE[8:]}",
        f'"{CODE}"',
        f"“{CODE}”",
        f"`{CODE}`",
        f"```\n{CODE}\n```",
        f"> {CODE[:9]}\n> {CODE[9:]}",
        f"{CODE}.",
        f"{CODE}。",
        f"**{CODE}**",
        f"Can you beat my time? sweeper --code {CODE} and good luck!",
        f"来试试{CODE}吧",
        CODE.replace("0", "O").replace("1", "l"),
        "".join(chr(ord(character) + 0xFEE0) for character in CODE),
    ],
)
def test_a_code_survives_chat_windows_and_keyboards(typed):
    assert parse_code(typed) == BOARD


def test_every_single_slip_is_refused():
    slips = set()
    for at in range(len(CODE)):
        before, after = CODE[:at], CODE[at:]
        slips |= {before, before + after[1:], before + after[1:2] + after[0] + after[2:]}
        for character in "0123456789ABCDEFGHJKMNPQRSTUVWXYZ-é":
            slips |= {before + character + after, before + character + after[1:]}
    with_punctuation = {mark + CODE for mark in "-é"} | {CODE + mark for mark in "-é"}
    for slip in slips - {CODE} - with_punctuation:
        with pytest.raises(InputError, match="mistyped"):
            parse_code(slip)


def test_garbage_of_any_length_is_refused():
    for garbage in ["1" * 999_999, "Z" * 5_000_000, "\udc80" * 20, "\ufdfa" * 1000]:
        with pytest.raises(InputError, match="not a board code"):
            parse_code(garbage)


def test_a_code_from_a_later_version_says_so():
    body = "4" + CODE[1:-7]
    with pytest.raises(InputError, match="newer version"):
        parse_code(body + checksum(body))
