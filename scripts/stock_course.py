"""Find the units' boards and the course's own puzzles: python -m scripts.stock_course (a few minutes).

A unit's board *needs* it: a player who knows only the units before it gets stuck, and one who knows this
unit too does not. Boards are drawn at random until one passes that test.
"""

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random

from sweeper_tui import Game
from sweeper_tui.engine.grid import Grid
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.analysis import analyse
from sweeper_tui.solver.explaining.explanation import explain
from sweeper_tui.solver.explaining.steps import Step
from sweeper_tui.solver.generating.clearing import deduce
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import by_one_number
from sweeper_tui.training.coaching.movement import Shortcut, fewest_keys
from sweeper_tui.training.course.guessing import GuessRule, good_guesses, risks
from sweeper_tui.training.course.stock import STOCK_FILE
from sweeper_tui.training.course.units import (
    CHORDS,
    CLICKS,
    GUESSING,
    KEYBOARD,
    REDUCTION,
    UNITS,
    Part,
    Section,
    Unit,
)

BOARDS_PER_UNIT, BOARDS_PER_RARE_UNIT, PUZZLES_PER_UNIT = 6, 3, 30
SMALL, WIDE = Grid(8, 6), Grid(15, 6)
FEWEST_CELLS_TO_OPEN = 12
CLEAR_MARGIN = 0.08  # between the risk of a good guess and that of any other that isn't a tie
CLICKS_TO_SAVE = 3

Found = tuple[int, str]  # a limit or 0, and a picture


class Board:
    """A random board, played by a script. Sets of cells are as in `Grid`."""

    def __init__(self, grid: Grid, mines: int, random: Random) -> None:
        self.grid, self.flags = grid, 0
        cells = grid.cells(grid.board)
        start = random.choice(cells)
        room = grid.cells(grid.board ^ grid.spread(grid.bit(start)))
        field = Minefield.from_cells(grid.width, grid.height, random.sample(room, mines))
        self.layout, self.game = grid.from_rows(field.rows), Game.on(field)
        self.open(grid.bit(start))

    @property
    def position(self) -> Position:
        return Position.of(self.game)._replace(flags=self.flags)

    def open(self, cells: int) -> None:
        for cell in self.grid.cells(cells):
            if not self.game.is_open(cell):
                self.game.reveal(cell)

    def play_single_numbers(self, rounds: int = 100) -> None:
        """Open and flag what they prove."""
        for _round in range(rounds):
            self.open(by_one_number(self.position).safe)
            safe, self.flags = by_one_number(self.position)
            if not safe:
                return

    def around(self, cell: Cell) -> int:
        return self.grid.spread(self.grid.bit(cell)) & self.position.hidden

    def picture(self, marks: dict[Cell, str] | None = None) -> str:
        def letter(cell: Cell) -> str:
            bit = self.grid.bit(cell)
            hidden = "F" if self.flags & bit else "*" if self.layout & bit else "."
            return (marks or {}).get(cell, "o" if self.game.is_open(cell) else hidden)

        columns = range(self.grid.width)
        return " ".join(
            "".join(letter((row, column)) for column in columns) for row in range(self.grid.height)
        )


def boards(grid: Grid, mines: range, random: Random) -> Iterator[Board]:
    """Those whose first opening shows something to work on, and leaves enough to do."""
    while True:
        board = Board(grid, random.choice(mines), random)
        if board.game.safe_left >= FEWEST_CELLS_TO_OPEN and board.position.opened.bit_count() >= 10:
            yield board


def single_numbers_clear(board: Board) -> bool:
    return not deduce(board.grid, board.layout, board.position.hidden) & ~board.layout


# The boards.


def plain_boards(grid: Grid, mines: range, random: Random) -> Iterator[Found]:
    return ((0, board.picture()) for board in boards(grid, mines, random) if single_numbers_clear(board))


def knows(step: Step, units: tuple[Unit, ...]) -> bool:
    """Whether these units teach the step. A pair of numbers with flags takes the unit on reduction too."""
    is_reduced_pair = step.reduced and bool(step.others)
    return any(step.pattern in unit.patterns for unit in units) and (
        REDUCTION in units or not is_reduced_pair
    )


def needs(board: Board, unit: Unit) -> bool:
    before = UNITS[: UNITS.index(unit)]
    was_needed = False
    while True:
        board.play_single_numbers()
        if board.game.over:
            return was_needed
        position = board.position
        analysis = analyse(position)
        proofs = {
            cell: explain(position, analysis.proved, board.grid.bit(cell), cell) for cell in analysis.safe
        }
        old, new = (
            [cell for cell, steps in proofs.items() if all(knows(step, units) for step in steps)]
            for units in (before, (*before, unit))
        )
        if not new:
            return False
        was_needed |= not old
        board.open(board.grid.bit((old or new)[0]))


def pattern_boards(unit: Unit, random: Random) -> Iterator[Found]:
    mines = range(11, 15) if unit.section is Section.RARE else range(8, 11)
    for board in boards(SMALL, mines, random):
        picture = board.picture()
        if not single_numbers_clear(board) and needs(board, unit):
            yield 0, picture


def guess_boards(random: Random) -> Iterator[Found]:
    """Single numbers lead to a clear choice of guess, with much still hidden."""
    for board in boards(SMALL, range(8, 10), random):
        picture = board.picture()
        board.play_single_numbers()
        if board.game.safe_left >= 8 and board.flags and guess_rule(board) is GuessRule.CORNER:
            yield 0, picture


