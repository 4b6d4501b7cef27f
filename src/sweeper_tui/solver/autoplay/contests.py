"""Playing many boards, on several processes."""

import os
import signal
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from itertools import islice
from multiprocessing import active_children, get_context, parent_process
from threading import Thread

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.spec import Spec
from sweeper_tui.solver.autoplay.games import FirstClick
from sweeper_tui.solver.autoplay.scores import Contest, Score

Contestant = Callable[[Spec, FirstClick, int], bool]
"""Plays the board for a seed, and says whether it won. It is pickled to reach other processes."""

_CELLS_PER_BATCH = 2500
_BATCHES_AHEAD_PER_JOB = 8


def play(
    spec: Spec,
    rule: FirstClick,
    seeds: range,
    player: Contestant,
    rival: Contestant | None = None,
    jobs: int = 1,
) -> Generator[Contest, None, None]:
    """Play a game for each seed, on up to `jobs` processes. Yields the results of small batches, in order."""
    size = max(1, _CELLS_PER_BATCH // (spec.width * spec.height))
    starts = range(0, len(seeds), size)
    batches = (seeds[start : start + size] for start in starts)
    play_batch = partial(_play_batch, spec, rule, player, rival)
    jobs = min(jobs, len(starts))
    yield from _in_parallel(play_batch, batches, jobs) if jobs > 1 else map(play_batch, batches)


def _play_batch(
    spec: Spec, rule: FirstClick, player: Contestant, rival: Contestant | None, seeds: range
) -> Contest:
    def attempt(contestant: Contestant) -> tuple[set[int], Score]:
        began = time.process_time()
        won = {seed for seed in seeds if contestant(spec, rule, seed)}
        return won, Score(len(seeds), len(won), time.process_time() - began)

    won, score = attempt(player)
    rival_won, rival_score = attempt(rival) if rival else (set(), Score())
    lost = (rival_won if rival else set(seeds)) - won
    return Contest(score, rival_score, len(won & rival_won), min(lost, default=None))


def _in_parallel(
    play_batch: Callable[[range], Contest], batches: Iterator[range], jobs: int
) -> Iterator[Contest]:
    """The result of each batch, in order, from a pool of `jobs` processes."""
    others = set(active_children())
    with ProcessPoolExecutor(jobs, get_context("spawn"), initializer=_prepare_worker) as pool:
        try:
            # Ctrl-C reaches every process, and only this one should act on it. The others ignore it from
            # birth where that is inherited, and on Windows from when they have started.
            handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
            try:
                first = islice(batches, jobs * _BATCHES_AHEAD_PER_JOB)
                waiting = deque([pool.submit(play_batch, batch) for batch in first])
            finally:
                signal.signal(signal.SIGINT, handler)
            while waiting:
                yield waiting.popleft().result()
                waiting.extend([pool.submit(play_batch, batch) for batch in islice(batches, 1)])
        except BrokenExecutor:
            raise InputError("A process that was playing games crashed or was killed.") from None
        finally:
            # The pool would wait for them, and a bot may never return.
            for worker in set(active_children()) - others:
                worker.terminate()


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """End this worker when the main process ends, even if that was killed outright."""
    parent = parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
