import csv

import pytest

from tests.screens.boards import COIN_FLIP, CORNER


def test_history_lists_losses_too_with_numbers_that_export_takes(launch, sweeper):
    launch(name="Ann").play(CORNER).open("E1").win(2).wait(1).play(COIN_FLIP).open("C1", "A1").quit()
    lost, won = sweeper("history", "--json").json
    assert (lost["won"], lost["width"], won["won"], won["time_ms"], won["kind"]) == (
        False,
        2,
        True,
        2000,
        "ranked",
    )
    assert sweeper("export", lost["id"]).status == 0
    assert sweeper("history", "--size", "5x5", "--mines", 3, "--json").json == [won]
    assert sweeper("history").out.splitlines()[1].split()[3:] == ["2x3/1", "lost", "0.000", "s", "Ann"]


def test_history_of_one_player_as_csv(launch, sweeper):
    launch(name="=Ann Lee").play(CORNER).open("E1").win(2).quit()
    launch(name="Bo").play(COIN_FLIP).open("C1", "A1").quit()
    (entry,) = sweeper("history", "--name", "=Ann\u3000Lee", "--json").json
    (row,) = csv.DictReader(sweeper("history", "--name", "=Ann Lee", "--csv").out.splitlines())
    assert (row["name"], row["time_ms"], row["won"], row.keys()) == (
        "'=Ann Lee",
        "2000",
        "True",
        entry.keys(),
    )
    assert sweeper("history", "--name", "Cy", "--csv").out.splitlines() == [",".join(row)]


@pytest.mark.parametrize("command", ["scores --csv", "history --csv", "stats", "generate"])
def test_a_closed_standard_output_is_no_error(sweeper, monkeypatch, command):
    monkeypatch.setattr("sys.stdout", None)
    assert sweeper(*command.split()) == (0, "", "")


def test_shared_options_may_come_before_the_command(launch, sweeper, tmp_path):
    launch().play(CORNER).open("E1").win().quit()
    assert len(sweeper("--lang=en", "--data-dir", tmp_path, "scores", "--json").json) == 1
    assert sweeper("--data-dir", tmp_path / "history", "scores", "--json").json == []
