"""Building a board of a grade, one hard step at a time.

A step rests only on the cells that the numbers touch when it is taken. So once a random layout has given
a step of the kind wanted, those cells are kept, and the unseen rest is drawn again until it gives the next.
"""

from math import ceil
from typing import NamedTuple

from sweeper_tui.engine.grid import Grid
from sweeper_tui.engine.measures.metrics import layout_bbbv
from sweeper_tui.engine.seeded_random import SeededRandom
from sweeper_tui.records import Grade
from sweeper_tui.solver.generating.clearing import deduce, has_coin_flip, is_solvable
from sweeper_tui.solver.generating.grades import promise
from sweeper_tui.solver.generating.repair import repair, with_bbbv
from sweeper_tui.solver.generating.stalls import Depth, Stall, by_pairs, counted_step, pair_step
from sweeper_tui.solver.logic.budget import Budget, OutOfWorkError
from sweeper_tui.solver.logic.position import Position

# All that may be spent on one board. `python -m scripts.measure_generation grades` shows how little of it
# the hardest sizes take, and is the check on any change to the numbers below, which were found by trial.
DRAWS = 100_000
_COUNTING_WORK = 100_000

# How many draws to try after a step before giving it up. A position that has come up before, or a next
# step that led nowhere, suggests a dead end, so they count as more than one.
_DRAWS_PER_STEP = 80
_REPEAT = 5
_DEAD_END = 25
_UNSEEN_CELLS_PER_STEP = 12

# Sparse mines seldom stall anyone, so they are crowded to this density around what has been seen.
_STALLING_DENSITY = 0.24
_CROWDED_REACH = 3

_PLAIN_DRAWS = 30
_ROUNDS_PER_CELL = 1
_MOST_ROUNDS = 3000


class _Draft(NamedTuple):
    """A board in the making."""

    layout: int
    unknown: int
    """After the last step that is being kept."""
    unseen: int
    """The cells that no step so far rests on."""


class GradedBuilder:
    """Makes one board of a grade, by a backtracking search over its hard steps.

    `often_solvable` says that random layouts of this density are worth trying before any repair.
    """

    def __init__(self, grid: Grid, grade: Grade, random: SeededRandom, *, often_solvable: bool) -> None:
        self._grid = grid
        self._random = random
        self._often_solvable = often_solvable
        self._depth, self._steps = promise(grade, grid.width * grid.height)
        self._solver = deduce if self._depth is Depth.ONE_NUMBER else by_pairs
        self.budget = Budget(DRAWS)
        self._counted: set[Position] = set()

    def layout(self, room: int, mines: int) -> int | None:
        """A layout within `room`, or None if the work ran out."""
        layout = None
        draft = _Draft(self._random.choose(room, mines), room, room)
        # Repair makes a board quicker to click through, so it is brought back to a random board's 3BV.
        bbbv = layout_bbbv(self._grid, draft.layout)
        try:
            while layout is None:
                layout = self._with_steps(draft, self._steps, bbbv)
        except OutOfWorkError:
            return None
        return layout

    def _with_steps(self, draft: _Draft, steps: int, bbbv: int) -> int | None:
        """The draft with this many more steps, and finished."""
        if not steps:
            return self._finished(draft, bbbv)
        grid = self._grid
        draws_left = _DRAWS_PER_STEP
        while draws_left > 0:
            draws_left -= 1
            self.budget.spend(1)
            layout = self._crowded(draft)
            below = by_pairs if self._depth is Depth.DEEP else deduce
            unknown = below(grid, layout, draft.unknown)
            opened = grid.board ^ (layout | unknown)
            unseen = unknown & ~grid.spread(opened)
            if not unknown or unseen.bit_count() < _UNSEEN_CELLS_PER_STEP * (steps - 1):
                continue
            if has_coin_flip(grid, layout, unknown ^ unseen):
                continue
            position = Position.showing(grid, layout, opened)
            if position in self._counted:
                draws_left -= _REPEAT
            elif stall := self._step(position, layout, unknown, last=steps == 1):
                following = _Draft(layout, unknown ^ stall.proved, unseen)
                if self._could_be_solved(following) and (
                    grown := self._with_steps(following, steps - 1, bbbv)
                ):
                    return grown
                draws_left -= _DEAD_END
        return None

    def _step(self, position: Position, layout: int, unknown: int, *, last: bool) -> Stall | None:
        """The step out of a stall, if it is one that the grade asks for."""
        if self._depth is Depth.TWO_NUMBERS:
            return pair_step(self._grid, layout, unknown)
        stall = counted_step(self._grid, layout, unknown, _COUNTING_WORK)
        # A player who counts the mines must not be able to skip the next step.
        if stall.depth is Depth.DEEP and (last or not stall.more_by_total):
            return stall
        self._counted.add(position)
        return None

    def _could_be_solved(self, draft: _Draft) -> bool:
        """Whether the cells that are kept could be solved, at least if all the others were open."""
        layout, unknown, unseen = draft
        return not by_pairs(self._grid, layout & ~unseen, unknown & ~unseen)

    def _finished(self, draft: _Draft, bbbv: int) -> int | None:
        """The draft with an unseen rest that takes no harder step than the grade allows."""
        grid, random = self._grid, self._random
        _, unknown, unseen = draft
        rounds = min(_ROUNDS_PER_CELL * unseen.bit_count(), _MOST_ROUNDS)
        self.budget.spend(_PLAIN_DRAWS + rounds // 4)
        if self._often_solvable:
            for _ in range(_PLAIN_DRAWS):
                if self._clears(layout := self._redrawn(draft), unknown):
                    return layout
        repaired = repair(grid, self._redrawn(draft), unknown, unseen, self._solver, random, rounds)
        return repaired and with_bbbv(grid, repaired, unknown, unseen, self._solver, random, bbbv)

    def _clears(self, layout: int, unknown: int) -> bool:
        if self._depth is Depth.DEEP:
            return is_solvable(self._grid, layout, unknown, _COUNTING_WORK)
        return not self._solver(self._grid, layout, unknown)

    def _redrawn(self, draft: _Draft) -> int:
        """The layout, with the mines on its unseen cells placed afresh."""
        layout, _, unseen = draft
        return layout & ~unseen | self._random.choose(unseen, (layout & unseen).bit_count())

    def _crowded(self, draft: _Draft) -> int:
        """Like `_redrawn`, but with enough mines beside the seen cells to make a stall likely."""
        layout, _, unseen = draft
        mines = (layout & unseen).bit_count()
        if mines >= _STALLING_DENSITY * unseen.bit_count():
            return self._redrawn(draft)
        near = self._grid.board ^ unseen
        for _ in range(_CROWDED_REACH):
            near = self._grid.spread(near)
        near &= unseen
        crowd = min(mines, ceil(_STALLING_DENSITY * near.bit_count()))
        return (
            layout & ~unseen
            | self._random.choose(near, crowd)
            | self._random.choose(unseen ^ near, mines - crowd)
        )
