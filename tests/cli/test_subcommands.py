"""Choosing a command, with options on either side of its name."""

import pytest

from sweeper_tui.cli import main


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


def test_an_option_that_the_command_lacks_is_refused_on_either_side(capsys):
    for arguments in ["--fair", "generate"], ["generate", "--fair"]:
        assert main(arguments) == 2
        assert "--fair (see sweeper generate --help)" in capsys.readouterr().err
