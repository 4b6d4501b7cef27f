"""`sweeper backup`."""

import pytest

from tests.driver import Player
from tests.screens.boards import CORNER
from tests.storage.stock import database_in, finish, stored


def test_a_backup_made_during_a_game_restores_it_with_its_clock(sweeper, launch, tmp_path):
    launch(name="Ann").play(CORNER).open("E1").win().wait(1).play(CORNER).open("E1").wait(30.5)
    assert sweeper("backup", tmp_path / "copy.db").status == 0
    assert sweeper("import", tmp_path / "copy.db", "--data-dir", tmp_path / "new").status == 0
    assert stored(tmp_path / "new") == stored(tmp_path)
    assert "0:31" in Player(tmp_path / "new", name="Ann").choose("Continue").lines[0]


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [("taken", [], "already exists"), ("sweeper.db", ["--force"], "itself"), ("no/copy.db", [], "no")],
)
def test_it_overwrites_nothing_unasked(sweeper, tmp_path, name, options, cause):
    database_in(tmp_path).write(finish)
    (tmp_path / "taken").write_text("mine")
    status, _out, err = sweeper("backup", tmp_path / name, *options)
    assert (status, cause in err) == (2, True)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["sweeper.db", "taken"]
    assert (tmp_path / "taken").read_text() == "mine"


def test_there_must_be_a_database(sweeper, tmp_path):
    assert "no database" in sweeper("backup", tmp_path / "copy.db").err


def test_importing_a_backup_made_just_before_a_win_leaves_it_ranked(sweeper, launch, tmp_path):
    player = launch(name="Ann").play(CORNER).open("E1").wait(1.1)
    sweeper("backup", tmp_path / "copy.db")
    player.win(0.2).quit()
    sweeper("import", tmp_path / "copy.db")
    assert [game.kind for game in stored(tmp_path)] == ["ranked"]


def test_a_backup_won_elsewhere_stays_ranked_though_the_game_was_open_here_for_longer(
    sweeper, launch, tmp_path
):
    player = launch(name="Ann").play(CORNER).open("E1")
    player.store.flush()
    sweeper("import", tmp_path / "sweeper.db", "--data-dir", tmp_path / "laptop")
    player.wait(8).kill()
    Player(tmp_path / "laptop", clock=player.clock).choose("Continue").press("p").win(0.4).quit()
    sweeper("import", tmp_path / "laptop")
    assert [game.kind for game in stored(tmp_path)] == ["ranked"]
    assert "Continue" not in launch().text
