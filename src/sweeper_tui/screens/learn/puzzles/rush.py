"""A rush in progress."""

from collections.abc import Sequence

from sweeper_tui.engine.moves import Action
from sweeper_tui.engine.spec import Cell
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.learn.solving import Solving
from sweeper_tui.session.learning.progress import Progress
from sweeper_tui.session.learning.rush import LIVES, Rush
from sweeper_tui.ui.bindings import Place
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.topics import Topic
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.learning import puzzles


class RushScreen(Screen):
    """The puzzle in hand, with the time, the score and the lives."""

    place = Place.PLAY
    topic = Topic.PUZZLES
    draws_changes = True
    board: Solving

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.rush = Rush(Progress(self.player_context))
        self.actions["back"] = self._end
        self._lay_out()

    def _lay_out(self) -> None:
        self.exercise = self.rush.exercise
        self.board = Solving(self.context, self.exercise.game, self.ask, self._play, say=self.say)
        self.pane, self.game = self.board.pane, self.exercise.game
        self.actions |= self.board.actions
        self.context.stale = True

    def irreversible(self) -> dict[str, str]:
        return super().irreversible() | {"back": _("Stop the rush?")}

    def _end(self) -> None:
        self.navigator.rush_scores(self.rush)

    @property
    def _ticks(self) -> bool:
        return not self.context.settings.screen_reader

    def wake_in(self) -> float:
        left_ms = self.rush.left_ms
        return (min(left_ms, left_ms % 1000 or 1000) if self._ticks else left_ms) / 1000

    def tick(self) -> None:
        if self.rush.over:
            self._end()

    def _play(self, action: Action, cell: Cell) -> None:
        refusal = self.rush.play(action, cell)
        if self.rush.over:
            self._end()
        elif refusal:
            self.say(words.refusal_text(refusal, self.game, cell))
        elif self.rush.exercise is not self.exercise:
            self._lay_out()

    def draw_body(self) -> None:
        self.board.draw({})
        # Rounded up, so that it shows 0:00 only when the time is over.
        time = words.clock_time(self.rush.left_ms + 999) if self._ticks else ""
        self.pane.header.draw(self.game, _("Rush"), time=time, subtitle=self._score())
        self.margin = self.pane.margin

    def _score(self) -> Line:
        rush, theme = self.rush, self.context.theme
        return [
            (f"{_('Solved')} ", theme.dim),
            (str(rush.solved), theme.good),
            (f"   {_('Lives')} ", theme.dim),
            (f"{rush.lives}/{LIVES}", theme.strong if rush.lives == LIVES else theme.bad),
        ]

    def status(self) -> Sequence[Line]:
        last, theme = self.rush.last, self.context.theme
        if last is None:
            return self.board.prompt(puzzles.task_text(self.exercise))
        if last.found:
            return self.board.prompt(_("Right! Here is the next."), theme.good)
        return self.board.prompt(_("Wrong: that costs a life. You can see why at the end."), theme.bad)

    def shortcuts(self) -> list[Shortcut]:
        return [*self.board.shortcuts(self.shortcut), self.shortcut(_("stop"), "back")]
