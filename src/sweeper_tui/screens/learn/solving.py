"""A small board to solve: keys and clicks become moves, and the screen decides what comes of them."""

from collections.abc import Callable, Mapping

from sweeper_tui.engine import view
from sweeper_tui.engine.game import Game
from sweeper_tui.engine.moves import Action
from sweeper_tui.engine.spec import Cell
from sweeper_tui.screens.base import Screen
from sweeper_tui.session.clock import Clock
from sweeper_tui.solver.logic.nearby import nearest
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.term.canvas import Style
from sweeper_tui.term.events import Button, Click, Event, Press, Wheel
from sweeper_tui.ui.bindings import Actions
from sweeper_tui.ui.board.cursor import DIRECTIONS, Cursor
from sweeper_tui.ui.board.pane import Pane
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.widgets.dialogs import Dialog
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.wording import spoken
from sweeper_tui.wording.i18n import _, sentences

_DOUBLE_CLICK_SECONDS = 0.5


class Solving:
    """A screen adds `actions` to its own, and offers each event to `takes` unless it has a dialog open."""

    def __init__(
        self,
        display: Display,
        game: Game,
        ask: Callable[[Dialog], object],
        on_move: Callable[[Action, Cell], object],
    ) -> None:
        """`on_move` gets OPEN, CHORD, FLAG or UNFLAG. Nothing has been applied to the game."""
        self.game, self.cursor = game, _first_cell(game)
        self._display, self._start = display, self.cursor
        self.pane = Pane(display, game.spec)
        self._steering, self._on_move = Cursor(display, self.pane, self, ask), on_move
        self.actions: Actions = {
            **self._steering.actions,
            "open": self._open,
            "flag": self._toggle_flag,
            "remove": lambda: on_move(Action.UNFLAG, self.cursor),
        }

    def takes(self, event: Event) -> bool:
        """Whether it was a use of the mouse on the board, which has now been dealt with."""
        cell_at = self.pane.viewport.cell_at
        if isinstance(event, Wheel):
            self._steering.scroll(event)
        elif isinstance(event, Press):
            self.cursor = cell_at(event.at) or self.cursor
        elif not (isinstance(event, Click) and (cell := cell_at(event.pressed_at))):
            return False
        elif cell == cell_at(event.released_at):
            self.cursor = cell
            if event.button is Button.MIDDLE:
                self._on_move(Action.CHORD, cell)
            else:
                (self._open if event.button is Button.LEFT else self._toggle_flag)()
        return True

    def draw(self, highlights: Mapping[Cell, str]) -> None:
        self.pane.draw(self.game.visible_row, highlights, self.cursor)

    def prompt(self, text: str, style: Style | None = None) -> list[Line]:
        """Lines for the message rows. A screen reader gets the cursor's cell instead, once it has moved."""
        if self._display.settings.screen_reader:
            cell = spoken.cell_text(self.game, self.cursor, self.game.visible_row)
            text = sentences(text, cell) if self.cursor == self._start else cell
        return self._display.paragraph(text, style or self._display.theme.text)

    def _open(self) -> None:
        self._on_move(Action.CHORD if self.game.is_open(self.cursor) else Action.OPEN, self.cursor)

    def _toggle_flag(self) -> None:
        flagged = self.game.visible_at(self.cursor) == view.FLAG
        self._on_move(Action.UNFLAG if flagged else Action.FLAG, self.cursor)


def _first_cell(game: Game) -> Cell:
    """An open cell if there is one. It gives no answer away, and a key pressed twice answers nothing."""
    position, centre = Position.of(game), game.spec.centre
    return nearest(position.grid, position.opened, centre) if position.opened else centre


class DoubleClicks:
    """The second half of a double click mustn't skip a verdict, or answer the next puzzle."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._last: tuple[Click | None, float] = None, 0.0

    def is_second(self, click: Click) -> bool:
        (last, at), now = self._last, self._clock.seconds()
        self._last = click, now
        return click == last and click.button is Button.LEFT and now - at < _DOUBLE_CLICK_SECONDS


def solving_shortcuts(screen: Screen) -> list[Shortcut]:
    return [
        screen.shortcut(_("move"), *DIRECTIONS),
        screen.shortcut(_("open"), "open"),
        screen.shortcut(_("flag"), "flag"),
    ]
