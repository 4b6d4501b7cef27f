"""Greedy ZiNi: an estimate of the fewest clicks that win a board, with flags and chords.

A cell's premium is the clicks saved by chording on it: the unsolved 3BV in its 3×3 block, less a click
for each mine there that lacks a flag, one for the chord, and one more if the cell is still closed. The
best cell is played until none breaks even. Ties go to the first cell, column by column.
"""

from heapq import heapify, heappop, heappush

from sweeper_tui.engine.grid import indices
from sweeper_tui.engine.groups import Run, find_groups
from sweeper_tui.engine.metrics import bbbv_cells
from sweeper_tui.engine.minefield import Minefield

MAX_CELLS = 500_000

# What a cell is until it has been opened or flagged. Plain integers, as these loops are hot.
_DONE, _MINE, _ISOLATED, _ZERO, _BORDER = range(5)
_CHORD_AND_OPENING_CLICK = 2
# So low that a mine, or a place off the board, never looks worth a chord.
_NEVER = -100


def zini(field: Minefield) -> int | None:
    """The number of clicks, or None for a board of more than `MAX_CELLS`, which can take over a second."""
    if field.width * field.height > MAX_CELLS:
        return None
    return _Greedy(field.transposed()).play()


class _Greedy:
    """A game on lists that are indexed like a `Grid`, so that ties go to the lowest index.

    The lists end in a margin. It stands for the row below the board and, since negative indices count
    from the end, for the row above it too.
    """

    def __init__(self, field: Minefield) -> None:
        grid, zeros, isolated = bbbv_cells(field)
        self.stride = grid.stride
        self.block = block = (0, *grid.steps)
        margin = grid.stride + 1
        self.kinds = kinds = ([_BORDER] * grid.width + [_DONE]) * grid.height + [_DONE] * margin
        self.premiums = premiums = [-_CHORD_AND_OPENING_CLICK if kind else _NEVER for kind in kinds]
        for cell in indices(grid.from_rows(field.rows)):
            kinds[cell] = _MINE
            premiums[cell] = _NEVER
            for step in block:
                premiums[cell + step] -= 1
        for cell in indices(isolated):
            kinds[cell] = _ISOLATED
            for step in block:
                premiums[cell + step] += 1
        self.unsolved = isolated.bit_count()
        self.opening_at: dict[int, set[int]] = {}
        for runs in find_groups(grid.to_rows(zeros)):
            self._add_opening(runs)

    def _add_opening(self, runs: list[Run]) -> None:
        stride = self.stride
        opening: set[int] = set()
        for row, start, stop in runs:
            first, end = row * stride + start, row * stride + stop
            self.kinds[first:end] = [_ZERO] * (end - first)
            self.opening_at.update(dict.fromkeys(range(first, end), opening))
            for down in (-stride, 0, stride):
                opening.update(range(first + down - 1, end + down + 1))
        for cell in opening:
            self.premiums[cell] += 1
        self.unsolved += 1

    def play(self) -> int:
        kinds, premiums, block, size = self.kinds, self.premiums, self.block, len(self.kinds)
        # One integer sorts by falling premium, then by index. A cell is queued again when its premium
        # rises. A fall is noticed only when the old entry comes up.
        queue = [cell - premium * size for cell, premium in enumerate(premiums) if premium >= 0]
        heapify(queue)
        clicks = 0
        while queue:
            loss, cell = divmod(heappop(queue), size)
            if premiums[cell] != -loss:
                if 0 <= premiums[cell] < -loss:
                    heappush(queue, cell - premiums[cell] * size)
                continue
            clicks += _CHORD_AND_OPENING_CLICK if kinds[cell] else 1
            risen: list[int] = []
            for step in block:
                near = cell + step
                if kinds[near] == _MINE:
                    clicks += 1
                    risen += self._flag(near)
                elif kinds[near]:
                    self._open(near)
                    risen.append(near)
            for near in risen:
                if premiums[near] >= 0:
                    heappush(queue, near - premiums[near] * size)
        # A plain click on what is left never raises a premium, so each costs one.
        return clicks + self.unsolved

    def _flag(self, cell: int) -> list[int]:
        """Flag a mine, and return the cells whose premium that raises."""
        self.kinds[cell] = _DONE
        premiums = self.premiums
        around = [cell + step for step in self.block]
        for near in around:
            premiums[near] += 1
        return around

    def _open(self, cell: int) -> None:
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
