"""Cutting a puzzle out of a game: the numbers that a proof reads, and a little of what lies around them."""

from collections.abc import Iterator
from typing import NamedTuple

from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.counting.count import count
from sweeper_tui.solver.explaining.explanation import explain
from sweeper_tui.solver.explaining.steps import Step, pattern_of
from sweeper_tui.solver.logic.nearby import square_around
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import by_one_number
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.puzzles.patch import Patch, Roll, Window, is_natural
from sweeper_tui.training.puzzles.puzzle import ONE_NUMBER, Puzzle, puzzle_of

LONGEST_SIDE = 14
"""Of any puzzle, so that it fits in 80×24 with its reason."""

_WORK = 200_000
_MARGINS = (2, 1)
# A cut changes the numbers on its rim, which may then give the answer away. If so, the surroundings
# are dealt again, a little at first, so that the player can still know the place.
_SHARES_DEALT_AGAIN = (0.0, *[0.15] * 6, *[0.4] * 8, *[1.0] * 10)


class Cutting(NamedTuple):
    """A puzzle that was cut from a game."""

    patch: Patch
    puzzle: Puzzle
    answers: tuple[Cell, ...]
    """The cells that its proof shows to be safe, by their places in the game."""
    cells_read: tuple[Cell, ...]
    """Those, and the numbers that the proof reads."""

    def turned(self, turn: int) -> Puzzle:
        """The puzzle rotated or mirrored. See `Patch.turned`."""
        return _puzzle_in(self.patch.turned(turn), self.puzzle.pattern) or self.puzzle


def cut_near(game: GameEngine, click: Cell, reach: int, roll: Roll, *, needs_pattern: bool) -> Cutting | None:
    """The simplest deduction that is at most `reach` rows and columns from a click, if there is one.

    With `needs_pattern`, it is the simplest of those that take more than single numbers.
    """
    assert game.field is not None
    position = Position.of(game)
    grid, plain = position.grid, by_one_number(position)
    certain = count(position, plain, _WORK).proved
    wanted = certain.safe & square_around(grid, click, reach)
    if needs_pattern:
        wanted &= ~plain.safe
    if not wanted:
        return None
    # A slip on one number is shown with the player's own flags, less any that nothing proves.
    flags = position.flags & plain.mines if wanted & plain.safe else plain.mines
    position = position._replace(flags=flags)
    steps = explain(position, certain, wanted, click)
    kept = grid.bit(click)
    if wanted & plain.safe:
        # The numbers that prove those flags must come along.
        whole_proof = explain(position._replace(flags=0), certain, grid.bits(steps[-1].safe), click)
        kept |= _read_by(position, whole_proof)
    return cut(position, grid.from_rows(game.field.rows), steps, roll, wanted, kept)


def cut(
    position: Position, layout: int, steps: tuple[Step, ...], roll: Roll, wanted: int, kept: int = 0
) -> Cutting | None:
    """A puzzle whose easiest answer is one of the `wanted` cells, by the pattern of `steps` if possible.

    The position's flags must be right. The `kept` cells are part of the puzzle, as they were.
    """
    grid, pattern = position.grid, pattern_of(steps)
    if pattern is None:
        return None
    if pattern is Pattern.MINE_COUNT:
        core = kept | grid.spread(position.hidden ^ position.flags)
    else:
        core = kept | _read_by(position, steps)
    second_best = None
    for window, patch in _patches(position, layout, core, roll):
        puzzle = _puzzle_in(patch, pattern)
        if puzzle is None:
            continue
        # Single numbers often prove several cells as easily, and any of them may be the one.
        proved = map(window.on_board, puzzle.safe if puzzle.pattern in ONE_NUMBER else puzzle.steps[-1].safe)
        if answers := tuple(cell for cell in proved if wanted & grid.bit(cell)):
            clues = [window.on_board(cell) for step in puzzle.steps for cell in step.clues]
            cutting = Cutting(patch, puzzle, answers, cells_read=(*answers, *clues))
            if puzzle.pattern is pattern or {puzzle.pattern, pattern} <= set(ONE_NUMBER):
                return cutting
            second_best = second_best or cutting
    return second_best


def _read_by(position: Position, steps: tuple[Step, ...]) -> int:
    """The numbers of a proof, and the cells around them."""
    return position.grid.spread(position.grid.bits(cell for step in steps for cell in step.clues))


def _puzzle_in(patch: Patch, pattern: Pattern) -> Puzzle | None:
    position = patch.stalled_around_core() if pattern in ONE_NUMBER else patch.stalled()
    return puzzle_of(position) if is_natural(position) else None


def _patches(position: Position, layout: int, core: int, roll: Roll) -> Iterator[tuple[Window, Patch]]:
    """Ways to cut around the core, the most faithful first."""
    windows = [Window.around(position.grid, core, margin) for margin in _MARGINS]
    cuts = [
        (window, Patch.cut(position, layout, core, window))
        for window in windows
        if max(len(window.rows), len(window.columns)) <= LONGEST_SIDE
    ]
    for share in _SHARES_DEALT_AGAIN:
        for window, patch in cuts:
            yield window, patch.dealt_again(roll, share)
