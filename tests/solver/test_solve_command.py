"""`sweeper solve`."""

import io
import json

import pytest

from sweeper_tui.cli import main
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
        "probabilities": [[0.5, 0.5], [0, 0]],
    }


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
        ("..\n11".encode("utf-16"), "UTF-8"),
    ],
)
def test_a_bad_position_gets_one_clear_line(solve, data, message):
    status, out, err = solve(data, "--mines", "3")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err
