"""Graded boards: the time to make one, its 3BV, and the time to name its hardest step."""

import random
from functools import partial
from statistics import mean, median

from benchmarks.timing import fresh_seed, percentile, print_table, timed_ms
from sweeper_tui import Game, Minefield, generate
from sweeper_tui.engine.measures.metrics import figures
from sweeper_tui.engine.spec import LEVELS, Spec
from sweeper_tui.records import Grade
from sweeper_tui.solver.generating.hardest import hardest_step

EXPERT, DENSE = LEVELS["expert"], Spec(30, 16, 130)
# Each size and grade, with how many boards to make and the target for the median and the 99th percentile.
CASES = [
    *((EXPERT, grade, 200, "50, 300") for grade in Grade),
    (Spec(30, 20, 130), Grade.EVIL, 50, "150"),
    (LEVELS["beginner"], Grade.EVIL, 20, ""),
    (LEVELS["intermediate"], Grade.EVIL, 20, ""),
    *((DENSE, grade, 40, "") for grade in Grade),
]


def mean_bbbv(fields: list[Minefield]) -> float:
    return mean(figures(Game.on(field)).bbbv for field in fields)


def measured(spec: Spec, grade: Grade, boards: int) -> list[float]:
    """From random starts. The ordinary boards that the 3BV is set against have the same seeds and starts."""
    times, naming, graded, ordinary = [], [], [], []
    for number in range(boards):
        start = random.randrange(spec.height), random.randrange(spec.width)
        make = partial(generate, *spec, start=start, seed=fresh_seed())
        times.append(timed_ms(lambda make=make: graded.append(make(grade=grade))))
        ordinary.append(make())
        if number < 20:
            naming.append(timed_ms(partial(hardest_step, graded[-1], start)))
    return [median(times), percentile(times, 99), mean_bbbv(graded), mean_bbbv(ordinary), max(naming)]


if __name__ == "__main__":
    print_table(
        "Graded boards (CPU ms)",
        ["board", "grade", "boards", "target", "median", "p99", "3BV", "ordinary 3BV", "slowest naming"],
        [["{}x{}/{}".format(*case[0]), *case[1:], *measured(*case[:3])] for case in CASES],
    )
