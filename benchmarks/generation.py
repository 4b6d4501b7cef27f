"""No-guess generation, beside Tatham's Mines (C) and ms-toollib (Rust)."""

import os
import subprocess
from functools import partial
from importlib.util import find_spec
from statistics import mean, median

from benchmarks.timing import SWEEPER, fresh_seed, percentile, print_table, timed_ms
from sweeper_tui import Game, generate
from sweeper_tui.engine.measures.metrics import figures
from sweeper_tui.engine.spec import LEVELS, Spec
from sweeper_tui.solver.generating.generation import is_uniform

TATHAM = "/usr/games/sgt-mines"
EXPERT = LEVELS["expert"]
# Each size, with the number of boards that the peer makes of it. We make five times as many.
SIZES = {
    Spec(9, 9, 10): 400,
    Spec(9, 9, 15): 400,
    Spec(12, 12, 30): 300,
    Spec(16, 16, 40): 300,
    Spec(16, 16, 53): 300,
    Spec(20, 20, 84): 200,
    Spec(30, 16, 99): 200,
    Spec(30, 16, 104): 200,
    Spec(30, 16, 110): 100,
    Spec(30, 20, 130): 200,
    Spec(30, 16, 130): 100,
    Spec(30, 16, 150): 100,
    Spec(30, 16, 170): 60,
    Spec(50, 50, 500): 40,
    Spec(100, 100, 2000): 20,
}


def ours_ms(spec: Spec, boards: int, no_guess: bool = True) -> list[float]:
    first = fresh_seed()
    return [timed_ms(partial(generate, *spec, no_guess=no_guess, seed=first + n)) for n in range(boards)]


def tatham_ms(spec: Spec, boards: int) -> float:
    command = [TATHAM, "--time-generation", "--generate", str(boards), "{}x{}n{}".format(*spec)]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    return median(float(line.split()[-1]) for line in lines) * 1000


def against_tatham() -> None:
    rows = []
    for spec, boards in SIZES.items():
        times = ours_ms(spec, 5 * boards)
        peer = tatham_ms(spec, boards) if os.path.exists(TATHAM) else None
        compared = [peer, peer / median(times)] if peer else ["not installed", ""]
        method = "uniform" if is_uniform(spec) else "repaired"
        rows.append(["{}x{}/{}".format(*spec), method, median(times), percentile(times, 95), *compared, 3])
    header = ["board", "method", "median", "p95", "Tatham's Mines", "times faster", "target"]
    print_table("No-guess generation (CPU ms)", header, rows)


def against_ms_toollib() -> None:
    ours = median(ours_ms(EXPERT, 2000))
    compared: list[object] = ["not installed", ""]
    if find_spec("ms_toollib"):
        from ms_toollib import laymine_solvable

        lay = partial(laymine_solvable, EXPERT.height, EXPERT.width, EXPERT.mines, *EXPERT.centre, 1_000_000)
        peer = median(timed_ms(lay) for _ in range(600))
        compared = [peer, peer / ours]
    header = ["median", "ms-toollib", "times faster", "target"]
    print_table("No-guess Expert (CPU ms)", header, [[ours, *compared, 10]])


def command_ms_per_board(boards: int) -> float:
    """Start-up and printing included."""
    before = os.times()
    command = [SWEEPER, "generate", "--level", "expert", "--no-guess", "--count", str(boards)]
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    after = os.times()
    used = after.children_user + after.children_system - before.children_user - before.children_system
    return used * 1000 / boards


def other_figures() -> None:
    first = fresh_seed()
    fields = (generate(*EXPERT, no_guess=True, seed=first + n) for n in range(3000))
    bbbv = mean(figures(Game.on(field)).bbbv for field in fields)
    rows = [
        ["mean 3BV of 3,000 no-guess Expert boards", f"{bbbv:.1f}", "about 171.8"],
        ["sweeper generate, no-guess Expert, mean ms a board", command_ms_per_board(1000), ""],
        ["no-guess 100x100/3600, slowest of 10, ms", max(ours_ms(Spec(100, 100, 3600), 10)), 1000],
        ["ordinary 1000x1000/500000, ms", median(ours_ms(Spec(1000, 1000, 500_000), 5, no_guess=False)), 50],
    ]
    print_table("Other generation figures", ["measure", "ours", "target"], rows)


def main() -> None:
    against_tatham()
    against_ms_toollib()
    other_figures()


if __name__ == "__main__":
    main()
