"""Moving the cursor over a session's board, during the game and after it."""

from functools import partial

from sweeper_tui.engine.coordinates import parse_cell
from sweeper_tui.engine.rows import widen
from sweeper_tui.engine.spec import Cell
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.dialogs import Prompt
from sweeper_tui.screens.play.board_screen import BoardScreen
from sweeper_tui.session import Session
from sweeper_tui.term.events import Wheel
from sweeper_tui.ui.bindings import Place
from sweeper_tui.ui.board.viewport import Viewport
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.widgets.text_field import TextField
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _

JUMP = 5
DIRECTIONS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_DIAGONALS = {"up_left": (-1, -1), "up_right": (-1, 1), "down_left": (1, -1), "down_right": (1, 1)}
_EDGES = {"page_up": "up", "page_down": "down", "first": "left", "last": "right"}
_LONGEST_CELL_NAME = 16


class SteeredScreen(BoardScreen):
    place = Place.PLAY

    def __init__(self, context: Context, session: Session, viewport: Viewport | None = None) -> None:
        super().__init__(context, session.game, viewport)
        self.session = session
        longest = max(session.game.spec.width, session.game.spec.height)
        self.actions |= {
            **{action: partial(self._step, *way) for action, way in (DIRECTIONS | _DIAGONALS).items()},
            **{f"jump_{action}": partial(self._jump, way, JUMP) for action, way in DIRECTIONS.items()},
            **{action: partial(self._jump, DIRECTIONS[way], longest) for action, way in _EDGES.items()},
            "next": partial(self._to_frontier, 1),
            "previous": partial(self._to_frontier, -1),
            "go_to": self._ask_for_cell,
        }

    @property
    def cursor(self) -> Cell | None:
        return self.session.cursor

    def title(self) -> Line:
        theme = self.context.theme
        name = words.table_name(self.session.table), theme.accent
        return (
            [name]
            if self.session.ranked
            else [name, (f" {self.context.glyphs.separator} {_('practice')}", theme.dim)]
        )

    def move_to(self, cell: Cell) -> None:
        self.session.cursor = cell
        self.bring_into_view(cell)

    def keep_cursor_in_view(self) -> None:
        """A cursor out of sight could open a cell that the player can't see."""
        self.session.cursor = self.viewport.nearest_shown(self.session.cursor)

    def on_wheel(self, wheel: Wheel) -> None:
        super().on_wheel(wheel)
        self.keep_cursor_in_view()

    def _step(self, down: int, right: int) -> None:
        if self.context.settings.wrap:
            (row, column), (width, height, _mines) = self.session.cursor, self.game.spec
            self.move_to(((row + down) % height, (column + right) % width))
        else:
            self._jump((down, right), 1)

    def _jump(self, way: tuple[int, int], distance: int) -> None:
        (row, column), (width, height, _mines) = self.session.cursor, self.game.spec
        row, column = row + way[0] * distance, column + way[1] * distance
        self.move_to((min(max(row, 0), height - 1), min(max(column, 0), width - 1)))

    def _ask_for_cell(self) -> None:
        def go(text: str) -> None:
            if text.strip():
                self.move_to(parse_cell(text, self.game.spec))

        self.dialog = Prompt(
            self.context, _("Go to cell:"), TextField("", _LONGEST_CELL_NAME), go, columns=10
        )

    def _to_frontier(self, way: int) -> None:
        """The next or previous hidden, unflagged cell beside a number, in reading order and round the end."""
        start, column = self.session.cursor
        height = self.game.spec.height
        for distance in range(height + 1):
            row = (start + way * distance) % height
            found = self._frontier(row)
            if distance == 0:
                found &= -1 << column + 1 if way > 0 else (1 << column) - 1
            if found:
                self.move_to((row, (found & -found if way > 0 else found).bit_length() - 1))
                return
        self.say(_("No hidden cell without a flag is beside a number."))

    def _frontier(self, row: int) -> int:
        game, numbers = self.game, 0
        if game.field is None:
            return 0
        for near in range(max(row - 1, 0), min(row + 2, game.spec.height)):
            numbers |= game.opened[near] & ~game.field.zeros[near]
        return widen(numbers) & ((1 << game.spec.width) - 1) & ~(game.opened[row] | game.flags[row])
