"""`sweeper import` of another database."""

import sqlite3
from contextlib import closing

import pytest

from sweeper_tui.engine.moves import Action, Move
from sweeper_tui.records import Kind, Mode
from sweeper_tui.storage import deleted, players, schema
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.transfer.importing import Importer
from sweeper_tui.storage.unfinished import daily, saves
from tests.driver import NOON_MS
from tests.storage.stock import (
    BEGINNER,
    EXPERT,
    LOGIN,
    count_games,
    database_in,
    finish,
    game_on,
    id_of,
    old_database,
    save,
    snapshot,
    stored,
    tamper,
    without_ids,
)

DAY, DAILY = "2027-01-04", BEGINNER._replace(mode=Mode.DAILY)
PAGE = 4096
FIRST_IMPORT = """Imported: 4. Already stored: 0. Failed: 0.
Saved games: 1 imported, 0 brought up to date, 0 already stored.
New players: 2.
They belong to:
  Ada   3 games, 1 saved game
  小明  1 game
If they are yours, claim them with: sweeper players merge NAME
"""
SECOND_IMPORT = """Imported: 0. Already stored: 4. Failed: 0.
Saved games: 0 imported, 0 brought up to date, 1 already stored.
"""
HOUR_MS = 3_600_000
PARTLY = "Parts of the database are damaged"


@pytest.fixture
def here(tmp_path):
    return database_in(tmp_path)


@pytest.fixture
def there(tmp_path):
    return database_in(tmp_path / "laptop")


@pytest.fixture
def merge(sweeper, there):
    """Imports the other database, and checks that its folder is left as it was."""

    def files():
        return {path: path.read_bytes() for path in there.path.parent.iterdir()}

    def run():
        before = files()
        ran = sweeper("import", there.path)
        assert files() == before
        return ran

    return run


def counts(ran):
    return ran.status, ran.out.splitlines()[0], ran.err


def test_two_machines_end_up_with_the_same_games(sweeper, merge, here, there, tmp_path):
    here.write(finish, time_ms=5000, name="Desk")
    there.write(finish, EXPERT, won=False, avoidable=False, name="小明")
    there.write(finish, time_ms=4000)
    there.write(finish, ranked=False)
    there.write(finish, DAILY, day=DAY)
    there.write(saves.save, saved := snapshot())
    everything = without_ids(stored(tmp_path) + stored(there.path.parent))
    assert merge() == (0, FIRST_IMPORT, "")
    assert merge().out == SECOND_IMPORT
    assert sweeper("import", here.path, "--data-dir", there.path.parent).status == 0
    assert without_ids(stored(tmp_path)) == without_ids(stored(there.path.parent)) == everything
    assert [win.time_ms for win in here.read(games.leaderboard, BEGINNER)] == [4000, 5000]
    assert here.read(games.recording, 2) == there.read(games.recording, 1)
    assert here.read(saves.load, saved.uid) == saved
    assert here.read(daily.streak, "Ada", DAY) == 1


def test_a_database_is_found_in_a_folder_and_under_any_name(sweeper, here, there):
    there.write(finish)
    assert "Imported: 1" in sweeper("import", there.path.parent).out
    assert "Already stored: 1" in sweeper("import", there.path.rename(there.path.with_suffix(".bak"))).out
    assert "Already stored: 1" in sweeper("import", here.path).out


@pytest.mark.parametrize(
    "same", [{"uid": "shared"}, {"category": DAILY, "day": DAY}], ids=["saved game", "daily"]
)
@pytest.mark.parametrize("earlier_here", [True, False])
def test_of_two_endings_each_database_keeps_its_own_ranked(sweeper, here, there, same, earlier_here):
    here.write(finish, at=NOON_MS + (0 if earlier_here else 9 * HOUR_MS), **same)
    there.write(finish, won=False, at=NOON_MS + 8 * HOUR_MS, **same)
    for number, (source, target) in enumerate([(there, here), (here, there)] * 2):
        out = sweeper("import", source.path, "--data-dir", target.path.parent).out
        assert ("Imported as practice: 1 game" in out) == (number < 2)
        found = sorted((game.won == (target is here), game.kind) for game in target.read(games.history))
        assert found == [(False, "practice"), (True, "ranked")]
        assert target.read(daily.streak, "Ada", DAY) == ("day" in same and target is here)
    here.write(finish, DAILY._replace(spec=EXPERT.spec), day=DAY)  # which goes over the day's attempts again
    assert len(here.read(games.leaderboard, same.get("category", BEGINNER))) == 1


