"""Random boards, and no-guess boards that logic alone clears from the start cell."""

from functools import lru_cache

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.grid import Grid
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.placement import place_mines, room_for_mines
from sweeper_tui.engine.seeded_random import SeededRandom
from sweeper_tui.engine.spec import Cell, Spec
from sweeper_tui.records import Grade
from sweeper_tui.solver.generating import grades
from sweeper_tui.solver.generating.clearing import is_solvable
from sweeper_tui.solver.generating.graded import GradedBuilder
from sweeper_tui.solver.generating.repair import repaired_layout

MOST_CELLS = 10_000
MOST_SIDE = 250
FEWEST_CELLS = 15
LEAST_SIDE = 3
# Repair copes with more mines on a small board, where each of its rounds is cheap.
MOST_PERCENT = 36
SMALL_CELLS = 1000
MOST_PERCENT_IF_SMALL = 45

# (cells, percent): up to this size and density, drawing boards until one is solvable is quick: it takes
# under 20 draws on average, which `python -m scripts.measure_generation uniform` measures for these and
# the limits below. Each is a round figure but 21.7, which just takes in the popular 30x20 with 130 mines.
_UNIFORM_UP_TO = ((599, 21), (900, 21.7), (2500, 20), (MOST_CELLS, 18))
# Most coin flips lie along an edge, and a board with a short side is mostly edge.
_SHORT_SIDE = 11
_UNIFORM_PERCENT_IF_SHORT = 19
# A long, narrow board is cut in two by a few mines, and the narrower the fewer.
_UNIFORM_PERCENT_PER_ROW = 1.6
_UNIFORM_LENGTH = 100

# At 20 draws on average, fewer than one board in ten billion needs more.
_DRAWS = 500
_COUNTING_WORK = 100_000

_grid = lru_cache(maxsize=8)(Grid)


def generate(
    width: int,
    height: int,
    mines: int,
    *,
    start: Cell | None = None,
    no_guess: bool = False,
    grade: str | None = None,
    seed: int | None = None,
) -> Minefield:
    """A random board on which `start` (the centre by default) is safe, and a zero if there is room.

    A `grade` makes it a no-guess board that is easy, medium, hard or evil from `start`.
    A seed gives the same board on every machine. If no such board can be made, it raises `InputError`.
    """
    spec = Spec(width, height, mines).checked()
    if start is None:
        start = spec.centre
    elif not spec.contains(start):
        raise InputError("The start cell {start} is off the board.", start=start)
    if grade is not None:
        return _graded(spec, start, grades.grade_named(grade), seed)
    if not no_guess:
        return place_mines(spec, start, seed)

    _check_limits(spec)
    grid = _grid(width, height)
    room = room_for_mines(grid, grid.bit(start), mines)
    random = SeededRandom(grid, seed)
    if is_uniform(spec):
        for _ in range(_DRAWS):
            layout = random.choose(room, mines)
            if is_solvable(grid, layout, room, _COUNTING_WORK):
                return Minefield(width, grid.to_rows(layout))
    if repaired := repaired_layout(grid, room, mines, random):
        return Minefield(width, grid.to_rows(repaired))
    raise InputError("No board of this size can be made without guesses. Try more cells or fewer mines.")


def _graded(spec: Spec, start: Cell, grade: Grade, seed: int | None) -> Minefield:
    check_no_guess(spec, grade)
    grid = _grid(spec.width, spec.height)
    room = room_for_mines(grid, grid.bit(start), spec.mines)
    builder = GradedBuilder(grid, grade, SeededRandom(grid, seed), often_solvable=is_uniform(spec))
    if layout := builder.layout(room, spec.mines):
        return Minefield(spec.width, grid.to_rows(layout))
    raise InputError("No board of this size and grade was found. Try again.")


def check_no_guess(spec: Spec, grade: Grade | None = None) -> None:
    """Raise `InputError` unless a no-guess board, of the grade if any, can be made from every start.

    Without a grade, `generate` also tries smaller boards, some of which work from some cells.
    """
    _check_limits(spec.checked())
    if min(spec.width, spec.height) < LEAST_SIDE:
        raise InputError("A no-guess board needs at least {least} rows and columns.", least=LEAST_SIDE)
    if spec.width * spec.height < FEWEST_CELLS:
        raise InputError("A no-guess board needs at least {least} cells.", least=FEWEST_CELLS)
    if grade:
        grades.check_limits(spec, grade)


def is_uniform(spec: Spec) -> bool:
    """Whether no-guess boards are drawn evenly from all the solvable ones, rather than repaired."""
    width, height, mines = spec
    cells = width * height
    percent = 100 * mines / cells
    short, long = (width, height) if width < height else (height, width)
    if short <= _SHORT_SIDE and percent > _UNIFORM_PERCENT_IF_SHORT:
        return False
    if long > 2 * short and (long > _UNIFORM_LENGTH or percent > _UNIFORM_PERCENT_PER_ROW * short):
        return False
    return percent <= next((densest for size, densest in _UNIFORM_UP_TO if cells <= size), 0)


def _check_limits(spec: Spec) -> None:
    """Raise `InputError` if the board is too large or too dense to be made without guesses."""
    cells = spec.width * spec.height
    if cells > MOST_CELLS:
        raise InputError("A no-guess board can have at most {most} cells, such as 100x100.", most=MOST_CELLS)
    if spec.width > MOST_SIDE or spec.height > MOST_SIDE:
        raise InputError("A no-guess board can have at most {most} rows or columns.", most=MOST_SIDE)
    most = max(cells * MOST_PERCENT, min(cells, SMALL_CELLS) * MOST_PERCENT_IF_SMALL) // 100
    if spec.mines > most:
        raise InputError("A no-guess board of this size can have at most {most} mines.", most=most)
