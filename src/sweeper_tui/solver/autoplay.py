"""The solver playing whole games by itself, to measure how often it wins."""

import signal
import time
from collections.abc import Iterator
from enum import Enum
from functools import lru_cache, partial
from math import sqrt
from typing import NamedTuple

from sweeper_tui.engine.grid import Grid
from sweeper_tui.engine.laying import lay_mines
from sweeper_tui.engine.spec import Cell, Spec
from sweeper_tui.solver.counting.count import count
from sweeper_tui.solver.generating.clearing import sweep
from sweeper_tui.solver.guessing.choice import best_guess, first_move
from sweeper_tui.solver.guessing.weights import WEIGHTS, Weights
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import Proved

_CELLS_PER_BATCH = 10_000
_EARLY_CELLS = 24
_SMALL_BOARD = 1000
_Z_95 = 1.96


class FirstClick(Enum):
    CLASSIC = "classic"
    """The first cell is safe."""
    MODERN = "modern"
    """The first cell is a zero."""

    def start(self, spec: Spec) -> Cell:
        return (0, 0) if self is FirstClick.CLASSIC else first_move(spec.width, spec.height)


class Score(NamedTuple):
    games: int = 0
    wins: int = 0
    cpu_seconds: float = 0.0

    def plus(self, other: "Score") -> "Score":
        return Score(self.games + other.games, self.wins + other.wins, self.cpu_seconds + other.cpu_seconds)

    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the win rate."""
        if not self.games:
            return 0.0, 1.0
        extra = _Z_95**2
        middle = self.wins + extra / 2
        margin = _Z_95 * sqrt(self.wins * (self.games - self.wins) / self.games + extra / 4)
        return max((middle - margin) / (self.games + extra), 0), min(
            (middle + margin) / (self.games + extra), 1
        )


def wins_game(spec: Spec, rule: FirstClick, seed: int, weights: Weights = WEIGHTS) -> bool:
    """Play the board for this seed: open every cell that can be proved safe, and else the best guess."""
    grid, start = _grid(spec.width, spec.height), rule.start(spec)
    layout = grid.from_rows(lay_mines(spec, start, seed, opening=rule is FirstClick.MODERN).rows)
    unknown = grid.board ^ grid.bit(start)
    while unknown := sweep(grid, layout, unknown):
        opened = grid.board ^ (layout | unknown)
        early = opened.bit_count() <= _EARLY_CELLS and spec.width * spec.height <= _SMALL_BOARD
        decide = _recall if early else _decide
        chosen, mines = decide(Position.showing(grid, layout, opened), layout & ~unknown, weights)
        if chosen & layout:
            return False
        unknown &= ~(chosen | mines)
    return True


def _decide(position: Position, found: int, weights: Weights) -> tuple[int, int]:
    """The cells to open next, and the mines that are proved."""
    counted = count(position, Proved(0, found))
    safe, mines = counted.proved
    return safe or position.grid.bit(best_guess(position, counted, weights).cell), mines


# Many games begin alike. Their positions are equal only if they share one grid.
_recall = lru_cache(maxsize=4096)(_decide)
_grid = lru_cache(maxsize=1)(Grid)


def play(spec: Spec, rule: FirstClick, seeds: range, jobs: int = 1) -> Iterator[Score]:
    """Play a game for each seed, on up to `jobs` processes. Yields the scores of small batches, in order."""
    size = max(1, _CELLS_PER_BATCH // (spec.width * spec.height))
    starts = range(0, len(seeds), size)
    batches = (seeds[start : start + size] for start in starts)
    play_batch = partial(_play_batch, spec, rule)
    if min(jobs, len(starts)) <= 1:
        yield from map(play_batch, batches)
        return
    import multiprocessing

    # Ctrl-C reaches every process, and only this one should act on it. The others ignore it from birth
    # where that is inherited, and on Windows from when they have started.
    ignore = signal.SIGINT, signal.SIG_IGN
    handler = signal.signal(*ignore)
    try:
        pool = multiprocessing.get_context("spawn").Pool(min(jobs, len(starts)), signal.signal, ignore)
    finally:
        signal.signal(signal.SIGINT, handler)
    with pool:
        yield from pool.imap(play_batch, batches)


def _play_batch(spec: Spec, rule: FirstClick, seeds: range) -> Score:
    began = time.process_time()
    wins = sum(wins_game(spec, rule, seed) for seed in seeds)
    return Score(len(seeds), wins, time.process_time() - began)
