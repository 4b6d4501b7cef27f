"""The moves that take no thought: those that follow from one number at a time."""

from collections.abc import Iterator, Mapping

from sweeper_tui.engine.game import GameEngine, Status
from sweeper_tui.engine.grid import Grid
from sweeper_tui.engine.moves import Action, Move
from sweeper_tui.engine.rows import columns, widen
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.clues import decides_alone
from sweeper_tui.solver.counting.count import count
from sweeper_tui.solver.logic.planes import count_around, equal
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import by_two_numbers

_WORK_ON_FLAGS = 100_000


def obvious_moves(game: GameEngine) -> Iterator[Move]:
    """The moves, in order, until thought is needed. Each is found when asked for, on a copy of the game.

    They open safe cells, taking a wrong flag off first, and flag mines. A flag of the player's counts
    only if the numbers prove it, though that may take several of them.
    """
    if game.status is not Status.PLAYING:
        return
    sweeper = _Sweeper(game.fork())
    yield from sweeper.sweep()
    while not sweeper.game.over and sweeper.accept_proved_flags():
        yield from sweeper.sweep()


class _Sweeper:
    """Plays the one-number rule on a game, with a worklist of numbers.

    One pass over the board finds where to begin. From there it looks only beside what changes.
    """

    def __init__(self, game: GameEngine) -> None:
        self.game = game
        self._grid = grid = Grid(game.spec.width, game.spec.height)
        self._whole_row = (1 << grid.width) - 1
        position = self._position()
        full = equal(position.numbers, count_around(grid, position.hidden), position.opened)
        mines = grid.spread(full) & position.hidden
        satisfied = equal(position.numbers, count_around(grid, mines), position.opened)
        # Mines that need no move are taken as read, or else every old flag would be visited.
        flagged_mines = mines & position.flags
        self._mines = grid.to_rows(flagged_mines)
        useful = (full | satisfied) & grid.spread(position.hidden ^ flagged_mines)
        self._waiting = {row: bits for row, bits in enumerate(grid.to_rows(useful)) if bits}
        """By row, the numbers that are still to be looked at."""

    def sweep(self) -> Iterator[Move]:
        """Make and yield moves until no single number gives another."""
        game = self.game
        while self._waiting and not game.over:
            row, bits = self._waiting.popitem()
            beside_unknown = 0
            for near in self._rows_around(row):
                beside_unknown |= widen(self._unknown(near))
            for column in columns(bits & game.opened[row] & beside_unknown):
                made = len(game.moves)
                self._use_number((row, column))
                yield from game.moves[made:]

    def accept_proved_flags(self) -> bool:
        """Take the flags that deeper reasoning proves as mines, and say whether there were any."""
        grid = self._grid
        if not any(flags & ~mines for flags, mines in zip(self.game.flags, self._mines, strict=True)):
            return False
        position = self._position()
        counted = count(position, work=_WORK_ON_FLAGS)
        proved = counted.proved if counted.exact else by_two_numbers(position, counted.proved)
        accepted = proved.mines & position.flags & ~grid.from_rows(self._mines)
        for cell in grid.cells(accepted):
            self._mark_mine(cell)
        return bool(accepted)

    def _use_number(self, cell: Cell) -> None:
        """Open or flag the cells around a number, if it decides them alone."""
        block = widen(1 << cell[1])
        missing = self.game.number(cell)
        unknown = []
        for row in self._rows_around(cell[0]):
            missing -= (self._mines[row] & block).bit_count()
            unknown += [(row, column) for column in columns(self._unknown(row) & block)]
        if decides_alone(missing, len(unknown)):
            for near in unknown:
                (self._mark_mine if missing else self._open)(near)

    def _mark_mine(self, cell: Cell) -> None:
        row, bit = cell[0], 1 << cell[1]
        self._mines[row] |= bit
        if not self.game.flags[row] & bit:
            self.game.flag(cell)
        self._look_again({row: bit})

    def _open(self, cell: Cell) -> None:
        if self.game.flags[cell[0]] >> cell[1] & 1:
            self.game.unflag(cell)
        if not self.game.is_open(cell):
            self._look_again(self.game.apply(Move(Action.OPEN, *cell)).changed)

    def _look_again(self, changed: Mapping[int, int]) -> None:
        """Put the numbers beside the changed cells on the worklist."""
        for row, bits in changed.items():
            for near in self._rows_around(row):
                self._waiting[near] = self._waiting.get(near, 0) | widen(bits)

    def _unknown(self, row: int) -> int:
        """The cells of a row that are neither open nor known mines."""
        return self._whole_row ^ (self.game.opened[row] | self._mines[row])

    def _rows_around(self, row: int) -> range:
        return range(max(row - 1, 0), min(row + 2, self._grid.height))

    def _position(self) -> Position:
        game, grid = self.game, self._grid
        assert game.field is not None
        position = Position.showing(grid, grid.from_rows(game.field.rows), grid.from_rows(game.opened))
        return position._replace(flags=grid.from_rows(game.flags))
