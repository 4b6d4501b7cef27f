"""The solver's win rates and its time to think. These samples are small: docs/guessing.md has large ones."""

import json
import subprocess
from itertools import islice

from benchmarks.odds import EXPERT, stuck_positions
from benchmarks.timing import SWEEPER, fresh_seed, percentile, print_table, timed_ms
from sweeper_tui import analyse

GAMES = 1000
POSITIONS = 1000
# Level, rule, and the best published win rate in per cent.
RATES = [
    ("beginner", "classic", 91.69),
    ("beginner", "modern", 97.17),
    ("intermediate", "classic", 78.23),
    ("intermediate", "modern", 89.08),
    ("expert", "classic", 41.13),
    ("expert", "modern", 54.3),
]


def win_rates(seed: int) -> None:
    rows = []
    for level, rule, published in RATES:
        options = f"autoplay --level {level} --rule {rule} --games {GAMES} --seed {seed} --json"
        report = json.loads(subprocess.check_output([SWEEPER, *options.split()]))
        interval = "{:.1%} to {:.1%}".format(*report["interval"])
        won = f"{report['win_rate']:.1%}"
        rows.append([level, rule, won, interval, f"{published}%", report["ms_per_game"], 8])
    header = ["level", "rule", "won", "95% interval", "published", "CPU ms a game", "target"]
    print_table(f"sweeper autoplay, {GAMES} games each", header, rows)


def thinking_time(seed: int) -> None:
    times = [
        timed_ms(lambda text=text: analyse(text, EXPERT.mines).best_move)
        for text in islice(stuck_positions(seed), POSITIONS)
    ]
    print_table(
        f"best_move on {POSITIONS} Expert positions that need a guess, CPU ms",
        ["", "ours", "target"],
        [
            ["median", percentile(times, 50), ""],
            ["p99", percentile(times, 99), 100],
            ["most", max(times), 1000],
        ],
    )


def main() -> None:
    seed = fresh_seed()
    win_rates(seed)
    thinking_time(seed)


if __name__ == "__main__":
    main()
