"""Cell names, as shown and as typed."""

import pytest

from sweeper_tui.engine.coordinates import cell_name, parse_cell, row_name
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.spec import LEVELS, Spec

EXPERT = LEVELS["expert"]


def test_rows_are_lettered_like_the_columns_of_a_spreadsheet():
    assert [row_name(row) for row in (0, 25, 26, 51, 701, 702)] == ["A", "Z", "AA", "AZ", "ZZ", "AAA"]


@pytest.mark.parametrize("text", ["B7", "b7", "2 7", "2,7", " 2 , 7 ", "b 7", "B,7", "B07", "Ｂ７", "２，７"])
def test_ways_to_type_a_cell(text):
    assert parse_cell(text, EXPERT) == (1, 6)


def test_every_rows_name_reads_back():
    for row in range(1000):
        assert parse_cell(cell_name((row, 999 - row)), Spec(1000, 1000, 1)) == (row, 999 - row)


@pytest.mark.parametrize("text", ["", "B", "27", "7B", "B7x", "-1 2", "1.5 2", "1 2 3", "B" + "9" * 50])
def test_text_that_is_no_cell(text):
    with pytest.raises(InputError, match="is not a cell"):
        parse_cell(text, EXPERT)


@pytest.mark.parametrize("text", ["A0", "0 1", "Q1", "A31", "17,1"])
def test_cells_off_the_board(text):
    with pytest.raises(InputError, match="off the board, which runs from A1 to P30"):
        parse_cell(text, EXPERT)
