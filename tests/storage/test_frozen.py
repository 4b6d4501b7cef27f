"""Databases as each release wrote them. Never remake one: a new release adds its own, with the same games."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from sweeper_tui import Game
from sweeper_tui.cli import main
from sweeper_tui.engine.spec import Spec
from sweeper_tui.records import Category, Mode, Player
from sweeper_tui.storage import damage, players, schema
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.finished.games import result_of
from sweeper_tui.storage.unfinished import daily, saves
from tests.storage.stock import BEGINNER, BOARD, EXPERT, LOGIN, database_in, locked, stored, without_ids

RELEASED_VERSIONS = [1]
SMALL = Category(Spec(3, 3, 2))
GAMES = [
    (SMALL, "ranked", "Ada", True, 2000),
    (SMALL, "ranked", "Ada", False, 3000),
    (SMALL, "practice", "小明", True, 4000),
    (SMALL._replace(mode=Mode.NO_GUESS), "ranked", "小明", True, 5000),
    (BEGINNER._replace(mode=Mode.DAILY), "ranked", "小明", True, 6000),
    (EXPERT, "imported", "Kamil", True, 45_678),
]


@pytest.fixture(params=RELEASED_VERSIONS)
def database(request, tmp_path):
    database = database_in(tmp_path)
    shutil.copyfile(Path(__file__).with_name("frozen") / f"version-{request.param}.db", database.path)
    return database


def test_its_tables_are_those_of_a_new_database(database):
    assert database.read(damage.has_our_tables)


def test_every_game_is_there_and_replays_to_its_figures(database, tmp_path):
    found = stored(tmp_path)
    assert [(game.category, game.kind, game.name, game.won, game.time_ms) for game in found] == GAMES
    assert found[1].avoidable is False
    for game in found:
        field, moves, name, played_at_ms, *_rules = database.read(games.recording, game.id)
        replayed = result_of(
            Game.on(field, moves), game.category, game.uid, game.kind, game.player, played_at_ms
        )
        assert replayed == game._replace(avoidable=None, id=None, name="")
        assert name == game.name
    assert str(database.read(games.recording, 1).field) == BOARD


def test_saved_games_the_streak_and_the_last_choices_are_there(database, launch):
    assert [(game.ranked, game.elapsed_ms) for game in database.read(saves.listing, "小明")] == [
        (True, 7000),
        (False, 1000),
    ]
    assert database.read(daily.streak, "小明", "2027-01-04") == 1
    assert database.read(players.current, LOGIN) == Player("小明", "小明")
    assert database.read(players.difficulty, "小明") == SMALL
    player = launch(glyphs="ascii").choose("Continue").press("enter", "p")
    assert (player.seen("B2"), player.seen("C3"), player.cursor) == ("2", "F", "C3")


def test_it_can_be_merged(database, tmp_path):
    assert main(["import", str(database.path), "--data-dir", str(tmp_path / "new")]) == 0
    assert without_ids(stored(tmp_path / "new")) == without_ids(stored(tmp_path))


def test_the_first_migration_is_the_released_one():
    def definitions(db):
        rows = db.execute("SELECT name, sql FROM sqlite_master")
        return {name: " ".join((sql or "").split()) for name, sql in rows}

    frozen = f"{(Path(__file__).with_name('frozen') / 'version-1.db').as_uri()}?immutable=1"
    with closing(sqlite3.connect(":memory:")) as new, closing(sqlite3.connect(frozen, uri=True)) as released:
        schema.migrate(new, 0, 1)
        assert definitions(new) == definitions(released)


def test_it_can_be_read_while_it_cannot_be_upgraded(database, tmp_path):
    before = database.path.read_bytes()
    with locked(database.path):
        assert database_in(tmp_path, timeout=0.01).read(games.count_games) == len(GAMES)
    assert database.path.read_bytes() == before


def test_what_a_killed_game_left_beside_it_still_counts(database, launch, tmp_path):
    with closing(sqlite3.connect(database.path)) as db:
        ranked, practice = (
            uid for (uid,) in db.execute("SELECT uid FROM saved_games ORDER BY elapsed_ms DESC")
        )
    (tmp_path / f".clock-{ranked}").write_bytes(b"0000000065000")
    (tmp_path / f".clock-{practice}").write_bytes(b"ended        ")
    assert "1:05" in launch().choose("Continue").lines[0]
    assert list(tmp_path.glob(".clock-*")) == []


def test_its_rescue_file_in_the_home_folder_goes_to_the_usual_database_only(database, tmp_path):
    Path.home().mkdir(exist_ok=True)
    database.path.rename(Path.home() / "sweeper-unsaved-20270104-120000-abcdef.db")
    assert main(["history", "--data-dir", str(tmp_path / "other")]) == main(["history"]) == 0
    assert (len(stored(tmp_path / "other")), len(stored(tmp_path))) == (0, len(GAMES))
