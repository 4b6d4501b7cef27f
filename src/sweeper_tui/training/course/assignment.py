"""A position that the course sets, played by proof: a move is made only if what shows proves it right.

In a picture, `o` is an open cell, `O` an open one that is pointed out and `@` one with the cursor on it.
`F` is a flagged mine, `*` a hidden mine and `.` a hidden safe cell. The answer is each `M`, a mine to flag,
and each `S`, a safe cell to open. A picture with no answer is a whole board to clear, or else a guess.
"""

from enum import Enum, auto

from sweeper_tui.engine.game import Status
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action, Move
from sweeper_tui.engine.spec import Cell
from sweeper_tui.engine.view import FLAG
from sweeper_tui.solver.analysis import Analysis, analyse
from sweeper_tui.solver.explaining.hints import find_hint
from sweeper_tui.solver.explaining.spotting import pattern_at
from sweeper_tui.solver.explaining.steps import Rule, Step
from sweeper_tui.solver.fair.game import Game
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.course.guessing import good_guesses, sealed_cells

_LAYOUT = str.maketrans("oO@SFM", "....**")


class Task(Enum):
    """What a position asks for."""

    BEGIN = auto()
    """Make the first click, on the cell of the answer."""
    READ = auto()
    """Nothing but to read about it."""
    PROVE = auto()
    """Make the moves of the answer, or clear the board. Where nothing is safe, a good guess never fails."""
    CHORD = auto()
    """Open cells by chords alone."""
    GUESS = auto()
    """Choose a good guess, which isn't opened."""
    KEYS = auto()
    """Use the keyboard, and no more keys than the limit."""
    CLICKS = auto()
    """Use no more clicks than the limit."""
    WIN = auto()
    """A real game, in which nothing holds a move back."""


class Slip(Enum):
    """Why a move was held back."""

    ELSEWHERE = auto()
    LATER = auto()
    """The move is right, but it isn't the one that was asked for."""
    NOT_A_CHORD = auto()
    BY_MOUSE = auto()
    IS_A_MINE = auto()
    IS_SAFE = auto()
    UNPROVED = auto()
    POOR_GUESS = auto()

    @property
    def is_mistake(self) -> bool:
        return self not in (Slip.LATER, Slip.BY_MOUSE)


class Assignment:
    """One attempt at a picture: its game, its cursor, and the keys or clicks spent on it."""

    def __init__(self, picture: str, task: Task, limit: int | None = None) -> None:
        self.task, self.limit = task, limit
        self._rows = picture.split()
        self.pointed_out = self._drawn("O")
        self.safe, self.mines = self._drawn("S"), self._drawn("M")
        self.is_whole_board = not (self.safe or self.mines or task in (Task.READ, Task.GUESS))
        field = Minefield.parse("\n".join(self._rows).translate(_LAYOUT))
        moves = [Move(Action.FLAG, *cell) for cell in self._drawn("F")]
        moves += [Move(Action.OPEN, *cell) for cell in self._drawn("oO@")]
        # Under fair rules, a guess that is forced is never a mine.
        self.game = Game.on(field, moves, fair=self.is_whole_board and task is Task.PROVE)
        self.start = Position.of(self.game)
        self.cursor = self._first_cursor()
        self.guess: Cell | None = None
        self.spent = 0

    @property
    def cells_left(self) -> int:
        """Those of the answer that are not yet opened or flagged."""
        unflagged = [cell for cell in self.mines if self.game.visible_at(cell) != FLAG]
        return len(unflagged) + sum(not self.game.is_open(cell) for cell in self.safe)

    @property
    def is_answered(self) -> bool:
        """Within the limit or not."""
        if self.task is Task.GUESS:
            return self.guess is not None
        return self.game.status is Status.WON or not (self.is_whole_board or self.cells_left)

    @property
    def is_over_limit(self) -> bool:
        return self.limit is not None and self.spent > self.limit

    def analysis(self) -> Analysis:
        return analyse(Position.of(self.game))

    def reason(self) -> tuple[Step, ...]:
        """The step behind the answer. Where no one step is, the way to a safe cell near the cursor."""
        if self.is_whole_board or (self.task is Task.CHORD and not self.is_answered):
            return find_hint(Position.of(self.game), (self.pointed_out or [self.cursor])[0]).steps
        step = pattern_at(self.start, (self.safe + self.mines)[0])
        assert step is not None
        if step.rule is Rule.TOTAL_SPENT and not self.mines:
            return (step._replace(safe=tuple(self.safe)),)
        if step.pattern is Pattern.MINE_COUNT:  # which proves one cell at a time
            return tuple(filter(None, (pattern_at(self.start, cell) for cell in self.mines + self.safe[:1])))
        return (step,)

    def slip(self, move: Move, *, by_mouse: bool = False) -> Slip | None:
        """What is wrong with a move, if anything."""
        if self.task is Task.BEGIN:
            return None if move.action is Action.OPEN and move.cell in self.safe else Slip.ELSEWHERE
        if self.task is Task.KEYS and by_mouse:
            return Slip.BY_MOUSE
        if self.task is Task.WIN or self.game.fork().apply(move).refusal:
            return None
        if move.action is Action.OPEN:
            slip = self._slip_in_opening(move.board_cell)
        elif move.action is Action.FLAG:
            slip = self._slip_in_flagging(move.board_cell)
        elif move.action is Action.CHORD:
            slip = None  # every flag is proved, so no chord can be wrong
        else:
            return None
        return slip or (Slip.LATER if self._strays(move) else None)

    def _slip_in_opening(self, cell: Cell) -> Slip | None:
        analysis = self.analysis()
        if cell in analysis.mines:
            return Slip.IS_A_MINE
        if not analysis.safe:
            return None if cell in good_guesses(analysis).cells else Slip.POOR_GUESS
        if cell not in analysis.safe:
            return None if self.game.referee and cell in sealed_cells(analysis) else Slip.UNPROVED
        return Slip.NOT_A_CHORD if self.task is Task.CHORD else None

    def _slip_in_flagging(self, cell: Cell) -> Slip | None:
        analysis = self.analysis()
        if cell in analysis.mines:
            return None
        return Slip.IS_SAFE if cell in analysis.safe else Slip.UNPROVED

    def _strays(self, move: Move) -> bool:
        """Whether a sound move leaves the answer where it was, when a proof is what is asked for."""
        if self.task is not Task.PROVE or self.is_whole_board:
            return False
        played = move.board_cell
        cells = self.game.spec.neighbours(played) if move.action is Action.CHORD else [played]
        wanted = self.mines if move.action is Action.FLAG else self.safe
        return not any(cell in wanted and not self.game.is_open(cell) for cell in cells)

    def _first_cursor(self) -> Cell:
        """A blank cell near the middle if there is one, where it hides nothing that the words speak of."""
        middle_row, middle_column = self.game.spec.centre

        def awkwardness(cell: Cell) -> tuple[bool, int]:
            return self.game.number(cell) > 0, abs(cell[0] - middle_row) + abs(cell[1] - middle_column)

        return min(self._drawn("@") or self._drawn("o"), key=awkwardness, default=self.game.spec.centre)

    def _drawn(self, symbols: str) -> list[Cell]:
        return [
            (row, column)
            for row, line in enumerate(self._rows)
            for column, symbol in enumerate(line)
            if symbol in symbols
        ]
