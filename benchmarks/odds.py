"""Exact odds on Expert positions that need a guess, beside ms-toollib, and on positions made to be hard."""

import random
import subprocess
import time
from collections.abc import Iterator
from functools import partial
from itertools import count, islice

import ms_toollib

from benchmarks.timing import SWEEPER, fresh_seed, percentile, print_table, timed_ms
from sweeper_tui import Game, analyse
from sweeper_tui.engine.placement import place_mines
from sweeper_tui.engine.spec import LEVELS, Spec
from sweeper_tui.solver.logic.position import Position

EXPERT = LEVELS["expert"]
POSITIONS = 1000
PEER_HIDDEN = 10
SCATTERED = [(EXPERT, 100), (Spec(100, 100, 3500), 3000), (Spec(1000, 1000, 200_000), 200_000)]


def stuck_positions(first_seed: int) -> Iterator[str]:
    """Each position without a safe cell that the solver meets, in game after game."""
    for seed in count(first_seed):
        game = Game(*EXPERT, seed=seed)
        game.reveal((3, 3))
        while not game.over:
            result = analyse(Position.of(game))
            if not result.safe:
                yield str(game)
            for cell in result.safe or [result.best_move]:
                if not game.is_open(cell):
                    game.reveal(cell)


def scattered_position(spec: Spec, clicks: int, seed: int) -> str:
    """Numbers shown at random, which link up into the widest frontier."""
    field = place_mines(spec, spec.centre, seed)
    rng = random.Random(seed)
    share = clicks / (spec.width * spec.height - spec.mines)
    game = Game.on(field)
    game.opened = [
        sum(1 << column for column in range(spec.width) if rng.random() < share) & ~mines
        for mines in field.rows
    ]
    return str(game)


def odds(text: str, mines: int) -> list[list[float | None]]:
    return analyse(text, mines).probabilities


def beside_the_peer(positions: list[str]) -> None:
    ours, theirs, worst = [], [], 0.0
    for text in positions:
        view = [[PEER_HIDDEN if symbol == "." else int(symbol) for symbol in row] for row in text.split()]
        ours.append(timed_ms(partial(odds, text, EXPERT.mines)))
        theirs.append(timed_ms(partial(ms_toollib.cal_probability_enum, view, EXPERT.mines)))
        grids = view, odds(text, EXPERT.mines), ms_toollib.cal_probability_onboard(view, EXPERT.mines)[0]
        for rows in zip(*grids, strict=True):
            gaps = (abs(one - other) for seen, one, other in zip(*rows, strict=True) if seen == PEER_HIDDEN)
            worst = max(worst, max(gaps, default=0))
    rows = []
    for name, percent, target in ("median", 50, "3"), ("p99", 99, ""):
        one, other = percentile(ours, percent), percentile(theirs, percent)
        rows.append([name, one, other, other / one, target])
    print_table(
        f"Odds on {len(positions)} Expert positions, CPU ms (largest difference {worst:.0e}, target 1e-09)",
        ["", "ours", "ms-toollib", "times faster", "target"],
        rows,
    )


def hard_positions(seed: int) -> None:
    rows = []
    for spec, clicks in SCATTERED:
        text = scattered_position(spec, clicks, seed)
        command = [SWEEPER, "solve", "-", "--mines", str(spec.mines), "--json"]
        solve = partial(subprocess.run, command, input=text.encode(), capture_output=True, check=True)
        name = f"{spec.width}x{spec.height}/{spec.mines}, {clicks} clicks"
        times = timed_ms(partial(odds, text, spec.mines)), timed_ms(solve, time.perf_counter)
        rows.append([name, analyse(text, spec.mines).exact, *times, "about 1,000"])
    print_table(
        "Scattered clicks, ms", ["position", "exact", "analyse", "sweeper solve --json", "target"], rows
    )


def main() -> None:
    seed = fresh_seed()
    beside_the_peer(list(islice(stuck_positions(seed), POSITIONS)))
    hard_positions(seed)


if __name__ == "__main__":
    main()
