"""The easiest puzzles, which read one number at a time. They are common enough to need no stock."""

from collections.abc import Iterator, Sequence
from itertools import islice

from sweeper_tui.engine.grid import Grid
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import by_one_number
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.puzzles.patch import Roll, flag_bystanders, one_of, random_game
from sweeper_tui.training.puzzles.puzzle import Puzzle, puzzle_of
from sweeper_tui.training.puzzles.rating import EASIEST

# Width and height, for each step of the rating: on a bigger board the right number is harder to find.
_SIZES = ((5, 4), (6, 5), (7, 6), (8, 6))
_RATING_PER_SIZE = 130
_DENSITY = 0.2
_CANDIDATES = 8
_FLAGS_GIVEN_BELOW = 170
_EASIER_IF_POINTED = 120


def one_number_puzzle(patterns: Sequence[Pattern], roll: Roll, rating: float) -> Puzzle:
    """The nearest to the rating of a few that have one of the patterns, `ALL_SAFE` or `ALL_MINES`."""
    if rating < _FLAGS_GIVEN_BELOW and Pattern.ALL_SAFE in patterns:
        patterns = [Pattern.ALL_SAFE]
    grid = Grid(*_SIZES[min(max(int(rating) // _RATING_PER_SIZE, 0), len(_SIZES) - 1)])

    def candidates() -> Iterator[Puzzle]:
        while True:
            if positions := [position for position, _layout in random_game(grid, _DENSITY, roll)]:
                position = _with_flags(one_of(positions, roll), one_of(patterns, roll))
                puzzle = puzzle_of(position)
                if puzzle and puzzle.pattern in patterns and _is_worth_asking(puzzle):
                    yield puzzle

    puzzle = min(islice(candidates(), _CANDIDATES), key=lambda puzzle: abs(puzzle.rating - rating))
    if rating < EASIEST:
        return puzzle._replace(pointed=True, rating=max(puzzle.rating - _EASIER_IF_POINTED, 0))
    return puzzle


def _with_flags(position: Position, pattern: Pattern) -> Position:
    if pattern is Pattern.ALL_MINES:
        return flag_bystanders(position)
    return position._replace(flags=by_one_number(position).mines)


def _is_worth_asking(puzzle: Puzzle) -> bool:
    """Whether a click at random beside a number would be wrong at least half the time."""
    position = puzzle.position
    choices = position.grid.spread(position.opened) & (position.hidden ^ position.flags)
    return 2 * len(puzzle.safe) <= choices.bit_count()
