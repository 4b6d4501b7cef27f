"""A damaged database is moved aside untouched, the player is told where, and play goes on."""

import os
import random
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from sweeper_tui import records
from sweeper_tui.cli import main
from sweeper_tui.records import Mode
from sweeper_tui.storage import players
from sweeper_tui.storage.database import Database
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.unfinished import saves
from tests.driver import NOON_MS, Player
from tests.storage.stock import (
    BEGINNER,
    BOARD,
    LOGIN,
    count_games,
    database_in,
    finish,
    snapshot,
    stored,
    tamper,
)

PAGE = 4096
SCREENS = ["Continue", "Difficulty", "Leaderboard", "Daily board", "History", "Statistics"]


def stock(db):
    for number in range(12):
        finish(db, won=number % 3 > 0, time_ms=1000 + number, at=NOON_MS - number, uid=f"game {number}")
    finish(db, BEGINNER._replace(mode=Mode.DAILY), day="2027-01-04", uid="daily")
    for uid in "ab":
        saves.save(db, snapshot(uid=uid, player="Bo"))
    players.choose(db, LOGIN, records.Player("Bo", "Bo"))


@pytest.fixture
def path(tmp_path):
    database = database_in(tmp_path)
    database.write(stock)
    return database.path


def on_bytes(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


def on_rows(script):
    return lambda path: tamper(path, script)


DAMAGE = {
    "header": on_bytes(lambda data: bytes(16) + data[16:]),
    "format number": on_bytes(lambda data: data[:47] + b"\x63" + data[48:]),
    "middle pages": on_bytes(lambda data: data[: 3 * PAGE] + b"\xa5" * 6 * PAGE + data[9 * PAGE :]),
    "truncated": on_bytes(lambda data: data[: len(data) // 2]),
    "text": on_bytes(lambda _data: b"These are not scores.\n" * 50),
    "column name": on_bytes(lambda data: data.replace(b"left_clicks", b"lift_clicks")),
    "not UTF-8": on_bytes(lambda data: data.replace(b"Ada", b"A\xffa")),
    "another program's": on_rows("PRAGMA application_id = 7; PRAGMA user_version = 99"),
    "missing table": on_rows("DROP TABLE saved_games"),
    "unknown kind": on_rows("UPDATE games SET kind = 'rankee' WHERE id = 1"),
    "text for a time": on_rows("UPDATE games SET time_ms = 'soon' WHERE id = 1"),
    "bytes for a name": on_rows("UPDATE games SET player = x'00' WHERE id = 1"),
    "impossible date": on_rows("UPDATE games SET played_at_ms = 1 << 62 WHERE id = 1"),
}


def tour(player):
    """Visit each screen that reads the database, and return all that was shown."""
    shown = [player.prose]
    for label in SCREENS:
        if label in player.text:
            shown.append(player.choose(label).prose)
            shown.append(player.press("down", "q").prose)
    return " ".join(shown)


@pytest.mark.parametrize("harm", DAMAGE.values(), ids=DAMAGE)
def test_the_game_sets_it_aside_and_goes_on(path, launch, harm):
    harm(path)
    damaged = path.read_bytes()
    player = launch((200, 24), name="Bo")
    shown = tour(player)
    player.play(BOARD).win().quit()
    (aside,) = path.parent.glob("sweeper-damaged-*")
    assert aside.read_bytes() == damaged
    assert f"kept, untouched, as {aside}" in shown
    assert str(aside) in str(player.notices.at_exit[0])
    assert [game.name for game in stored(path.parent)] == ["Bo"]


def test_damage_that_only_the_win_runs_into_does_not_cost_the_win(path, launch):
    player = launch(name="Bo").play(BOARD).open("B2").wait(1)
    DAMAGE["middle pages"](path)
    damaged = path.read_bytes()
    player.win(0).quit()
    assert [aside.read_bytes() for aside in path.parent.glob("sweeper-damaged-*")] == [damaged]
    assert [(game.name, game.kind) for game in stored(path.parent)] == [("Bo", "ranked")]


@pytest.mark.parametrize("harm", ["header", "middle pages", "truncated", "not UTF-8"])
def test_a_command_reports_it_and_moves_nothing(path, capsys, harm):
    DAMAGE[harm](path)
    damaged = path.read_bytes()
    assert main(["scores"]) == 2
    assert capsys.readouterr().err == f"sweeper: {path}: The database is damaged, or is not this game's.\n"
    assert path.read_bytes() == damaged


def test_two_games_that_find_it_at_once_set_aside_only_the_damaged_file(path, monkeypatch):
    DAMAGE["header"](path)
    damaged, rename = path.read_bytes(), os.rename
    first_is_renaming, second_has_won = threading.Event(), threading.Event()

    def slow_first_rename(source, target):
        if not first_is_renaming.is_set():
            first_is_renaming.set()
            second_has_won.wait(0.3)
        rename(source, target)

    monkeypatch.setattr(os, "rename", slow_first_rename)
    first, second = (database_in(path.parent, replaces_damaged=True) for _ in range(2))
    with ThreadPoolExecutor() as pool:
        pool.submit(first.write, finish, name="First")
        first_is_renaming.wait(30)
        second.write(finish, name="Second")
        second_has_won.set()
    assert {game.name for game in stored(path.parent)} == {"First", "Second"}
    (aside,) = path.parent.glob("sweeper-damaged-*")
    assert aside.read_bytes() == damaged
    assert aside in (first.set_aside_as, second.set_aside_as)


def test_the_players_own_index_or_view_is_not_damage(path):
    tamper(path, "CREATE INDEX mine ON games (player); CREATE VIEW best AS SELECT min(time_ms) FROM games")
    database = database_in(path.parent, replaces_damaged=True)
    with pytest.raises(ZeroDivisionError):
        database.read(lambda _db: 1 / 0)
    assert database.read(count_games) == 13


def scramble(data, rng):
    """Change a few of the bytes that are in use, and leave the schema's text mostly alone."""
    used = [index for index, byte in enumerate(data) if byte and (index < 200 or index >= 3 * PAGE)]
    changed = bytearray(data)
    for index in rng.sample(used, rng.choice([1, 3, 30])):
        changed[index] = rng.choice([changed[index] ^ 1 << rng.randrange(8), rng.randrange(256)])
    return changed


@pytest.mark.parametrize("seed", range(int(os.environ.get("SWEEPER_TEST_ROUNDS", 15))))
def test_random_damage_breaks_no_command_and_costs_no_later_win(path, tmp_path, seed):
    path.write_bytes(scramble(path.read_bytes(), random.Random(seed)))
    for command in (
        ["scores"],
        ["stats"],
        ["export", "2"],
        ["import", str(path), "--data-dir", f"{tmp_path}/b"],
    ):
        assert main(command) in (0, 1, 2)
    player = Player(tmp_path, name="Bo")
    tour(player)
    uid = player.play(BOARD).win().screen.ending.result.uid
    player.quit()
    home = next(tmp_path.glob("sweeper-unsaved-*.db"), path)
    assert Database(home).read(games.find, uid).name == "Bo"
