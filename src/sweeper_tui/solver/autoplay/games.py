"""The boards that autoplay deals, and our solver playing them."""

from enum import Enum
from functools import lru_cache

from sweeper_tui.engine.grid import Grid
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.placement import place_mines
from sweeper_tui.engine.spec import Cell, Spec
from sweeper_tui.solver.counting.count import count
from sweeper_tui.solver.generating.clearing import sweep
from sweeper_tui.solver.guessing.choice import best_guess, first_move
from sweeper_tui.solver.guessing.weights import WEIGHTS, Weights
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import Proved

_EARLY_CELLS = 24
_SMALL_BOARD = 1000


class FirstClick(Enum):
    """What the first click is promised. Published win rates are given for each rule."""

    CLASSIC = "classic"
    """The first cell is safe."""
    MODERN = "modern"
    """The first cell is a zero."""

    def start(self, spec: Spec) -> Cell:
        """The cell that our solver opens first."""
        return (0, 0) if self is FirstClick.CLASSIC else first_move(spec.width, spec.height)

    def board(self, spec: Spec, seed: int) -> Minefield:
        """The board for a seed."""
        return place_mines(spec, self.start(spec), seed, opening=self is FirstClick.MODERN)


def wins_game(spec: Spec, rule: FirstClick, seed: int, weights: Weights = WEIGHTS) -> bool:
    """Play the board for this seed: open every cell that can be proved safe, and else the best guess."""
    grid, start = _grid(spec.width, spec.height), rule.start(spec)
    layout = grid.from_rows(rule.board(spec, seed).rows)
    unknown = grid.board ^ grid.bit(start)
    while unknown := sweep(grid, layout, unknown):
        opened = grid.board ^ (layout | unknown)
        early = opened.bit_count() <= _EARLY_CELLS and spec.width * spec.height <= _SMALL_BOARD
        decide = _recall if early else _decide
        chosen, mines = decide(Position.showing(grid, layout, opened), layout & ~unknown, weights)
        if chosen & layout:
            return False
        unknown &= ~(chosen | mines)
    return True


def _decide(position: Position, found: int, weights: Weights) -> tuple[int, int]:
    """The cells to open next, and the mines that are proved."""
    counted = count(position, Proved(0, found))
    safe, mines = counted.proved
    return safe or position.grid.bit(best_guess(position, counted, weights).cell), mines


# Many games begin alike. Their positions are equal only if they share one grid.
_recall = lru_cache(maxsize=4096)(_decide)
_grid = lru_cache(maxsize=1)(Grid)
