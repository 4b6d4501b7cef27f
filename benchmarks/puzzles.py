"""How soon the next puzzle comes, and how many are solved by simulated players.

An argument sets the puzzles that each of those players attempts.
"""

import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean, median

from benchmarks.timing import fresh_seed, percentile, print_table, timed_ms
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.storage.database import Connection
from sweeper_tui.storage.learning import Origin, PuzzleAttempt, add_attempt
from sweeper_tui.training.puzzles.puzzle import PATTERNS, Puzzle
from sweeper_tui.training.puzzles.rating import Rating, chance_of_solving
from sweeper_tui.training.puzzles.supply import numbered_puzzle, puzzle_near
from tests.driver import Player

ATTEMPTS = 10_000
PUZZLES = 150
SETTLING = 30
"""The puzzles that it takes for a new rating to find its level."""

SeededRandom = Callable[[Puzzle, int], float]
"""Of solving a puzzle, after attempting so many."""


def steady(skill: float) -> SeededRandom:
    return lambda puzzle, _attempts: chance_of_solving(skill, puzzle.rating)


def improving(skill: float) -> SeededRandom:
    return lambda puzzle, attempts: chance_of_solving(skill + attempts, puzzle.rating)


def uneven(skill: float, rng: Random) -> SeededRandom:
    """Someone whom the ratings suit badly: each pattern is off by up to 400, and one click in 20 slips."""
    knack = {pattern: rng.uniform(-400, 400) for pattern in Pattern}
    return lambda puzzle, _attempts: 0.95 * chance_of_solving(skill + knack[puzzle.pattern], puzzle.rating)


def career(chance: SeededRandom, rng: Random, puzzles: int) -> Iterator[tuple[float, Rating]]:
    """For each puzzle that the game picks, the player's chance of solving it, and the rating afterwards."""
    rating = Rating()
    for attempts in range(puzzles):
        puzzle = puzzle_near(rating.suitable, rng.random)
        rating = rating.after(puzzle.rating, rng.random() < chance(puzzle, attempts))
        yield chance(puzzle, attempts), rating


def share_solved(puzzles: int) -> None:
    rng = Random(fresh_seed())
    players = {f"steady at {skill}": steady(skill) for skill in (600, 800, 1100, 1400, 1700, 2100)}
    players |= {"improving from 900": improving(900), "uneven, about 1200": uneven(1200, rng)}
    rows = []
    for name, chance in players.items():
        chances, ratings = zip(*career(chance, rng, puzzles), strict=True)
        rows.append([name, f"{mean(chances[SETTLING:]):.0%}", round(ratings[-1].points)])
    print_table(f"Puzzles {SETTLING + 1} to {puzzles}", ["Player", "Solved", "Last rating"], rows)


def long_record() -> None:
    """The rating and the repeats are worked out from all of a player's attempts, on opening a screen."""
    with tempfile.TemporaryDirectory() as folder:
        player = Player(Path(folder))

        def fill(db: Connection, name: str) -> None:
            for n in range(ATTEMPTS):
                pattern = PATTERNS[n % len(PATTERNS)]
                attempt = PuzzleAttempt(str(n), n, str(n), Origin.GENERATED, pattern, 900, n % 4 > 0, 3000)
                add_attempt(db, name, attempt)

        player.player_context.submit(fill)
        player.store.flush()
        rows = [
            [name, median(timed_ms(lambda go=go: (go(), player.send())) for _ in range(5))]
            for name, go in [("Learn", player.stack.learn), ("Progress", player.stack.progress)]
        ]
        player.quit()
    print_table(f"Opening a screen with {ATTEMPTS:,} attempts, CPU ms", ["Screen", "Median"], rows)


def next_puzzle() -> None:
    """From the key to the finished frame, in memory, with the wait for the worker's thread."""
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        player = Player(Path(folder))
        for name, first in ("At the player's level", None), ("Mixed, rare patterns too", fresh_seed()):
            player.stack.puzzles(first=first)
            times = []
            for _ in range(100):
                player.click(player.point(player.send().screen.exercise.puzzle.safe[0])).store.flush()
                times.append(timed_ms(partial(player.wait(1).press, "n")))
            rows.append([name, median(times), percentile(times, 95)])
        player.quit()
    seed = fresh_seed()
    by_pattern = {
        pattern: [timed_ms(partial(numbered_puzzle, seed + n, pattern)) for n in range(15)]
        for pattern in PATTERNS
    }
    slowest = max(by_pattern, key=lambda pattern: median(by_pattern[pattern]))
    times = by_pattern[slowest]
    rows.append([f"Dealing alone, the slowest pattern ({slowest})", median(times), percentile(times, 95)])
    print_table("The next puzzle, CPU ms", ["", "Median", "p95"], rows)


if __name__ == "__main__":
    next_puzzle()
    long_record()
    share_solved(int(sys.argv[1]) if sys.argv[1:] else PUZZLES)