def test_a_daily_that_is_in_progress_here_stays_the_ranked_attempt(merge, here, there):
    there.write(finish, DAILY, day=DAY, at=NOON_MS - 4 * HOUR_MS)
    here.write(save, begun := snapshot(DAILY, day=DAY))
    merge()
    assert [game.kind for game in here.read(games.history)] == ["practice"]
    assert here.write(finish, DAILY, day=DAY, uid=begun.uid).rank == 1


@pytest.mark.parametrize("other_copy", [{"elapsed_ms": 60_000}, {"ranked": False}], ids=["longer", "helped"])
def test_a_win_stays_ranked_whatever_became_of_a_copy_elsewhere(merge, here, there, other_copy):
    here.write(finish, uid="shared", time_ms=959)
    there.write(saves.save, snapshot(uid="shared", saved_at_ms=NOON_MS - 1, **other_copy))
    merge()
    assert [game.kind for game in here.read(games.history)] == ["ranked"]


@pytest.mark.parametrize("ends", [True, False])
def test_a_saved_game_that_went_another_way_elsewhere_is_not_replaced(merge, here, there, ends):
    begun = snapshot(uid="shared")
    here.write(save, ours := begun._replace(moves=[*begun.moves, Move(Action.FLAG, 8, 8, 5)]))
    if ends:
        there.write(finish, uid="shared")
    else:
        there.write(
            save, begun._replace(moves=game_on(BEGINNER, won=True).moves[:-1], saved_at_ms=NOON_MS + 9)
        )
    assert ("Left out: 1 saved game (the copy here was played another way" in merge().out) != ends
    assert here.read(saves.load, "shared") == ours
    assert [game.kind for game in here.read(games.history)] == ["practice"] * ends
    assert here.write(finish, uid="shared", at=NOON_MS + 99).rank == 1


def test_undos_elsewhere_do_not_make_a_copy_later(merge, here, there):
    begun = snapshot(uid="shared")
    here.write(save, ours := begun._replace(moves=game_on(BEGINNER, won=True).moves[:-1]))
    there.write(save, begun._replace(undone=99, ranked=False, saved_at_ms=NOON_MS + 9))
    merge()
    assert here.read(saves.load, "shared") == ours


def with_two_endings(database):
    """It has a lost ending of the game "shared" from elsewhere, and then its own win."""
    database.write(finish, uid="shared", won=False, at=NOON_MS + 5)
    database.write(finish, uid="shared")


def test_of_two_arriving_endings_the_ranked_one_replaces_the_saved_game(merge, here, there):
    here.write(save, snapshot(uid="shared"))
    with_two_endings(there)
    assert "as practice" not in merge().out
    assert [(game.won, game.kind) for game in here.read(games.history)] == [
        (False, "practice"),
        (True, "ranked"),
    ]
    assert here.read(saves.listing) == []


@pytest.mark.parametrize("ranked", [True, False])
def test_deleting_another_ending_changes_nothing_for_the_saved_game(
    sweeper, merge, here, there, tmp_path, ranked
):
    here.write(save, begun := snapshot(uid="shared", ranked=ranked))
    third = database_in(tmp_path / "third")
    with_two_endings(third)
    third.write(games.delete, "shared")
    for options in [], ["--undelete"]:
        assert "Imported: 1" in sweeper("import", third.path, *options).out
        here.write(games.delete, stored(tmp_path)[0].uid)
        assert here.read(saves.load, "shared") == begun
    there.write(finish, uid="shared")
    merge()
    assert [game.kind for game in stored(tmp_path)] == ["ranked" if ranked else "practice"]


def test_a_restore_that_was_interrupted_still_knows_what_was_deleted(merge, here, there):
    def interrupt():
        raise KeyboardInterrupt

    there.write(games.delete, uid := there.write(finish).result.uid)
    there.write(finish, time_ms=5)
    with pytest.raises(KeyboardInterrupt):
        Importer(here).add_database(there.path, pytest.fail, interrupt)
    merge()
    assert here.read(deleted.has, uid)
    assert here.read(players.current, LOGIN).name == "Ada"


def test_an_older_copy_of_a_saved_game_does_not_replace_it(merge, here, there):
    far = snapshot(uid="shared", game=game_on(BEGINNER, won=True))
    here.write(saves.save, far := far._replace(moves=far.moves[:-1]))
    there.write(saves.save, far._replace(moves=far.moves[:1], saved_at_ms=NOON_MS + HOUR_MS))
    merge()
    assert here.read(saves.load, "shared") == far


