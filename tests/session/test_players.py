"""Several people on one database."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from sweeper_tui.cli import main
from sweeper_tui.storage import players
from sweeper_tui.text import text_width
from tests.driver import NOON_MS, FakeClock, Player
from tests.screens.boards import CORNER
from tests.storage.stock import database_in, locked, stored

DAILY = "Daily board"


def win(player):
    return player.play(CORNER).open("E1").win().wait(1)


def owners(folder):
    """The name on each finished game, oldest first."""
    return [game.name for game in stored(folder)]


def names(folder):
    return [player.name for player in database_in(folder).read(players.everyone)]


def test_someone_alone_never_meets_players(player, launch):
    player.play(CORNER).open("E1").lose().play(CORNER).open("E1").quit()
    assert "Player" not in launch().text
    assert "1 saved game" in launch().text


def test_saved_games_attempts_streaks_and_choices_are_each_players_own(launch):
    alice = launch(name="Alice").choose(DAILY).press("enter", "space").win().wait(1).press("q", "q")
    alice.choose("Difficulty").choose("Expert").press("space").quit()
    bob = launch(name="Bob")
    assert "Continue" not in bob.text
    assert "Beginner" in bob.selected
    assert "Streak: 0 days" in bob.choose(DAILY).text
    assert "Rank 2" in bob.press("enter", "space").win(5).text
    bob.wait(1).press("q", "q").choose("Player").choose("Alice")
    assert "Expert" in bob.text
    assert "1 saved game" in bob.text
    assert "Streak: 1 day" in bob.choose(DAILY).text


def test_the_name_is_asked_once_and_renames_the_player(player, tmp_path):
    player.play(CORNER).open("E1").lose().play(CORNER).open("E1")
    assert "put your name on the leaderboard" in win(player).text
    assert "Ann" in player.type("\rAnn\r").selected
    assert "1 saved game" in player.press("q").text
    assert "your name" not in win(player).text
    assert (owners(tmp_path), names(tmp_path)) == (["Ann"] * 3, ["Ann"])


def test_a_name_that_was_not_given_is_not_asked_again_and_can_be_given_in_the_menu(player, launch, tmp_path):
    win(player).quit()
    later = launch()
    assert "your name" not in win(later).text
    later.press("q").choose("Player").press("e").type("Ann\r")
    assert owners(tmp_path) == ["Ann", "Ann"]


@pytest.mark.parametrize("key", "nqvcyr")
@pytest.mark.parametrize("pause", [0, 5])
def test_a_key_from_the_footer_never_becomes_a_name(player, tmp_path, key, pause):
    player.play(CORNER).open("E1").win().wait(pause).press(key)
    assert "You won" not in player.text
    player.press("enter").quit()
    assert names(tmp_path) == ["Player"]


def test_a_taken_name_at_the_first_win_asks_before_any_game_moves(launch, tmp_path):
    win(launch(login="ann", name="Ann")).quit()
    other = win(launch(login="bob").choose("Someone new")).type("\rＡＮＮ\r")
    assert "Give all that Player has (1 game) to Ann?" in other.prose
    other.press("n")
    assert owners(tmp_path) == ["Ann", "Player"]
    other.type("\rann\r").press("y")
    assert (owners(tmp_path), names(tmp_path)) == (["Ann", "Ann"], ["Ann"])


def test_a_new_name_is_confirmed_and_a_known_one_is_found_in_any_case(launch, tmp_path):
    player = launch(name="Alice").choose("Player").choose("Add a player").type("小明\r")
    assert "Nobody here is called 小明" in player.text
    assert names(tmp_path) == ["Alice"]
    player.press("y").quit()
    assert "小明" in launch().text
    assert "Alice" in launch().choose("Player").choose("Add a player").type("aLICE\r").text
    assert "Bob is a new player." in launch(name="Bob").text
    assert "new player" not in launch(name="ＢＯＢ").text
    assert names(tmp_path) == ["Alice", "Bob", "小明"]


@pytest.mark.parametrize(
    ("answer", "expected"), [("Someone else's", ["Player", "Player", "Bo"]), ("Mine", ["Bo"] * 3)]
)
def test_a_new_name_over_unnamed_games_asks_whose_they_are(player, launch, tmp_path, answer, expected):
    win(win(player)).quit()
    before = (tmp_path / "sweeper.db").read_bytes()
    asked = launch(name="Bo")
    assert "Bo, whose games are these? Played here without a name: 2 games." in asked.prose
    assert "Someone else's" in asked.selected
    assert not asked.press("esc").running
    asked.quit()
    assert (tmp_path / "sweeper.db").read_bytes() == before
    win(launch(name="Bo", clock=player.clock).choose(answer)).quit()
    assert owners(tmp_path) == expected
    assert "whose" not in launch(name="Bo").text


def test_choosing_an_imported_player_moves_no_game(launch, tmp_path):
    bob = Player(tmp_path / "bob", name="Bob", clock=FakeClock(NOON_MS + 60_000))
    bob.choose(DAILY).press("enter", "space").win().quit()
    launch().choose(DAILY).press("enter", "space").win().quit()
    assert main(["import", str(tmp_path / "bob")]) == 0
    assert "Streak: 1 day" in launch().choose("Player").choose("Bob").choose(DAILY).text
    assert [(game.name, game.kind) for game in stored(tmp_path)] == [("Player", "ranked"), ("Bob", "ranked")]


def test_merging_counts_what_moves_and_what_stops_being_ranked(launch, tmp_path):
    launch(name="Ann").choose(DAILY).press("enter", "space").win().quit()
    player = launch(name="Anm", clock=FakeClock(NOON_MS + 60_000)).choose(DAILY).press("enter", "space").win()
    player.play(CORNER).open("E1").press("q").choose("Player").press("m").choose("Ann")
    assert "Give all that Anm has (1 game, 1 saved game) to Ann?" in player.prose
    assert "1 game becomes practice" in player.prose
    assert "Who is playing?" in player.press("enter", "n", "esc").text
    assert owners(tmp_path) == ["Ann", "Anm"]
    assert "2 games" in player.press("m").choose("Ann").press("y").selected
    assert "1 saved game" in player.press("q").text
    assert [(game.name, game.kind) for game in stored(tmp_path)] == [("Ann", "ranked"), ("Ann", "practice")]


def test_deleting_oneself_asks_first_and_leaves_the_others_alone(launch, tmp_path):
    win(launch(name="Ann")).quit()
    player = win(launch(name="Bob")).press("q").choose("Player").press("x")
    assert "Delete Bob and all that they have (1 game) for good?" in player.prose
    win(player.press("y", "q"))
    assert owners(tmp_path) == ["Ann", "Player"]


def test_a_window_follows_a_merge_that_was_made_elsewhere(launch, tmp_path):
    win(launch(name="Ann")).quit()
    window = launch(name="Anm").play(CORNER).open("E1")
    window.store.flush()
    assert main(["players", "merge", "anm", "ann", "--yes"]) == 0
    assert "Ann" in window.win().wait(1).press("q").text
    assert (owners(tmp_path), names(tmp_path)) == (["Ann", "Ann"], ["Ann"])


@pytest.mark.parametrize(
    ("screen", "keys"), [("History", "xy"), ("History", "eBo\ry"), ("Player", "xy"), ("Player", "eBo\r")]
)
def test_a_change_that_a_lock_refuses_is_said_not_to_be_made(launch, tmp_path, monkeypatch, screen, keys):
    monkeypatch.setattr("sweeper_tui.session.store.TIMEOUT_SECONDS", 0.05)
    player = win(launch(name="Ann")).press("q").choose(screen)
    with locked(tmp_path / "sweeper.db"):
        assert "Nothing was changed. The database is locked" in player.type(keys).prose
        player.quit()
    assert (player.notices.at_exit, owners(tmp_path)) == ([], ["Ann"])


def test_a_first_name_given_under_a_lock_is_kept(player, launch, tmp_path, monkeypatch):
    monkeypatch.setattr("sweeper_tui.storage.writer.CLOSING_SECONDS", 0)
    player.play(CORNER).open("E1").lose()
    with locked(tmp_path / "sweeper.db"):
        win(player).type("\rAnn\r").quit()
    assert "Ann" in launch().text
    assert (owners(tmp_path), names(tmp_path)) == (["Ann", "Ann"], ["Ann"])


def test_games_rescued_after_a_switch_to_an_unnamed_player_are_theirs(launch, tmp_path, monkeypatch):
    monkeypatch.setattr("sweeper_tui.storage.writer.CLOSING_SECONDS", 0)
    win(launch(login="ann")).quit()
    player = win(launch(login="bob", name="Bob", clock=FakeClock(NOON_MS + 60_000)))
    with locked(tmp_path / "sweeper.db"):
        win(win(player).press("q").choose("Player").choose("Player")).quit()
    launch(login="bob")
    assert owners(tmp_path) == ["Player", "Bob", "Bob", "Player"]


def test_two_logins_on_an_empty_database_are_two_players(launch, tmp_path):
    alice, bob = launch(login="alice"), launch(login="bob")
    alice.play(CORNER).open("E1").lose().play(CORNER).open("E1").press("q")
    assert "Continue" not in win(bob.wait(60)).type("\rBob\r").press("q").text
    assert owners(tmp_path) == ["Player", "Bob"]
    assert "1 saved game" in launch(login="alice").text


def test_two_windows_of_one_login_on_an_empty_database_are_one_player(launch, tmp_path):
    for window in launch(), launch():
        win(window)
    assert names(tmp_path) == ["Player"]


def test_a_new_login_says_who_is_playing_once(launch):
    launch(login="alice").play(CORNER).open("E1").quit()
    bob = launch(login="bob")
    assert "Someone new" in bob.selected
    assert "Continue" not in bob.press("enter").text
    assert "Player 2" in launch(login="bob").text
    assert "1 saved game" in launch(login="alice on another machine").choose("0 games").text
    assert "Who is playing?" not in launch(login="dan", name="Dan").text


def test_yesterdays_daily_that_ended_after_midnight_hides_nothing(launch):
    late = FakeClock(NOON_MS + 12 * 3_600_000 - 2000)
    launch(name="Alice", clock=late).choose(DAILY).press("enter", "space").win(5).quit()
    assert "ZiNi" in launch(name="Bob", clock=late).choose("History").press("enter").text


def test_giving_away_a_lost_daily_gives_no_second_attempt(launch):
    player = launch(name="Ann").choose(DAILY).press("enter", "space").lose().press("q", "q")
    player.choose("History").press("e").type("zz\r").press("y", "q")
    assert "practice" in player.choose(DAILY).press("enter").lines[0]


@pytest.mark.parametrize("key", ["enter", "v", "r", "b", "y"])
def test_another_players_game_does_not_give_away_todays_board(launch, key):
    launch(name="Alice").choose(DAILY).press("enter", "space").win().quit()
    bob = launch(name="Bob")
    assert "give away today's board" in bob.choose("History").press(key).text
    bob.press("q").choose(DAILY).press("enter", "space").lose().press("q", "q")
    assert "History" not in bob.choose("History").press("end", key).lines[0]
    assert (
        "give away"
        not in launch(name="Cy", clock=FakeClock(NOON_MS + 86_400_000)).choose("History").press(key).text
    )


def test_a_restored_backup_knows_its_player(player, tmp_path):
    player.play(CORNER).open("E1").quit()
    assert main(["import", str(tmp_path / "sweeper.db"), "--data-dir", str(tmp_path / "new")]) == 0
    assert "1 saved game" in Player(tmp_path / "new").text


def test_a_game_started_with_one_size_leaves_the_rules_as_they_were_chosen(player):
    player.choose("Difficulty").choose("Rules").press("q")
    assert "5x5/3 no-guess" in player.play(CORNER).open("E1").press("q").text


def test_statistics_find_a_name_however_its_spaces_are_typed(launch, capsys):
    launch(name="王 小明").play(CORNER).open("E1").win().quit()
    assert main(["stats", "--name", " 王\u3000小明"]) == 0
    assert "Wins" in capsys.readouterr().out


@pytest.mark.parametrize("command", [["scores"], ["import", "x.db"]])
@pytest.mark.parametrize("below", ["", "more"])
def test_a_data_folder_that_is_a_file_is_refused(tmp_path, capsys, command, below):
    (tmp_path / "file").touch()
    assert main([*command, "--data-dir", str(tmp_path / "file" / below)]) == 2
    assert f"{tmp_path / 'file'} is a file" in capsys.readouterr().err


# Plays as root first, so that all is imported, as another user may be unable to read the source.
AS_USER = """
import os, sys, tempfile, pathlib
from tests.driver import NOON_MS, FakeClock, Player
from tests.screens.boards import CORNER
def play(player):
    return player.play(CORNER).open("E1").win().wait(1).play(CORNER).open("E1").flag("A3").press("q")
