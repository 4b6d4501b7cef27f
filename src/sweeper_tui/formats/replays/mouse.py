"""Playing a replay file's mouse events, by the same button rules as a live game."""

from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum

from sweeper_tui.engine.buttons import ButtonRules, Buttons, FlagAround
from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action, Move
from sweeper_tui.engine.spec import Cell
from sweeper_tui.formats.replay import check_duration

CELL_PIXELS = 16


class Input(IntEnum):
    """A kind of mouse event. Up to 12 these are the codes of EVF, and up to 7 those of RMV too."""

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
) -> GameEngine:
    """The game that the events make. Those after its end are not looked at.

    The last two options are what a single button does on an open cell, where as a rule it does nothing.
    """
    flag_around = FlagAround.ON_PRESS if right_flags_around else FlagAround.NEVER
    player = EventPlayer(GameEngine.on(field), ButtonRules(question_marks, left_chords, flag_around))
    game, handlers = player.game, player.handlers()
    right_edge, bottom_edge = field.width * cell_pixels, field.height * cell_pixels
    for kind, time_ms, x, y in events:
        if time_ms > player.now or player.started_at is None:
            player.now = time_ms
        on_board = 0 <= x < right_edge and 0 <= y < bottom_edge
        handlers[kind]((y // cell_pixels, x // cell_pixels) if on_board else None)
        if game.over:
            break
    player.buttons.finish_right_click()
    check_duration(game)
    return game


class EventPlayer:
    """Passes a file's events to the buttons, and times the moves from the first cell that opens."""

    def __init__(self, game: GameEngine, rules: ButtonRules) -> None:
        self.game = game
        self.buttons = Buttons(game, rules, self._play)
        self.now = 0
        self.started_at: int | None = None

    def handlers(self) -> dict[int, Callable[[Cell | None], None]]:
        buttons = self.buttons
        return {
            Input.LEFT_DOWN: buttons.left_down,
            Input.LEFT_UP: buttons.left_up,
            Input.RIGHT_DOWN: buttons.right_down,
            Input.RIGHT_UP: buttons.right_up,
            Input.MIDDLE_DOWN: buttons.middle_down,
            Input.MIDDLE_UP: buttons.middle_up,
            Input.EARLY_FLAG: lambda cell: self._play(Action.FLAG, [cell]) if cell else None,
            Input.BOTH_DOWN: self._both_down,
            Input.LEFT_TOGGLE: lambda cell: (buttons.left_up if buttons.left else buttons.left_down)(cell),
            Input.RIGHT_TOGGLE: lambda cell: (buttons.right_up if buttons.right else buttons.right_down)(
                cell
            ),
            Input.MIDDLE_TOGGLE: lambda cell: (buttons.middle_up if buttons.middle else buttons.middle_down)(
                cell
            ),
            Input.SHIFT_LEFT_DOWN: lambda cell: buttons.left_down(cell, shift=True),
            Input.QUESTION_MARKS_TOGGLE: self._toggle_question_marks,
        }

    def _both_down(self, cell: Cell | None) -> None:
        self.buttons.left_down(cell)
        self.buttons.right_down(cell)

    def _toggle_question_marks(self, _cell: Cell | None) -> None:
        rules = self.buttons.rules
        self.buttons.rules = rules._replace(question_marks=not rules.question_marks)

    def _play(self, action: Action, cells: Sequence[Cell]) -> None:
        time_ms = 0 if self.started_at is None else self.now - self.started_at
        if not cells:
            self.game.apply(Move.beside_board(action, time_ms))
        for row, column in cells:
            outcome = self.game.apply(Move(action, row, column, time_ms))
            if self.started_at is None and action is Action.OPEN and outcome.changed:
                self.started_at = self.now
