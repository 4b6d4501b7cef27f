"""The time that a move takes under fair rules, and the time to find the obvious moves."""

import random
from functools import partial
from itertools import islice
from statistics import median

from benchmarks.timing import percentile, print_table, timed_ms
from sweeper_tui import Game, analyse
from sweeper_tui.engine.moves import Move
from sweeper_tui.engine.spec import LEVELS, Cell, Spec
from sweeper_tui.solver.obvious import obvious_moves

# The chance that the player guesses instead of taking the safe cells. The loss is then undone.
CARELESSNESS = 0.2


def guess(game: Game, rng: random.Random) -> Cell:
    odds = analyse(game).probabilities
    cells = [(r, c) for r, row in enumerate(odds) for c, risk in enumerate(row) if risk not in (0, 1)]
    return rng.choice(cells) if cells else game.spec.centre


def fair_moves_ms(spec: Spec, moves: int) -> tuple[list[float], list[float]]:
    """The times of all moves, and of those that moved mines."""
    rng = random.Random()
    times: list[float] = []
    moving: list[float] = []
    while len(times) < moves:
        game = Game(*spec, fair=True)
        game.reveal(spec.centre)
        while not game.over and len(times) < moves:
            safe = analyse(game).safe
            for cell in safe if safe and rng.random() > CARELESSNESS else [guess(game, rng)]:
                if not game.is_open(cell):
                    field = game.field
                    times.append(timed_ms(partial(game.reveal, cell)))
                    if game.field is not field:
                        moving.append(times[-1])
            if game.exploded:
                game.undo()
    return times, moving


def fair_moves() -> None:
    rows = []
    for spec, moves in (LEVELS["expert"], 20_000), (Spec(100, 100, 2000), 5000):
        target = 16 if spec == LEVELS["expert"] else ""
        for kind, times in zip(("all", "that move mines"), fair_moves_ms(spec, moves), strict=True):
            figures = median(times), percentile(times, 99), max(times)
            rows.append(["{}x{}/{}".format(*spec), kind, len(times), *figures, target])
    header = ["board", "moves", "how many", "median", "p99", "slowest", "target p99"]
    print_table("A move under fair rules (CPU ms)", header, rows)


def obvious() -> None:
    rows = []
    for spec in Spec(30, 16, 70), Spec(100, 100, 1500), Spec(1000, 1000, 150_000):
        game = Game(*spec)
        game.reveal(spec.centre)
        found = obvious_moves(game)
        first_ms = timed_ms(partial(next, found, None))
        moves: list[Move] = []
        rest_ms = timed_ms(partial(moves.extend, islice(found, 20_000)))
        rows.append(["{}x{}/{}".format(*spec), first_ms, len(moves), rest_ms / max(len(moves), 1)])
    print_table("The obvious moves (CPU ms)", ["board", "the first", "how many more", "each"], rows)


if __name__ == "__main__":
    fair_moves()
    obvious()