def dumped(path):
    """As the sqlite3 shell's .dump and .read leave it: with neither of its marks."""
    with closing(sqlite3.connect(path)) as db:
        script = "\n".join(db.iterdump())
    path.unlink()
    tamper(path, script)


@pytest.mark.parametrize("is_upgraded", [False, True])
@pytest.mark.parametrize(
    "change",
    [
        dumped,
        lambda path: tamper(path, "ALTER TABLE games ADD COLUMN note TEXT; ALTER TABLE saved_games ADD mood"),
        lambda path: tamper(path, "PRAGMA application_id = 7; PRAGMA user_version = 12"),
    ],
    ids=["dumped", "added columns", "other marks"],
)
def test_import_goes_by_the_tables_that_are_there(merge, here, there, change, is_upgraded):
    old_database(there.path.parent, 1)
    if is_upgraded:
        there.read(count_games)
    change(there.path)
    assert counts(merge()) == (0, "Imported: 6. Already stored: 0. Failed: 0.", "")
    assert len(here.read(saves.listing, id_of(here, "小明"))) == 2
    assert here.read(daily.streak, id_of(here, "小明"), DAY) == 1


def test_a_dump_that_is_restored_in_place_opens(here):
    here.write(finish)
    dumped(here.path)
    assert here.write(finish).rank == 2


def test_the_later_state_of_each_saved_game_is_kept(merge, here, there):
    for uid, at_here, at_there in [("ahead here", 2, 1), ("ahead there", 1, 3)]:
        here.write(saves.save, snapshot(uid=uid, saved_at_ms=at_here))
        there.write(saves.save, snapshot(uid=uid, saved_at_ms=at_there, ranked=at_there > at_here))
    for ended, going in [(here, there), (there, here)]:
        going.write(saves.save, snapshot(uid=ended.write(finish).result.uid))
    merge()
    assert [(game.uid, game.saved_at_ms, game.ranked) for game in here.read(saves.listing)] == [
        ("ahead there", 3, True),
        ("ahead here", 2, True),
    ]


@pytest.mark.parametrize("played_here", [True, False])
def test_a_replay_is_left_out_beside_its_game_but_never_removed_for_it(
    sweeper, merge, here, there, tmp_path, played_here
):
    played, other = (here, there) if played_here else (there, here)
    played.write(finish)
    sweeper("export", 1, tmp_path / "a.evf", "--data-dir", played.path.parent)
    assert "Imported: 1" in sweeper("import", tmp_path / "a.evf", "--data-dir", other.path.parent).out
    merge()
    assert [game.kind for game in stored(tmp_path)] == [Kind.IMPORTED] * (not played_here) + [Kind.RANKED]


@pytest.mark.parametrize(
    "change",
    [
        "games SET time_ms = 'soon'",
        "games SET time_ms = -1",
        "games SET bbbv = 1.5",
        "games SET played_at_ms = 1 << 62",
        "games SET player = x'00'",
        "games SET player = CAST(x'ff' AS TEXT)",
        "games SET uid = x'00'",
        "games SET kind = 'cheated'",
        "games SET table_id = 99",
        "tables SET width = 0",
        "tables SET width = 'wide'",
        "tables SET height = 1000000000",
        "tables SET mines = 11",
        "tables SET mode = 'marathon'",
        "replays SET field = 'text of eighteen b'",
        "replays SET field = 7",
        "replays SET moves = x'00'",
        "replays SET moves = 'text'",
    ],
)
def test_an_odd_game_is_left_out_and_the_rest_come(merge, here, there, change):
    there.write(finish, name="Odd")
    there.write(finish, EXPERT, name="Sound")
    tamper(there.path, f"UPDATE {change} WHERE rowid = 1")
    status, out, err = counts(merge())
    assert (status, out) == (1, "Imported: 1. Already stored: 0. Failed: 1.")
    assert f"{there.path}: {PARTLY}" in err
    assert [game.name for game in here.read(games.history)] == ["Sound"]


@pytest.mark.parametrize(
    "change",
    [
        "daily_attempts SET day = 'someday'",
        "daily_attempts SET day = '2027-02-30'",
        "daily_attempts SET uid = x'00'",
        "saved_games SET day = 'someday'",
        "saved_games SET cursor_row = 'top'",
        "saved_games SET field = x'00'",
        "saved_games SET moves = 5",
        "unrankable SET uid = x'00'",
    ],
)
def test_odd_saved_games_and_attempts_do_not_stop_the_games(merge, here, there, change):
    there.write(finish, DAILY, day=DAY)
    there.write(saves.save, snapshot(ranked=False))
    tamper(there.path, f"UPDATE {change}")
    status, out, err = counts(merge())
    assert (status, out, PARTLY in err) == (1, "Imported: 1. Already stored: 0. Failed: 1.", True)
    assert here.read(lambda db: db.execute("PRAGMA integrity_check").fetchall()) == [("ok",)]


