"""Several people on one database."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from sweeper_tui.cli import main
from tests.driver import NOON_MS, FakeClock, Player
from tests.screens.boards import CORNER
from tests.storage.stock import stored

DAILY = "Daily board"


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


def test_a_player_can_be_added_in_the_menu_and_is_remembered(launch):
    launch(name="Alice").choose("Player").choose("Add a player").type("小明\r").quit()
    player = launch()
    assert "小明" in player.text
    assert "Alice" in player.choose("Player").text


def test_the_first_name_given_takes_all_that_was_played_without_one(player, tmp_path):
    player.play(CORNER).open("E1").win().wait(1).press("esc")
    player.play(CORNER).open("E1").lose().play(CORNER).open("E1")
    player.play(CORNER).open("E1").win().wait(1).type("Ann\r")
    assert "1 saved game" in player.press("q").text
    player.play(CORNER).open("E1").win().press("n")
    player.play(CORNER).open("E1").win().wait(1).type("Bo\r")
    assert [game.name for game in stored(tmp_path)] == ["Ann", "Ann", "Ann", "Ann", "Bo"]


def test_a_daily_win_given_to_another_player_counts_for_them_and_spends_both_attempts(launch):
    launch(name="Ann").quit()
    player = launch().choose(DAILY).press("enter", "space").win().wait(1).type("Bo\r").press("q")
    assert "Streak: 1 day" in player.choose(DAILY).text
    assert "Streak: 0 days" in player.press("q").choose("Player").choose("Ann").choose(DAILY).text
    assert "practice" in player.press("enter").lines[0]


def test_renaming_a_lost_daily_gives_no_second_attempt(launch):
    player = launch(name="Ann").choose(DAILY).press("enter", "space").lose().press("q", "q")
    player.choose("History").press("e").type("zz\r").press("q")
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


def test_each_login_has_its_own_current_player_and_a_new_one_is_asked(launch):
    launch(login="alice").play(CORNER).open("E1").quit()
    bob = launch(login="bob")
    assert "Your name:" in bob.text
    assert "Continue" not in bob.type("Bob\r").text
    assert "Bob" in launch(login="bob").text
    assert "1 saved game" in launch(login="alice").text
    assert not launch(login="carol").press("esc", "q").running
    assert "Your name:" not in launch(login="dan", name="Dan").text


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
    return player.play(CORNER).open("E1").win().wait(1).play(CORNER).open("E1").wait(1).press("q")
with tempfile.TemporaryDirectory() as scratch:
    play(Player(pathlib.Path(scratch), name="Root")).choose("Continue").press("q").choose("Player").quit()
import sweeper_tui.storage.damage
folder, user, name = sys.argv[1:]
os.setgroups([]); os.setgid(4242); os.setuid(int(user)); os.umask(0o002)
os.environ["HOME"] = folder
player = Player(pathlib.Path(folder))
print("asked" if "Your name:" in player.text else "known")
player.type(name + "\\r") if "Your name:" in player.text else player.player_context.switch_to(name)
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
        assert "Your name:" in Player(Path(folder)).text
