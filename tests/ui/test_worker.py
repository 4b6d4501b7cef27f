"""Slow work in the background."""

import json
import subprocess
import sys
import threading
import time
from threading import Event

from sweeper_tui.cli import main
from sweeper_tui.session.archive import Archive
from sweeper_tui.ui.worker import Worker
from tests.driver import Player
from tests.screens.boards import CORNER


def test_cancelled_jobs_do_not_pile_up_beside_the_latest():
    worker, began, may_end, answered, log = Worker(time.monotonic), Event(), Event(), Event(), []

    def slow(_report):
        began.set()
        may_end.wait(30)
        log.append("slow")

    def latest(_report):
        log.append("latest")
        return "answer"

    worker.start("", slow, log.append)
    began.wait(30)
    worker.start("", lambda _report: log.append("passed over"), log.append)
    worker.wake = answered.set
    worker.start("", latest, log.append)
    assert log == []
    may_end.set()
    answered.wait(30)
    worker.deliver()
    assert log == ["slow", "latest", "answer"]


def test_a_loss_is_judged_even_if_its_screen_is_left_while_an_earlier_job_runs(tmp_path):
    player, began, may_end = Player(tmp_path), Event(), Event()
    worker = player.play(CORNER).open("E1").context.worker
    worker.grace = 0
    worker.start("", lambda _report: (began.set(), may_end.wait(30)), lambda _answer: None)
    began.wait(30)
    ending = player.open("A3").screen.ending
    player.press("q")
    may_end.set()
    for thread in threading.enumerate():
        if thread.name == "worker":
            thread.join(30)
    assert (
        Archive(player.player_context)
        .statistics(ending.result.category, ending.result.kind, None)
        .avoidable_losses
        == 1
    )
    player.quit()


def test_quitting_straight_after_a_loss_keeps_its_verdict(launch, capsys):
    launch(stepped=True).play(CORNER).open("E1").finish_jobs().open("A3").quit()
    assert main(["stats", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)[0]["avoidable_losses"] == 1


def test_odds_that_help_cut_off_are_counted_on_coming_back(launch):
    player = launch(stepped=True).play(CORNER, ranked=False).open("E1").finish_jobs()
    player.go("A3").press("o", "?", "q").finish_jobs()
    assert "A3: 100%, certainly a mine." in player.text


def test_closing_waits_for_a_job_that_must_run():
    worker, may_end, log = Worker(time.monotonic), Event(), []
    worker.grace = 0
    worker.start("", lambda _report: (may_end.wait(30), log.append("stored")), log.append, always=True)
    threading.Timer(0.05, may_end.set).start()
    worker.close()
    assert log == ["stored"]


def test_a_click_on_the_footer_waits_for_the_worker_as_its_key_does(launch):
    player = launch(stepped=True).choose("Watch the solver")
    assert "The solver" in player.click(player.find("t take over")).lines[0]
    assert "practice" in player.finish_jobs().lines[0]


def test_the_slow_screens_are_imported_ahead_without_an_error():
    code = "import sys; from sweeper_tui.app.navigator import preload_screens; preload_screens().join(); "
    code += "print('sweeper_tui.screens.records.statistics' in sys.modules)"
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (ran.stdout, ran.stderr) == ("True\n", "")
