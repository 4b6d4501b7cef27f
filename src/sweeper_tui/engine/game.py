"""The rules: a board that changes only by moves."""

from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from enum import Enum
from typing import Self

from sweeper_tui.engine import view
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action, Move, Outcome, Refusal
from sweeper_tui.engine.placement import place_mines
from sweeper_tui.engine.rows import columns, fill_runs, widen
from sweeper_tui.engine.spec import Cell, Spec

# Looking up an enum's member, or building an outcome, costs as much as the rest of a refused move.
_OPEN, _CHORD, _FLAG, _UNFLAG, _QUESTION = Action
_GAME_OVER = Outcome({}, Refusal.GAME_OVER)
_OFF_BOARD = Outcome({}, Refusal.OFF_BOARD)
_ALREADY_OPEN = Outcome({}, Refusal.ALREADY_OPEN)
_FLAGGED = Outcome({}, Refusal.FLAGGED)
_ALREADY_MARKED = Outcome({}, Refusal.ALREADY_MARKED)
_NO_FLAG = Outcome({}, Refusal.NO_FLAG)
_NOT_OPEN = Outcome({}, Refusal.NOT_OPEN)
_WRONG_FLAG_COUNT = Outcome({}, Refusal.WRONG_FLAG_COUNT)
_NOTHING_TO_OPEN = Outcome({}, Refusal.NOTHING_TO_OPEN)


class Status(Enum):
    """How far a game has got. It is `READY` until a cell has been opened."""

    READY = "ready"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


Referee = Callable[["GameEngine", Mapping[int, int]], Minefield]
"""Asked before a move opens these cells, as bits by row: the layout to play on, which fits all that shows."""


