"""What an upgrade makes of older databases, and of the files beside them."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from sweeper_tui.cli import main
from sweeper_tui.storage import damage, players, schema
from sweeper_tui.storage.database import StorageError
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.players import Login
from sweeper_tui.storage.unfinished import daily
from tests.driver import Player
from tests.storage.stock import database_in, old_database, stored

UNNAMED = (
    "DELETE FROM remembered WHERE key = 'name'; UPDATE games SET name = 'Player' WHERE kind != 'imported';"
)


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return schema.marks(db), list(db.iterdump())


def upgrade_to_2(database):
    with closing(sqlite3.connect(database.path, isolation_level=None)) as db:
        schema.migrate(db, 1, 2)


@pytest.mark.parametrize("restored", [False, True])
def test_version_2_keeps_its_streaks_its_logins_and_names_that_differ_in_case(tmp_path, restored):
    database = old_database(tmp_path / "old", 2)
    if restored:
        assert main(["import", str(database.path)]) == 0
        database = database_in(tmp_path)
    assert database.read(daily.streak, "Ann", "2027-01-07") == 3
    assert database.read(players.current, Login("bob", owns_database=False)).name == "Bob"
    assert [database.read(players.called, name).name for name in ("Bob", "bob")] == ["Bob", "bob"]


@pytest.mark.parametrize("version", [1, 2])
def test_the_old_file_is_kept_and_that_is_said_once(tmp_path, capsys, version):
    before = dump(old_database(tmp_path, version).path)
    assert main(["scores"]) == main(["scores"]) == 0
    (copy,) = tmp_path.glob(f"sweeper-version-{version}-*.db")
    assert capsys.readouterr().err == f"sweeper: The database was upgraded. The old one is kept as {copy}\n"
    assert dump(copy) == before


def test_the_game_says_so_too(tmp_path, launch):
    old_database(tmp_path, 2)
    assert "The database was upgraded." in launch().text
    assert "upgraded" not in launch().text


def test_with_no_room_for_the_copy_it_is_read_but_not_upgraded(tmp_path, monkeypatch):
    database = old_database(tmp_path, 2)
    before = database.path.read_bytes()
    monkeypatch.setattr(damage, "dated_name", lambda folder, _label: folder / "missing" / "copy.db")
    assert database.read(games.count_games) == 14
    with pytest.raises(StorageError):
        database.write(games.count_games)
    assert database.path.read_bytes() == before


@pytest.mark.parametrize("through_version_2", [False, True])
def test_a_daily_attempt_goes_to_whoever_played_it(tmp_path, through_version_2):
    database = old_database(tmp_path, 1, "UPDATE remembered SET value = 'Bob' WHERE key = 'name'")
    if through_version_2:
        upgrade_to_2(database)
    assert database.read(daily.streak, "小明", "2027-01-04") == 1
    assert [len(database.read(daily.attempts, name, "2027-01-04")) for name in ("小明", "Bob")] == [1, 0]


@pytest.mark.parametrize("upgraded_first", [False, True])
def test_an_unnamed_players_backup_is_theirs_in_an_empty_folder(tmp_path, launch, upgraded_first):
    old = old_database(tmp_path / "old", 1, UNNAMED)
    if upgraded_first:
        upgrade_to_2(old)
    assert main(["import", str(old.path)]) == 0
    assert "2 saved games" in launch().text


def test_an_old_backup_is_the_same_unnamed_player_and_another_database_is_not(tmp_path):
    database = old_database(tmp_path, 1, UNNAMED)
    old_database(tmp_path / "backup", 1, UNNAMED)
    old_database(tmp_path / "other", 1, f"{UNNAMED} UPDATE games SET uid = 'x' || uid")
    for folder, expected in [("backup", ["Player", "Kamil"]), ("other", ["Player", "Player 2", "Kamil"])]:
        assert main(["import", str(tmp_path / folder)]) == 0
        assert [player.name for player in database.read(players.everyone)] == expected


def test_another_logins_rescued_win_takes_none_of_the_owners_games(tmp_path, monkeypatch):
    monkeypatch.setattr("sweeper_tui.storage.writer.CLOSING_SECONDS", 0)
    database = old_database(tmp_path, 1, UNNAMED)
    database.read(games.count_games)
    with closing(sqlite3.connect(database.path)) as lock:
        lock.execute("BEGIN IMMEDIATE")
        Player(tmp_path, login="bob", name="Bob").play("*..\n...\n..*").win().quit()
    assert "2 saved games" in Player(tmp_path).text
    assert sorted(game.name for game in stored(tmp_path)) == ["Bob", "Kamil", *["Player"] * 5]


def test_a_game_deleted_in_version_2_stays_deleted(tmp_path):
    deleting = """INSERT INTO unrankable SELECT uid, played_at_ms + 1 FROM games WHERE id = 12;
        DELETE FROM replays WHERE game_id = 12; DELETE FROM games WHERE id = 12"""
    old_database(tmp_path, 2, deleting)
    assert main(["import", str(old_database(tmp_path / "backup", 2).path)]) == 0
    assert len(stored(tmp_path)) == 13


@pytest.mark.parametrize("way", ["command", "import", "screen"])
def test_a_loss_that_an_older_judge_called_avoidable_is_judged_again(tmp_path, launch, way):
    folder = tmp_path / "old" if way == "import" else tmp_path
    old = old_database(folder, 2, "UPDATE games SET avoidable = 1 WHERE id = 2")  # it was a forced guess
    if way == "import":
        assert main(["import", str(old.path)]) == 0
    before = [game.avoidable for game in stored(tmp_path)]
    if way == "screen":
        player = launch().choose("Statistics")
        for _level in range(7):
            player.press("right")
    else:
        assert main(["stats"]) == 0
    changed = [game for game, was in zip(stored(tmp_path), before, strict=True) if game.avoidable != was]
    assert ("Ada", False) in [(game.name, game.avoidable) for game in changed]


def test_what_a_killed_game_left_beside_version_1_still_counts(launch, tmp_path):
    with closing(sqlite3.connect(old_database(tmp_path, 1).path)) as db:
        ranked, practice = (
            uid for (uid,) in db.execute("SELECT uid FROM saved_games ORDER BY elapsed_ms DESC")
        )
    (tmp_path / f".clock-{ranked}").write_bytes(b"0000000065000")
    (tmp_path / f".clock-{practice}").write_bytes(b"ended        ")
    assert "1:05" in launch().choose("Continue").lines[0]
    assert list(tmp_path.glob(".clock-*")) == []


def test_a_rescue_file_of_version_1_in_the_home_folder_goes_to_the_usual_database_only(tmp_path):
    Path.home().mkdir(exist_ok=True)
    old_database(tmp_path, 1).path.rename(Path.home() / "sweeper-unsaved-20270104-120000-abcdef.db")
    assert main(["history", "--data-dir", str(tmp_path / "other")]) == main(["history"]) == 0
    assert (len(stored(tmp_path / "other")), len(stored(tmp_path))) == (0, 6)