def test_names_are_cleaned_on_the_way_in(merge, here, there):
    there.write(finish)
    tamper(there.path, "UPDATE players SET name = char(27) || '[2JAda'")
    merge()
    assert here.read(games.history)[0].name == "[2JAda"


@pytest.mark.parametrize("harm", ["a page of games", "truncated"])
def test_what_can_be_read_of_a_damaged_database_is_imported(merge, here, there, harm):
    there.write(lambda db: [finish(db, time_ms=n, name=f"Player {n:03}", uid=f"{n:032}") for n in range(400)])
    whole, data = without_ids(there.read(games.history)), bytearray(there.path.read_bytes())
    start = data.index(b"rankedPlayer 200") // PAGE * PAGE
    if harm == "truncated":
        del data[start:]
    else:
        data[start : start + PAGE] = bytes(PAGE)
    there.path.write_bytes(data)
    status, _out, err = merge()
    assert (status, PARTLY in err) == (1, True)
    saved = without_ids(here.read(games.history))
    assert set(saved) < set(whole)
    assert len(saved) > (100 if harm == "truncated" else 300)


@pytest.mark.parametrize("pages", [1, 2, 4, 8])
def test_a_database_that_lost_its_last_tables_still_gives_its_games(merge, here, there, pages):
    there.write(finish)
    there.path.write_bytes(there.path.read_bytes()[: -pages * PAGE])
    assert "Imported: 1." in merge().out
    assert [game.name for game in here.read(games.history)] == ["Ada"]


@pytest.mark.parametrize("size", [26 * PAGE + 100, 26 * PAGE + 960, 28 * PAGE, 30 * PAGE, 35 * PAGE])
def test_a_cut_off_database_is_called_damaged_and_a_sound_copy_makes_it_whole(sweeper, here, tmp_path, size):
    sound = old_database(tmp_path / "sound", 3).path
    (cut := tmp_path / "cut.db").write_bytes(sound.read_bytes()[:size])
    ran = sweeper("import", cut)
    assert (ran.status, PARTLY in ran.err, "as practice" in ran.out) == (1, True, False)
    sweeper("import", sound, "--yes")
    assert here.read(daily.streak, id_of(here, "Ann"), "2027-01-08") == 4


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (f"PRAGMA user_version = {schema.VERSION + 1}", "newer version"),
        ("ALTER TABLE games RENAME COLUMN won TO lost", "not this game's"),
        ("DROP TABLE replays", "not this game's"),
        (
            """DROP TABLE games; CREATE VIEW games AS
            WITH RECURSIVE loop(id) AS (SELECT 1 UNION ALL SELECT id FROM loop) SELECT id FROM loop""",
            "not this game's",
        ),
    ],
    ids=["newer", "foreign", "missing table", "endless view"],
)
def test_a_database_that_is_not_usable_is_named_and_adds_nothing(merge, here, there, script, cause):
    there.write(finish)
    tamper(there.path, script)
    status, _out, err = merge()
    assert (status, err.startswith(f"sweeper: {there.path}: "), cause in err) == (1, True, True)
    assert not here.path.exists()


@pytest.mark.parametrize(
    "content", [b"", b"junk" * 100, b"SQLite format 3\0", b"SQLite format 3\0" + b"junk" * 99]
)
def test_a_file_that_is_no_database_is_refused(merge, there, content):
    there.path.parent.mkdir()
    there.path.write_bytes(content)
    assert merge().err == f"sweeper: {there.path}: The database is damaged, or is not this game's.\n"


def test_a_missing_database_is_not_created(sweeper, tmp_path):
    assert "other.db: " in sweeper("import", tmp_path / "other.db").err
    assert list(tmp_path.iterdir()) == []


def test_a_write_that_was_cut_short_is_undone_in_the_copy_only(merge, here, there):
    there.write(lambda db: [finish(db) for _ in range(200)])
    with closing(sqlite3.connect(there.path)) as db:
        db.execute("PRAGMA cache_size = 1")  # so that the file changes before the commit
        db.execute("DELETE FROM games WHERE id > 1")
        assert counts(merge()) == (0, "Imported: 200. Already stored: 0. Failed: 0.", "")
