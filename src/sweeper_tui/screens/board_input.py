"""The keys and the mouse on a board, for every screen that shows one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from sweeper_tui.engine.buttons import (
    OFF_BOARD,
    ButtonRules,
    Buttons,
    FlagAround,
    cells_to_flag_around,
    mark_action,
)
from sweeper_tui.engine.moves import Action
from sweeper_tui.engine.spec import Cell
from sweeper_tui.screens.context import Context
from sweeper_tui.term.events import Button, MouseEvent, Press, Release, Wheel
from sweeper_tui.ui.bindings import Actions
from sweeper_tui.ui.board.cursor import DIRECTIONS, Cursor
from sweeper_tui.ui.board.pane import Pane
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.wording.i18n import _

_SWAPPED = {Button.LEFT: Button.RIGHT, Button.RIGHT: Button.LEFT, Button.MIDDLE: Button.MIDDLE}


class Turn(NamedTuple):
    """What one key or click asks for: the same move on each cell. Only flagging around has several."""

    action: Action
    cells: Sequence[Cell]
    by_mouse: bool = False


class BoardInput:
    """Turns keys and mouse events into scrolling, cursor moves and turns.

    A screen keeps it as its `board`, which then gets the mouse, and adds `actions` to its own. A board that
    is only watched has no `cursor`, and one that is only looked over has no `on_turn`.
    """

    def __init__(
        self,
        context: Context,
        pane: Pane,
        cursor: Cursor | None = None,
        on_turn: Callable[[Turn], object] | None = None,
        *,
        plain_flags: bool = False,
    ) -> None:
        """With `plain_flags` there are no question marks, and no flagging around a number."""
        self.pane = pane
        self._context, self._cursor, self._on_turn = context, cursor, on_turn
        self._flags_around = not plain_flags
        self._question_marks = context.settings.question_marks and not plain_flags
        self._buttons: Buttons | None = None
        self._go_on: Callable[[], object] | None = None  # while it is locked
        self._may_go_on = False  # whether the left button went down while it was locked
        self._last_press_played = False
        self._swapped = False  # whether the buttons that are down have changed places
        self.actions: Actions = {}
        if cursor:
            self.actions |= {name: partial(self._steer, move) for name, move in cursor.actions.items()}
        if cursor and on_turn:
            self._buttons = Buttons(cursor.game, self._button_rules(), self._play_click)
            self.actions |= {
                "open": partial(self._open_key, cursor),
                "flag": partial(self._flag_key, cursor),
                "remove": lambda: on_turn(Turn(Action.UNFLAG, [cursor.cell])),
                "swap_tap": self._swap_tap,
            }
        pane.pressed = ()
        pane.header.tap_flags = context.tap_flags and self._buttons is not None

    @property
    def cell(self) -> Cell:
        """The cell under the cursor."""
        assert self._cursor is not None
        return self._cursor.cell

    def lock(self, go_on: Callable[[], object]) -> None:
        """Until `unlock`, the mouse makes no moves, and a left click calls `go_on`."""
        self._go_on = go_on
        self.cancel()

    def unlock(self) -> None:
        self._go_on = None

    def shortcuts(self, shortcut: Callable[..., Shortcut]) -> list[Shortcut]:
        """The start of the footer, made with the screen's `shortcut`."""
        context = self._context
        if context.tap_flags:
            first = shortcut(_("end flag mode"), "swap_tap")
        elif context.uses_pointer:
            first = shortcut(_("flag mode"), "swap_tap")
        else:
            first = shortcut(_("move"), *DIRECTIONS)
        return [first, shortcut(_("open"), "open"), shortcut(_("flag"), "flag")]

    # Keys.

    def _steer(self, move: Callable[[], object]) -> None:
        self._context.uses_pointer = False
        move()

    def _open_key(self, cursor: Cursor) -> None:
        action = Action.CHORD if cursor.game.is_open(cursor.cell) else Action.OPEN
        self._play(Turn(action, [cursor.cell]))

    def _flag_key(self, cursor: Cursor) -> None:
        game, cell = cursor.game, cursor.cell
        if self._flags_around and (around := cells_to_flag_around(game, cell)):
            self._play(Turn(Action.FLAG, around))
        else:
            self._play(Turn(mark_action(game, cell, self._question_marks), [cell]))

    def _swap_tap(self) -> None:
        self._context.tap_flags = not self._context.tap_flags
        self.pane.header.tap_flags = self._context.tap_flags

    def _play(self, turn: Turn) -> None:
        assert self._on_turn is not None
        self._on_turn(turn)

    # The mouse.

    def scroll(self, wheel: Wheel) -> None:
        self.pane.scroll(wheel)
        if self._cursor:
            self._cursor.keep_in_view()

    def cancel(self) -> None:
        """Forget the buttons that are down, as their releases won't come here."""
        self._may_go_on = False
        self.pane.pressed = ()
        if self._buttons:
            self._buttons.cancel()

    def handle(self, event: MouseEvent) -> None:
        cell = self.pane.viewport.cell_at(event.at) or OFF_BOARD
        if event.button is None:
            self.cancel()
        elif self._go_on:
            self._handle_locked(event, self._go_on)
        elif self._buttons and self._cursor:
            if cell != OFF_BOARD:
                self._context.uses_pointer = True
                self._cursor.point_at(cell)
            if isinstance(event, Press):
                self._press(self._buttons, event, cell)
            elif isinstance(event, Release):
                self._release(self._buttons, event, cell)
            self.pane.pressed = self._buttons.pressed_cells(cell)

    def _handle_locked(self, event: MouseEvent, go_on: Callable[[], object]) -> None:
        """The rest of the click or chord that locked the board, or a double click, must not skip ahead."""
        if isinstance(event, Press):
            self._last_press_played = False
            self._may_go_on = event.button is Button.LEFT and not (event.with_other or event.is_double)
        elif isinstance(event, Release) and self._may_go_on:
            self._may_go_on = False
            go_on()

    def _press(self, buttons: Buttons, press: Press, cell: Cell) -> None:
        if not press.with_other:
            buttons.cancel()  # in case a release was lost
            self._swapped = self._context.tap_flags and self._is_hidden(cell)
        # What began on another board or screen must make no move on this one.
        if (press.with_other and not buttons.any_held) or (press.is_double and not self._last_press_played):
            return
        self._last_press_played = True
        button = _SWAPPED[press.button] if self._swapped else press.button
        if button is Button.LEFT:
            buttons.left_down(cell, press.shift)
        elif button is Button.RIGHT:
            buttons.right_down(cell)
        else:
            buttons.middle_down(cell)

    def _release(self, buttons: Buttons, release: Release, cell: Cell) -> None:
        button = _SWAPPED[release.button] if self._swapped else release.button
        if button is Button.LEFT:
            buttons.left_up(cell)
        elif button is Button.RIGHT:
            buttons.right_up(cell)
        else:
            buttons.middle_up(cell)

    def _is_hidden(self, cell: Cell) -> bool:
        assert self._cursor is not None
        return cell != OFF_BOARD and not self._cursor.game.is_open(cell)

    def _button_rules(self) -> ButtonRules:
        shortcuts = not self._context.settings.classic_buttons
        return ButtonRules(
            question_marks=self._question_marks,
            left_chords=shortcuts,
            flag_around=FlagAround.ON_RELEASE if shortcuts and self._flags_around else FlagAround.NEVER,
        )

    def _play_click(self, action: Action, cells: Sequence[Cell]) -> None:
        # Tournament programs count a click that ends beside the board as a wasted one.
        if cells[0] != OFF_BOARD or self._context.settings.classic_buttons:
            self._play(Turn(action, cells, by_mouse=True))
