"""Cutting a puzzle out of a game: the numbers that a proof reads, and a little of what lies around them."""

from collections.abc import Iterator
from typing import NamedTuple

from sweeper_tui.engine.game import Game
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.counting.count import count
from sweeper_tui.solver.explaining.explanation import explain
from sweeper_tui.solver.explaining.steps import Step, pattern_of
from sweeper_tui.solver.logic.nearby import nearest, square_around
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import by_one_number
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.puzzles.patch import Patch, Roll
from sweeper_tui.training.puzzles.puzzle import PATTERNS, Puzzle, puzzle_of

LONGEST_SIDE = 14
"""Of any puzzle. It leaves room for the reason beside it in 80×24."""

_WORK = 200_000
_SAME_PLACE = 2
_MARGINS = (2, 1)
# A cut changes the numbers on its rim, which may then give the answer away. If so, the surroundings
# are dealt again, a little at first, so that the player can still know the place.
_SHARES_DEALT_AGAIN = (0.0, *[0.15] * 6, *[0.4] * 8, *[1.0] * 10)


class Cutting(NamedTuple):
    patch: Patch
    puzzle: Puzzle


def cut_near(game: Game, cell: Cell, turn: int, roll: Roll) -> Puzzle | None:
    """The deduction nearest a cell of a game in progress, of those that take more than single numbers."""
    assert game.field is not None
    position = Position.of(game)
    grid, plain = position.grid, by_one_number(position)
    position = position._replace(flags=plain.mines)
    certain = count(position, plain, _WORK).proved
    wanted = certain.safe & ~plain.safe
    if not wanted:
        return None
    closest = nearest(grid, wanted, cell)
    steps = explain(position, certain, wanted & square_around(grid, closest, _SAME_PLACE), cell)
    cutting = cut(position, grid.from_rows(game.field.rows), steps, turn, roll)
    return cutting.puzzle if cutting else None


def cut(position: Position, layout: int, steps: tuple[Step, ...], turn: int, roll: Roll) -> Cutting | None:
    """A puzzle with the pattern of the proof, or else a simpler one at that place. Flags must be right."""
    grid = position.grid
    pattern = pattern_of(steps)
    if pattern not in PATTERNS:
        return None
    if pattern is Pattern.MINE_COUNT:
        core = grid.spread(position.hidden ^ position.flags)
    else:
        core = grid.spread(grid.bits(cell for step in steps for cell in step.clues))
    second_best = None
    for patch in _patches(position, layout, core, roll):
        patch = patch.turned(turn)
        if puzzle := puzzle_of(patch.stalled()):
            if puzzle.pattern is pattern:
                return Cutting(patch, puzzle)
            second_best = second_best or Cutting(patch, puzzle)
    return second_best


def _patches(position: Position, layout: int, core: int, roll: Roll) -> Iterator[Patch]:
    """The most faithful first."""
    cuts = [
        patch for margin in _MARGINS if (patch := Patch.cut(position, layout, core, margin, LONGEST_SIDE))
    ]
    for share in _SHARES_DEALT_AGAIN:
        for patch in cuts:
            yield patch.dealt_again(roll, share)
