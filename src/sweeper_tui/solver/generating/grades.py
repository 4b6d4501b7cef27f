"""What each grade promises, and which sizes can keep the promise."""

from typing import NamedTuple

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.spec import Spec
from sweeper_tui.records import Grade
from sweeper_tui.solver.generating.stalls import Depth

# An evil board smaller than this has one deep step fewer.
_LARGE_CELLS = 400


class Promise(NamedTuple):
    """The hard steps that a board of a grade asks for."""

    depth: Depth
    """No step is deeper."""
    steps: int
    """At least this many stalls take a step of that depth."""


class Limits(NamedTuple):
    """The smallest and the densest boards that a grade can be made on."""

    least_side: int
    fewest_cells: int
    fewest_mines: int
    most_percent: int = 100


def promise(grade: Grade, cells: int) -> Promise:
    return {
        Grade.EASY: Promise(Depth.ONE_NUMBER, 0),
        Grade.MEDIUM: Promise(Depth.TWO_NUMBERS, 1),
        Grade.HARD: Promise(Depth.DEEP, 1),
        Grade.EVIL: Promise(Depth.DEEP, 2 if cells < _LARGE_CELLS else 3),
    }[grade]


def limits(grade: Grade, cells: int) -> Limits:
    """A grade's limits, beyond those of any no-guess board. Within them, a board is soon found."""
    return {
        Grade.EASY: Limits(least_side=0, fewest_cells=0, fewest_mines=0),
        Grade.MEDIUM: Limits(least_side=0, fewest_cells=36, fewest_mines=6),
        Grade.HARD: Limits(least_side=5, fewest_cells=49, fewest_mines=8),
        Grade.EVIL: Limits(
            least_side=8, fewest_cells=64, fewest_mines=10 if cells < _LARGE_CELLS else 15, most_percent=36
        ),
    }[grade]


def grade_named(name: str) -> Grade:
    try:
        return Grade(name)
    except ValueError:
        known = ", ".join(Grade)
        raise InputError("There is no grade '{name}'. Choose from: {known}", name=name, known=known) from None


def check_limits(spec: Spec, grade: Grade) -> None:
    """Raise `InputError` unless a board of this size can have this grade."""
    cells = spec.width * spec.height
    least_side, fewest_cells, fewest_mines, most_percent = limits(grade, cells)
    if min(spec.width, spec.height) < least_side:
        raise InputError("This grade needs at least {least} rows and columns.", least=least_side)
    if cells < fewest_cells:
        raise InputError("This grade needs at least {least} cells.", least=fewest_cells)
    if spec.mines < fewest_mines:
        raise InputError("This grade needs at least {least} mines at this size.", least=fewest_mines)
    if spec.mines > (most := cells * most_percent // 100):
        raise InputError("This grade allows at most {most} mines at this size.", most=most)
