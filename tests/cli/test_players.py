"""`sweeper players`, `--name`, and whose the imported games become."""

import io
import shlex
import sys
from argparse import Namespace
from pathlib import Path

import pytest

from sweeper_tui.cli.shared.given_board import given_board
from sweeper_tui.engine.moves import Recording
from sweeper_tui.formats.files import write_recording
from sweeper_tui.records import Mode
from sweeper_tui.session import resuming
from sweeper_tui.session.player_context import PlayerContext
from sweeper_tui.storage import schema
from sweeper_tui.storage.unfinished import saves
from tests.driver import NOON_MS, Player
from tests.screens.boards import CORNER
from tests.storage.stock import BEGINNER, EXPERT, database_in, finish, game_on, locked, snapshot, stored


@pytest.fixture
def database(tmp_path):
    """This login is Ann, who has two games. Bob has one, and a saved game."""
    database = database_in(tmp_path)
    for number, name in enumerate(["Ann", "Ann", "Bob"]):
        database.write(finish, name=name, at=NOON_MS + number, time_ms=3000 - number)
    database.write(saves.save, snapshot(player="Bob"))
    return database


def owners(folder):
    return [game.name for game in stored(folder)]


def replay(folder, name, seed=1, **rules):
    game, path = game_on(BEGINNER, won=True, seed=seed), folder / f"{seed}.evf"
    write_recording(path, Recording(game.field, game.moves, name, NOON_MS + 60_000 * seed, **rules))
    return path


def test_the_list_counts_what_each_has(sweeper, database):
    assert sweeper("players", "--json").json == [
        {"name": "Ann", "current": True, "guest": False, "games": 2, "saved_games": 0, "exercises": 0},
        {"name": "Bob", "current": False, "guest": False, "games": 1, "saved_games": 1, "exercises": 0},
    ]


def test_a_rename_changes_the_label_and_cannot_take_anothers_name(sweeper, database, tmp_path):
    assert sweeper("players", "rename", "ａｎｎ", "Anna").status == 0
    assert "already a player called Bob" in sweeper("players", "rename", "Anna", "BOB").err
    assert owners(tmp_path) == ["Anna", "Anna", "Bob"]


@pytest.mark.parametrize("change", [["merge", "Bob", "Ann"], ["delete", "Bob"]], ids=" ".join)
@pytest.mark.parametrize("answer", ["", "\n", "n\n", "yesterday\n"])
def test_nothing_changes_without_a_yes(sweeper, database, monkeypatch, change, answer):
    before = database.path.read_bytes()
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    status, out, err = sweeper("players", *change)
    assert (status, "(1 game, 1 saved game)" in out, "Nothing was changed." in err) == (2, True, True)
    assert database.path.read_bytes() == before


def test_a_merge_and_a_delete_leave_no_row_behind(sweeper, database, monkeypatch):
    def rows(db, player):
        tables = schema.player_tables()
        return sum(
            db.execute(f"SELECT count(*) FROM {t} WHERE player = ?", [player]).fetchone()[0] for t in tables
        )

    both = database.read(rows, "Ann") + database.read(rows, "Bob")
    monkeypatch.setattr("sys.stdin", io.StringIO("Y\n"))
    assert sweeper("players", "merge", "bob").status == 0
    assert (database.read(rows, "Ann"), database.read(rows, "Bob")) == (both, 0)
    assert sweeper("players", "delete", "--yes", "ann").status == 0
    assert (database.read(rows, "Ann"), sweeper("players", "--json").json) == (0, [])


def test_a_locked_database_refuses_a_change(sweeper, database, monkeypatch, tmp_path):
    monkeypatch.setitem(type(database).__init__.__kwdefaults__, "timeout", 0.05)
    with locked(database.path):
        assert "locked" in sweeper("players", "delete", "Bob", "--yes").err
    assert owners(tmp_path) == ["Ann", "Ann", "Bob"]


@pytest.mark.parametrize("command", ["scores", "history", "stats", "coach"])
def test_every_listing_takes_a_name_and_says_what_there_is(sweeper, database, command):
    assert sweeper(command, "--name", "Anm").out == "No player is called Anm. The players are: Ann, Bob\n"
    assert "1 game  --level beginner" in sweeper(command, "--name", "BOB", "--level", "expert").out


def test_one_players_scores_keep_their_ranks(sweeper, database):
    assert [win["rank"] for win in sweeper("scores", "--name", "ann", "--json").json] == [2, 3]


@pytest.mark.parametrize("name", ["Kamil", "O'Hara $(x)", "-k"])
def test_a_strangers_replay_is_theirs_until_it_is_claimed(sweeper, database, tmp_path, name):
    advice = sweeper("import", replay(tmp_path, name)).out.splitlines()[-1]
    assert owners(tmp_path)[-1] == name
    _program, command, change, *arguments = shlex.split(advice.partition(": ")[2])
    if sys.platform == "win32" and not name.isalnum():  # no quoting is safe in all of its shells
        assert arguments == ["NAME"]
        arguments = ["--", name]
    assert sweeper(command, change, "--yes", *arguments).status == 0
    assert "Ann  1 game  you" in sweeper("import", replay(tmp_path, name, seed=2)).out
    assert owners(tmp_path)[-2:] == ["Ann", "Ann"]


