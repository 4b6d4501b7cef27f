"""A piece of a game in progress, as a small board of its own.

A patch holds the mines and not the numbers. Those are worked out from its own mines, so however it is
cut, turned or dealt again, what it shows is a true position with a true total.
"""

from collections.abc import Callable, Iterable
from itertools import product
from typing import NamedTuple

from sweeper_tui.engine.grid import Grid
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import by_one_number

Roll = Callable[[], float]
"""Gives numbers from 0 up to 1. `Random.random` is the one method whose results a seed fixes for good."""

TURNS = 8

# A capital letter is a cell of the core, which is what the proof reads.
_OPEN, _FLAGGED, _SAFE, _MINE = "ofsm"
_LEAST_TRIMMED_TO = 6
_EXPERT_DENSITY = 99 / 480


class Patch(NamedTuple):
    rows: tuple[str, ...]

    @classmethod
    def parse(cls, text: str) -> "Patch":
        return cls(tuple(text.split("/")))

    def __str__(self) -> str:
        return "/".join(self.rows)

    @classmethod
    def cut(cls, position: Position, layout: int, core: int, margin: int, most: int) -> "Patch | None":
        """The rows and columns within `margin` of the core, unless there are more than `most` of either."""
        grid = position.grid
        cells = grid.cells(core)

        def near(lines: Iterable[int], limit: int) -> list[int]:
            reached = {line + step for line, step in product(lines, range(-margin, margin + 1))}
            return sorted(line for line in reached if 0 <= line < limit)

        def letter(bit: int) -> str:
            if position.hidden & bit:
                found = _FLAGGED if position.flags & bit else _MINE if layout & bit else _SAFE
            else:
                found = _OPEN
            return found.upper() if core & bit else found

        rows = near((row for row, _ in cells), grid.height)
        columns = near((column for _, column in cells), grid.width)
        if max(len(rows), len(columns)) > most:
            return None
        return cls(tuple("".join(letter(grid.bit((row, column))) for column in columns) for row in rows))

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
        grid = Grid(len(self.rows[0]), len(self.rows))
        letters = " ".join(self.rows).lower()[::-1]

        def cells_of(wanted: str) -> int:
            return int("".join("1" if letter in wanted else "0" for letter in letters), 2)

        return played_to_stall(grid, cells_of(_FLAGGED + _MINE), cells_of(_OPEN))


def played_to_stall(grid: Grid, layout: int, opened: int) -> Position:
    """Play on by single numbers, for as long as they prove a cell safe."""
    while True:
        position = Position.showing(grid, layout, opened)
        safe, mines = by_one_number(position)
        if not safe:
            return position._replace(flags=mines)
        opened |= safe
