"""The keys and the mouse on a board, for every screen that shows one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from sweeper_tui.engine.buttons import (
    ButtonRules,
    Buttons,
    FlagAround,
    cells_to_flag_around,
    mark_action,
)
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import Status
from sweeper_tui.engine.moves import Action
from sweeper_tui.engine.spec import Cell
from sweeper_tui.screens.context import Context
from sweeper_tui.term.events import Button, HeldKey, Hover, MouseEvent, Point, Press, Release, Wheel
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
    """Empty for a click beside the board."""
    by_mouse: bool = False
    """Whether the mouse chose the cell, even if a key made the move."""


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
        keys_only: bool = False,
        starts_at_pointer: bool = False,
    ) -> None:
        """With `plain_flags` there are no question marks, and no flagging around a number.

        With `keys_only` the cursor never follows the pointer, for a board on which the keys are counted.
        Without `starts_at_pointer`, the cursor keeps its first cell until the pointer moves.
        """
        self.pane = pane
        self._context, self._cursor, self._on_turn = context, cursor, on_turn
        self._may_follow = bool(cursor and on_turn) and not keys_only
        self._unmoved_pointer = None if starts_at_pointer else context.pointer
        self._is_pointer_off_board = False
        # The cell of the last move, or a new game's first. The pointer may only have crossed any other.
        self._chosen_cell = cursor.cell if cursor and cursor.game.status is Status.READY else None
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
                "remove": lambda: self._play_key(Action.UNFLAG, [cursor.cell]),
                "swap_tap": self._swap_tap,
            }
        pane.pressed = ()
        pane.header.tap_flags = context.tap_flags and self._buttons is not None

    @property
    def cell(self) -> Cell:
        """The cell under the cursor."""
        assert self._cursor is not None
        return self._cursor.cell

    @property
    def takes_turns(self) -> bool:
        """Whether a key or a click would make a move just now."""
        return self._buttons is not None and self._go_on is None

    @property
    def has_chosen_cell(self) -> bool:
        """False if the pointer has gone off the board, and left the cursor on a cell that it only crossed."""
        return not (self._follows_pointer and self._is_pointer_off_board) or self.cell == self._chosen_cell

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
        self._context.uses_pointer = self._context.cursor_follows = False
        move()

    def _open_key(self, cursor: Cursor) -> None:
        action = Action.CHORD if cursor.game.is_open(cursor.cell) else Action.OPEN
        self._play_key(action, [cursor.cell])

    def _flag_key(self, cursor: Cursor) -> None:
        game, cell = cursor.game, cursor.cell
        if self._flags_around and (around := cells_to_flag_around(game, cell)):
            self._play_key(Action.FLAG, around)
        else:
            self._play_key(mark_action(game, cell, self._question_marks), [cell])

    def _swap_tap(self) -> None:
        self._context.tap_flags = not self._context.tap_flags
        self.pane.header.tap_flags = self._context.tap_flags

    def _play_key(self, action: Action, cells: Sequence[Cell]) -> None:
        if not self.has_chosen_cell:
            raise InputError("Point at a cell first, or go to one with the keys.")
        self._play(Turn(action, cells, by_mouse=self._follows_pointer))

    def _play(self, turn: Turn) -> None:
        assert self._on_turn is not None
        if turn.cells:
            self._chosen_cell = self.cell
        self._on_turn(turn)

    # The mouse.

    def scroll(self, wheel: Wheel) -> None:
        self.pane.scroll(wheel)
        if self._cursor:
            self._cursor.keep_in_view()
            self._unmoved_pointer = None

    def cancel(self) -> None:
        """Forget the buttons that are down, as their releases won't come here."""
        self._may_go_on = False
        self.pane.pressed = ()
        if self._buttons:
            self._buttons.cancel()

    def shows_hover(self, hover: Hover) -> bool:
        """Whether this move of the pointer would change how the board looks."""
        return bool(self.pane.pressed or self._cell_to_follow(hover.at))

    @property
    def _follows_pointer(self) -> bool:
        return self._may_follow and self._context.cursor_follows

    def _cell_to_follow(self, pointer: Point) -> Cell | None:
        """Where the cursor must go to stay under the pointer, if it follows that and isn't there."""
        cell = self.pane.viewport.cell_at(pointer) if self._follows_pointer else None
        return cell if cell and cell != self.cell else None

    def follow_pointer(self) -> bool:
        """Keep a cursor that follows the pointer under it, whatever has moved. True if it had to move."""
        pointer = self._context.pointer
        if pointer is None or pointer == self._unmoved_pointer:
            return False
        self._unmoved_pointer = None
        if not (self._cursor and self._follows_pointer):
            return False
        self.pane.lay_out(self.cell)  # a new board has no place on the screen yet
        self._is_pointer_off_board = self.pane.viewport.cell_at(pointer) is None
        if cell := self._cell_to_follow(pointer):
            self._cursor.point_at(cell)
        return cell is not None

    def handle(self, event: MouseEvent) -> None:
        cell = self.pane.viewport.cell_at(event.at)
        if isinstance(event, Hover):
            self.cancel()
        elif self._go_on:
            self._handle_locked(event, self._go_on)
        elif self._buttons and self._cursor:
            if cell:
                self._context.uses_pointer = self._context.cursor_follows = True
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

    def _press(self, buttons: Buttons, press: Press, cell: Cell | None) -> None:
        if not press.with_other:
            buttons.cancel()  # in case a release was lost
            is_ctrl_click = press.held_key is HeldKey.CTRL and press.button is Button.LEFT
            self._swapped = is_ctrl_click or (self._context.tap_flags and self._is_hidden(cell))
        # What began on another board or screen must make no move on this one.
        if (press.with_other and not buttons.any_held) or (press.is_double and not self._last_press_played):
            return
        self._last_press_played = True
        button = _SWAPPED[press.button] if self._swapped else press.button
        if button is Button.LEFT:
            buttons.left_down(cell, press.held_key is HeldKey.SHIFT)
        elif button is Button.RIGHT:
            buttons.right_down(cell)
        else:
            buttons.middle_down(cell)

    def _release(self, buttons: Buttons, release: Release, cell: Cell | None) -> None:
        button = _SWAPPED[release.button] if self._swapped else release.button
        if button is Button.LEFT:
            buttons.left_up(cell)
        elif button is Button.RIGHT:
            buttons.right_up(cell)
        else:
            buttons.middle_up(cell)

    def _is_hidden(self, cell: Cell | None) -> bool:
        assert self._cursor is not None
        return cell is not None and not self._cursor.game.is_open(cell)

    def _button_rules(self) -> ButtonRules:
        shortcuts = not self._context.settings.classic_buttons
        return ButtonRules(
            question_marks=self._question_marks,
            left_chords=shortcuts,
            flag_around=FlagAround.ON_RELEASE if shortcuts and self._flags_around else FlagAround.NEVER,
        )

    def _play_click(self, action: Action, cells: Sequence[Cell]) -> None:
        if action is Action.CHORD and cells and not self._is_hidden(cells[0]):
            self._context.mouse.confirm_chord()
        # Tournament programs count a click that ends beside the board as a wasted one.
        if cells or self._context.settings.classic_buttons:
            self._play(Turn(action, cells, by_mouse=True))
