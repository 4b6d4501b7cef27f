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


def test_shared_options_may_come_before_the_command(launch, sweeper, tmp_path):
    launch().play(CORNER).open("E1").win().quit()
    assert len(sweeper("--lang=en", "--data-dir", tmp_path, "scores", "--json").json) == 1
    assert sweeper("--data-dir", tmp_path / "history", "scores", "--json").json == []