with tempfile.TemporaryDirectory() as scratch:
    play(Player(pathlib.Path(scratch), name="Root")).choose("Continue").press("q").choose("Player").quit()
from sweeper_tui.session.roster import Roster
folder, user, name = sys.argv[1:]
os.setgroups([]); os.setgid(4242); os.setuid(int(user)); os.umask(0o002)
os.environ["HOME"] = folder
player = Player(pathlib.Path(folder))
print("asked" if "Who is playing?" in player.text else "known")
if "Who is playing?" in player.text:
    player.choose("Someone new")
Roster(player.player_context).give_name(name)
print(play(player).choose("Continue").text.count("5x5/3"))
player.quit()
print(player.notices.at_exit)
"""


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid(), reason="only root can act as two users")
def test_two_unix_users_share_a_group_writable_folder():
    def play_as(user, name):
        command = [sys.executable, "-c", AS_USER, folder, str(user), name]
        return subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True).split()

    with tempfile.TemporaryDirectory() as folder:
        os.chown(folder, 0, 4242)
        os.chmod(folder, 0o2775)
        assert play_as(4001, "Alice") == ["known", "1", "[]"]
        assert play_as(4002, "Bob") == ["asked", "1", "[]"]
        assert play_as(4001, "Alice") == ["known", "2", "[]"]
        assert Path(folder, "sweeper.db").stat().st_mode & 0o777 == 0o664
        assert [game.name for game in stored(Path(folder))] == ["Alice", "Bob", "Alice"]
        assert "Who is playing?" in Player(Path(folder)).text


@pytest.mark.parametrize("width", [36, 37, 40])
def test_a_scroll_arrow_is_never_drawn_on_half_of_a_wide_character(launch, width):
    for number in range(12):
        launch(name=f"{number:02}{'雷' * 18}").quit()
    player = launch((80, 24)).choose("Player").resize(width, 10)
    (row,) = (row for row in player.canvas.cells if row[-1][0] in ("▴", "▾"))
    assert text_width("".join(character for character, _style in row)) == width