class GameEngine:
    """The board of one game, and its rules. Scripts use its subclass `Game`, which adds fair rules.

    The mines are placed at the first reveal, by `placement` if that is given.
    `opened`, `flags` and `questions` hold one integer per row, in which bit c is column c.
    """

    def __init__(
        self,
        width: int,
        height: int,
        mines: int,
        *,
        seed: int | None = None,
        placement: Callable[[Cell], Minefield] | None = None,
    ) -> None:
        self.spec = Spec(width, height, mines).checked()
        self.field: Minefield | None = None
        self.moves: list[Move] = []
        self.outcomes: list[Outcome] = []
        self.opened = [0] * height
        self.flags = [0] * height
        self.questions = [0] * height
        self.mines_left = mines
        self.safe_left = self.spec.safe_cells
        self.exploded: list[Cell] = []
        self.over = False
        self.referee: Referee | None = None
        self._whole_row = (1 << width) - 1
        self._seed = seed
        self._placement = placement
        self._marks_before: list[tuple[int, int]] = []
        self._visible: dict[int, str] = {}

    @classmethod
    def on(cls, field: Minefield, moves: Iterable[Move] = ()) -> Self:
        """A game on a known layout, with `moves` already made."""
        game = cls(*field.spec)
        game.field = field
        for move in moves:
            game.apply(move)
        return game

    @property
    def status(self) -> Status:
        if self.over:
            return Status.LOST if self.exploded else Status.WON
        return Status.READY if self.safe_left == self.spec.safe_cells else Status.PLAYING

    def is_open(self, cell: Cell) -> bool:
        return self.spec.contains(cell) and bool(self.opened[cell[0]] >> cell[1] & 1)

    def number(self, cell: Cell) -> int:
        """The number on an open cell."""
        assert self.field is not None
        row, column = cell
        block = widen(1 << column)
        return sum([(mines & block).bit_count() for mines in self.field.rows[max(row - 1, 0) : row + 2]])

    def visible_row(self, row: int) -> str:
        """What the player sees while playing: digits, `.` hidden, `F` flagged, `?` questioned."""
        text = self._visible.get(row)
        if text is None:
            text = self._visible[row] = view.visible_row(
                self.spec.width, self.field, row, self.opened[row], self.flags[row], self.questions[row]
            )
        return text

    def visible_at(self, cell: Cell) -> str:
        """One cell of `visible_row`."""
        return self.visible_row(cell[0])[cell[1]]

    def shown_row(self, row: int) -> str:
        """The visible row, or once the game is over, the row with its mines and mistakes."""
        if not (self.over and self.field):
            return self.visible_row(row)
        return view.final_row(self.field, row, self.opened[row], self.flags[row], won=not self.exploded)

    def visible_rows(self) -> list[str]:
        return [self.visible_row(row) for row in range(self.spec.height)]

    def __str__(self) -> str:
        return "\n".join(self.visible_rows())

    def fork(self) -> Self:
        """A separate game in the same position and under the same rules, with no moves to undo."""
        other = type(self)(*self.spec, seed=self._seed, placement=self._placement)
        other.field = self.field
        other.opened = self.opened.copy()
        other.flags = self.flags.copy()
        other.questions = self.questions.copy()
        other.mines_left = self.mines_left
        other.safe_left = self.safe_left
        other.exploded = self.exploded.copy()
        other.over = self.over
        other.referee = deepcopy(self.referee)
        return other

    def __copy__(self) -> Self:
        """A fork that also has the moves so far. Python's own shallow copy would share the board."""
        other = self.fork()
        other.moves = self.moves.copy()
        other.outcomes = self.outcomes.copy()
        other._marks_before = self._marks_before.copy()
        return other

    def reveal(self, cell: Cell, time_ms: int = 0) -> Outcome:
        """Open a hidden cell, or chord on an open one."""
        return self.apply(Move(Action.CHORD if self.is_open(cell) else Action.OPEN, *cell, time_ms))

    def flag(self, cell: Cell, time_ms: int = 0) -> Outcome:
        return self.apply(Move(Action.FLAG, *cell, time_ms))

    def unflag(self, cell: Cell, time_ms: int = 0) -> Outcome:
        return self.apply(Move(Action.UNFLAG, *cell, time_ms))

    def apply(self, move: Move) -> Outcome:
        """Make a move. Until the game is over it is logged even if refused, as it still cost a click."""
        action, row, column, _ = move
        if self.over:
            return _GAME_OVER
        width, height, _ = self.spec
        if not (0 <= row < height and 0 <= column < width):
            outcome = _OFF_BOARD
        elif action == _OPEN:
            outcome = self._open(row, column)
        elif action == _CHORD:
            outcome = self._chord(row, column)
        else:
            outcome = self._mark(action, row, column)
        if self._visible:
            for row in outcome.changed:
                self._visible.pop(row, None)
        self.moves.append(move)
        self.outcomes.append(outcome)
        return outcome

    def undo(self) -> Move:
        """Take back the last logged move. The mines stay where they are."""
        if not self.moves:
            raise InputError("There is nothing to undo.")
        move, outcome = self.moves.pop(), self.outcomes.pop()
        for row, bits in outcome.changed.items():
            self._visible.pop(row, None)
            if move.action in (_OPEN, _CHORD):
                assert self.field is not None
                self.opened[row] &= ~bits
                self.safe_left += (bits & ~self.field.rows[row]).bit_count()
            else:
                self._set_marks(row, *self._marks_before.pop())
        self.exploded = []
        self.over = False
        return move

    def _open(self, row: int, column: int) -> Outcome:
        if self.opened[row] >> column & 1:
            return _ALREADY_OPEN
        if self.flags[row] >> column & 1:
            return _FLAGGED
        if self.field is None:
            self.field = self._place_mines((row, column))
        return self._flood(self.field, {row: 1 << column})

    def _place_mines(self, start: Cell) -> Minefield:
        if self._placement:
            return self._placement(start)
        return place_mines(self.spec, start, self._seed)

    def _chord(self, row: int, column: int) -> Outcome:
        """Open the unflagged cells around an open number, if it has just that many flags."""
        if self.field is None or not self.opened[row] >> column & 1:
            return _NOT_OPEN
        block = widen(1 << column) & self._whole_row
        unflagged_mines = 0
        targets = {}
        for near in (row - 1, row, row + 1):
            if not 0 <= near < self.spec.height:
                continue
            flags = self.flags[near] & block
            unflagged_mines += (self.field.rows[near] & block).bit_count() - flags.bit_count()
            if hidden := block & ~(flags | self.opened[near]):
                targets[near] = hidden
        if unflagged_mines:
            return _WRONG_FLAG_COUNT
        if not targets:
            return _NOTHING_TO_OPEN
        return self._flood(self.field, targets)

    def _flood(self, field: Minefield, targets: dict[int, int]) -> Outcome:
        """Open the targets, and spread from each newly opened zero a whole row at a time."""
        if self.referee:
            field = self.field = self.referee(self, targets)
        height = self.spec.height
        changed: dict[int, int] = {}
        while targets:
            row, bits = targets.popitem()
            hidden = self._whole_row ^ (self.opened[row] | self.flags[row])
            bits &= hidden
            if not bits:
                continue
            if zeros := bits & field.zeros[row]:
                reached = widen(fill_runs(zeros, field.zeros[row] & hidden))
                bits |= reached & hidden
                for near in (row - 1, row + 1):
                    if 0 <= near < height:
                        targets[near] = targets.get(near, 0) | reached
            changed[row] = changed.get(row, 0) | bits
            if mines := bits & field.rows[row]:
                self.exploded += [(row, column) for column in columns(mines)]
            self.opened[row] |= bits
            self.safe_left -= (bits ^ mines).bit_count()
        self.over = bool(self.exploded) or not self.safe_left
        return Outcome(changed)

    def _mark(self, action: Action, row: int, column: int) -> Outcome:
        """Put a flag or a question mark on a hidden cell, or take either off."""
        bit = 1 << column
        if self.opened[row] & bit:
            return _ALREADY_OPEN
        before = self.flags[row], self.questions[row]
        flags = before[0] | bit if action == _FLAG else before[0] & ~bit
        questions = before[1] | bit if action == _QUESTION else before[1] & ~bit
        if (flags, questions) == before:
            return _NO_FLAG if action == _UNFLAG else _ALREADY_MARKED
        self._marks_before.append(before)
        self._set_marks(row, flags, questions)
        return Outcome({row: bit})

    def _set_marks(self, row: int, flags: int, questions: int) -> None:
        self.mines_left += self.flags[row].bit_count() - flags.bit_count()
        self.flags[row] = flags
        self.questions[row] = questions
