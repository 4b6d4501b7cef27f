"""Connected groups of cells, where cells that meet at a corner are connected too."""

from collections.abc import Iterable

from sweeper_tui.engine.grid import Grid
from sweeper_tui.engine.rows import runs

# By then all that is left of a large board is a few big groups with smooth edges.
_MOST_SHRINKS = 24

Run = tuple[int, int, int]
"""Cells side by side: their row, the first column, and the column after the last."""


def count_groups(grid: Grid, cells: int) -> int:
    """How many groups there are. Small ones, which are nearly all, are counted without being visited.

    Levialdi's shrinking wears every group down towards its top left corner, all at once. It never joins
    or splits groups, and each one is a lone cell just before it vanishes.
    """
    stride = grid.stride
    count = 0
    for _ in range(_MOST_SHRINKS):
        if not cells:
            return count
        right = cells >> 1
        below = cells >> stride
        pairs = cells | right
        held = cells & (right | pairs >> stride)
        if dropped := cells ^ held:
            # These have no neighbour to the right, below, or between the two. Look the other five ways.
            left = cells << 1
            count += (dropped ^ dropped & (left | below << 1 | (left | pairs) << stride)).bit_count()
        cells = held | right & below
    return count + len(find_groups(grid.to_rows(cells))) if cells else count


def find_groups(rows: Iterable[int]) -> list[list[Run]]:
    """The runs of each group, by union-find, for a set given as one integer per row."""
    found: list[Run] = []
    leaders: list[int] = []

    def leader(run: int) -> int:
        while (parent := leaders[run]) != run:
            leaders[run] = leaders[parent]
            run = parent
        return run

    above = 0
    for row, bits in enumerate(rows):
        first_in_row = len(found)
        for start, stop in runs(bits):
            run = len(found)
            found.append((row, start, stop))
            leaders.append(run)
            while above < first_in_row and found[above][1] <= stop:
                above_stop = found[above][2]
                if above_stop >= start:
                    leaders[leader(above)] = run
                if above_stop > stop:
                    break  # It may touch the next run as well.
                above += 1
        above = first_in_row
    groups: dict[int, list[Run]] = {}
    for run, cells in enumerate(found):
        groups.setdefault(leader(run), []).append(cells)
    return list(groups.values())
