"""A locked database, a full disk, a read-only folder and a newer version, as the player meets them."""

import os
import shlex
import sqlite3
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from sweeper_tui.cli import main
from sweeper_tui.screens import store
from sweeper_tui.storage import rescue, saves, schema, writer
from sweeper_tui.storage.writer import Writer
from tests.driver import Player
from tests.storage.stock import BOARD, database_in, finish, locked, stored, tamper

NOBODY = 65534
GIVE_UP_SECONDS = 30


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(store, "PATIENCE_SECONDS", 0.02)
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
    needs_room = "INSERT INTO remembered VALUES ('ballast', zeroblob(99999))"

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
        rescue.rescue([], Path(other, "sweeper.db"))
    is_root = os.geteuid() == 0  # whom permissions don't bind
    folder.chmod(0o555)
    if is_root:
        os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield "read-only"
    finally:
        if is_root:
            os.setresuid(0, 0, 0)
        folder.chmod(0o755)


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


def test_a_loss_that_could_not_be_stored_cannot_be_resumed(folder):
    player = Player(folder).play(BOARD).press("space").wait(1)
    assert player.context.store.writer.close() == []  # the game in progress is on disk
    again = Player(folder).choose("Continue").press("p")
    with locked_for_writing(folder):
        again.lose().quit()
    later = Player(folder).choose("Continue")
    assert "That game has been finished" in later.text
    later.quit()
    assert database_in(folder).read(saves.uids) == []


def rescued_path(player):
    *_command, path = shlex.split(str(player.context.notices.at_exit[-1]).partition("run: ")[2])
    return path


@pytest.mark.parametrize("fault", FAULTS)
def test_the_game_goes_on_and_the_win_is_stored_once_it_can_be(folder, fault):
    with fault(folder) as cause:
        player = Player(folder, name="Bo").play(BOARD).win(3)
        assert "You won in 3.000 s! Not saved yet, still trying" in player.prose
        assert sees(player, cause)
    assert sees(player, "Rank 1")
    player.quit()
    assert player.context.notices.at_exit == []
    assert [(game.name, game.kind) for game in stored(folder)] == [("Ada", "ranked"), ("Bo", "ranked")]


@pytest.mark.parametrize("fault", FAULTS)
def test_what_is_unsaved_at_exit_is_rescued(folder, fault):
    with fault(folder) as cause:
        player = Player(folder).play(BOARD).win(3).wait(1)
        player.press(*["backspace"] * len("Player")).type("Bo\r")
        player.play(BOARD).open("B2").lose().play(BOARD).open("B2").quit()
    assert cause in str(player.context.notices.at_exit[0])
    assert main(["import", rescued_path(player), "--data-dir", str(folder)]) == 0
    os.remove(rescued_path(player))
    assert [(game.name, game.won, game.kind) for game in stored(folder)[1:]] == [
        ("Bo", True, "ranked"),
        ("Bo", False, "ranked"),
    ]
    assert len(database_in(folder).read(saves.uids)) == 1


def test_the_rescue_lies_beside_the_database_and_its_command_can_be_pasted(tmp_path):
    folder = tmp_path / "Application Support"
    database_in(folder).write(finish)
    with locked_for_writing(folder):
        player = Player(folder, name="Bo").play(BOARD).win()
        player.quit()
    assert list(folder.glob("sweeper-unsaved-*.db")) == [Path(rescued_path(player))]


def test_the_player_is_told_when_there_is_nowhere_to_rescue_to(folder, monkeypatch):
    monkeypatch.setenv("HOME", str(folder))
    with full_disk(folder):
        monkeypatch.setattr(tempfile, "tempdir", str(folder))
        player = Player(folder, name="Bo").play(BOARD).win()
        player.quit()
    assert "not saved" in str(player.context.notices.at_exit[-1])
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
    player.context.store.writer.submit(lambda _db: disk_is_back.wait(GIVE_UP_SECONDS))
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
    assert background.close() == []
    assert len(stored(folder)) == 2
    with pytest.raises(sqlite3.OperationalError, match="mistake"):
        background.raise_any_bug()