def click_boards(random: Random) -> Iterator[Found]:
    """The limit is one click less than opening cell by cell would take, and greedy chords do better still."""
    for board in boards(SMALL, range(6, 8), random):
        if single_numbers_clear(board):
            picture, without_chords = board.picture(), fewest_without_chords(board)
            if clicks_with_chords(board) <= without_chords - CLICKS_TO_SAVE:
                yield without_chords - 1, picture


def fewest_without_chords(board: Board) -> int:
    game, clicks = board.game.fork(), 0
    for cell in sorted(board.grid.cells(board.position.hidden & ~board.layout), key=game.number):
        if not game.is_open(cell):
            game.reveal(cell)
            clicks += 1
    return clicks


def clicks_with_chords(board: Board) -> int:
    """Take the proved chord that saves most, or else open one proved cell."""
    clicks = 0
    while not board.game.over:
        safe, mines = by_one_number(board.position)
        chords = [board.around(cell) for cell in board.grid.cells(board.position.opened)]
        options = [(0, 1, board.grid.bit(board.grid.cells(safe)[0]))]
        for cells in chords:
            if cells & safe and not cells & ~(safe | mines):
                cost = 1 + (cells & mines & ~board.flags).bit_count()
                options.append(((cells & safe).bit_count() - cost, cost, cells))
        _saving, cost, cells = max(options, key=lambda option: option[0])
        clicks += cost
        board.flags |= cells & mines
        board.open(cells & safe)
    return clicks


# The puzzles.


def chord_puzzles(random: Random) -> Iterator[Found]:
    """A number with one mine to flag, which another number gives away, and several cells to open."""
    for board in boards(Grid(7, 5), range(5, 8), random):
        position, grid = board.position, board.grid
        plain_mines = 0
        for cell in grid.cells(position.opened):
            if board.around(cell).bit_count() == position.number(cell):
                plain_mines |= board.around(cell)
        for cell in grid.cells(position.opened):
            mines, safe = board.around(cell) & board.layout, board.around(cell) & ~board.layout
            if mines.bit_count() in (1, 2) and not mines & ~plain_mines and safe.bit_count() >= 2:
                yield 0, board.picture({cell: "O", **dict.fromkeys(grid.cells(safe), "S")})
                break


def key_puzzles(random: Random) -> Iterator[Found]:
    """A safe cell that jumps reach in far fewer keys than the arrows. The limit has one key to spare."""
    for board in boards(WIDE, range(14, 17), random):
        board.play_single_numbers(rounds=2)
        if not (safe := board.grid.cells(by_one_number(board.position).safe)):
            continue
        start, end = random.choice(board.grid.cells(board.position.opened)), random.choice(safe)
        by_arrows = fewest_keys(board.game, start, end, ())
        by_jumps = fewest_keys(board.game, start, end, [Shortcut.JUMP])
        if by_arrows >= 7 and by_jumps <= 3:
            yield by_jumps + 2, board.picture({start: "@", end: "S"})


def guess_rule(board: Board) -> GuessRule | None:
    """The rule that decides a forced guess, if it is a clear choice and the solver's too."""
    if board.game.over or (analysis := analyse(board.position)).safe:
        return None
    (rule, cells), risk = good_guesses(analysis), risks(analysis)
    if analysis.best_move not in cells or len(cells) > 3 or len(risk) < 8:
        return None
    if rule is GuessRule.SEALED:
        return rule if len(cells) == 2 else None
    beside_numbers = board.grid.cells(board.grid.spread(board.position.opened))
    rivals = [
        cell for cell in risk if cell not in cells and (rule is GuessRule.SAFEST or cell in beside_numbers)
    ]
    return rule if all(risk[cell] >= risk[cells[0]] + CLEAR_MARGIN for cell in rivals) else None


def guess_puzzles(random: Random) -> Iterator[Found]:
    """Each rule in turn."""
    while True:
        for rule in GuessRule:
            for board in boards(SMALL, range(8, 12), random):
                board.play_single_numbers()
                if guess_rule(board) is rule:
                    yield 0, board.picture()
                    break


_BOARDS: dict[Unit, Callable[[Random], Iterator[Found]]] = {
    UNITS[1]: lambda random: plain_boards(SMALL, range(7, 8), random),
    CHORDS: lambda random: plain_boards(SMALL, range(7, 9), random),
    KEYBOARD: lambda random: plain_boards(WIDE, range(12, 14), random),
    GUESSING: guess_boards,
    CLICKS: click_boards,
}
_PUZZLES = {CHORDS: chord_puzzles, KEYBOARD: key_puzzles, GUESSING: guess_puzzles}


def lines(unit: Unit) -> Iterator[str]:
    random = Random(unit.key)
    found = _BOARDS[unit](random) if unit in _BOARDS else pattern_boards(unit, random)
    for limit, picture in islice(
        found, BOARDS_PER_RARE_UNIT if unit.section is Section.RARE else BOARDS_PER_UNIT
    ):
        yield f"{unit.key} {Part.BOARD} {limit} {picture}\n"
    if unit in _PUZZLES:
        for limit, picture in islice(_PUZZLES[unit](random), PUZZLES_PER_UNIT):
            yield f"{unit.key} {Part.PUZZLES} {limit} {picture}\n"


def main() -> None:
    with STOCK_FILE.open("w", encoding="utf-8", buffering=1) as file:
        for unit in UNITS[1:]:
            file.writelines(lines(unit))
            print(unit.key, flush=True)


if __name__ == "__main__":
    main()
