"""`sweeper autoplay --bot`, with bots in the current folder."""

import json
import re
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest

from sweeper_tui import Game
from sweeper_tui.cli import main
from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.solver.autoplay import bot_code, bots
from sweeper_tui.solver.autoplay.games import FirstClick, wins_game

BEGINNER = LEVELS["beginner"]
AUTOPLAY = ["autoplay", "--level", "beginner", "--seed", "5", "--jobs", "1", "--games", "40"]
MANUAL = (Path(__file__).parents[2] / "docs" / "guessing.md").read_text("utf-8")
EXAMPLE = re.search(r"(?s)```python\n(.*?)```", MANUAL)[1]
HIDDEN = "[(r, c) for r, row in enumerate(text.split()) for c, cell in enumerate(row) if cell == '.']"


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    bot_code.load.cache_clear()


def write_bot(body):
    Path("mybot.py").write_text(f"import os, random, sys\ndef play(text, mines):\n    {body}\n")


def report(capsys, *options):
    assert main([*AUTOPLAY, "--json", *options]) == 0
    return json.loads(capsys.readouterr().out)


def failure(capsys, *options):
    assert main([*AUTOPLAY, *options]) == 2
    printed = capsys.readouterr()
    assert not printed.out
    return printed.err


def test_the_manuals_bot_is_compared_with_ours_board_by_board(capsys):
    Path("mybot.py").write_text(EXAMPLE)
    played = report(capsys, "--bot", "mybot:play", "--versus", "--rule", "classic", "--games", "150")
    seeds = range(5, 155)
    its = {seed for seed in seeds if bots.Bot("mybot:play").wins_game(BEGINNER, FirstClick.CLASSIC, seed)}
    ours = {seed for seed in seeds if wins_game(BEGINNER, FirstClick.CLASSIC, seed)}
    versus = played["versus"]
    assert (played["wins"], versus["wins"]) == (len(its), len(ours))
    assert len(its) > 120
    assert (versus["only_bot_won"], versus["only_rival_won"]) == (len(its - ours), len(ours - its))
    assert played["first_loss"] == min(ours - its)
    low, high = versus["difference_interval"]
    assert low < versus["difference"] == (len(its) - len(ours)) / 150 < high


@pytest.mark.parametrize(
    ("rival", "verdict"),
    [([], "Our solver wins more often."), (["mybot:play"], "These games don't tell them apart.")],
)
def test_the_comparison_ends_in_a_verdict(capsys, rival, verdict):
    write_bot(f"return {HIDDEN}[0]")
    assert main([*AUTOPLAY, "--bot", "mybot:play", "--versus", *rival]) == 0
    assert verdict in capsys.readouterr().out.splitlines()


def test_a_bot_that_prints_and_rolls_dice_gets_one_report_however_many_jobs(capfd):
    write_bot(f"print('hmm'); return random.choice({HIDDEN})")
    tiny = ["autoplay", "--size=4x4", "--mines=2", "--seed=1", "--games=400", "--bot=mybot:play", "--json"]
    reports = []
    for jobs in "1", "2":
        assert main([*tiny, "--jobs", jobs]) == 0
        reports.append({**json.loads(capfd.readouterr().out), "ms_per_game": None})
    assert reports[0] == reports[1]
    assert 0 < reports[0]["wins"] < 400


@pytest.mark.parametrize("answer", ["{}[0]", "list({}[0])", "{}", "{}[:2]", "set({})", "{}[:1] * 2"])
def test_cells_come_in_any_usual_shape(capsys, answer):
    write_bot(f"return {answer.format(HIDDEN)}")
    assert report(capsys, "--bot", "mybot:play")["games"] == 40


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return 1 / 0", r"raised ZeroDivisionError: division by zero \(.*mybot.py:3\)"),
        ("return random.choice([])", r"raised IndexError: .*mybot.py:3\)"),
        ("sys.exit(0)", "raised SystemExit"),
        ("raise ValueError('{x}\\n\\x1b[2J')", r"raised ValueError: \{x\} [^\x1b]"),
        ("return", "returned None"),
        ("return []", r"returned \[\]"),
        ("return 'B7'", "returned 'B7'"),
        ("return 1.0, 2.0", r"returned \(1.0, 2.0\)"),
        ("return 1, 2, 3", r"returned \(1, 2, 3\)"),
        ("return -1, 0", r"chose \(-1, 0\), but the board runs from \(0, 0\) to \(8, 8\)"),
        (f"return [{HIDDEN}[0], (2, 2)]", r"chose \(2, 2\), which is already open"),
    ],
)
def test_a_failing_bot_gets_the_cause_the_seed_and_the_position(capsys, body, cause):
    write_bot(body)
    message, position = failure(capsys, "--bot", "mybot:play").split("\n", 1)
    assert re.match(f"sweeper: mybot:play failed on seed 5. It {cause}", message)
    game = Game.on(FirstClick.MODERN.board(BEGINNER, 5))
    game.reveal((2, 2))
    assert position == f"{game}\n"


