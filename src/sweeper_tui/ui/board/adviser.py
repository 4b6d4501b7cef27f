"""The solver's help on one game: the hint being read, and the odds overlay.

The solver is slow to load, and most games never ask for it, so the worker's jobs import it.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from sweeper_tui.engine import view
from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.rows import widen
from sweeper_tui.engine.spec import Cell
from sweeper_tui.records import Reporter
from sweeper_tui.ui.board import cells
from sweeper_tui.ui.board.explanation import page_highlights, page_lines
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.worker import Worker
from sweeper_tui.wording.explaining.pages import Page, percent
from sweeper_tui.wording.i18n import _, sentences


class _Overlay(NamedTuple):
    """Each cell's chance of a mine, or None where it couldn't be counted."""

    chances: list[list[float | None]]
    interior: float | None  # the one chance of all the cells that touch no number


class Adviser:
    """The hint that is being read and the odds on the cells. The worker works out both."""

    def __init__(self, display: Display, worker: Worker, game: GameEngine) -> None:
        self._display, self._worker, self._game = display, worker, game
        self.shows_odds = False
        self.highlights: dict[Cell, str] = {}
        self.pages_read: list[Page] = []
        self.pages_left: list[Page] = []
        self._odds: _Overlay | None = None
        self._odds_rows: dict[int, str] = {}

    def board_changed(self) -> None:
        """Forget the hint and the odds, which were for the last position."""
        self._worker.cancel()
        self.show_page(None)
        self._odds, self._odds_rows = None, {}

    def next_hint(self, near: Cell, then: Callable[[], object] = tuple) -> None:
        """Show the next page of the hint. `then` follows once it is showing."""

        def begin(pages: list[Page]) -> None:
            self.show_pages(pages)
            then()

        if self.pages_left:
            self.turn_page()
            then()
        else:
            job = partial(_hint_pages, self._game.fork(), near)
            self._worker.start(_("Looking for a hint..."), job, begin, holds={"hint", "odds"})

    def toggle_odds(self) -> None:
        self.shows_odds = not self.shows_odds

    def cancel(self) -> None:
        """Stop the worker, and switch off odds that it hadn't finished counting."""
        self._worker.cancel()
        self.shows_odds = self.shows_odds and self._odds is not None

    @property
    def lacks_odds(self) -> bool:
        """Whether the odds are switched on, and have yet to be counted for this position."""
        return self.shows_odds and self._odds is None and not self._game.over

    def count_odds(self) -> None:
        """Start counting if the odds are missing. A screen calls this whenever the worker is idle."""

        def keep(odds: _Overlay) -> None:
            self._odds = odds

        if self.lacks_odds:
            self._worker.start(_("Counting the odds..."), partial(_counted, self._game.fork()), keep)

    def show_page(self, page: Page | None) -> None:
        self.show_pages([page] if page else [])

    def show_pages(self, pages: Sequence[Page]) -> None:
        """The first of them now, and the others on `turn_page`."""
        self.pages_read, self.pages_left, self.highlights = [], list(pages), {}
        if pages:
            self.turn_page()

    def turn_page(self) -> None:
        self.pages_read.append(self.pages_left.pop(0))
        self.highlights = page_highlights(self.pages_read[-1], self.bare_row)

    @property
    def page(self) -> Page | None:
        return self.pages_read[-1] if self.pages_read else None

    @property
    def focus(self) -> Cell | None:
        """The cell that the page is mainly about."""
        return next(reversed(self.highlights), None)

    def bare_row(self, row: int) -> str:
        """The row without any odds, and with the mines once the game is over."""
        symbols = self._game.shown_row(row)
        # The steps of a reason are about what could be seen.
        return symbols.replace(view.MINE, view.HIDDEN) if len(self.pages_read) > 1 else symbols

    def row_symbols(self, row: int) -> str:
        """The row as it is to be shown."""
        if not (self.shows_odds and self._odds) or self._game.over:
            return self.bare_row(row)
        if row not in self._odds_rows:
            interior = _interior(self._game, row)
            self._odds_rows[row] = "".join(
                _with_odds(symbol, chance, in_interior=bool(interior >> column & 1))
                for column, (symbol, chance) in enumerate(
                    zip(self.bare_row(row), self._odds.chances[row], strict=True)
                )
            )
        return self._odds_rows[row]

    def lines(self, cursor: Cell | None) -> list[Line]:
        """The hint, or else the odds of the cursor's cell and of the interior."""
        display, odds = self._display, self._odds
        if self.page:
            return page_lines(self.page, display.theme, display.message_width)
        if not (self.shows_odds and odds) or self._game.over:
            return []
        own = self._odds_text(cursor, odds.chances[cursor[0]][cursor[1]]) if cursor else ""
        lines = display.paragraph(own, display.theme.text)
        notes = [_("On tiles, 0 is 1-9%, 1 is 10-19%, etc.")] if display.odds_in_tens else []
        if odds.interior not in (None, 0, 1):
            text = _("Each cell that touches no number: {odds}.")
            notes.append(text.format(odds=percent(odds.interior or 0)))
        return lines + display.paragraph(sentences(*notes), display.theme.dim)

    def _odds_text(self, cell: Cell, chance: float | None) -> str:
        if self._game.is_open(cell):
            text = _("{cell} is open. Move to a hidden cell to read its odds.")
        elif chance is None:
            text = _("{cell}: odds unknown. This position is too hard to count.")
        elif chance in (0, 1):
            text = _("{cell}: 100%, certainly a mine.") if chance else _("{cell}: 0%, certainly safe.")
        else:
            text = _("{cell}: {odds} chance of a mine.")
        return text.format(cell=cell_name(cell), odds=percent(chance or 0))


def _hint_pages(game: GameEngine, near: Cell, _report: Reporter) -> list[Page]:
    from sweeper_tui.solver.explaining.hints import find_hint
    from sweeper_tui.wording.explaining.hints import hint_pages

    return hint_pages(find_hint(game, near))


def _counted(game: GameEngine, _report: Reporter) -> _Overlay:
    from sweeper_tui.solver.analysis import analyse

    chances = analyse(game).probabilities
    interior = (line[bits.bit_length() - 1] for y, line in enumerate(chances) if (bits := _interior(game, y)))
    return _Overlay(chances, next(interior, None))


def _interior(game: GameEngine, row: int) -> int:
    """The cells of a row that touch no open cell, as bits."""
    near = 0
    for opened in game.opened[max(row - 1, 0) : row + 2]:
        near |= opened
    return ~widen(near) & (1 << game.spec.width) - 1


def _with_odds(symbol: str, chance: float | None, *, in_interior: bool) -> str:
    """The symbol to draw for a cell while the odds show. The interior's one figure is on the message line."""
    if chance is None or symbol.isdigit() or (in_interior and 0 < chance < 1):
        return symbol
    if symbol == view.FLAG:
        return symbol if chance else view.WRONG_FLAG
    return cells.odds(chance)
