"""From a set of chords to the moves that win with them, in an order that is easy to follow."""

from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.moves import Move
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.clicks.problem import ChordProblem


def route(position: GameEngine, chords: int) -> list[Move]:
    """The moves that win `position` with these chords. Each goes to the nearest thing left to do."""
    router, at = Router(position, chords), (0, 0)
    grid = router.problem.grid
    for cell in grid.cells(router.problem.wrong_flags):
        router.game.unflag(cell)
    while not router.game.over:
        at = router.click_nearest(router.next_cells(), at)
    return router.game.moves


class Router:
    """Plays a plan out on a fork of the game."""

    def __init__(self, position: GameEngine, chords: int) -> None:
        self.game = position.fork()
        self.problem = problem = ChordProblem.of(position)
        self._chords = chords
        self._chains = problem.chains_to_start(chords)
        self._missed = problem.missed_by(chords)
        self._unflagged = problem.mines
        self._to_open = problem.isolated | problem.grid.spread(problem.zeros)

    def next_cells(self) -> int:
        """The cells that can be clicked now, in any order, without making the plan any longer."""
        grid = self.problem.grid
        opened = grid.from_rows(self.game.opened)
        ready = self._chords & opened & grid.spread(self._to_open & ~opened)
        # The chains are apart, so their sum is their union.
        return ready | (sum(self._chains) | self._missed) & ~opened

    def click_nearest(self, cells: int, near: Cell) -> Cell:
        """Open the nearest of these cells, or chord it once its mines have flags. Returns that cell."""
        grid = self.problem.grid
        around = grid.bit(near)
        while not around & cells:
            around = grid.spread(around)
        cell = grid.cell((around & cells).bit_length() - 1)
        clicked = grid.bit(cell)
        if self.game.is_open(cell):
            mines = grid.spread(clicked) & self._unflagged
            self._unflagged ^= mines
            for mine in grid.cells(mines):
                self.game.flag(mine)
        else:
            self._chains = [chain for chain in self._chains if not chain & clicked]
        self.game.reveal(cell)
        return cell
