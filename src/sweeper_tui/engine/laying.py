"""Laying mines uniformly at random."""

import random

from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.spec import Cell, Spec


def lay_mines(spec: Spec, start: Cell, seed: int | None = None, *, opening: bool = True) -> Minefield:
    """A uniform layout with `start` safe and, if `opening` and the mines leave room, a zero."""
    clear = {start, *spec.neighbours(start)}
    if not opening or spec.mines > spec.width * spec.height - len(clear):
        clear = {start}
    cells = [(r, c) for r in range(spec.height) for c in range(spec.width) if (r, c) not in clear]
    return Minefield.from_cells(spec.width, spec.height, random.Random(seed).sample(cells, spec.mines))