def test_a_failure_in_another_process_reads_the_same(capsys):
    write_bot("return 1 / 0")
    assert failure(capsys, "--bot", "mybot:play", "--jobs", "2") == failure(capsys, "--bot", "mybot:play")


def test_a_bot_that_ends_its_process_does_not_hang_the_run(capsys):
    write_bot("os._exit(1)")
    assert "crashed" in failure(capsys, "--bot", "mybot:play", "--jobs", "2")


@pytest.mark.parametrize(
    ("source", "name", "cause"),
    [
        ("", "mybot", "Give MODULE:FUNCTION"),
        ("", r"C:\work\bot.py", "Give MODULE:FUNCTION"),
        ("", "mybot:", "Give MODULE:FUNCTION"),
        ("", "yourbot:play", "no module 'yourbot'"),
        ("", "your.bot:play", "no module 'your.bot'"),
        ("play = 1", "mybot:play", "mybot.py has no function 'play'"),
        ("import no_such_library", "mybot:play", "No module named 'no_such_library' .*mybot.py:1"),
        ("\ndef play(:", "mybot:play", "SyntaxError.*mybot.py:2"),
    ],
)
def test_a_bot_that_cannot_be_loaded_gets_the_cause(capsys, source, name, cause):
    Path("mybot.py").write_text(source)
    assert re.search(cause, failure(capsys, "--bot", name))


def test_a_bot_may_be_a_file_in_another_folder(capsys):
    Path("my bots").mkdir()
    Path("my bots/mybot.py").write_bytes(EXAMPLE.replace("\n", "\r\n").encode("utf-8-sig"))
    assert report(capsys, "--bot", "my bots/mybot.py:play")["wins"] > 30


def test_two_bots_whose_files_and_helpers_share_names_are_kept_apart(capsys):
    for folder, helper in ("new", EXAMPLE), ("old", f"def play(text, mines):\n    return {HIDDEN}[0]\n"):
        Path(folder).mkdir()
        Path(folder, "logic.py").write_text(helper)
        Path(folder, "bot.py").write_text(
            "def play(*seen):\n    import logic\n    return logic.play(*seen)\n"
        )
    for jobs in "1", "2":
        played = report(capsys, "--bot", "new/bot.py:play", "--versus", "old/bot.py:play", "--jobs", jobs)
        assert played["wins"] > 30 > 10 > played["versus"]["wins"]


def test_a_bots_file_may_be_named_like_a_standard_module(capsys):
    Path("bots").mkdir()
    Path("bots/random.py").write_text(EXAMPLE)
    assert report(capsys, "--bot", "bots/random.py:play")["wins"] > 30


def test_a_missing_file_is_not_replaced_by_an_installed_module_of_its_name(capsys):
    assert "no module 'bots/json.py'" in failure(capsys, "--bot", "bots/json.py:loads")


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_what_a_bots_child_process_prints_stays_out_of_the_report(jobs):
    Path("mybot.py").write_text(f"import os\nos.system('echo chatter')\n{EXAMPLE}")
    command = [sys.executable, "-m", "sweeper_tui", *AUTOPLAY, "--json", "--bot=mybot:play", "--jobs", jobs]
    ended = subprocess.run(command, capture_output=True, text=True, check=True)
    assert json.loads(ended.stdout)["games"] == 40
    assert "chatter" in ended.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signals to send")
@pytest.mark.parametrize(("how", "status"), [("terminate", 143), ("kill", -9)])
def test_no_worker_outlives_the_command(how, status):
    write_bot("print('thinking', flush=True); import time; time.sleep(600)")
    command = [sys.executable, "-m", "sweeper_tui", *AUTOPLAY, "--bot=mybot:play", "--jobs=2"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as run:
        assert "thinking" in run.stderr.readline()
        getattr(run, how)()
        run.communicate(timeout=60)  # the pipes stay open for as long as any worker lives
    assert run.returncode == status


def test_versus_needs_a_bot(capsys):
    assert "--bot" in failure(capsys, "--versus")


@pytest.mark.parametrize("option", ["--games=5", "--json", "--versus"])
def test_watching_is_for_one_game(capsys, option):
    Path("mybot.py").write_text(EXAMPLE)
    assert main(["autoplay", "--bot", "mybot:play", "--watch", option]) == 2
    assert f"doesn't go with {option.split('=')[0]}" in capsys.readouterr().err


def test_a_bots_moves_are_spread_over_time():
    times = [move.time_ms for move in bots.OUR_BOT.play(BEGINNER, FirstClick.MODERN, 5).moves]
    assert times[0] == 0
    assert {later - earlier for earlier, later in pairwise(times)} == {100, 400}
