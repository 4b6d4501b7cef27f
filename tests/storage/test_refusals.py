"""A locked database, a full disk, a read-only folder and a newer version, as the player meets them."""

import errno
import importlib
import os
import shutil
import sqlite3
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from sweeper_tui.cli import main
from sweeper_tui.session import player_context, store
from sweeper_tui.storage import schema, writer
from sweeper_tui.storage.unfinished.leases import Lease
from sweeper_tui.storage.writer import Writer
from tests.driver import Player
from tests.storage.stock import BOARD, LOGIN, database_in, finish, locked, saved_uids, stored, tamper

NOBODY = 65534
GIVE_UP_SECONDS = 30


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(store, "TIMEOUT_SECONDS", 0.02)
    monkeypatch.setattr(
        player_context, "this_login", lambda _database: LOGIN
    )  # though `read_only` changes user
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.02)
    monkeypatch.setattr(writer, "CLOSING_SECONDS", 0.02)


@pytest.fixture
def folder():
    """With one game stored. Unlike `tmp_path`, it is within another user's reach."""
    with tempfile.TemporaryDirectory() as name:
        database_in(Path(name)).write(finish)
        yield Path(name)


@contextmanager
def locked_for_writing(folder):
    with locked(folder / "sweeper.db"):
        yield "locked by another program"


@contextmanager
def locked_for_reading(folder):
    with locked(folder / "sweeper.db", "EXCLUSIVE"):
        yield "locked by another program"


@contextmanager
def full_disk(folder):
    """No database in the folder can grow, and every game needs it to. The error is SQLite's own."""
    connect = sqlite3.connect
    needs_room = "INSERT INTO remembered VALUES ('', 'ballast', zeroblob(99999))"

    def without_room(path, **options):
        db = connect(path, **options)
        if Path(path).parent == folder:
            db.execute("PRAGMA max_page_count = 1")
        if Path(path) == folder / "sweeper.db":
            db.execute(f"CREATE TEMP TRIGGER grow AFTER INSERT ON games BEGIN {needs_room}; END")
        return db

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite3, "connect", without_room)
        yield "The disk is full"


@contextmanager
def read_only(folder):
    if sys.platform == "win32":
        pytest.skip("Windows has no read-only folders")
    with tempfile.TemporaryDirectory() as other:
        # Imports everything now, as another user may be unable to read the source.
        Player(Path(other), name="Ada").play(BOARD).win().quit()
        importlib.import_module("sweeper_tui.storage.transfer.rescue")
    is_root = os.geteuid() == 0  # whom permissions don't bind
    with tempfile.TemporaryDirectory() as elsewhere, pytest.MonkeyPatch.context() as patch:
        os.chmod(elsewhere, 0o777)
        patch.setattr(tempfile, "tempdir", elsewhere)
        folder.chmod(0o555)
        if is_root:
            os.setresuid(NOBODY, NOBODY, 0)
        try:
            yield "read-only"
        finally:
            if is_root:
                os.setresuid(0, 0, 0)
            folder.chmod(0o755)
            for rescued in Path(elsewhere).iterdir():  # to where this user, rather than that one, looks
                shutil.copy(rescued, folder)


@contextmanager
def newer_version(folder):
    path = folder / "sweeper.db"
    tamper(path, f"PRAGMA user_version = {schema.VERSION + 1}")
    before = path.read_bytes()
    yield "newer version"
    assert path.read_bytes() == before
    tamper(path, f"PRAGMA user_version = {schema.VERSION}")


FAULTS = [locked_for_writing, locked_for_reading, full_disk, read_only, newer_version]


def sees(player, text):
    """Wait in real time, as the writer does."""
    end = time.monotonic() + GIVE_UP_SECONDS
    while text not in player.send().prose and time.monotonic() < end:
        time.sleep(0.01)
    return text in player.prose


@pytest.mark.parametrize("leave", [Player.quit, Player.kill])
def test_a_loss_that_the_database_refused_counts_and_cannot_be_resumed(folder, leave):
    player = Player(folder).play(BOARD).press("space").wait(1)
    with locked_for_writing(folder):
        leave(player.lose())
        assert "Continue" not in Player(folder).text
    assert "Continue" not in Player(folder).text
    assert saved_uids(database_in(folder)) == []
    assert [(game.name, game.won, game.kind) for game in stored(folder)[1:]] == [("Ada", False, "ranked")]


@pytest.mark.parametrize("leave", [Player.quit, Player.kill])
def test_a_hint_that_the_database_refused_counts(folder, leave):
    player = Player(folder).play(BOARD).press("space").wait(1)
    with locked_for_writing(folder):
        leave(player.press("i", "i"))
        assert "must wait until saving works again" in Player(folder).choose("Continue").prose
    assert "practice" in Player(folder).choose("Continue").lines[0]


@pytest.mark.parametrize("fault", FAULTS)
def test_the_game_goes_on_and_the_win_is_stored_once_it_can_be(folder, fault):
    with fault(folder) as cause:
        player = Player(folder, name="Bo").play(BOARD).win(3)
        assert "You won in 3.000 s! Not saved yet, still trying" in player.prose
        assert sees(player, cause)
    assert sees(player, "Rank 1")
    player.quit()
    assert player.notices.at_exit == []
    assert [(game.name, game.kind) for game in stored(folder)] == [("Ada", "ranked"), ("Bo", "ranked")]


