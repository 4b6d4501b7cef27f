"""Watching the solver play, with its reason for each move."""

from collections.abc import Sequence
from functools import partial

from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.board_input import BoardInput
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.navigator import Way
from sweeper_tui.screens.play.taking_over import play_on
from sweeper_tui.session import starting
from sweeper_tui.term.events import Key
from sweeper_tui.ui.bindings import Place
from sweeper_tui.ui.board.adviser import Adviser
from sweeper_tui.ui.board.pane import Pane
from sweeper_tui.ui.board.replaying.playback import Playback
from sweeper_tui.ui.board.replaying.solver_game import SolverGame
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.topics import Topic
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.wording.i18n import _

_WITHOUT_PAUSING = {"faster", "slower", "up", "down", "back", "take_over"}


class WatchScreen(Screen):
    """The solver plays a new board of the usual difficulty. Any key pauses it."""

    place = Place.REPLAY
    topic = Topic.SOLVER
    draws_changes = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.game = starting.new_game(self.player_context, starting.usual_category(self.player_context)).game
        self.pane = Pane(context, self.game.spec, side_panel=True)
        self.board = BoardInput(context, self.pane)
        self.adviser = Adviser(context, context.worker, self.game)
        new_game = partial(self.navigator.watch_solver, Way.INSTEAD)
        self._solver = SolverGame(self.game, context.worker, self.adviser, self.pane, new_game)
        self.playback = Playback(context.clock, self._solver, playing=True)
        self.actions |= {
            **self.playback.actions,
            **dict.fromkeys(("right", "hint"), self._solver.step),
            "odds": self.adviser.toggle_odds,
            "take_over": partial(self._take_over, from_start=False),
            "retry": partial(self._take_over, from_start=True),
        }

    def show(self) -> None:
        self._solver.think()

    def hide(self) -> None:
        self.playback.pause()

    suspend = hide

    def tick(self) -> None:
        self.playback.tick()

    def wake_in(self) -> float | None:
        return self.playback.wake_in()

    def resume_work(self) -> None:
        self.adviser.count_odds()

    def cancel_work(self) -> None:
        if self.adviser.page:
            self.adviser.cancel()
        else:
            self.navigator.back()  # there is nothing to watch until the solver has its move

    def on_key(self, key: Key) -> None:
        if self.playback.playing and self.action_of(key) not in _WITHOUT_PAUSING:
            self.playback.pause()
        else:
            super().on_key(key)

    def _take_over(self, *, from_start: bool) -> None:
        if self.game.field is None:
            self._solver.step()  # the first move places the mines
        play_on(self, self.game, self.game.moves, fair=self.game.referee is not None, from_start=from_start)

    def draw_body(self) -> None:
        self.pane.draw(self.adviser.row_symbols, self.adviser.highlights, self._solver.cursor)
        self.pane.header.draw(self.game, _("The solver"), self.playback.state)
        self.pane.draw_panel(self.game, self.adviser.pages_read)
        self.margin = self.pane.margin

    def status(self) -> Sequence[Line]:
        theme = self.context.theme
        if self.game.exploded:
            return self.paragraph(_("The solver had to guess, and hit a mine."), theme.bad)
        if self.game.over:
            return self.paragraph(_("The solver won."), theme.good)
        return self.adviser.lines(self._solver.cursor)

    def shortcuts(self) -> list[Shortcut]:
        take_over = self.shortcut(_("take over"), "take_over")
        if self.game.over:
            return [self.shortcut(_("new game"), "open"), take_over, self.back_shortcut()]
        speed = self.shortcut(_("speed"), "faster", "slower")
        if self.playback.playing:
            return [
                Shortcut(_("any key"), _("pause"), self.playback.pause),
                speed,
                take_over,
                self.back_shortcut(),
            ]
        return [
            self.shortcut(_("go on"), "open"),
            self.shortcut(_("step"), "right"),
            speed,
            take_over,
            self.back_shortcut(),
        ]
