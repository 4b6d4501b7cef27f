"""Databases as each release wrote them. Never remake one: a new release plays on in a copy of the last."""

import sqlite3
from contextlib import closing

import pytest

from sweeper_tui import Game
from sweeper_tui.cli import main
from sweeper_tui.engine.spec import Spec
from sweeper_tui.records import Category, Mode
from sweeper_tui.storage import damage, ownership, players, schema
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.finished.games import result_of
from sweeper_tui.storage.unfinished import daily, saves
from tests.storage.stock import (
    BEGINNER,
    BOARD,
    EXPERT,
    FROZEN,
    LOGIN,
    count_games,
    database_in,
    locked,
    old_database,
    stored,
)

SMALL = Category(Spec(3, 3, 2))
FIRST_GAMES = [
    (SMALL, "ranked", "Ada", True, 2000),
    (SMALL, "ranked", "Ada", False, 3000),
    (SMALL, "practice", "小明", True, 4000),
    (SMALL._replace(mode=Mode.NO_GUESS), "ranked", "小明", True, 5000),
    (BEGINNER._replace(mode=Mode.DAILY), "ranked", "小明", True, 6000),
    (EXPERT, "imported", "Kamil", True, 45_678),
]
FIRST_PLAYERS = {"Ada": (2, 0, 0), "小明": (3, 2, 0), "Kamil": (1, 0, 0)}
# One of Ann's lessons has become two.
HOLDINGS = {
    1: FIRST_PLAYERS,
    2: FIRST_PLAYERS | {"Ann": (6, 1, 13), "Bob": (1, 1, 0), "bob": (1, 0, 0)},
    3: FIRST_PLAYERS
    | {"Ann": (7, 1, 21), "Robert": (1, 1, 0), "bob": (1, 0, 0)}
    | {"Cy": (4, 1, 0), "Player": (1, 0, 0), "Guest": (1, 0, 0)},
}
# Each query gives rows that a uid names, in any version that has the table.
RECORDS = {
    "games": "games JOIN replays ON game_id = games.id JOIN tables ON tables.id = table_id",
    "saved_games": "saved_games JOIN tables ON id = table_id",
    "daily_attempts": "daily_attempts JOIN tables ON id = table_id",
    **{table: table for table in ("puzzle_attempts", "drill_answers", "lessons_done")},
}
ROW_NUMBERS = {"id", "game_id", "table_id"}


@pytest.fixture(params=HOLDINGS)
def version(request):
    return request.param


@pytest.fixture
def old(version, tmp_path):
    return old_database(tmp_path / "old", version)


@pytest.fixture(params=["opened", "imported"])
def database(request, version, tmp_path):
    if request.param == "opened":
        return old_database(tmp_path, version)
    assert main(["import", str(old_database(tmp_path / "old", version).path)]) == 0
    return database_in(tmp_path)


def values(path):
    """Every value of every game, attempt and answer, by its table, uid and column."""
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as db:
        db.row_factory = sqlite3.Row
        return {
            (table, row["uid"], column): row[column]
            for table in RECORDS.keys() & schema.columns(db).keys()
            for row in db.execute(f"SELECT * FROM {RECORDS[table]}").fetchall()
            for column in set(row.keys()) - ROW_NUMBERS
        }


def test_every_frozen_database_is_tested():
    assert sorted(path.name for path in FROZEN.iterdir()) == [f"version-{n}.db" for n in HOLDINGS]
    assert max(HOLDINGS) >= schema.VERSION - 1


def test_its_tables_are_those_of_a_new_database(database):
    assert database.read(damage.has_our_tables)


def test_each_player_has_all_that_they_had(database, version):
    holdings = database.read(ownership.holdings)
    assert {each.name: holdings[each.id] for each in database.read(players.everyone)} == HOLDINGS[version]


def test_every_value_is_kept(database, version):
    database.read(count_games)
    before, after = values(FROZEN / f"version-{version}.db"), values(database.path)
    changed = {(key[2], value) for key, value in before.items() if after.get(key) != value}
    rewritten = {("lesson", "two-numbers"), ("player_rating", None)}
    assert {column for column, _value in changed - rewritten} <= {"name", "player"}


def test_an_import_gives_all_that_an_upgrade_does(old, tmp_path):
    assert main(["import", str(old.path)]) == 0
    assert old.read(players.everyone) == database_in(tmp_path).read(players.everyone)
    assert values(old.path) == values(tmp_path / "sweeper.db")


def test_every_game_replays_to_its_figures(database, tmp_path):
    found = stored(tmp_path)
    first = found[: len(FIRST_GAMES)]
    assert [(game.category, game.kind, game.name, game.won, game.time_ms) for game in first] == FIRST_GAMES
    assert found[1].avoidable is False
    for game in found:
        field, moves, name, played_at_ms, *_rules = database.read(games.recording, game.id)
        replayed = result_of(
            Game.on(field, moves), game.category, game.uid, game.kind, game.player, played_at_ms
        )
        assert replayed == game._replace(avoidable=None, by_mouse=None, id=None, name="")
        assert name == game.name
    assert str(database.read(games.recording, found[0].id).field) == BOARD


def test_saved_games_the_streak_and_the_last_choices_are_there(database, launch):
    own = database.read(players.current, LOGIN)
    assert (own.name, own.named, own.guest) == ("小明", True, False)
    assert [(game.ranked, game.elapsed_ms) for game in database.read(saves.listing, own.id)] == [
        (True, 7000),
        (False, 1000),
    ]
    assert database.read(daily.streak, own.id, "2027-01-04") == 1
    assert database.read(players.difficulty, own.id) == SMALL
    player = launch(glyphs="ascii").choose("Continue").press("enter", "p")
    assert (player.seen("B2"), player.seen("C3"), player.cursor) == ("2", "F", "C3")


def test_its_migrations_are_the_released_ones(version):
    def definitions(db):
        rows = db.execute("SELECT name, sql FROM sqlite_master")
        return {name: " ".join((sql or "").split()) for name, sql in rows}

    frozen = f"{(FROZEN / f'version-{version}.db').as_uri()}?immutable=1"
    with closing(sqlite3.connect(":memory:")) as new, closing(sqlite3.connect(frozen, uri=True)) as released:
        schema.migrate(new, 0, version)
        assert definitions(new) == definitions(released)


def test_it_can_be_read_while_it_cannot_be_upgraded(old, version):
    before = old.path.read_bytes()
    with locked(old.path):
        count = database_in(old.path.parent, timeout=0.01).read(count_games)
    assert count == sum(finished for finished, *_rest in HOLDINGS[version].values())
    assert old.path.read_bytes() == before
