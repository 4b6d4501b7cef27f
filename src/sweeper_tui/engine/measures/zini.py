"""Greedy ZiNi: an estimate of the fewest clicks that win a board, with flags and chords.

A cell's premium is the clicks saved by chording on it: the unsolved 3BV in its 3×3 block, less a click
for each mine there that lacks a flag, one for the chord, and one more if the cell is still closed. The
best cell is played until none breaks even. Ties go to the first cell, column by column.
"""

from heapq import heapify, heappop, heappush

from sweeper_tui.engine.groups import Run, find_groups
from sweeper_tui.engine.measures.metrics import bbbv_cells
from sweeper_tui.engine.minefield import Minefield

MAX_CELLS = 900_000

# What a cell is until it has been opened or flagged. Plain integers, as these loops are hot.
_DONE, _MINE, _ISOLATED, _ZERO, _BORDER = range(5)
_CHORD_AND_OPENING_CLICK = 2
# Premiums are kept above zero to fit in bytes. Mines and the margin start too low ever to break even.
_EVEN = 100
_HOPELESS = 50
_DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")


def zini(field: Minefield) -> int | None:
    """The number of clicks, or None for a board of more than `MAX_CELLS`, which can take over a second."""
    if field.width * field.height > MAX_CELLS:
        return None
    return _Greedy(field.transposed()).play()


def _as_bytes(bits: int) -> int:
    """Give each cell a byte of its own, 0 or 1."""
    return int.from_bytes(f"{bits:b}".encode().translate(_DIGIT_VALUES))


def _block_sums(cells: int, stride: int) -> int:
    """For cells of a byte each, the sum of the 3×3 block around every one."""
    across = cells + (cells << 8) + (cells >> 8)
    return across + (across << 8 * stride) + (across >> 8 * stride)


class _Greedy:
    """A game on lists that are indexed like a `Grid`, so that ties go to the lowest index.

    The lists end in a margin. It stands for the row below the board and, since negative indices count
    from the end, for the row above it too.
    """

    def __init__(self, field: Minefield) -> None:
        grid, zeros, isolated = bbbv_cells(field)
        self.stride = stride = grid.stride
        self.block = (0, *grid.steps)
        size = (grid.height + 1) * stride + 1
        # With a byte for each cell, one addition of long integers adds up the whole board.
        everywhere, board, mines, zero_bytes, isolated_bytes = map(
            _as_bytes, ((1 << size) - 1, grid.board, grid.from_rows(field.rows), zeros, isolated)
        )
        safe = board - mines
        borders = safe - zero_bytes - isolated_bytes
        kinds = mines * _MINE + isolated_bytes * _ISOLATED + zero_bytes * _ZERO + borders * _BORDER
        premiums = everywhere * _HOPELESS + safe * (_EVEN - _CHORD_AND_OPENING_CLICK - _HOPELESS)
        premiums += _block_sums(isolated_bytes, stride) - _block_sums(mines, stride)
        self.kinds = list(kinds.to_bytes(size, "little"))
        self.premiums = list(premiums.to_bytes(size, "little"))
        self.unsolved = isolated.bit_count()
        self.opening_at: dict[int, set[int]] = {}
        for runs in find_groups(grid.to_rows(zeros)):
            self._add_opening(runs)

    def _add_opening(self, runs: list[Run]) -> None:
        """Record a group of zeros with its border. Each of those cells would gain by opening it."""
        stride = self.stride
        opening: set[int] = set()
        for row, start, stop in runs:
            first, end = row * stride + start, row * stride + stop
            self.opening_at.update(dict.fromkeys(range(first, end), opening))
            for down in (-stride, 0, stride):
                opening.update(range(first + down - 1, end + down + 1))
        for cell in opening:
            self.premiums[cell] += 1
        self.unsolved += 1

    def play(self) -> int:
        """Play the greedy game to its end, and count the clicks."""
        kinds, premiums, block, size = self.kinds, self.premiums, self.block, len(self.kinds)
        # One integer sorts by falling premium, then by index. A cell is queued again when its premium
        # rises. A fall is noticed only when the old entry comes up.
        queue = [cell - premium * size for cell, premium in enumerate(premiums) if premium >= _EVEN]
        heapify(queue)
        clicks = 0
        while queue:
            loss, cell = divmod(heappop(queue), size)
            if premiums[cell] != -loss:
                if _EVEN <= premiums[cell] < -loss:
                    heappush(queue, cell - premiums[cell] * size)
                continue
            clicks += _CHORD_AND_OPENING_CLICK if kinds[cell] else 1
            risen: set[int] = set()
            for step in block:
                near = cell + step
                if kinds[near] == _MINE:
                    clicks += 1
                    self._flag(near, risen)
                elif kinds[near]:
                    self._open(near)
                    risen.add(near)
            for near in risen:
                if premiums[near] >= _EVEN:
                    heappush(queue, near - premiums[near] * size)
        # A plain click on what is left never raises a premium, so each costs one.
        return clicks + self.unsolved

    def _flag(self, cell: int, risen: set[int]) -> None:
        """Flag a mine, which makes a chord on each neighbour a click cheaper. `risen` collects the good
        ones.
        """
        self.kinds[cell] = _DONE
        premiums = self.premiums
        for step in self.block:
            near = cell + step
            premiums[near] += 1
            if premiums[near] >= _EVEN:
                risen.add(near)

    def _open(self, cell: int) -> None:
        """Open a cell, or its whole opening, and take the solved 3BV out of the premiums around it."""
        kinds, premiums = self.kinds, self.premiums
        if kinds[cell] == _ZERO:
            self.unsolved -= 1
            for near in self.opening_at[cell]:
                # A closed cell loses the opening but gains the click that would have opened it.
                if kinds[near]:
                    kinds[near] = _DONE
                else:
                    premiums[near] -= 1
            return
        if kinds[cell] == _ISOLATED:
            self.unsolved -= 1
            for step in self.block:
                premiums[cell + step] -= 1
        kinds[cell] = _DONE
        premiums[cell] += 1
