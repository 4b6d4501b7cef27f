"""A worker with no threads, whose jobs run only when a test says so."""

from collections import deque

from sweeper_tui.ui.worker import Worker


class SteppedWorker(Worker):
    def __init__(self, clock):
        super().__init__(clock)
        self.waiting = deque()
        self.is_quick = lambda: False  # whether a new job ends within the frame that started it

    def run_next(self):
        self.waiting.popleft().run()

    def run_all(self):
        while self.waiting:
            self.run_next()

    def close(self):
        """As at a real exit, the jobs after the last one that must run are never reached."""
        self.cancel()
        while any(task.always for task in self.waiting):
            self.run_next()

    def _launch(self, task):
        self.waiting.append(task)
        if self.is_quick():
            self.run_all()
