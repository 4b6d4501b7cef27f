"""Random sets of cells that depend only on the seed, whatever the Python version or the machine.

The `random` module promises that only for `random()` itself, so the bits come from SHAKE-128.
Any change here changes every seeded board, the daily ones included.
"""

import os
from bisect import bisect
from collections.abc import Iterable, Iterator
from hashlib import shake_128
from itertools import accumulate, count

from sweeper_tui.engine.grid import Grid

_SETS_PER_DIGEST = 12


class SeededRandom:
    """A stream of random choices among the cells of one grid. With no seed, it is a new one each time.

    One seed gives unrelated streams for different values of `purpose`.
    """

    __slots__ = ("_size", "_tosses")

    def __init__(self, grid: Grid, seed: int | None = None, purpose: bytes = b"") -> None:
        key = os.urandom(16) if seed is None else b"%x" % seed
        self._size = grid.board.bit_length() // 8 + 1
        self._tosses = _coin_tosses(purpose + key, self._size)

    def choose(self, pool: int, wanted: int) -> int:
        """`wanted` cells of `pool`, or all if it has no more. Every such set is equally likely."""
        # Every cell tosses a coin. If there is room for all the heads they are in, and the tails
        # play on for the places left. If not, the tails are out. Either way the pool halves.
        chosen = 0
        for tosses in self._tosses:
            heads = pool & tosses
            size = heads.bit_count()
            if size > wanted:
                pool = heads
            else:
                chosen |= heads
                pool ^= heads
                wanted -= size
            if not (wanted and pool):
                break
        return chosen

    def pick(self, weights: Iterable[int]) -> int:
        """The place of one of the weights, in exact proportion to them, however large they are."""
        ends = list(accumulate(weights))
        bits = ends[-1].bit_length()
        while True:
            number = 0
            for _ in range(0, bits, 8 * self._size):
                number = number << 8 * self._size | next(self._tosses)
            number &= (1 << bits) - 1
            if number < ends[-1]:
                return bisect(ends, number)


def _coin_tosses(key: bytes, size: int) -> Iterator[int]:
    """Random integers of `size` bytes, without end."""
    from_bytes = int.from_bytes
    for block in count():
        digest = shake_128(b"%b/%d" % (key, block)).digest(size * _SETS_PER_DIGEST)
        for start in range(0, len(digest), size):
            yield from_bytes(digest[start : start + size], "little")