def test_a_replay_goes_to_its_name_in_any_case_or_to_the_name_given(sweeper, database, tmp_path):
    sweeper("import", replay(tmp_path, "BOB", 1), replay(tmp_path, "", 2))
    sweeper("import", "--name", "ann", replay(tmp_path, "BOB", 3), tmp_path / "1.evf")
    assert owners(tmp_path)[3:] == ["Bob", "Anonymous", "Ann"]


def test_a_replay_by_another_unnamed_player_is_not_mine(sweeper, player, tmp_path):
    player.play(CORNER).open("E1").lose().quit()
    sweeper("import", replay(tmp_path, "Player"))
    assert owners(tmp_path) == ["Player", "Anonymous"]


def test_a_fair_game_keeps_its_rules_through_import_and_retry(sweeper, launch, tmp_path):
    sweeper("import", replay(tmp_path, "Kamil", fair=True))
    assert stored(tmp_path)[0].category.mode is Mode.FAIR
    retried = launch().choose("History").press("r")
    assert retried.screen.session.category.mode is Mode.FAIR
    assert retried.screen.game.referee
    assert retried.press("q", "enter", "v").press("r").screen.game.referee  # from the replay viewer


def test_the_board_of_a_fair_replay_is_practised_under_fair_rules(tmp_path):
    assert given_board(
        Namespace(board=str(replay(tmp_path, "Kamil", fair=True)), code=None, race=None, start=None)
    ).fair


def test_what_was_deleted_stays_out_unless_it_is_asked_for(sweeper, database, launch, tmp_path):
    database.write(finish, EXPERT, name="Ann", at=NOON_MS + 9)
    laptop = ["--data-dir", tmp_path / "laptop"]
    sweeper("import", database.path, *laptop)
    launch().choose("History").press("x", "y").quit()
    sweeper("players", "delete", "Bob", "--yes")
    for _round in range(2):
        sweeper("import", database.path, *laptop)
        assert "Left out: 2" in sweeper("import", tmp_path / "laptop").out
        assert [each["name"] for each in sweeper("players", "--json").json] == ["Ann"]
        assert (len(stored(tmp_path)), len(stored(tmp_path / "laptop"))) == (2, 4)
    sweeper("import", tmp_path / "laptop", "--undelete")
    assert [(game.name, game.kind) for game in stored(tmp_path)[2:]] == [("Bob", "ranked"), ("Ann", "ranked")]
    assert "Already stored: 4" in sweeper("import", tmp_path / "laptop").out


def test_a_backup_from_before_a_rename_and_a_merge_undoes_neither(sweeper, database, tmp_path):
    sweeper("backup", tmp_path / "old.db")
    sweeper("players", "rename", "Ann", "Anna")
    sweeper("players", "merge", "Bob", "Anna", "--yes")
    sweeper("import", tmp_path / "old.db")
    assert [(each["name"], each["saved_games"]) for each in sweeper("players", "--json").json] == [
        ("Anna", 1)
    ]


def test_two_unnamed_people_stay_two_and_keep_their_dailies(sweeper, tmp_path):
    for folder in tmp_path, tmp_path / "other":
        Player(folder).choose("Daily board").press("enter", "space").win().quit()
    assert "merge 'Player 2'" in sweeper("import", tmp_path / "other").out.replace('"', "'")
    assert {(game.name, game.kind) for game in stored(tmp_path)} == {
        ("Player", "ranked"),
        ("Player 2", "ranked"),
    }


def test_importing_ones_own_backup_leaves_a_paused_game_alone(sweeper, player, tmp_path):
    player.play(CORNER).open("E1").wait(3.3)
    sweeper("backup", tmp_path / "backup.db")
    player.wait(0.2).press("p").store.flush()
    assert sweeper("import", tmp_path / "backup.db").status == 0
    assert "You won in 4.500 s" in player.press("p").win(1).text


def test_a_game_that_cannot_start_gives_no_name(sweeper, player, tmp_path):
    player.play(CORNER).open("E1").lose().quit()
    before = Path(tmp_path, "sweeper.db").read_bytes()
    window = PlayerContext(tmp_path / "sweeper.db", player.clock, "Player", "Anm")
    assert resuming.saved_games(window) == []
    window.store.close()
    assert Path(tmp_path, "sweeper.db").read_bytes() == before


def test_claiming_one_nameless_replay_claims_no_later_ones(sweeper, launch, tmp_path):
    launch().play(CORNER).open("E1").win().quit()
    sweeper("import", replay(tmp_path, ""))
    sweeper("players", "merge", "Anonymous", "--yes")
    sweeper("import", replay(tmp_path, "", seed=2))
    assert sorted(owners(tmp_path)) == ["Anonymous", "Player", "Player"]


def test_restoring_into_an_empty_folder_says_who_you_now_are(sweeper, database, tmp_path):
    assert "You now play as Ann" in sweeper("import", database.path, "--data-dir", tmp_path / "new").out
    assert "You now play" not in sweeper("import", database.path, "--data-dir", tmp_path / "new").out


def test_several_players_games_make_no_streak_and_no_trend(sweeper, database, launch):
    database.write(finish, won=False, name="Bob", at=NOON_MS + 9)
    assert "Streak" not in sweeper("stats").out
    assert "Streak" in sweeper("stats", "--name", "Bob").out
    player = launch().choose("Statistics")
    assert "p Ann" in player.text
    assert "3BV/s" in player.text
    assert "several players' games" in player.press("up").prose
    assert "3BV/s" not in player.text
