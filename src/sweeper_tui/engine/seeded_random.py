"""Random sets of cells that depend only on the seed, whatever the Python version or the machine.

The `random` module promises that only for `random()` itself, so the bits come from SHAKE-128.
Any change here changes every seeded board, the daily ones included.
"""

import os
from bisect import bisect
from collections.abc import Iterable
from itertools import accumulate

from sweeper_tui.engine.grid import Grid

_SETS_PER_DIGEST = 12


class SeededRandom:
    """A stream of random choices among the cells of one grid. With no seed, it is a new one each time.

    One seed gives unrelated streams for different values of `purpose`.
    """

    def __init__(self, grid: Grid, seed: int | None = None, purpose: bytes = b"") -> None:
        self._key = purpose + (os.urandom(16) if seed is None else b"%x" % seed)
        self._size = grid.board.bit_length() // 8 + 1
        self._digests_made = 0
        self._digest = b""
        self._bytes_used = 0

    def choose(self, pool: int, wanted: int) -> int:
        """`wanted` cells of `pool`, or all if it has no more. Every such set is equally likely."""
        # Every cell tosses a coin. If there is room for all the heads they are in, and the tails
        # play on for the places left. If not, the tails are out. Either way the pool halves.
        chosen = 0
        while True:
            heads = pool & self._coin_tosses()
            size = heads.bit_count()
            if size > wanted:
                pool = heads
            else:
                chosen |= heads
                pool ^= heads
                wanted -= size
            if not (wanted and pool):
                return chosen

    def pick(self, weights: Iterable[int]) -> int:
        """A random index, in exact proportion to the weights however large they are (rejection sampling)."""
        ends = list(accumulate(weights))
        bits = ends[-1].bit_length()
        while True:
            number = 0
            for _ in range(0, bits, 8 * self._size):
                number = (number << (8 * self._size)) | self._coin_tosses()
            number &= (1 << bits) - 1
            if number < ends[-1]:
                return bisect(ends, number)

    def _coin_tosses(self) -> int:
        """A random bit for every cell of the grid."""
        start = self._bytes_used
        if start == len(self._digest):
            from hashlib import shake_128  # it loads OpenSSL, which the first frame shouldn't wait for

            hashed = shake_128(b"%b/%d" % (self._key, self._digests_made))
            self._digest = hashed.digest(self._size * _SETS_PER_DIGEST)
            self._digests_made += 1
            start = 0
        self._bytes_used = end = start + self._size
        return int.from_bytes(self._digest[start:end], "little")
