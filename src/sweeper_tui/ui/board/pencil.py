"""Pencil marks, for trying "if this is a mine". Nothing checks them, so they are no help."""

from sweeper_tui.engine import view
from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.spec import Cell
from sweeper_tui.ui.board.cells import SUPPOSED_MINE, SUPPOSED_SAFE


class Pencil:
    """The pencil marks of one game."""

    def __init__(self, game: GameEngine, marks: dict[Cell, str]) -> None:
        """`marks` is changed in place, so that it is saved with the game."""
        self._game = game
        self.marks = marks

    def turn(self, cell: Cell) -> None:
        """From nothing to a mine, to safe, and to nothing again."""
        if not self._is_blank(cell):
            raise InputError("{cell} is open or marked, so it takes no pencil mark.", cell=cell_name(cell))
        before = self.marks.pop(cell, None)
        if before != SUPPOSED_SAFE:
            self.marks[cell] = SUPPOSED_SAFE if before else SUPPOSED_MINE

    def wipe(self) -> None:
        self.marks.clear()

    def board_changed(self) -> None:
        for cell in [cell for cell in self.marks if not self._is_blank(cell)]:
            del self.marks[cell]

    def _is_blank(self, cell: Cell) -> bool:
        return self._game.visible_at(cell) == view.HIDDEN
