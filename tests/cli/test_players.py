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
    sweeper("import", replay(tmp_path, "BOB", 1), replay(tmp_path, "", 2), "--yes")
    sweeper("import", "--name", "ann", replay(tmp_path, "BOB", 3))
    assert owners(tmp_path)[3:] == ["Bob", "Anonymous", "Ann"]


def test_import_with_a_name_claims_replays_that_are_already_stored(sweeper, database, tmp_path):
    files = [replay(tmp_path, name, seed) for seed, name in enumerate(["ace", "ace", "zed", "zed"], 1)]
    sweeper("import", *files)
    assert sweeper("import", *files[:3], "--name", "Ann").out.splitlines() == [
        "Imported: 0. Already stored: 3. Failed: 0.",
        "Claimed: 3 (replays that were stored as someone else's).",
        "They belong to:",
        "  Ann  3 games  you",
    ]
    assert owners(tmp_path)[3:] == ["Ann", "Ann", "Ann", "zed"]
    assert [each["name"] for each in sweeper("players", "--json").json] == ["Ann", "Bob", "zed"]
    assert "claim" not in sweeper("import", files[3], replay(tmp_path, "ace", 5), "--name", "Cy").out
    assert owners(tmp_path)[-2:] == ["Cy", "Cy"]


def test_import_with_a_name_takes_no_game_that_was_played_here(sweeper, database, tmp_path):
    sweeper("export", 3, tmp_path / "bobs.evf")
    assert "Already stored: 1" in sweeper("import", tmp_path / "bobs.evf", "--name", "Ann").out
    assert owners(tmp_path) == ["Ann", "Ann", "Bob"]


@pytest.fixture
def nicknames(sweeper, tmp_path):
    """Seven guests. The last has two replays, and the others one."""
    names = [f"nick {number}" for number in range(7)]
    return names, sweeper(
        "import", *(replay(tmp_path, name, n) for n, name in enumerate([*names, names[-1]], 1))
    )


@pytest.mark.parametrize("by_name", [True, False])
def test_many_players_are_merged_at_once(sweeper, database, nicknames, tmp_path, monkeypatch, by_name):
    names, imported = nicknames
    assert imported.out.endswith("claim them with: sweeper players merge --from-replays\n")
    monkeypatch.setattr("sys.stdin", io.StringIO("y\n"))
    assert sweeper("players", "merge", *([*names, "ann"] if by_name else ["--from-replays"])).out == (
        "Give all that nick 0, nick 1, nick 2 and 4 others have (8 games) to Ann? "
        "They become one player for good, and the name Ann stays. [y/N] "
        "Merged nick 0, nick 1, nick 2 and 4 others into Ann. The name Ann stays.\n"
    )
    sweeper("import", replay(tmp_path, "NICK 4", 20))
    assert owners(tmp_path) == ["Ann", "Ann", "Bob", *["Ann"] * 9]


def test_a_merge_never_renames_an_unnamed_player(sweeper, player, nicknames, tmp_path):
    player.play(CORNER).open("E1").lose().quit()
    assert "The name Player stays." in sweeper("players", "merge", "nick 3", "--yes").out
    assert owners(tmp_path).count("Player") == 2


@pytest.mark.parametrize(("into", "name"), [([], "nick 6"), (["nick 2"], "nick 2")])
def test_all_from_replays_become_the_one_named_or_the_one_with_most(sweeper, nicknames, tmp_path, into, name):
    out = sweeper("players", "merge", "--from-replays", *into, "--yes").out
    assert (f"The name {name} stays." in out, "You now play as" in out) == (True, not into)
    assert owners(tmp_path) == [name] * 8


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("merge Bob Bop Ann", "No player is called Bop"),
        ("merge", "merge NAME... [INTO]"),
        ("merge Ann ann", "two different players"),
        ("merge --from-replays", "No player is known only from replays"),
        ("rename Bob", "rename NAME NEW"),
        ("delete Ann Bob", "delete NAME"),
        ("delete Bob --from-replays", "goes with merge"),
        ("Bob", "invalid choice"),
    ],
)
def test_a_bad_change_names_its_cause_and_changes_nothing(sweeper, database, arguments, cause):
    before = database.path.read_bytes()
    status, _out, err = sweeper("players", *arguments.split(), "--yes")
    assert (status, cause in err, database.path.read_bytes()) == (2, True, before)


def test_the_screen_merges_those_who_are_marked(database, nicknames, launch, tmp_path):
    player = launch().choose("Player").press("end", "m")
    assert "Ann" in player.selected
    player.press("down", "m", "end", "up", "m", "up", "m", "m")
    assert player.text.count("to merge") == 3
    assert (
        "Give all that nick 6, Bob and nick 5 have (4 games, 1 saved game) to Ann?"
        in player.choose("Ann").prose
    )
    assert "the name Ann stays" in player.prose
    assert "6 games" in player.press("y").selected
    assert "Ann" in player.selected  # the key that shows "Mark all" mustn't leave her marked
    player.press("m").choose("Mark all from replays").choose("nick 1").press("y")
    assert owners(tmp_path) == [*["Ann"] * 3, *["nick 1"] * 5, *["Ann"] * 3]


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
