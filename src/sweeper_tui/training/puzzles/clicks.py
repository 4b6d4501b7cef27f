"""Positions for the click trainer: clear the board in the fewest clicks.

Single numbers prove every hidden cell from the start, so par takes neither luck nor hindsight.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.grid import Grid
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action, Move, cells_of
from sweeper_tui.solver.clicks.par import fewest_clicks
from sweeper_tui.solver.logic.nearby import king_moves
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import by_one_number
from sweeper_tui.training.puzzles.patch import Roll, flag_bystanders, is_natural, one_of, random_mines
from sweeper_tui.training.puzzles.puzzle import game_showing


@dataclass(frozen=True)
class Level:
    """A size of board, and what the best way to clear it must have."""

    width: int
    height: int
    cells: int
    """How many safe cells there are to open."""
    mines: int
    """At most so many have no flag, as each must be worked out before the clicks can be."""
    chords: int
    shared_flags: int = 0
    """At least so many flags serve more than one chord."""
    chained: bool = False
    """Whether a chord is on a number that was hidden at the start."""
    plain_clicks: int = 0
    """At least so many cells are best opened with no chord."""


LEVELS = (
    Level(5, 4, cells=4, mines=2, chords=1),
    Level(6, 5, cells=6, mines=3, chords=1, plain_clicks=1),
    Level(6, 5, cells=7, mines=3, chords=2, shared_flags=1),
    Level(7, 6, cells=8, mines=4, chords=2, shared_flags=1, chained=True),
    Level(8, 6, cells=11, mines=6, chords=3, shared_flags=1, chained=True),
    Level(9, 7, cells=13, mines=8, chords=4, shared_flags=2, chained=True),
)
_DENSITY = 0.15
# How many cells' distance is left to chance in choosing what to hide, so that the hidden area isn't a square.
_RAGGED = 3


@dataclass(frozen=True)
class ClickPuzzle:
    """A position to clear in the fewest clicks."""

    start: GameEngine
    """Never played on: fork it."""
    best: tuple[Move, ...]
    """A way to clear it in par, which is proved to be the fewest clicks."""
    plain_clicks: int
    """What it takes without chords."""

    @property
    def par(self) -> int:
        return len(self.best)


def level_after(solved: Sequence[bool]) -> Level:
    """The level for a player with these results, oldest first: up after two in par, and down after a miss."""
    halves = 0
    for in_par in solved:
        halves = min(halves + 1, 2 * len(LEVELS) - 1) if in_par else max(halves - 2, 0)
    return LEVELS[halves // 2]


def click_puzzle(level: Level, roll: Roll) -> ClickPuzzle:
    """A new position of this level, in which flags and chords do better than plain clicks."""
    grid = Grid(level.width, level.height)
    while True:
        layout = random_mines(grid.board, _DENSITY, roll)
        if not layout:
            continue
        position = _partly_hidden(grid, layout, level, roll)
        game = game_showing(position, Minefield(grid.width, grid.to_rows(layout)))
        if game.safe_left == level.cells:
            par, plain_clicks = fewest_clicks(game), _plain_clicks(game)
            if par.proved and par.clicks < plain_clicks and _suits(level, game, par.moves):
                return ClickPuzzle(game, par.moves, plain_clicks)


def _partly_hidden(grid: Grid, layout: int, level: Level, roll: Roll) -> Position:
    """Clear the board, and hide safe cells around one mine again, for as long as all can still be proved.

    The mines that are furthest from that one keep their flags.
    """
    position = Position.showing(grid, layout, grid.board ^ layout)
    centre = one_of(grid.cells(layout), roll)
    for cell in sorted(
        grid.cells(position.opened), key=lambda cell: king_moves(cell, centre) + _RAGGED * roll()
    ):
        harder = Position.showing(grid, layout, position.opened ^ grid.bit(cell))
        safe = harder.hidden ^ layout
        if is_natural(harder) and by_one_number(harder) == (safe, layout):
            position = harder
            if safe.bit_count() == level.cells:
                break
    mines = sorted(grid.cells(layout), key=lambda cell: king_moves(cell, centre))
    return position._replace(flags=flag_bystanders(position).flags | grid.bits(mines[level.mines :]))


def _plain_clicks(start: GameEngine) -> int:
    """Blank cells go first, as each opens the cells around it."""
    game, grid = start.fork(), Grid(start.spec.width, start.spec.height)
    assert game.field is not None
    safe = grid.cells(grid.board ^ grid.from_rows(game.field.rows))
    for cell in sorted(safe, key=game.number):
        if not game.is_open(cell):
            game.reveal(cell)
    return len(game.moves)


def _suits(level: Level, game: GameEngine, moves: Sequence[Move]) -> bool:
    chords, flags = cells_of(moves, Action.CHORD), set(cells_of(moves, Action.FLAG))
    uses = Counter(near for chord in chords for near in game.spec.neighbours(chord) if near in flags)
    return (
        len(chords) == level.chords
        and len(flags) > 0
        and sum(count > 1 for count in uses.values()) >= level.shared_flags
        and any(not game.is_open(chord) for chord in chords) == level.chained
        and len(moves) - len(chords) - len(flags) >= level.plain_clicks
    )