@pytest.mark.parametrize("fault", FAULTS)
def test_what_is_unsaved_at_exit_is_added_by_the_next_launch(folder, fault):
    with fault(folder) as cause:
        player = Player(folder, name="Bo").play(BOARD).win(3).wait(1)
        assert "Not saved yet" in player.text
        player.play(BOARD).open("B2").lose().play(BOARD).open("B2").quit()
    assert cause in str(player.notices.at_exit[0])
    assert "have now been added" in Player(folder).prose
    assert "have now been added" not in Player(folder).prose
    assert [(game.name, game.won, game.kind) for game in stored(folder)[1:]] == [
        ("Bo", True, "ranked"),
        ("Bo", False, "ranked"),
    ]
    assert len(saved_uids(database_in(folder))) == 1


@pytest.mark.parametrize("fault", FAULTS)
def test_a_refused_win_keeps_its_players_name_and_any_command_finds_it(folder, fault, capsys):
    with fault(folder):
        Player(folder).play(BOARD).win(3).kill()
    assert main(["scores", "--data-dir", str(folder)]) == 0
    assert "have now been added" in capsys.readouterr().err
    assert [(game.name, game.time_ms) for game in stored(folder)[1:]] == [("Ada", 3000)]


def test_another_databases_rescue_is_left_for_it(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with full_disk(folder):
        Player(folder).play(BOARD).win().quit()
    Player(tmp_path / "other").quit()
    assert stored(tmp_path / "other") == []
    Player(folder).quit()
    assert len(stored(folder)) == 2


def test_the_player_is_told_when_there_is_nowhere_to_rescue_to(folder, monkeypatch):
    monkeypatch.setenv("HOME", str(folder))
    with full_disk(folder):
        monkeypatch.setattr(tempfile, "tempdir", str(folder))
        player = Player(folder, name="Bo").play(BOARD).win()
        player.quit()
    assert "not saved" in str(player.notices.at_exit[-1])
    assert list(folder.glob("*.db")) == [folder / "sweeper.db"]


@pytest.mark.parametrize("below", ["", "new folder"])
def test_a_first_game_in_a_read_only_folder_says_so(folder, below):
    (folder / "sweeper.db").unlink()
    with read_only(folder):
        player = Player(folder / below, name="Bo").play(BOARD).win()
        assert sees(player, "read-only")
    player.quit()
    assert len(stored(folder / below)) == 1


def test_a_newer_database_is_left_alone_even_if_its_schema_cannot_be_parsed(folder):
    path = folder / "sweeper.db"
    tamper(
        path,
        f"""PRAGMA user_version = {schema.VERSION + 1}; PRAGMA writable_schema = ON;
        UPDATE sqlite_master SET sql = sql || ' FUTURE SYNTAX' WHERE name = 'games'""",
    )
    before = path.read_bytes()
    assert "newer version" in Player(folder).prose
    assert path.read_bytes() == before


def test_a_write_that_is_only_slow_is_not_passed_off_as_saved(folder):
    player, disk_is_back = Player(folder, name="Bo"), threading.Event()
    player.store.submit(lambda _db: disk_is_back.wait(GIVE_UP_SECONDS))
    assert "Not saved yet" in player.play(BOARD).win().prose
    disk_is_back.set()
    assert sees(player, "Rank 1")
    player.quit()


def test_exit_waits_for_a_lock_that_is_soon_released(folder, monkeypatch):
    monkeypatch.setattr(writer, "CLOSING_SECONDS", GIVE_UP_SECONDS)
    with locked_for_writing(folder):
        player = Player(folder, name="Bo").play(BOARD).win()
        leaving = threading.Thread(target=player.quit)
        leaving.start()
        leaving.join(0.2)
    leaving.join()
    assert len(stored(folder)) == 2


def test_a_bug_in_one_write_costs_neither_the_database_nor_the_next_write(folder):
    background = Writer(database_in(folder, replaces_damaged=True))
    background.submit(lambda db: db.execute("SELECT mistake FROM games"))
    background.submit(finish)
    assert background.close()
    assert len(stored(folder)) == 2
    with pytest.raises(sqlite3.OperationalError, match="mistake"):
        background.raise_any_bug()


def test_the_player_is_found_once_a_database_that_was_locked_at_launch_is_free(folder):
    with locked_for_reading(folder):
        player = Player(folder).play(BOARD).win(3).wait(1).press("enter")
    assert sees(player, "Rank 1")
    assert "Player Ada" in player.press("q").prose
    assert [game.name for game in stored(folder)] == ["Ada", "Ada"]
    player.quit()


def test_a_game_begun_on_a_full_disk_gets_no_free_time(folder, monkeypatch):
    def no_room(*_arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch, locked_for_writing(folder):
        patch.setattr(Lease, "_write", no_room)
        Player(folder).play(BOARD).open("B2").wait(7.5).kill()
    assert "0:08" in Player(folder).choose("Continue").lines[0]
