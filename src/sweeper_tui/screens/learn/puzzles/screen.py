"""A set of puzzles, one after another, with the answer after each."""

from collections.abc import Callable, Sequence

from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.learn.puzzles.answer import AnswerView
from sweeper_tui.screens.learn.puzzles.clicks import ClicksView
from sweeper_tui.screens.learn.puzzles.proving import ProvingView
from sweeper_tui.screens.learn.puzzles.summary import score_marks
from sweeper_tui.session.learning.exercise import AnyExercise, Exercise
from sweeper_tui.session.learning.sets import PuzzleSet
from sweeper_tui.ui.bindings import BINDINGS, Place
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.topics import Topic
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.learning import puzzles

_ALL_BUT_BACK = {binding.action for binding in BINDINGS} - {"back"}


class PuzzleScreen(Screen):
    """It fetches each exercise and draws the header. A view has the board, the keys and the words."""

    place = Place.PLAY
    topic = Topic.PUZZLES
    draws_changes = True

    def __init__(
        self, context: Context, title: str, puzzle_set: PuzzleSet, at_end: Callable[[], object]
    ) -> None:
        super().__init__(context)
        self._title, self._set, self._at_end = title, puzzle_set, at_end
        self._open_help, self._in_help = self.actions["help"], False
        self.actions["help"] = self._help_without_leaving
        self._always = self.actions
        self._fetching = True
        self._view: ProvingView | ClicksView | AnswerView | None = None
        self.exercise: AnyExercise | None = None

    def show(self) -> None:
        self._in_help = False
        if self._fetching:
            self._fetch()
        elif self.exercise and not self.exercise.score:
            self.exercise.stopwatch.start()

    def hide(self) -> None:
        if exercise := self.exercise:
            exercise.stopwatch.stop()
            # An untouched puzzle is there again next time. One that has been hinted at can't be asked again.
            if exercise.hinted and not self._in_help:
                exercise.give_up()

    def cancel_work(self) -> None:
        self.navigator.back()

    def irreversible(self) -> dict[str, str]:
        questions = super().irreversible()
        if (exercise := self.exercise) and not exercise.finished:
            questions |= {"hint": _("Take a hint?"), "new": _("Give up this puzzle?")}
            if exercise.hinted:
                questions["back"] = questions["new"]
        return questions

    def _help_without_leaving(self) -> None:
        self._in_help = True
        self._open_help()

    # From one puzzle to the next.

    def _fetch(self) -> None:
        self._fetching = True
        self.context.worker.start(
            _("Looking for a puzzle..."), self._set.make_next, self._begin, _ALL_BUT_BACK
        )

    def _begin(self, exercise: AnyExercise | None) -> None:
        if exercise is None:
            self._at_end()
            return
        self._set.exercises.append(exercise)
        self.exercise, self._fetching, self.context.stale = exercise, False, True
        if isinstance(exercise, Exercise):
            self._view = ProvingView(self, exercise, self._update)
        else:
            self._view = ClicksView(self, exercise, self._update)
        self.show()
        self._update()

    def _update(self) -> None:
        """Take the board and the keys from the view, which is the answer's once the exercise is finished."""
        assert self.exercise is not None
        assert self._view is not None
        if self.exercise.finished and not isinstance(self._view, AnswerView):
            self._view = AnswerView(self, self.exercise, self._view.board.pane, self._update, self._fetch)
        self.board, self.game = self._view.board, self._view.game
        self.pane = self._view.board.pane
        self.actions = self._always | self._view.actions

    # Drawing.

    def draw_body(self) -> None:
        if not (self._view and self.exercise):
            self.draw_title(self._title)
            return
        self._view.draw()
        scores = [exercise.score for exercise in self._set.exercises]
        if isinstance(self._view, AnswerView):
            subtitle = self._view.verdict()
        else:
            subtitle = score_marks(self.context, scores, self._set.size)
        title = f"{self._title} {len(scores)}/{self._set.size}"
        state = puzzles.state_text(self.exercise, self._set.progress.rating.points)
        self.pane.header.draw(self.game, title, state, subtitle=subtitle)
        self.margin = self.pane.margin

    def status(self) -> Sequence[Line]:
        return self._view.status() if self._view else ()

    def shortcuts(self) -> list[Shortcut]:
        return [*(self._view.shortcuts() if self._view else []), self.back_shortcut()]
