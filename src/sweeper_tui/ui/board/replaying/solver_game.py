"""The solver's game as something to play back: it shows a page of its reasons, and then acts on it."""

from collections.abc import Callable

from sweeper_tui.engine import view
from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.spec import Cell
from sweeper_tui.records import Reporter
from sweeper_tui.solver.explaining.hints import Hint, find_hint
from sweeper_tui.ui.board.adviser import Adviser
from sweeper_tui.ui.board.pane import Pane
from sweeper_tui.ui.worker import Worker
from sweeper_tui.wording.explaining.hints import move_pages
from sweeper_tui.wording.explaining.pages import Page
from sweeper_tui.wording.i18n import _

# Long enough to read a reason at normal speed.
_PAGE_MS = 2000
_NEED_A_PLAN = {"right", "hint", "odds", "take_over", "retry"}


class SolverGame:
    """A `Playable` that makes up its moves as it goes."""

    def __init__(
        self, game: GameEngine, worker: Worker, adviser: Adviser, pane: Pane, new_game: Callable[[], object]
    ) -> None:
        self._game, self._worker, self._adviser, self._pane = game, worker, adviser, pane
        self._new_game = new_game
        self._pages_left: list[Page] = []
        self._target = game.spec.centre
        self._shown_ms = 0.0

    @property
    def at_end(self) -> bool:
        return self._game.over

    @property
    def ms_to_change(self) -> float:
        return _PAGE_MS - self._shown_ms

    @property
    def cursor(self) -> Cell | None:
        """The cell that it is about to open, once it has given the whole reason."""
        return None if self._game.over or self._pages_left else self._target

    def pass_time(self, ms: float) -> None:
        self._shown_ms += ms
        if self._shown_ms >= _PAGE_MS:
            self.step()

    def restart(self) -> None:
        self._new_game()

    def think(self) -> None:
        """Have the worker find the next move, unless one is being shown."""
        if self._adviser.page or self._game.over:
            return
        game, near = self._game.fork(), self._target

        def find_move(_report: Reporter) -> Hint:
            hint = find_hint(game, near)
            if hint.cell and game.field is None:
                game.reveal(hint.cell)  # a no-guess board is slow to make, and is then remembered
            return hint

        self._worker.start(_("The solver is thinking..."), find_move, self._show_move, _NEED_A_PLAN)

    def step(self) -> None:
        """Act on the page that is showing, then show the next."""
        game, page = self._game, self._adviser.page
        self._shown_ms = 0
        if page is None:
            return
        for cell in page.mines:
            if game.visible_at(cell) != view.FLAG:
                game.flag(cell)
        self._adviser.board_changed()
        if self._pages_left:
            self._turn_page()
            return
        for cell in (self._target, *page.safe):
            if not game.is_open(cell):
                game.reveal(cell)
        self.think()

    def _show_move(self, hint: Hint) -> None:
        assert hint.cell is not None
        self._target, self._pages_left = hint.cell, move_pages(hint)
        self._turn_page()

    def _turn_page(self) -> None:
        self._adviser.show_page(self._pages_left.pop(0))
        self._pane.bring_into_view(self._adviser.focus or self._target)
