"""The solver's help on one game: the hint being read, and the odds overlay."""

from typing import TYPE_CHECKING

from sweeper_tui.engine import view
from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.game import Game
from sweeper_tui.engine.spec import Cell
from sweeper_tui.screens.context import Context
from sweeper_tui.ui.board import cells
from sweeper_tui.ui.lines import Line, paragraph
from sweeper_tui.wording.i18n import _

if TYPE_CHECKING:
    from sweeper_tui.wording.pages import Page


class Adviser:
    def __init__(self, context: Context, game: Game) -> None:
        self._context, self._game = context, game
        self.shows_odds = False
        self.page: Page | None = None
        self.highlights: dict[Cell, str] = {}
        self.pages_left: list[Page] = []
        self._chances: list[list[float | None]] | None = None
        self._odds_rows: dict[int, str] = {}

    def board_changed(self) -> None:
        self.show_page(None)
        self.pages_left, self._chances, self._odds_rows = [], None, {}

    def next_hint(self, near: Cell) -> None:
        if not self.pages_left:
            from sweeper_tui.solver.explaining.hints import find_hint
            from sweeper_tui.solver.logic.position import Position
            from sweeper_tui.wording.hints import hint_pages

            self.pages_left = hint_pages(find_hint(Position.of(self._game), near))
        self.show_page(self.pages_left.pop(0))

    def show_page(self, page: "Page | None") -> None:
        self.page, self.highlights = page, {}
        if page:
            seen = {cell: self._game.visible_row(cell[0])[cell[1]] for cell in (*page.clues, *page.safe)}
            self.highlights = {
                **{cell: cells.clue(seen[cell]) for cell in page.clues if seen[cell].isdigit()},
                **dict.fromkeys(page.mines, cells.PROVED_MINE),
                **{cell: view.WRONG_FLAG if seen[cell] == view.FLAG else cells.SAFE for cell in page.safe},
                **({page.guess: cells.GUESS} if page.guess else {}),
            }

    @property
    def focus(self) -> Cell | None:
        """The cell that the page is mainly about."""
        return next(reversed(self.highlights), None)

    def odds_row(self, row: int) -> str:
        if row not in self._odds_rows:
            self._odds_rows[row] = "".join(map(_with_odds, self._game.visible_row(row), self._odds()[row]))
        return self._odds_rows[row]

    def lines(self, cursor: Cell | None) -> list[Line]:
        """The hint, or else the odds of the cursor's cell."""
        theme, width = self._context.theme, self._context.canvas.width - 2
        if self.page:
            return paragraph(self.page.text, theme.text, width)
        if self.shows_odds and cursor and not self._game.over:
            return paragraph(self._odds_text(cursor), theme.text, width)
        return []

    def _odds_text(self, cell: Cell) -> str:
        from sweeper_tui.wording.pages import percent

        chance = self._odds()[cell[0]][cell[1]]
        if self._game.is_open(cell):
            text = _("{cell} is open. Move to a hidden cell to read its odds.")
        elif chance is None:
            text = _("{cell}: odds unknown. This position is too hard to count.")
        elif chance in (0, 1):
            text = _("{cell}: 100%, certainly a mine.") if chance else _("{cell}: 0%, certainly safe.")
        else:
            text = _("{cell}: {odds} chance of a mine.")
        return text.format(cell=cell_name(cell), odds=percent(chance or 0))

    def _odds(self) -> list[list[float | None]]:
        if self._chances is None:
            from sweeper_tui.solver.analysis import analyse
            from sweeper_tui.solver.logic.position import Position

            self._chances = analyse(Position.of(self._game)).probabilities
        return self._chances


def _with_odds(symbol: str, chance: float | None) -> str:
    if chance is None or symbol.isdigit():
        return symbol
    if symbol == view.FLAG:
        return symbol if chance else view.WRONG_FLAG
    return cells.odds(chance)
