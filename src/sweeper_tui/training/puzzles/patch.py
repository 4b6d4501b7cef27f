"""A piece of a game in progress, as a small board of its own.

A patch holds the mines and not the numbers. Those are worked out from its own mines, so however it is
cut, turned or dealt again, what it shows is a true position with a true total.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple, TypeVar

from sweeper_tui.engine.grid import Grid, indices
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import by_one_number

T = TypeVar("T")

Roll = Callable[[], float]
"""Gives numbers from 0 up to 1. `Random.random` is the one method whose results a seed fixes for good."""

TURNS = 8

_OPEN, _FLAGGED, _SAFE, _MINE = "ofsm"
_LEAST_TRIMMED_TO = 6
_EXPERT_DENSITY = 99 / 480


class Window(NamedTuple):
    """The rows and columns of a board that a patch is cut from."""

    rows: list[int]
    columns: list[int]

    @classmethod
    def around(cls, grid: Grid, core: int, margin: int) -> "Window":
        """The lines within `margin` of the cells in `core`."""
        cells = grid.cells(core)

        def near(lines: Iterable[int], limit: int) -> list[int]:
            reached = {line + step for line, step in product(lines, range(-margin, margin + 1))}
            return sorted(line for line in reached if 0 <= line < limit)

        return cls(
            near((row for row, _ in cells), grid.height), near((column for _, column in cells), grid.width)
        )

    def on_board(self, cell: Cell) -> Cell:
        """Where a cell of the patch was on the whole board."""
        return self.rows[cell[0]], self.columns[cell[1]]


class Patch(NamedTuple):
    """Rows of letters: `o` is open, `f` a flagged mine, `s` hidden and safe, and `m` a hidden mine.

    Capitals are the core, which is what the proof reads. The rest is scenery, and may be changed.
    """

    rows: tuple[str, ...]

    @classmethod
    def parse(cls, text: str) -> "Patch":
        return cls(tuple(text.split("/")))

    def __str__(self) -> str:
        return "/".join(self.rows)

    @classmethod
    def cut(cls, position: Position, layout: int, core: int, window: Window) -> "Patch":
        """The part of a position, whose mines are `layout`, that shows through the window."""

        def letter(cell: Cell) -> str:
            bit = position.grid.bit(cell)
            if position.flags & bit:
                found = _FLAGGED
            elif position.hidden & bit:
                found = _MINE if layout & bit else _SAFE
            else:
                found = _OPEN
            return found.upper() if core & bit else found

        return cls(tuple("".join(letter((row, column)) for column in window.columns) for row in window.rows))

    @property
    def longer_side(self) -> int:
        return max(len(self.rows), len(self.rows[0]))

    @property
    def scenery(self) -> int:
        """The cleared cells outside the core. The more there are, the more ways the patch can look."""
        return sum(map(str(self).count, (_OPEN, _FLAGGED)))

    def turned(self, turn: int) -> "Patch":
        """One of the `TURNS` rotations and mirror images. Turn 0 is the patch as it is."""
        rows = self.rows
        if turn & 1:
            rows = tuple(row[::-1] for row in rows)
        if turn & 2:
            rows = rows[::-1]
        if turn & 4:
            rows = tuple(map("".join, zip(*rows, strict=True)))
        return Patch(rows)

    def trimmed(self, roll: Roll) -> "Patch":
        """Perhaps without an outer line on each side, so that the core isn't always in the middle."""
        patch = self
        for turn in 2, 4, 2, 4:  # which brings each side to the top
            patch = patch.turned(turn)
            if "".join(patch.rows[:2]).islower() and len(patch.rows) > _LEAST_TRIMMED_TO and roll() < 0.5:
                patch = Patch(patch.rows[1:])
        return patch.turned(3)

    def dealt_again(self, roll: Roll, share: float) -> "Patch":
        """With about `share` of the cells outside the core drawn afresh. The cleared area keeps its shape."""

        def dealt(letter: str) -> str:
            if letter.isupper() or roll() >= share:
                return letter
            safe, mine = (_OPEN, _FLAGGED) if letter in (_OPEN, _FLAGGED) else (_SAFE, _MINE)
            return mine if roll() < _EXPERT_DENSITY else safe

        return Patch(tuple("".join(map(dealt, row)) for row in self.rows))

    def stalled(self) -> Position:
        """What a player sees after opening and flagging all that single numbers prove."""
        return played_to_stall(self._grid, self._cells("fmFM"), self._cells("oO"))

    def stalled_around_core(self) -> Position:
        """The same, but the core stays as it was, so that single numbers still have work to do there."""
        return played_to_stall(self._grid, self._cells("fmFM"), self._cells("oO"), self._cells("SM"))

    @property
    def _grid(self) -> Grid:
        return Grid(len(self.rows[0]), len(self.rows))

    def _cells(self, letters: str) -> int:
        """The set of the cells that have one of these letters."""
        # The space is the grid's spare bit after each row, and the last cell is the highest digit.
        digits = ["1" if letter in letters else "0" for letter in reversed(" ".join(self.rows))]
        return int("".join(digits), 2)


def played_to_stall(grid: Grid, layout: int, opened: int, untouched: int = 0) -> Position:
    """Open and flag all that single numbers prove, except the `untouched` cells."""
    while True:
        position = Position.showing(grid, layout, opened)
        safe, mines = by_one_number(position)
        if not safe & ~untouched:
            return position._replace(flags=mines & ~untouched)
        opened |= safe & ~untouched


def is_natural(position: Position) -> bool:
    """Whether no hidden cell touches a blank one, as in a real game, where a blank opens its neighbours."""
    ones, twos, fours, eights = position.numbers
    blanks = position.opened & ~(ones | twos | fours | eights)
    return not position.grid.spread(blanks) & position.hidden


def one_of(items: Sequence[T], roll: Roll) -> T:
    return items[int(roll() * len(items))]


def random_mines(cells: int, density: float, roll: Roll) -> int:
    return sum(1 << index for index in indices(cells) if roll() < density)


def random_game(grid: Grid, density: float, roll: Roll) -> Iterator[tuple[Position, int]]:
    """Play a random board by single numbers. Yields each position that they take further, with its mines."""
    opened = grid.bit(one_of(grid.cells(grid.board), roll))
    layout = random_mines(grid.board ^ grid.spread(opened), density, roll)
    while safe := by_one_number(position := Position.showing(grid, layout, opened)).safe:
        if is_natural(position):
            yield position, layout
        opened |= safe


def flag_bystanders(position: Position) -> Position:
    """Flag the mines that single numbers prove, except those that share a number with a safe cell."""
    grid = position.grid
    safe, mines = by_one_number(position)
    clues = grid.spread(safe) & position.opened
    return position._replace(flags=mines & ~grid.spread(clues))
