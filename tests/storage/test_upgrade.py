"""What an upgrade makes of older databases, and of the files beside them."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import cache
from pathlib import Path

import pytest

from sweeper_tui.cli import main
from sweeper_tui.session.learning.course import Course
from sweeper_tui.storage import damage, ownership, players, schema
from sweeper_tui.storage.database import StorageError
from sweeper_tui.storage.players import Login
from sweeper_tui.storage.unfinished import daily
from tests.driver import Player
from tests.storage.stock import (
    count_games,
    database_in,
    id_of,
    old_database,
    stored,
    tamper,
    unrelated_database,
)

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
    assert database.read(daily.streak, id_of(database, "Ann"), "2027-01-07") == 3
    assert database.read(players.current, Login("bob", owns_database=False)).name == "Bob"
    assert [database.read(players.called, name).name for name in ("Bob", "bob")] == ["Bob", "bob"]


@pytest.mark.parametrize("version", [1, 2, 3])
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
    assert database.read(count_games) == 14
    with pytest.raises(StorageError):
        database.write(count_games)
    assert database.path.read_bytes() == before


@pytest.mark.parametrize("through_version_2", [False, True])
def test_a_daily_attempt_goes_to_whoever_played_it(tmp_path, through_version_2):
    database = old_database(tmp_path, 1, "UPDATE remembered SET value = 'Bob' WHERE key = 'name'")
    if through_version_2:
        upgrade_to_2(database)
    assert database.read(daily.streak, id_of(database, "小明"), "2027-01-04") == 1
    tried = [database.read(daily.attempts, id_of(database, name), "2027-01-04") for name in ("小明", "Bob")]
    assert list(map(len, tried)) == [1, 0]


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
    unrelated_database(tmp_path / "other", 1, UNNAMED)
    for folder, expected in [("backup", ["Player", "Kamil"]), ("other", ["Player", "Player 2", "Kamil"])]:
        assert main(["import", str(tmp_path / folder)]) == 0
        assert [player.name for player in database.read(players.everyone)] == expected


def test_another_logins_rescued_win_takes_none_of_the_owners_games(tmp_path, monkeypatch):
    monkeypatch.setattr("sweeper_tui.storage.writer.CLOSING_SECONDS", 0)
    database = old_database(tmp_path, 1, UNNAMED)
    database.read(count_games)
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


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize("imported", [False, True])
def test_a_loss_that_an_older_judge_called_avoidable_is_judged_again(tmp_path, version, imported):
    folder = tmp_path / "old" if imported else tmp_path
    old = old_database(folder, version, "UPDATE games SET avoidable = 1 WHERE id = 2")  # a forced guess
    if imported:
        assert main(["import", str(old.path)]) == 0
    losses = [(game.name, game.avoidable) for game in stored(tmp_path) if not game.won]
    assert losses[:3] == [("Ada", False), ("Ann", True), ("Ann", True)]


def test_an_old_verdict_stands_if_its_replay_is_damaged(tmp_path):
    old_database(tmp_path, 2, "UPDATE games SET avoidable = 1 WHERE id = 2; UPDATE replays SET moves = x'00'")
    assert stored(tmp_path)[1].avoidable is True


def test_the_lesson_that_became_two_counts_for_both(tmp_path, launch):
    old_database(tmp_path, 2)
    done = {unit.key for unit, each in Course(launch(name="Ann").player_context).units.items() if each.done}
    assert done == {"first-steps", "counting", "1-1", "1-2"}


def test_what_version_3_deleted_or_threw_away_stays_out(tmp_path, capsys):
    throwing_away = """INSERT OR IGNORE INTO unrankable SELECT uid, saved_at_ms FROM saved_games
        WHERE player = 'Ann'; DELETE FROM saved_games WHERE player = 'Ann'"""
    deleting = """INSERT INTO former_players VALUES ('Ada', 'Ada', NULL);
        DELETE FROM players WHERE id = 'Ada';
        INSERT INTO deleted_games SELECT uid, played_at_ms FROM games WHERE id = 1;
        DELETE FROM replays WHERE game_id < 3; DELETE FROM games WHERE id < 3"""
    before = old_database(tmp_path, 3, f"{throwing_away}; {deleting}").read(ownership.holdings)
    assert main(["import", str(old_database(tmp_path / "backup", 2).path)]) == 0
    assert "Left out: 2 games, 1 saved game, 1 player" in capsys.readouterr().out
    assert database_in(tmp_path).read(ownership.holdings) == before


def test_a_name_in_replays_that_was_claimed_in_version_3_stays_claimed(tmp_path):
    assert old_database(tmp_path, 3).read(players.replay_owner, "CY_SPEEDY").name == "Cy"


def test_a_kill_while_the_old_file_is_copied_leaves_no_half_copy_under_its_name(tmp_path):
    before = dump(old_database(tmp_path, 3).path)
    killed = """import os, sqlite3, sys
