"""Layouts, and reading them from text."""

import random

import pytest

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.text_grid import MAX_TEXT_LENGTH, read_grid
from tests.engine.model import random_field


@pytest.mark.parametrize(
    "text", ["*..\n..*", "*..\r\n..*\r\n", "*..\r..*", "\ufeff*..\n..*", "\n * . .\n\n\t.\t.\t* \n\n"]
)
def test_text_is_read_however_it_is_spaced(text):
    field = Minefield.parse(text)
    assert (field.spec, list(field.mine_cells())) == ((3, 2, 2), [(0, 0), (1, 2)])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("*.\n\n.x", "Line 3 has 'X'"),
        ("*.\n.\x1b", r"Line 2 has '\\x1b'"),
        ("*..\n..", "Line 2 has a length of 2, but the first row's is 3"),
        ("*..", "Height must be from 2"),
        ("..\n..", "Mines must be from 1 to 3, not 0"),
        ("**\n**", "Mines must be from 1 to 3, not 4"),
        pytest.param("*" + "." * 1000, "larger than 1000 by 1000", id="wide"),
        pytest.param("*.\n" * 1001, "larger than 1000 by 1000", id="tall"),
        pytest.param(" " * (MAX_TEXT_LENGTH + 1), "larger than 1000 by 1000", id="long"),
    ],
)
def test_bad_text_gets_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        Minefield.parse(text)


def test_letter_case_is_ignored_in_a_grid():
    assert read_grid("f.\n.F", ".F") == ["F.", ".F"]


@pytest.mark.parametrize(
    ("mines", "cause"),
    [([(0, 3)], "off the board"), ([(-1, 0)], "off the board"), ([(1, 1), (1, 1)], "same"), ([], "Mines")],
)
def test_bad_cells_get_their_cause(mines, cause):
    with pytest.raises(InputError, match=cause):
        Minefield.from_cells(3, 2, mines)


def test_every_form_of_a_layout_agrees():
    rng = random.Random(1)
    for _ in range(100):
        field = random_field(rng, 20)
        assert {Minefield.parse(str(field)), Minefield.from_digits(field.width, field.digits())} == {field}
        turned = [(column, row) for row, column in field.mine_cells()]
        assert field.transposed() == Minefield.from_cells(field.height, field.width, turned)


def test_the_same_mines_on_a_wider_board_are_another_layout():
    assert Minefield.parse("*.\n..") != Minefield.parse("*..\n...")
