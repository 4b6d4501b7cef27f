"""Watching the solver play, with its reason for each move."""

from collections.abc import Sequence

from sweeper_tui.engine import view
from sweeper_tui.engine.moves import Action
from sweeper_tui.engine.spec import Cell
from sweeper_tui.records import Reporter
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.board_input import BoardInput
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.navigator import Way
from sweeper_tui.screens.play.taking_over import play_on
from sweeper_tui.session import starting
from sweeper_tui.solver.explaining.hints import Hint, find_hint
from sweeper_tui.term.events import Key
from sweeper_tui.ui.bindings import Place
from sweeper_tui.ui.board.adviser import Adviser
from sweeper_tui.ui.board.pane import Pane
from sweeper_tui.ui.board.replaying.playback import Playback
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.topics import Topic
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.wording.explaining.hints import move_pages
from sweeper_tui.wording.explaining.pages import Page
from sweeper_tui.wording.i18n import _

# Long enough to read a reason at normal speed.
_PAGE_MS = 2000
_WITHOUT_PAUSING = {"faster", "slower", "up", "down", "back", "take_over"}
_NEED_A_PLAN = {"right", "hint", "odds", "take_over", "retry"}


class WatchScreen(Screen):
    place = Place.REPLAY
    topic = Topic.SOLVER
    draws_changes = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.game = starting.new_game(self.player_context, starting.usual_category(self.player_context)).game
        self.pane = Pane(context, self.game.spec, side_panel=True)
        self.board = BoardInput(context, self.pane)
        self.adviser = Adviser(context, context.worker, self.game)
        self.playback = Playback(context.clock, self._advance, playing=True)
        self._start: Cell | None = None
        self._pages: list[Page] = []
        self._target = self.game.spec.centre
        self._shown_ms = 0.0
        self.actions |= {
            **self.playback.actions,
            **dict.fromkeys(("open", "pause"), self._toggle),
            **dict.fromkeys(("right", "hint"), self._step),
            "odds": self.adviser.toggle_odds,
            "take_over": lambda: play_on(self, self.game, self._start),
            "retry": lambda: play_on(self, self.game, self._start, from_start=True),
        }

    def show(self) -> None:
        if not (self.adviser.page or self.game.over):
            self._plan()

    def hide(self) -> None:
        self.playback.pause()

    suspend = hide

    def tick(self) -> None:
        self.playback.tick()

    def resume_work(self) -> None:
        self.adviser.count_odds()

    def cancel_work(self) -> None:
        if self.adviser.page:
            self.adviser.cancel()
        else:
            self.navigator.back()  # there is nothing to watch until the solver has its move

    def _toggle(self) -> None:
        if self.game.over:
            self.navigator.watch_solver(Way.INSTEAD)
        else:
            self.playback.toggle()

    def on_key(self, key: Key) -> None:
        if self.playback.playing and self.action_of(key) not in _WITHOUT_PAUSING:
            self.playback.pause()
        else:
            super().on_key(key)

    def act(self, action: str) -> None:
        if self.game.field is None and action in ("take_over", "retry"):
            self._step()  # the mines are laid by the first move
        super().act(action)

    def wake_in(self) -> float | None:
        return self.playback.seconds_for(_PAGE_MS - self._shown_ms)

    def _advance(self, milliseconds: float) -> None:
        self._shown_ms += milliseconds
        if self._shown_ms >= _PAGE_MS:
            self._step()

    def _plan(self) -> None:
        game, near = self.game.fork(), self._target

        def think(_report: Reporter) -> Hint:
            hint = find_hint(game, near)
            if hint.cell and game.field is None:
                game.reveal(hint.cell)  # a no-guess board is slow to make, and is then remembered
            return hint

        self.context.worker.start(_("The solver is thinking..."), think, self._show_plan, _NEED_A_PLAN)

    def _show_plan(self, hint: Hint) -> None:
        assert hint.cell is not None
        self._target, self._pages = hint.cell, move_pages(hint)
        self._turn_page()

    def _turn_page(self) -> None:
        self.adviser.show_page(self._pages.pop(0))
        self.pane.bring_into_view(self.adviser.focus or self._target)

    def _step(self) -> None:
        """Act on the page that is showing, then show the next."""
        game, page = self.game, self.adviser.page
        self._shown_ms = 0
        if page is None:
            return
        for cell in page.mines:
            if game.visible_at(cell) != view.FLAG:
                game.flag(cell)
        self.adviser.board_changed()
        if self._pages:
            self._turn_page()
            return
        for cell in (self._target, *page.safe):
            if not game.is_open(cell):
                game.reveal(cell)
        if game.over:
            self.playback.pause()
        else:
            self._start = self._start or next(move.cell for move in game.moves if move.action is Action.OPEN)
            self._plan()

    @property
    def _cursor(self) -> Cell | None:
        return None if self.game.over or self._pages else self._target

    def draw_body(self) -> None:
        self.pane.draw(self.adviser.row_symbols, self.adviser.highlights, self._cursor)
        self.pane.header.draw(self.game, _("The solver"), self.playback.state)
        self.pane.draw_panel(self.game, self.adviser.pages_read)
        self.margin = self.pane.margin

    def status(self) -> Sequence[Line]:
        theme = self.context.theme
        if self.game.exploded:
            return self.paragraph(_("The solver had to guess, and hit a mine."), theme.bad)
        return (
            self.paragraph(_("The solver won."), theme.good)
            if self.game.over
            else self.adviser.lines(self._cursor)
        )

    def shortcuts(self) -> list[Shortcut]:
        take_over = self.shortcut(_("take over"), "take_over")
        if self.game.over:
            return [self.shortcut(_("new game"), "open"), take_over, self.back_shortcut()]
        speed = self.shortcut(_("speed"), "faster", "slower")
        if self.playback.playing:
            return [Shortcut(_("any key"), _("pause"), self._toggle), speed, take_over, self.back_shortcut()]
        return [
            self.shortcut(_("go on"), "open"),
            self.shortcut(_("step"), "right"),
            speed,
            take_over,
            self.back_shortcut(),
        ]
