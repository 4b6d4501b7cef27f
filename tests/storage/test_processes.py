"""Real processes: many at once, and killed at any moment. SWEEPER_TEST_ROUNDS=300 makes it a long run."""

import os
import random
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import pytest

from sweeper_tui.storage import schema
from sweeper_tui.storage.finished import games
from tests.storage.stock import database_in, finish, stored

ROOT = Path(__file__).parents[2]
ROUNDS = range(int(os.environ.get("SWEEPER_TEST_ROUNDS", 4)))
AT_ONCE = 16
OLD_GAMES = 40


@contextmanager
def child(*arguments):
    command = [sys.executable, "-m", "tests.storage.child", *map(str, arguments)]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def release(*processes):
    for process in processes:
        assert process.stdout.readline() == "ready\n", process.stderr.read()
    for process in processes:
        print(file=process.stdin, flush=True)


def win_at_once(folder, count):
    """What each game said as it left."""
    with ExitStack() as stack:
        processes = [stack.enter_context(child(folder, f"Player {n}", 1)) for n in range(count)]
        release(*processes)
        farewells = [process.communicate()[1] for process in processes]
    assert sorted(game.name for game in stored(folder) if game.kind == "ranked") == sorted(
        f"Player {n}" for n in range(count)
    )
    return farewells


def test_sixteen_wins_at_once_into_a_new_folder_are_all_kept(tmp_path):
    assert win_at_once(tmp_path / "new" / "folder", AT_ONCE) == [""] * AT_ONCE


def test_games_that_find_a_damaged_database_at_once_keep_it_and_their_wins(tmp_path):
    damaged = b"not a database" * 1000
    (tmp_path / "sweeper.db").write_bytes(damaged)
    farewells = win_at_once(tmp_path, 4)
    (aside,) = tmp_path.glob("sweeper-damaged-*")
    assert aside.read_bytes() == damaged
    assert any(str(aside) in farewell for farewell in farewells)


def wait_for_a_write(folder, process):
    """SQLite's journal exists only during one. Seeing none in time just makes the moment another."""
    end = time.monotonic() + 2
    while not (folder / "sweeper.db-journal").exists() and process.poll() is None and time.monotonic() < end:
        pass


def kill_soon(folder, seed, *arguments):
    """Kill a game that wins over and over, within its first write or later. Returns the times it showed."""
    rng = random.Random(seed)
    with child(folder, "Killed", 10_000, *arguments) as process:
        release(process)
        wait_for_a_write(folder, process)
        time.sleep(rng.uniform(0, [0.002, 0.02, 0.2][seed % 3]))
        process.kill()
        shown, errors = process.communicate()
    assert errors == ""
    return set(map(int, shown.split()))


def inspect(folder, query):
    with closing(sqlite3.connect(folder / "sweeper.db")) as db:
        return [value for value, *_rest in db.execute(query)]


@pytest.mark.parametrize("seed", ROUNDS)
def test_a_kill_loses_no_win_that_was_shown(tmp_path, seed):
    shown = kill_soon(tmp_path, seed)
    kept = stored(tmp_path)
    assert shown <= {game.time_ms for game in kept}
    assert inspect(tmp_path, "PRAGMA integrity_check") == ["ok"]
    assert all(database_in(tmp_path).read(games.recording, game.id).moves for game in kept)


def test_a_kill_the_moment_a_win_is_shown_does_not_lose_it(tmp_path):
    with child(tmp_path, "Killed", 10_000) as process:
        release(process)
        shown = int(process.stdout.readline())
    assert shown in [game.time_ms for game in stored(tmp_path)]


@pytest.mark.parametrize("seed", ROUNDS)
def test_a_kill_leaves_a_migration_whole_or_undone(tmp_path, seed):
    database_in(tmp_path).write(lambda db: [finish(db) for _ in range(OLD_GAMES)])
    shown = kill_soon(tmp_path, seed, "upgrade")
    assert inspect(tmp_path, "PRAGMA integrity_check") == ["ok"]
    new_tables = inspect(tmp_path, "SELECT name FROM sqlite_master WHERE name IN ('moved', 'upgraded')")
    state = *inspect(tmp_path, "PRAGMA user_version"), *new_tables
    assert state in [(schema.VERSION,), (schema.VERSION + 1, "upgraded")]
    whole = "SELECT time_ms FROM games JOIN replays ON game_id = games.id "
    whole += "JOIN players ON players.id = player WHERE name = '{}'"
    assert len(inspect(tmp_path, whole.format("Ada"))) == OLD_GAMES
    assert shown <= set(inspect(tmp_path, whole.format("Killed")))
