"""Slow work in the background."""

from threading import Event

from sweeper_tui.ui.worker import Worker


def test_cancelled_jobs_do_not_pile_up_beside_the_latest():
    worker, began, may_end, answered, log = Worker(), Event(), Event(), Event(), []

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
