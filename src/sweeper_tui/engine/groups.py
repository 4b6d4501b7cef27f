"""Connected groups of cells, where cells that meet at a corner are connected too."""

from collections.abc import Iterable

from sweeper_tui.engine.grid import Grid
from sweeper_tui.engine.rows import runs

_SHRINKS_A_ROUND = 8
# A round over this many cells takes about as long as visiting one run.
_CELLS_A_RUN = 600

Run = tuple[int, int, int]
"""Cells side by side: their row, the first column, and the column after the last."""


def count_groups(grid: Grid, cells: int) -> int:
    """How many groups there are. Small ones, which are nearly all, are counted without being visited."""
    count = 0
    runs_left = _count_runs(cells)
    while cells:
        for _ in range(_SHRINKS_A_ROUND):
            cells, vanished = _shrink(cells, grid.stride)
            count += vanished
        runs_before, runs_left = runs_left, _count_runs(cells)
        if runs_before - runs_left < cells.bit_length() // _CELLS_A_RUN:
            # What remains is a few big groups with smooth edges, which are quicker to visit.
            return count + len(find_groups(grid.to_rows(cells)))
    return count


def _count_runs(cells: int) -> int:
    """Each run has two ends, at which a bit differs from the one before."""
    return (cells ^ cells << 1).bit_count() // 2


def _shrink(cells: int, stride: int) -> tuple[int, int]:
    """The cells after one step of Levialdi's shrinking, and how many groups vanished.

    It wears every group down towards its top left corner, all at once. It never joins or splits groups,
    and each one is a lone cell just before it vanishes.
    """
    right, below = cells >> 1, cells >> stride
    pairs = cells | right
    kept = cells & (right | pairs >> stride)
    # The dropped cells have no neighbour to the right, below, or between the two. Look the other five ways.
    dropped = cells ^ kept
    left = cells << 1
    lone = dropped ^ (dropped & (left | below << 1 | (left | pairs) << stride))
    return kept | (right & below), lone.bit_count()


def find_groups(rows: Iterable[int]) -> list[list[Run]]:
    """The runs of each group, by union-find, for a set given as one integer per row."""
    found: list[Run] = []
    parents: list[int] = []

    def root(run: int) -> int:
        while (parent := parents[run]) != run:
            parents[run] = parents[parent]
            run = parent
        return run

    above = 0
    for row, bits in enumerate(rows):
        first_in_row = len(found)
        for start, stop in runs(bits):
            run = len(found)
            found.append((row, start, stop))
            parents.append(run)
            while above < first_in_row and found[above][1] <= stop:
                above_stop = found[above][2]
                if above_stop >= start:
                    parents[root(above)] = run
                if above_stop > stop:
                    break  # It may touch the next run as well.
                above += 1
        above = first_in_row
    groups: dict[int, list[Run]] = {}
    for run, cells in enumerate(found):
        groups.setdefault(root(run), []).append(cells)
    return list(groups.values())
