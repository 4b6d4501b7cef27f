"""Starting the program, and each way of failing to."""

import errno
import io
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from sweeper_tui import __version__, cli
from sweeper_tui.cli import COMMANDS, main
from tests.terminal.console import GAME


def assert_one_line(message, about):
    assert message.startswith("sweeper: ")
    assert about in message
    assert message.rstrip("\r\n").isprintable()


@pytest.mark.parametrize(
    ("arguments", "about"),
    [
        ("--nonsense", "--nonsense"),
        ("nonsense", "nonsense"),
        ("--lev expert", "--lev"),
        ("--level", "--level"),
        ("--level hard", "hard"),
        ("--level expert --size 9x9 --mines 9", "either"),
        ("--size 9x9", "go together"),
        ("--mines 9", "go together"),
        ("--size 9 --mines 9", "30x16"),
        ("--size 1x9 --mines 1", "Width"),
        ("--size 9x1001 --mines 1", "Height"),
        ("--size 9x9 --mines 81", "1 to 80"),
        ("--size 9x9 --mines -1", "1 to 80"),
        ("--size 9x9 --mines many", "many"),
        ("--size 9x9 --mines 80 --no-guess", "guess"),
        ("--daily --size 9x9 --mines 9", "three levels"),
        ("--daily --resume", "not allowed"),
        ("--resume --level expert", "own board"),
        ("--code nonsense", "code"),
        ("--code=", "code"),
        ("--board missing.txt", "missing.txt"),
        ("--board folder", "folder"),
        ("--board empty.txt", "empty.txt"),
        ("--board ragged.txt", "ragged.txt"),
        ("--board binary.txt", "binary.txt"),
        ("--board \x1b[2J\n", "[2J"),
        ("--name=", "A name"),
        ("--name " + "x" * 21, "A name"),
        ("--name a\x1bb", "A name"),
        ("--name \udcff", "A name"),
        ("--lang klingon", "klingon"),
        ("--lang", "--lang"),
        ("replay", "FILE|ID"),
        ("replay 7", "number 7"),
        ("replay " + "9" * 30, "no game"),
        ("replay missing.avf", "missing.avf"),
        ("replay binary.txt", "binary.txt"),
        ("replay board.txt", "--board"),
    ],
    ids=ascii,
)
def test_a_bad_argument_or_file_gets_one_clear_line(arguments, about, board_file, monkeypatch, capsys):
    monkeypatch.chdir(board_file.parent)
    Path("folder").mkdir()
    Path("empty.txt").touch()
    Path("ragged.txt").write_text("*..\n..\n")
    Path("binary.txt").write_bytes(bytes(range(255, 0, -1)))
    assert main(arguments.split(" ")) == 2
    output, message = capsys.readouterr()
    assert not output
    assert_one_line(message, about)


@pytest.mark.parametrize("redirection", ["</dev/null", ">/dev/null", "<&-", ">&-"])
def test_the_game_needs_a_terminal(console, redirection):
    shell = console("sh", "-c", f'"$@" {redirection}', "sh", *GAME)
    assert shell.exit_status() == 2
    assert_one_line(shell.output.decode(), "needs a terminal")


@pytest.mark.parametrize("term", [None, "", "dumb"])
def test_an_unusable_terminal_type_gets_one_clear_line(sweeper, term):
    game = sweeper(TERM=term)
    assert game.exit_status() == 2
    assert_one_line(game.output.decode(), f"'{term or ''}'")
    assert game.restored


def test_a_python_built_without_curses_gets_one_clear_line(console):
    script = "import sys; sys.modules['_curses'] = None; import sweeper_tui.cli as c; sys.exit(c.main())"
    game = console(sys.executable, "-c", script)
    assert game.exit_status() == 2
    assert_one_line(game.output.decode(), "no curses")


@pytest.mark.parametrize("command", [GAME, [Path(sys.executable).with_name("sweeper")]], ids=["-m", "script"])
def test_the_version_needs_no_terminal(command):
    printed = subprocess.run([*command, "--version"], capture_output=True, text=True, check=True)
    assert (printed.stdout, printed.stderr) == (f"sweeper {__version__}\n", "")


def help_text(capsys, *command):
    with pytest.raises(SystemExit, match="0"):
        main([*command, "--help"])
    return capsys.readouterr().out


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_is_listed_and_has_its_own_help(command, capsys):
    assert f"\n    {command} " in help_text(capsys)
    assert help_text(capsys, command).startswith(f"usage: sweeper {command}")


@pytest.mark.parametrize("arguments", ["--help", "scores"])
def test_a_closed_pipe_is_no_error(arguments, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        ended = subprocess.run([*GAME, arguments], stdout=pipe, stderr=subprocess.PIPE)
    assert (ended.returncode, ended.stderr) == (0, b"")


@pytest.mark.parametrize(("platform", "status"), [("win32", 0), ("linux", 2)])
def test_windows_has_its_own_error_for_a_closed_pipe(platform, status, monkeypatch):
    def write(_text):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(sys, "stdout", SimpleNamespace(write=write, flush=lambda: None))
    monkeypatch.setattr(cli, "sys", SimpleNamespace(**{**vars(sys), "platform": platform}))
    assert main(["scores"]) == status


@pytest.mark.parametrize(
    ("platform", "variable", "encoding"),
    [("win32", "", "utf-8"), ("win32", "cp1252", "cp1252"), ("linux", "", "cp1252")],
)
def test_piped_text_is_utf8_on_windows_unless_asked_otherwise(platform, variable, encoding, monkeypatch):
    pipe = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    monkeypatch.setenv("PYTHONIOENCODING", variable)
    monkeypatch.setattr(cli, "sys", SimpleNamespace(platform=platform, stdout=None, stderr=pipe))
    monkeypatch.setattr(sys, "stderr", pipe)
    assert main(["--level", "é雷"]) == 2
    pipe.flush()
    assert "é雷".encode(encoding, "backslashreplace") in pipe.buffer.getvalue()


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="only Linux has a device that is always full")
def test_output_to_a_full_disk_gets_one_clear_line():
    with open("/dev/full", "wb") as full:
        ended = subprocess.run([*GAME, "scores"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert ended.returncode == 2
    assert_one_line(ended.stderr, "No space")
