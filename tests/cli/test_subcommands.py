"""Choosing a command, with options on either side of its name."""

from itertools import permutations

import pytest

from sweeper_tui import __version__
from sweeper_tui.cli import COMMANDS, main
from tests.storage.stock import database_in, finish, stored


@pytest.mark.parametrize(
    ("arguments", "meant"),
    [("scroes", "scores"), ("--lang en histroy --json", "history"), ("Stats", "stats")],
)
def test_a_typo_gets_a_suggestion(arguments, meant, capsys):
    assert main(arguments.split()) == 2
    assert f"Did you mean '{meant}'?" in capsys.readouterr().err


@pytest.mark.parametrize("arguments", ["play", "play --level expert", "--ascii play", "--name scores"])
def test_play_is_a_command_and_the_default(arguments, capsys):
    assert main(arguments.split()) == 2
    assert "needs a terminal" in capsys.readouterr().err


def test_options_before_the_name_reach_the_command(capsys):
    assert main(["--level", "intermediate", "generate", "--seed", "1"]) == 0
    assert capsys.readouterr().out.count("*") == 40
    assert main(["--ascii", "replay", "1"]) == 2
    assert "number 1" in capsys.readouterr().err


def test_a_stray_word_is_never_the_argument_of_a_later_command(sweeper, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    database_in(tmp_path).write(finish)
    assert sweeper("help", "backup").status == 2
    assert not (tmp_path / "help").exists()


def in_every_order(words, options):
    """The words in their own order, with the options anywhere among them."""
    orders = permutations([*words, *options])
    return [" ".join(order) for order in orders if [each for each in order if each in words] == words]


@pytest.mark.parametrize("arguments", in_every_order(["export", "1", "out.evf"], ["--force", "--lang en"]))
def test_export_takes_its_options_anywhere(sweeper, tmp_path, monkeypatch, arguments):
    monkeypatch.chdir(tmp_path)
    database_in(tmp_path).write(finish)
    (tmp_path / "out.evf").touch()
    assert sweeper(*arguments.split()) == (0, "", "")
    assert (tmp_path / "out.evf").stat().st_size


@pytest.mark.parametrize("arguments", in_every_order(["import", "a", "b"], ["--name scores"]))
def test_import_takes_its_options_anywhere(sweeper, tmp_path, monkeypatch, arguments):
    monkeypatch.chdir(tmp_path)
    for time_ms, folder in enumerate("ab", 1):
        database_in(tmp_path / folder).write(finish, time_ms=time_ms)
        sweeper("export", 1, f"{folder}/game.evf", "--data-dir", folder)
        (tmp_path / folder / "sweeper.db").unlink()
    assert sweeper(*arguments.split()).status == 0
    assert [game.name for game in stored(tmp_path)] == ["scores", "scores"]


@pytest.mark.parametrize("arguments", in_every_order(["players", "merge", "Bo", "Cy", "Ada"], ["--yes"]))
def test_players_takes_its_options_anywhere(sweeper, tmp_path, arguments):
    for name in "Ada", "Bo", "Cy":
        database_in(tmp_path).write(finish, name=name)
    assert sweeper(*arguments.split()).status == 0
    assert {game.name for game in stored(tmp_path)} == {"Ada"}


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_gives_the_version(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--version"])
    assert capsys.readouterr().out == f"sweeper {__version__}\n"


def test_an_option_that_the_command_lacks_is_refused_on_either_side(capsys):
    for arguments in ["--fair", "generate"], ["generate", "--fair"]:
        assert main(arguments) == 2
        assert "--fair (see sweeper generate --help)" in capsys.readouterr().err
