"""`sweeper solve`."""

import io
import json

import pytest

from sweeper_tui import Game
from sweeper_tui.cli import main
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.reading import read_position
from tests.solver.brute_force import TOO_HARD


@pytest.fixture
def solve(tmp_path, capsys):
    def run(data, *options):
        path = tmp_path / "position.txt"
        path.write_bytes(data)
        status = main(["solve", str(path), *options])
        return status, *capsys.readouterr()

    return run


def test_it_prints_the_odds_and_what_is_certain(solve):
    assert solve(b"..F\n121\n", "--mines", "2") == (
        0,
        "     1    2    3\nA 100%   0% 100%\nB    1    2    1\n\nSafe: A2\nMines: A1 A3\n",
        "",
    )


def test_it_names_the_best_guess_when_nothing_is_safe(solve):
    _, out, _ = solve(b"..\n11\n", "--mines", "1")
    assert out.endswith("Safe: none\nMines: none\nBest guess: A1 (chance of a mine: 50%)\n")


def test_json_from_standard_input_as_windows_saves_it(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"\xef\xbb\xbf. f \r\n\r\n1 1\r\n")))
    assert main(["solve", "-", "--mines", "1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "exact": True,
        "safe": [],
        "mines": [],
        "best_move": [0, 0],
        "guess": {
            "cell": [0, 0],
            "risk": 0.5,
            "safest": [0, 0],
            "safest_risk": 0.5,
            "why": "endgame",
            "win_chance": 0.5,
        },
        "hint": {
            "cell": [0, 0],
            "pattern": None,
            "words": "The best guess is A1, where the chance of a mine is 50%. No cell is safer.",
        },
        "probabilities": [[0.5, 0.5], [0, 0]],
    }


def test_json_names_the_pattern_of_its_hint(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"...\n121\n000\n")))
    assert main(["solve", "-", "--mines", "2", "--json"]) == 0
    hint = json.loads(capsys.readouterr().out)["hint"]
    assert (hint["cell"], hint["pattern"]) == ([0, 1], "1-2-1")
    assert hint["words"].startswith("Pattern: 1-2-1.")
    assert hint["words"].endswith("So A2 is safe.")


def test_odds_that_were_not_counted_are_not_shown(solve):
    rows, mines = TOO_HARD
    _, out, _ = solve("\n".join(rows).encode(), "--mines", str(mines))
    assert "The odds marked ? are unknown" in out
    assert "%" not in out


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"..\n.4", "the 4 at B2"),
        (b"..\n1", "Line 2"),
        (b"..\n11", "No layout of 3 mines"),
        (b"", "empty"),
        (b"\3\0\0\x08\x08\0\x0a", "not a text file"),
        (b"..*\n...", "not a position"),
        (b"[real]\n*1\n11", "not a position"),
        (b"3x3x2\nHHH\n121", "3x3, but its board is 3x2"),
        (b"\n3x2x2\nHHH\n1Z1", "Line 4 has 'Z'"),
        (b"..X\n121", "--dots"),
    ],
)
def test_a_bad_position_gets_one_clear_line(solve, data, message):
    status, out, err = solve(data, "--mines", "3")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


PEAKS = "Safe: A2\nMines: A1 A3\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "3x3x2\r\nHHF\r\n121\r\n000\r\nWritten by a solver",
        "# A comment\nrows: 3\ncolumns: 3\nmines: 2\n[real]\n*2*\n121\n000\n\n[view]\nU?F\n121\n000",
        "mines: 2\n[view]\n# after a loss\n@#X\n121\n000\n####",
        "mines: 2\n[view]\n🚩⬜❓\n1️⃣2️⃣1️⃣\n0️⃣0️⃣0️⃣",
    ],
    ids=["mine", "board", "lost", "emoji"],
)
def test_a_file_that_carries_its_own_total(solve, text, encoding):
    assert solve(text.encode(encoding))[1].endswith(PEAKS)


def test_other_text_needs_the_total(solve):
    status, _, err = solve(b"...\n121")
    assert (status, "--mines" in err) == (2, True)


def test_dots_that_read_both_ways_need_the_option(solve):
    text = b"? ? ?\n1 1 1\n. . .\n"
    status, out, err = solve(text, "--mines", "1")
    assert (status, out, "--dots open" in err) == (2, "", True)
    assert solve(text, "--mines", "1", "--dots", "open")[1].endswith("Safe: A1 A3\nMines: A2\n")
    assert "Safe: A1 A3 C1 C3\n" in solve(text, "--mines", "1", "--dots", "hidden")[1]


@pytest.mark.parametrize(
    ("text", "mines"),
    [("?..\n121", 2), ("?1.\n110", 1), ("???\n121\n...", 4), ("?2.\nF2.\n...", 2), ("?2.\n?3.", 3)],
)
def test_a_question_mark_is_hidden_as_dots_are_wherever_they_cannot_be_blanks(text, mines):
    assert read_position(text, mines)[1:4] == Position.from_rows(text.split(), mines)[1:4]


@pytest.mark.parametrize("notation", ["x.*", "X.!", "x0*", "?0!", "#.M", "#0X", "#.X", "H.F", "h0f", "U0F"])
def test_real_games_as_other_programs_paste_them(notation):
    for seed in range(20):
        game = Game(9, 9, 10, seed=seed)
        game.reveal((4, 4))
        game.flag(next(game.field.mine_cells()))
        pasted = str(game).translate(str.maketrans(".0F", notation))
        assert read_position(pasted, 10)[1:4] == Position.of(game)[1:4]


def test_a_pasted_row_that_looks_like_a_size():
    assert read_position("1x2x1\nxxxxx", 2)[1:4] == Position.from_rows(["1.2.1", "....."], 2)[1:4]
