"""The solver's help on one game: the hint being read, and the odds overlay."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from sweeper_tui.engine import view
from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.game import Game
from sweeper_tui.engine.spec import Cell
from sweeper_tui.ui.board import cells
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.lines import Line, paragraph
from sweeper_tui.ui.worker import Report, Worker
from sweeper_tui.wording.i18n import _

if TYPE_CHECKING:
    from sweeper_tui.wording.pages import Page

Chances = list[list[float | None]]


class Adviser:
    def __init__(self, display: Display, worker: Worker, game: Game) -> None:
        self._display, self._worker, self._game = display, worker, game
        self.shows_odds = False
        self.page: Page | None = None
        self.highlights: dict[Cell, str] = {}
        self.pages_left: list[Page] = []
        self._chances: Chances | None = None
        self._odds_rows: dict[int, str] = {}

    def board_changed(self) -> None:
        self._worker.cancel()
        self.show_page(None)
        self.pages_left, self._chances, self._odds_rows = [], None, {}
        self._count_odds()

    def next_hint(self, near: Cell, then: Callable[[], object] = tuple) -> None:
        """Show the next page of the hint. `then` follows once it is showing."""

        def turn_page(pages: "list[Page]") -> None:
            self.pages_left = pages[1:]
            self.show_page(pages[0])
            then()
            self._count_odds()

        if self.pages_left:
            turn_page(self.pages_left)
        else:
            job = partial(_hint_pages, self._game.fork(), near)
            self._worker.start(_("Looking for a hint..."), job, turn_page, holds={"hint", "odds"})

    def toggle_odds(self) -> None:
        self.shows_odds = not self.shows_odds
        self._count_odds()

    def cancel(self) -> None:
        self._worker.cancel()
        self.shows_odds = self.shows_odds and self._chances is not None

    def _count_odds(self) -> None:
        def keep(chances: Chances) -> None:
            self._chances = chances

        if self.shows_odds and self._chances is None and not self._game.over:
            self._worker.start(_("Counting the odds..."), partial(_chances, self._game.fork()), keep)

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

    def row_symbols(self, row: int) -> str:
        """The row as it is to be shown: with the odds if they are wanted, and with the mines at the end."""
        game = self._game
        if game.over and game.field:
            return view.final_row(game.field, row, game.opened[row], game.flags[row], won=not game.exploded)
        if not (self.shows_odds and self._chances):
            return game.visible_row(row)
        if row not in self._odds_rows:
            self._odds_rows[row] = "".join(map(_with_odds, game.visible_row(row), self._chances[row]))
        return self._odds_rows[row]

    def lines(self, cursor: Cell | None) -> list[Line]:
        """The hint, or else the odds of the cursor's cell."""
        theme, width = self._display.theme, self._display.canvas.width - 2
        if self.page:
            return paragraph(self.page.text, theme.text, width)
        if self.shows_odds and self._chances and cursor and not self._game.over:
            return paragraph(self._odds_text(cursor, self._chances[cursor[0]][cursor[1]]), theme.text, width)
        return []

    def _odds_text(self, cell: Cell, chance: float | None) -> str:
        from sweeper_tui.wording.pages import percent

        if self._game.is_open(cell):
            text = _("{cell} is open. Move to a hidden cell to read its odds.")
        elif chance is None:
            text = _("{cell}: odds unknown. This position is too hard to count.")
        elif chance in (0, 1):
            text = _("{cell}: 100%, certainly a mine.") if chance else _("{cell}: 0%, certainly safe.")
        else:
            text = _("{cell}: {odds} chance of a mine.")
        return text.format(cell=cell_name(cell), odds=percent(chance or 0))


def _hint_pages(game: Game, near: Cell, _report: Report) -> "list[Page]":
    from sweeper_tui.solver.explaining.hints import find_hint
    from sweeper_tui.solver.logic.position import Position
    from sweeper_tui.wording.hints import hint_pages

    return hint_pages(find_hint(Position.of(game), near))


def _chances(game: Game, _report: Report) -> Chances:
    from sweeper_tui.solver.analysis import analyse

    return analyse(game).probabilities


def _with_odds(symbol: str, chance: float | None) -> str:
    if chance is None or symbol.isdigit():
        return symbol
    if symbol == view.FLAG:
        return symbol if chance else view.WRONG_FLAG
    return cells.odds(chance)
