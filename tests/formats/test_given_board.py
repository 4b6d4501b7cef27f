"""The board and start that `--board`, `--code` and `--start` give."""

import io
from argparse import Namespace

import pytest

from sweeper_tui import generate
from sweeper_tui.cli import main
from sweeper_tui.cli.shared.given_board import given_board
from sweeper_tui.engine.moves import Action, Move, Recording
from sweeper_tui.formats.code import board_code
from sweeper_tui.formats.files import write_recording
from tests.formats.test_boards import logic_wins

FIELD = generate(30, 16, 99, start=(1, 6), no_guess=True, seed=7)


def given(board=None, code=None, start=None):
    found = given_board(Namespace(board=board, code=code and str(code), race=None, start=start))
    return found.field, found.start


def test_a_bare_board_gets_the_typed_start_or_one_that_needs_no_guess(tmp_path):
    write_recording(tmp_path / "a.txt", Recording(FIELD))
    assert given(tmp_path / "a.txt", start="b7") == (FIELD, (1, 6))
    assert logic_wins(*given(tmp_path / "a.txt"))


def test_a_replay_keeps_its_own_start(tmp_path):
    write_recording(tmp_path / "a.evf", Recording(FIELD, [Move(Action.OPEN, 0, 5)]))
    assert given(tmp_path / "a.evf") == (FIELD, (0, 5))


def test_a_code_from_a_file_or_standard_input(tmp_path, monkeypatch):
    code = board_code(FIELD, (0, 0))
    data = f"{code[:40]}\r\n{code[40:]}\r\n".encode("utf-16")
    (tmp_path / "code").write_bytes(data)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
    monkeypatch.setattr("os.isatty", lambda _: True)
    assert given(code=code) == given(code=tmp_path / "code") == given(code="-") == (FIELD, (0, 0))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--code 105036Q2TFDKFWAG --start A3", "A3 is a mine"),
        ("--code 105036Q2TFDKFWAG --start Z1", "off the board"),
        ("--level expert --start A1", "goes with --board"),
    ],
)
def test_a_start_that_cannot_be_used(capsys, arguments, cause):
    assert main(arguments.split()) == 2
    assert cause in capsys.readouterr().err
