"""The real game, which also logs when it has answered each key: `python timed_game.py LOG ARGUMENTS...`."""

import sys
import time

from sweeper_tui.app.loop import App
from sweeper_tui.cli import main
from sweeper_tui.term.events import Event, Key


def run(log_path: str, *arguments: str) -> int:
    step = App.step

    def logged_step(app: App, events: list[Event]) -> None:
        screen, modules = type(app.stack.top).__name__, len(sys.modules)
        step(app, events)
        if any(isinstance(event, Key) for event in events):
            depth = 0 if app.stack.closed else len(app.stack.screens)
            print(screen, depth, len(sys.modules) - modules, time.perf_counter(), file=log, flush=True)

    App.step = logged_step
    with open(log_path, "w") as log:
        return main(arguments)


if __name__ == "__main__":
    sys.exit(run(*sys.argv[1:]))
