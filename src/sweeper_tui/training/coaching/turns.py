"""A game as the moves that changed the board, each with its time and distance."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from sweeper_tui.engine.spec import Cell
from sweeper_tui.training.judging.judge import Judgement, Mark


class Turn(NamedTuple):
    """A move that changed the board, with all the time since the last one that did."""

    number: int
    """Its place in the game's moves, from 0."""
    judgement: Judgement
    ms: int
    distance: float
    """From the last such move: in a straight line by mouse, and along the rows and columns by keys."""
    wasted: int
    """The clicks in between that did nothing."""
    wasted_ms: int

    @property
    def is_plain(self) -> bool:
        return self.judgement.mark is Mark.CERTAIN and not self.judgement.deduced


def turns(judgements: Sequence[Judgement], by_mouse: bool) -> list[Turn]:
    """Those after the first click."""
    found = []
    last: Cell | None = None
    wasted = wasted_ms = 0
    for number, judgement in enumerate(judgements):
        cell, ms = judgement.move.cell, judgement.thinking_ms
        if judgement.mark is Mark.NO_EFFECT:
            wasted, wasted_ms = wasted + 1, wasted_ms + ms
            continue
        if last:
            apart = dist(cell, last) if by_mouse else abs(cell[0] - last[0]) + abs(cell[1] - last[1])
            found.append(Turn(number, judgement, wasted_ms + ms, apart, wasted, wasted_ms))
        if last or judgement.mark is Mark.FIRST_CLICK:
            last = cell
        wasted = wasted_ms = 0
    return found