from functools import partial
from sweeper_tui.cli import main
class Killed(sqlite3.Connection):
    def backup(self, target):
        super().backup(target, pages=5, progress=lambda *_counts: os._exit(9))
sqlite3.connect = partial(sqlite3.connect, factory=Killed)
main(["scores"])"""
    assert subprocess.run([sys.executable, "-c", killed]).returncode == 9
    assert list(tmp_path.glob("sweeper-version-*")) == []
    assert main(["scores"]) == 0
    (copy,) = set(tmp_path.iterdir()) - {tmp_path / "sweeper.db"}
    assert dump(copy) == before


@pytest.fixture
def next_version(tmp_path, monkeypatch):
    """Gives the game one more migration."""

    def add(script):
        monkeypatch.setattr(schema, "VERSION", schema.VERSION + 1)
        monkeypatch.setattr(schema, "MIGRATIONS", shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations"))
        (schema.MIGRATIONS / f"{schema.VERSION}.sql").write_text(script)
        for cached in ("schema._columns_by_version", "database._new_database"):
            module, name = f"sweeper_tui.storage.{cached}".rsplit(".", 1)
            monkeypatch.setattr(f"{module}.{name}", cache(getattr(sys.modules[module], name).__wrapped__))

    return add


@pytest.mark.parametrize("has_marks", [True, False])
def test_an_import_brings_what_the_next_migration_adds(tmp_path, next_version, has_marks):
    next_version(
        "ALTER TABLE lessons_done ADD COLUMN mood TEXT;\nCREATE TABLE notes (player TEXT, note TEXT);\n"
    )
    other = old_database(tmp_path / "other", 3)
    ann = id_of(other, "Ann")
    tamper(other.path, f"UPDATE lessons_done SET mood = 'glad'; INSERT INTO notes VALUES ('{ann}', 'hello')")
    if not has_marks:
        tamper(other.path, "PRAGMA application_id = 0; PRAGMA user_version = 0")
    assert main(["import", str(other.path)]) == 0
    query = "SELECT DISTINCT mood, note FROM lessons_done JOIN notes USING (player)"
    assert database_in(tmp_path).read(lambda db: db.execute(query).fetchall()) == [("glad", "hello")]


def test_a_migration_that_only_changes_rows_is_not_run_twice_by_an_import(tmp_path, next_version):
    next_version("UPDATE games SET time_ms = time_ms + 1;\n")
    other = old_database(tmp_path / "other", 3)
    assert stored(other.path.parent)[0].time_ms == 2001
    assert main(["import", str(other.path)]) == 0
    assert stored(tmp_path)[0].time_ms == 2001


def test_what_a_killed_game_left_beside_version_1_still_counts(launch, tmp_path):
    with closing(sqlite3.connect(old_database(tmp_path, 1).path)) as db:
        ranked, practice = (
            uid for (uid,) in db.execute("SELECT uid FROM saved_games ORDER BY elapsed_ms DESC")
        )
    (tmp_path / f".clock-{ranked}").write_bytes(b"0000000065000")
    (tmp_path / f".clock-{practice}").write_bytes(b"ended        ")
    assert "1:05" in launch().choose("Continue").lines[0]
    assert list(tmp_path.glob(".clock-*")) == []


def test_a_rescue_file_of_version_3_finds_an_old_player_who_has_been_renamed(tmp_path):
    only_ann = """DELETE FROM logins WHERE login != 'ann'; DELETE FROM replays WHERE game_id != 12;
        DELETE FROM games WHERE id != 12; UPDATE games SET uid = 'rescued'"""
    old_database(tmp_path, 3, only_ann).path.rename(tmp_path / "sweeper-unsaved-1.db")
    old_database(tmp_path, 3, "UPDATE players SET name = 'Zoe' WHERE id = 'Ann'")
    assert main(["history"]) == 0
    assert [game.name for game in stored(tmp_path) if game.uid == "rescued"] == ["Zoe"]


def test_a_rescue_file_of_version_1_in_the_home_folder_goes_to_the_usual_database_only(tmp_path):
    Path.home().mkdir(exist_ok=True)
    old_database(tmp_path, 1).path.rename(Path.home() / "sweeper-unsaved-20270104-120000-abcdef.db")
    assert main(["history", "--data-dir", str(tmp_path / "other")]) == main(["history"]) == 0
    assert (len(stored(tmp_path / "other")), len(stored(tmp_path))) == (0, 6)
