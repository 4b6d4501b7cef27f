"""The slowest key on each screen: random keys through a real pseudo-terminal, on small and large inputs.

A key is answered once the frame that follows it has been sent. Slow work may go on behind that frame, and
then the next keys are timed against it. The first use of a screen or a feature also imports it.
"""

import os
import random
import shutil
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from benchmarks.history import fill
from benchmarks.pty_run import DOWN, LEFT, RIGHT, UP, PtyRun
from benchmarks.timing import fresh_seed, percentile, print_table
from sweeper_tui import Game, Recording, generate, write_recording
from sweeper_tui.engine.spec import LEVELS, Spec
from sweeper_tui.solver.obvious import obvious_moves
from sweeper_tui.ui.bindings import BINDINGS

TIMED_GAME = [sys.executable, str(Path(__file__).with_name("timed_game.py"))]
KEYS_A_LAUNCH = 120
SECONDS_BETWEEN_KEYS = 0.015
_BYTES = {
    "up": UP,
    "down": DOWN,
    "left": LEFT,
    "right": RIGHT,
    "space": b" ",
    "enter": b"\r",
    "tab": b"\t",
    "home": b"\x1bOH",
    "end": b"\x1bOF",
    "pgup": b"\x1b[5~",
    "pgdn": b"\x1b[6~",
    "shift+tab": b"\x1b[Z",
}
# One key for each action. Enter and the way back come more often, so as to get around.
_KEYS = [
    *{next(key for key in binding.keys if len(key) == 1 or key in _BYTES) for binding in BINDINGS},
    *["enter"] * 5,
    *["down"] * 3,
    *["q"] * 2,
]


class Answer(NamedTuple):
    ms: float
    key: str
    first_use: bool


class Inputs(NamedTuple):
    games: int
    board: Spec
    moves: int  # in the replay
    no_guess: Spec
    target_ms: int


SMALL = Inputs(2000, LEVELS["expert"], 1000, LEVELS["expert"], 16)
LARGE = Inputs(100_000, Spec(1000, 1000, 150_000), 20_000, Spec(100, 100, 2500), 100)


def starts(inputs: Inputs, replay: Path) -> Iterator[tuple[list[str], list[str]]]:
    """Arguments, and the keys that lead from there to a screen."""

    def sized(spec: Spec) -> list[str]:
        return ["--size", f"{spec.width}x{spec.height}", "--mines", str(spec.mines)]

    for entry in range(1, 13):
        yield [], [*["down"] * entry, "enter"]
    learn = ["down", "down", "enter"]
    for entry in range(2):
        yield [], [*learn, *["down"] * 2 * entry, "enter"]  # a lesson, and a unit
    for entry in range(7):
        yield [], [*learn, "down", "left", *["down"] * entry, "enter"]  # puzzles, the coach and the rest
    for lead_up in [["space"], ["space", "e", "e"], ["space", "o", "o"]]:
        yield sized(inputs.board), lead_up
    yield [*sized(inputs.no_guess), "--grade", "evil"], ["space"]
    yield [*sized(inputs.no_guess), "--fair"], ["space"]
    yield ["--race", str(replay)], ["space"]
    yield ["replay", str(replay)], []
    yield ["replay", str(replay), "--review"], []
    yield [*sized(inputs.board)], ["space", "q", *["down"] * 6, "enter"]  # watching the solver on this size


def write_replay(inputs: Inputs, path: Path) -> None:
    """Obvious moves, and where they run out a cell that happens to be safe."""
    spec, chance = inputs.board, random.Random(fresh_seed())
    game = Game.on(generate(*spec))
    game.reveal(spec.centre)
    while len(game.moves) < inputs.moves and not game.over:
        for move, _number in zip(obvious_moves(game), range(inputs.moves - len(game.moves)), strict=False):
            game.apply(move._replace(time_ms=300 * len(game.moves)))
        cell = chance.randrange(spec.height), chance.randrange(spec.width)
        if not (game.field.is_mine(cell) or game.is_open(cell)):
            game.reveal(cell, 300 * len(game.moves))
    write_recording(path, Recording(game.field, game.moves, "Ada"))


def walk(folder: Path, arguments: list[str], lead_up: list[str]) -> Iterator[tuple[str, Answer]]:
    """Each key's screen and answer. The walk stays at or above the screen that it began on."""
    chance, log_path = random.Random(fresh_seed()), folder / "keys.log"
    with PtyRun([*TIMED_GAME, str(log_path), *arguments], folder) as run, log_path.open() as log:
        depth = floor = 0 if not arguments else 1
        for number in range(len(lead_up) + KEYS_A_LAUNCH):
            key = lead_up[number] if number < len(lead_up) else chance.choice(_KEYS)
            if number >= len(lead_up) and key == "q" and depth <= floor:
                continue
            sent = run.press(_BYTES.get(key) or key.encode())
            while not (line := log.readline()):
                run.idle(0.0005)
                assert time.perf_counter() < sent + 60, f"no answer to {key}:\n" + "\n".join(
                    run.screen().display
                )
            screen, screens, imported, answered = line.split()
            yield screen, Answer((float(answered) - sent) * 1000, key, imported != "0")
            depth = int(screens)
            if number == len(lead_up) - 1:
                floor = depth
            if number >= len(lead_up) - 1 and not depth:
                return  # the next key could quit
            run.idle(SECONDS_BETWEEN_KEYS)


def measure(inputs: Inputs) -> dict[str, list[Answer]]:
    answers = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch:
        stocked, replay = Path(scratch, "stocked"), Path(scratch, "game.rawvf")
        fill(stocked, inputs.games)
        write_replay(inputs, replay)
        for arguments, lead_up in starts(inputs, replay):
            folder = shutil.copytree(stocked, Path(scratch, "copy"))
            os.sync()  # or the game's first commit would wait for the whole copy
            for screen, answer in walk(folder, arguments, lead_up):
                answers[screen].append(answer)
            shutil.rmtree(folder)
    return answers


def summary(screen: str, answers: list[Answer]) -> tuple[str, int, float, float, str, float]:
    later = [answer for answer in answers if not answer.first_use] or [Answer(0.0, "-", False)]
    first_ms = max((answer.ms for answer in answers if answer.first_use), default=0.0)
    return screen, len(answers), percentile([answer.ms for answer in answers], 99), *max(later)[:2], first_ms


def main() -> None:
    for inputs in (SMALL, LARGE):
        found = measure(inputs)
        rows = sorted(map(summary, found, found.values()), key=lambda row: -row[3])
        width, height, mines = inputs.board
        print_table(
            f"{inputs.games:,} stored games, {width}x{height}/{mines} (target: {inputs.target_ms} ms)",
            ["screen", "keys", "p99 ms", "slowest after first use, ms", "that key", "slowest first use, ms"],
            [summary("all", list(chain.from_iterable(found.values()))), *rows],
        )


if __name__ == "__main__":
    main()
