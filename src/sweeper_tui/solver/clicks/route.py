"""From a set of chords to the moves that win with them, in an order that is easy to follow."""

from sweeper_tui.engine.game import Game
from sweeper_tui.engine.grid import Grid
from sweeper_tui.engine.moves import Move
from sweeper_tui.engine.spec import Cell


def route(position: Game, chords: int) -> list[Move]:
    """The moves that win `position` with these chords. Each goes to the nearest thing left to do."""
    return _Router(position, chords).play()


class _Router:
    """Plays a plan out on a copy of the game."""

    def __init__(self, position: Game, chords: int) -> None:
        assert position.field is not None
        self._game, self._field = position.fork(), position.field
        self._grid = grid = Grid(position.spec.width, position.spec.height)
        self._mines, self._zeros = grid.from_rows(self._field.rows), grid.from_rows(self._field.zeros)
        self._chords = chords
        self._at = grid.bit((0, 0))

    def play(self) -> list[Move]:
        game, grid = self._game, self._grid
        for cell in grid.cells(grid.from_rows(game.flags) & ~self._mines):
            game.unflag(cell)
        while not game.over:
            opened = grid.from_rows(game.opened)
            closed = grid.board & ~self._mines & ~opened
            self._chords &= grid.spread(closed)  # a chord with nothing left to open is left out
            if ready := self._chords & opened:
                self._chord(self._go_to_nearest(ready))
            else:
                # An opening or a chord may open a plain cell for nothing, so those come first.
                game.reveal(self._go_to_nearest(closed & self._zeros or self._chords or closed))
        return game.moves

    def _chord(self, cell: Cell) -> None:
        game = self._game
        for near in game.spec.neighbours(cell):
            row, column = near
            if self._field.is_mine(near) and not game.flags[row] >> column & 1:
                game.flag(near)
        game.reveal(cell)

    def _go_to_nearest(self, cells: int) -> Cell:
        around = self._at
        while not around & cells:
            around = self._grid.spread(around)
        cell = self._grid.cell((around & cells).bit_length() - 1)
        self._at = self._grid.bit(cell)
        return cell
