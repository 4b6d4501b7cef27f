"""The state machine that turns mouse buttons into moves, for live play and for replay files alike.

It follows the desktop programs that tournaments are played on, and counts clicks as they do:

- A flag goes where the right button is pressed.
- A cell opens where the left button is released. Releasing beside the board opens nothing.
- With both buttons down, releasing either one chords, and releasing the other then does nothing. So "right
  down, left down, release" flags and chords in one motion, which players call the 1.5-click.
- The middle button, or the left one with Shift, chords too.
- A left or right click beside the board counts as a wasted one, once a cell is open.
"""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from sweeper_tui.engine.game import GameEngine, Status
from sweeper_tui.engine.moves import Action, Move
from sweeper_tui.engine.spec import Cell

# Looking up an enum's member for each click would be a tenth of the work of reading a replay.
_OPEN, _CHORD, _FLAG, _UNFLAG, _QUESTION = Action


class FlagAround(Enum):
    """When a right click on a number flags the cells around it."""

    NEVER = auto()
    ON_PRESS = auto()  # as in the programs that write RAWVF's SuperFlag
    ON_RELEASE = auto()  # so that the first half of a two-button chord flags nothing


class ButtonRules(NamedTuple):
    """What single buttons do. The defaults are the classic rules."""

    question_marks: bool = False
    left_chords: bool = False
    flag_around: FlagAround = FlagAround.NEVER


def mark_action(game: GameEngine, cell: Cell, question_marks: bool) -> Action:
    """The next step in a cell's cycle of marks: a flag, perhaps a question mark, and nothing."""
    row, column = cell
    if game.flags[row] >> column & 1:
        return _QUESTION if question_marks else _UNFLAG
    return _UNFLAG if game.questions[row] >> column & 1 else _FLAG


def cells_to_flag_around(game: GameEngine, cell: Cell) -> list[Cell]:
    """The unflagged cells around an open number that has exactly as many hidden neighbours as it says."""
    if not game.is_open(cell):
        return []
    closed = [near for near in game.spec.neighbours(cell) if not game.is_open(near)]
    if len(closed) != game.number(cell):
        return []
    return [(row, column) for row, column in closed if not game.flags[row] >> column & 1]


class Buttons:
    """The state of the three buttons over one game.

    Each method takes the cell under the pointer, or None beside the board. A press of a held button, or a
    release of a raised one, is ignored.
    """

    def __init__(
        self, game: GameEngine, rules: ButtonRules, play: Callable[[Action, Sequence[Cell]], object]
    ) -> None:
        """`play` makes the same move on each cell. It gets wasted clicks too, as they count.

        For a click beside the board, it gets no cells.
        """
        self.rules = rules
        self._game, self._play = game, play
        self.cancel()

    def cancel(self) -> None:
        """Forget any buttons that are down, so that their releases do nothing."""
        self.left = self.right = self.middle = False
        self._shift = False
        # Whether the left button has been part of a chord since it went down.
        self._chorded = False
        # Whether the held right button marked nothing. That isn't a click yet, as it may become a chord.
        self._right_is_idle = False
        self._right_at: Cell | None = None

    @property
    def any_held(self) -> bool:
        return self.left or self.right or self.middle

    def pressed_cells(self, cell: Cell | None) -> list[Cell]:
        """What a release on this cell would act on: nothing, the cell, or for a chord the block around it."""
        left_alone = self.left and not self.right and not self._chorded
        if cell is None or self._game.over:
            return []
        if self.middle or (self.left and self.right) or (left_alone and self._left_would_chord(cell)):
            return [cell, *self._game.spec.neighbours(cell)]
        return [cell] if left_alone else []

    def left_down(self, _cell: Cell | None, shift: bool = False) -> None:
        if not self.left:
            self.left, self._shift, self._chorded = True, shift, False

    def left_up(self, cell: Cell | None) -> None:
        if not self.left:
            return
        self.left = False
        if self.right:
            self._chord(cell)
        elif self._chorded:
            return
        elif self._left_would_chord(cell):
            self._chord(cell)
        else:
            self._click(_OPEN, cell)

    def right_down(self, cell: Cell | None) -> None:
        if self.right:
            return
        self.right = True
        if self.left:
            return
        if cell and not self._game.is_open(cell):
            self._play(mark_action(self._game, cell, self.rules.question_marks), [cell])
        elif around := self._to_flag_around(cell, FlagAround.ON_PRESS):
            self._play(_FLAG, around)
        else:
            self._right_is_idle, self._right_at = True, cell

    def right_up(self, cell: Cell | None) -> None:
        if not self.right:
            return
        self.right = False
        if self.left:
            self._chord(cell)
        else:
            self.finish_right_click()

    def middle_down(self, _cell: Cell | None) -> None:
        self.middle = True

    def middle_up(self, cell: Cell | None) -> None:
        was_held, self.middle = self.middle, False
        if not was_held or cell is None:
            return
        if self._right_is_idle and self._chord_ends_game(cell):
            self._click(_FLAG, self._right_at)  # the last chance to count it
            self._right_is_idle = False
        self._play(_CHORD, [cell])

    def finish_right_click(self) -> None:
        """Make a click of a right press that marked nothing, now that it can't become a chord."""
        if not self._right_is_idle:
            return
        self._right_is_idle = False
        if around := self._to_flag_around(self._right_at, FlagAround.ON_RELEASE):
            self._play(_FLAG, around)
        else:
            self._click(_FLAG, self._right_at)

    def _click(self, action: Action, cell: Cell | None) -> None:
        if cell:
            self._play(action, [cell])
        elif self._game.status is not Status.READY:
            self._play(action, [])

    def _chord(self, cell: Cell | None) -> None:
        self._right_is_idle = False
        self._chorded = True
        if cell:
            self._play(_CHORD, [cell])

    def _left_would_chord(self, cell: Cell | None) -> bool:
        return self._shift or (self.rules.left_chords and cell is not None and self._game.is_open(cell))

    def _to_flag_around(self, cell: Cell | None, now: FlagAround) -> list[Cell]:
        return cells_to_flag_around(self._game, cell) if cell and self.rules.flag_around is now else []

    def _chord_ends_game(self, cell: Cell) -> bool:
        trial = self._game.fork()
        trial.apply(Move(_CHORD, *cell))
        return trial.over
