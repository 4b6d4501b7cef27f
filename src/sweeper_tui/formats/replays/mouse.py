"""Turning recorded mouse buttons into moves, and counting clicks as the competitive programs do."""

from collections.abc import Callable, Iterable
from enum import IntEnum

from sweeper_tui.engine.game import Game
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action, Move
from sweeper_tui.engine.spec import Cell
from sweeper_tui.formats.replay import check_duration

CELL_PIXELS = 16
OFF_BOARD: Cell = (-1, -1)
# Looking up an enum's member for each click would be a tenth of the work.
_OPEN, _CHORD, _FLAG, _UNFLAG, _QUESTION = Action


class Input(IntEnum):
    """Up to 12 these are the codes of EVF, and up to 7 those of RMV too."""

    POINTER_MOVE = 1
    LEFT_DOWN = 2
    LEFT_UP = 3
    RIGHT_DOWN = 4
    RIGHT_UP = 5
    MIDDLE_DOWN = 6
    MIDDLE_UP = 7
    EARLY_FLAG = 8
    BOTH_DOWN = 9
    LEFT_TOGGLE = 10
    RIGHT_TOGGLE = 11
    MIDDLE_TOGGLE = 12
    SHIFT_LEFT_DOWN = 13
    QUESTION_MARKS_TOGGLE = 14


MouseEvent = tuple[int, int, int, int]
"""An `Input` other than a pointer move, its time in milliseconds, and the pointer's x and y in pixels."""


def play(
    field: Minefield,
    events: Iterable[MouseEvent],
    *,
    cell_pixels: int = CELL_PIXELS,
    question_marks: bool = False,
    left_chords: bool = False,
    right_flags_around: bool = False,
) -> Game:
    """The game that the events make. Those after its end are not looked at.

    The last two options are what a single button does on an open cell, where as a rule it does nothing.
    """
    game = Game.on(field)
    mouse = _Buttons(game, question_marks, left_chords, right_flags_around)
    handlers = mouse.handlers()
    right_edge, bottom_edge = field.width * cell_pixels, field.height * cell_pixels
    for kind, time_ms, x, y in events:
        if time_ms > mouse.now or mouse.started_at is None:
            mouse.now = time_ms
        on_board = 0 <= x < right_edge and 0 <= y < bottom_edge
        handlers[kind]((y // cell_pixels, x // cell_pixels) if on_board else OFF_BOARD)
        if game.over:
            break
    mouse.finish()
    check_duration(game)
    return game


class _Buttons:
    """The state of the buttons. A press of a held button, or a release of a raised one, is ignored."""

    def __init__(self, game: Game, question_marks: bool, left_chords: bool, right_flags_around: bool) -> None:
        self.game = game
        self.question_marks = question_marks
        self.left_chords = left_chords
        self.right_flags_around = right_flags_around
        self.now = 0
        self.started_at: int | None = None
        self.left = self.right = self.middle = self.shift = False
        # The left button has been part of a chord, so its release opens nothing.
        self.spent = False
        # Where a right press marked nothing. It is a wasted click unless it turns into a chord.
        self.idle_at: Cell | None = None

    def handlers(self) -> dict[int, Callable[[Cell], None]]:
        return {
            Input.LEFT_DOWN: self.left_down,
            Input.LEFT_UP: self.left_up,
            Input.RIGHT_DOWN: self.right_down,
            Input.RIGHT_UP: self.right_up,
            Input.MIDDLE_DOWN: self.middle_down,
            Input.MIDDLE_UP: self.middle_up,
            Input.EARLY_FLAG: lambda cell: self._move(_FLAG, cell),
            Input.BOTH_DOWN: self.both_down,
            Input.LEFT_TOGGLE: lambda cell: (self.left_up if self.left else self.left_down)(cell),
            Input.RIGHT_TOGGLE: lambda cell: (self.right_up if self.right else self.right_down)(cell),
            Input.MIDDLE_TOGGLE: lambda cell: (self.middle_up if self.middle else self.middle_down)(cell),
            Input.SHIFT_LEFT_DOWN: lambda cell: self.left_down(cell, shift=True),
            Input.QUESTION_MARKS_TOGGLE: self.toggle_question_marks,
        }

    def left_down(self, _cell: Cell, shift: bool = False) -> None:
        if not self.left:
            self.left, self.shift, self.spent = True, shift, False

    def left_up(self, cell: Cell) -> None:
        if not self.left:
            return
        self.left = False
        if self.right or (self.shift and not self.spent):
            self._two_button_chord(cell)
        elif self.left_chords and not self.spent and self.game.is_open(cell):
            self._move(_CHORD, cell)
        elif not self.spent:
            self._move(_OPEN, cell)
            if self.started_at is None and self.game.outcomes[-1].changed:
                self.started_at = self.now

    def right_down(self, cell: Cell) -> None:
        if self.right:
            return
        self.right = True
        if self.left:
            return
        row, column = cell
        game = self.game
        if cell is OFF_BOARD or game.opened[row] >> column & 1:
            if not (self.right_flags_around and self._flag_around(cell)):
                self.idle_at = cell
        elif game.flags[row] >> column & 1:
            self._move(_QUESTION if self.question_marks else _UNFLAG, cell)
        else:
            self._move(_UNFLAG if game.questions[row] >> column & 1 else _FLAG, cell)

    def right_up(self, cell: Cell) -> None:
        if not self.right:
            return
        self.right = False
        if self.left:
            self._two_button_chord(cell)
        elif self.idle_at:
            self._move(_FLAG, self.idle_at)
            self.idle_at = None

    def both_down(self, cell: Cell) -> None:
        self.left_down(cell)
        self.right = True

    def middle_down(self, _cell: Cell) -> None:
        self.middle = True

    def middle_up(self, cell: Cell) -> None:
        if self.middle and cell is not OFF_BOARD:
            self._move(_CHORD, cell)
        self.middle = False

    def toggle_question_marks(self, _cell: Cell) -> None:
        self.question_marks = not self.question_marks

    def finish(self) -> None:
        """Count a wasted right press that is still held, ahead of the move that ended the game."""
        if self.idle_at:
            last = [self.game.undo()] if self.game.over else []
            self._move(_FLAG, self.idle_at)
            for move in last:
                self.game.apply(move)

    def _flag_around(self, cell: Cell) -> bool:
        """Flag the closed cells around a number that has no more of them than mines. False if none was."""
        game = self.game
        assert game.field is not None
        closed = [near for near in game.spec.neighbours(cell) if not game.is_open(near)]
        if cell is OFF_BOARD or not all(map(game.field.is_mine, closed)):
            return False
        unflagged = [(row, column) for row, column in closed if not game.flags[row] >> column & 1]
        for near in unflagged:
            self._move(_FLAG, near)
        return bool(unflagged)

    def _two_button_chord(self, cell: Cell) -> None:
        self.idle_at = None
        self.spent = True
        if cell is not OFF_BOARD:
            self._move(_CHORD, cell)

    def _move(self, action: Action, cell: Cell) -> None:
        row, column = cell
        self.game.apply(
            Move(action, row, column, 0 if self.started_at is None else self.now - self.started_at)
        )
