"""A game as its turns, and the split of its time into four parts that add up to it."""

from collections.abc import Sequence
from enum import StrEnum
from math import dist
from statistics import fmean
from typing import NamedTuple

from sweeper_tui.engine.moves import Action
from sweeper_tui.engine.spec import Cell
from sweeper_tui.training.judging.judge import Judgement, Mark

FAR = 2.5
"""A move more than this many cells from the last, in a straight line, is travel."""


class Part(StrEnum):
    """What a game's time goes on. The values are stored and printed."""

    MOVES = "moves"
    """The number of turns. It has seconds only in a comparison, where they are taken out of `HAND`."""
    HAND = "hand"
    """A tap for each turn. A game's tap is the mean of its faster half of turns."""
    READING = "reading"
    """The time beyond a tap, on nearby turns that follow from single numbers."""
    TRAVEL = "travel"
    """The same, on such turns far from the last."""
    HARD = "hard"
    """The same, on turns that need a pattern or are not certain."""


class Turn(NamedTuple):
    """A move that changed the board, with all the time since the last one that did."""

    number: int
    """Its place in the game's moves, from 0."""
    judgement: Judgement
    ms: int
    is_far: bool
    wasted_ms: int
    """How much of `ms` led up to clicks that did nothing."""
    part: Part
    """Where its time beyond a tap goes."""


class Split(NamedTuple):
    """A game's turns, and its time in milliseconds by `Part`. It can also be the mean of several games."""

    turns: float
    hand: float
    reading: float
    travel: float
    hard: float

    @classmethod
    def mean(cls, splits: Sequence["Split"]) -> "Split":
        return cls._make(map(fmean, zip(*splits, strict=True)))

    @property
    def ms(self) -> float:
        return self.hand + self.reading + self.travel + self.hard

    @property
    def tap_ms(self) -> float:
        return self.hand / self.turns

    def spent_ms(self) -> dict[Part, float]:
        return {
            Part.HAND: self.hand,
            Part.READING: self.reading,
            Part.TRAVEL: self.travel,
            Part.HARD: self.hard,
        }

    def scaled(self, *, turns: float, time: float) -> "Split":
        """With the turns and the times multiplied by these factors."""
        return Split(self.turns * turns, *(ms * time for ms in self.spent_ms().values()))


def find_turns(judgements: Sequence[Judgement]) -> list[Turn]:
    """The turns after the first click. Flags that one key placed together make one turn."""
    turns: list[Turn] = []
    last: Cell | None = None
    wasted_ms = 0
    for number, judgement in enumerate(judgements):
        move, mark = judgement.move, judgement.mark
        if mark is Mark.NO_EFFECT:
            wasted_ms += judgement.thinking_ms
            continue
        if last is not None and not _is_further_flag(judgement, judgements[number - 1]):
            is_far = dist(move.board_cell, last) > FAR
            ms = wasted_ms + judgement.thinking_ms
            turns.append(Turn(number, judgement, ms, is_far, wasted_ms, _part(judgement, is_far)))
        if last is not None or mark is Mark.FIRST_CLICK:
            last = move.board_cell
        wasted_ms = 0
    return turns


def split_time(turns: Sequence[Turn], total_ms: int) -> Split:
    """Share out a game's time, in whole milliseconds. The hand takes what the other parts leave."""
    faster_half = sorted(turn.ms for turn in turns)[: max(len(turns) // 2, 1)]
    tap = fmean(faster_half) if turns else 0
    beyond = {Part.READING: 0.0, Part.TRAVEL: 0.0, Part.HARD: 0.0}
    for turn in turns:
        beyond[turn.part] += turn.ms - tap
    # A part with few turns can have been quicker than taps.
    reading, travel, hard = (max(int(ms), 0) for ms in beyond.values())
    return Split(len(turns), total_ms - reading - travel - hard, reading, travel, hard)


def _is_further_flag(judgement: Judgement, before: Judgement) -> bool:
    return not judgement.thinking_ms and judgement.move.action == before.move.action == Action.FLAG


def _part(judgement: Judgement, is_far: bool) -> Part:
    if judgement.deduced or judgement.mark is not Mark.CERTAIN:
        return Part.HARD
    return Part.TRAVEL if is_far else Part.READING
