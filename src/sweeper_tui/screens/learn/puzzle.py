"""Solving puzzles one after another, with the reason after each."""

from collections.abc import Callable, Sequence
from functools import partial

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.moves import Action
from sweeper_tui.engine.spec import Cell
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.learn.answer import AnswerView
from sweeper_tui.screens.learn.solving import Solving
from sweeper_tui.session.learning import courses
from sweeper_tui.session.learning.exercise import Exercise
from sweeper_tui.session.learning.own_games import OwnGames
from sweeper_tui.session.learning.progress import Progress
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.puzzles.puzzle import PATTERNS
from sweeper_tui.ui.bindings import BINDINGS, Place
from sweeper_tui.ui.lines import Line, put_centred
from sweeper_tui.ui.topics import Topic
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.learning import puzzles
from sweeper_tui.wording.patterns import pattern_name

_ALL_BUT_BACK = {binding.action for binding in BINDINGS} - {"back"}


class PuzzleScreen(Screen):
    place = Place.PLAY
    topic = Topic.PUZZLES
    draws_changes = True
    board: Solving

    def __init__(
        self,
        context: Context,
        progress: Progress,
        title: str,
        course: courses.Course,
        at_end: Callable[[], str] | None = None,
    ) -> None:
        """When the course runs out, the screen says `at_end()`, or else closes."""
        super().__init__(context)
        self._log, self._title, self._course, self._at_end = progress.puzzles, title, course, at_end
        self._always = self.actions
        self._ending = ""
        self.exercise: Exercise | None = None
        self._answered: AnswerView | None = None

    def show(self) -> None:
        if self.exercise is None:
            self._fetch()
        elif not self.exercise.answer:
            self.exercise.stopwatch.start()

    def hide(self) -> None:
        if self.exercise:
            self.exercise.stopwatch.stop()

    def cancel_work(self) -> None:
        self.navigator.back()

    # From one puzzle to the next.

    def _fetch(self) -> None:
        self.context.worker.start(_("Looking for a puzzle..."), self._course, self._begin, _ALL_BUT_BACK)

    def _begin(self, exercise: Exercise | None) -> None:
        self.exercise, self._answered, self.context.stale = exercise, None, True
        if exercise:
            self.board = Solving(self.context, exercise.game, self.ask, partial(self._play, exercise))
            self.pane, self.game = self.board.pane, exercise.game
            self.actions = self._always | self.board.actions | {"hint": partial(self._give_up, exercise)}
            self.show()
            self._show_any_answer(exercise)
        elif self._at_end:
            self._ending, self.actions = self._at_end(), self._always | {"open": self._fetch}
        else:
            self.navigator.back()

    # Answering.

    def _play(self, exercise: Exercise, action: Action, cell: Cell) -> None:
        if refusal := exercise.play(action, cell):
            self.say(words.refusal_text(refusal, exercise.game, cell))
        self._show_any_answer(exercise)

    def _give_up(self, exercise: Exercise) -> None:
        exercise.settle(None)
        self._show_any_answer(exercise)

    def _show_any_answer(self, exercise: Exercise) -> None:
        if exercise.answer:
            self._answered = shown = AnswerView(self.context, self.pane, exercise, exercise.answer)
            self.board.lock(partial(self.act, "open"))
            self.actions = self._always | shown.actions
            self.actions |= {
                "new": self._fetch,
                "open": lambda: self._fetch() if shown.is_read else shown.turn(),
            }

    # Drawing.

    def draw_body(self) -> None:
        if self.exercise is None:
            self._draw_ending()
            return
        answered, rating = self._answered, _("Rating {points}").format(points=round(self._log.rating.points))
        if answered:
            answered.draw()
            change = answered.answer.rating_change
            rating += "" if change is None else f" ({change:+})"
        else:
            self.board.draw({})
        subtitle = answered.verdict() if answered else ()
        self.pane.header.draw(self.game, self._title, rating, subtitle=subtitle)
        self.margin = self.pane.margin

    def _draw_ending(self) -> None:
        self.draw_title(self._title)
        lines = self.paragraph(self._ending, self.context.theme.text)
        for row, line in enumerate(lines, max((self.canvas.height - len(lines)) // 2 - 1, 1)):
            put_centred(self.canvas, row, line)
        self.margin = 0

    def status(self) -> Sequence[Line]:
        if self._answered:
            return self._answered.lines()
        return self.board.prompt(puzzles.task_text(self.exercise)) if self.exercise else ()

    def shortcuts(self) -> list[Shortcut]:
        back, answered = self.back_shortcut(), self._answered
        if self.exercise is None:
            return [back]
        if answered is None:
            return [*self.board.shortcuts(self.shortcut), self.shortcut(_("show the answer"), "hint"), back]
        more = _("reason {page}/{pages}").format(page=answered.page + 1, pages=len(answered.pages))
        if answered.is_read:
            return [self.shortcut(_("next puzzle"), "open"), self.shortcut(more, "hint"), back]
        return [self.shortcut(more, "open"), self.shortcut(_("next puzzle"), "new"), back]


def generated_puzzles(context: Context, pattern: Pattern | None, first: int | None) -> PuzzleScreen:
    """At the player's level, unless they are numbered from `first`."""
    progress = Progress(context.player_context)
    if first is None:
        course = courses.at_own_level(progress, [pattern] if pattern else PATTERNS)
    else:
        course = courses.by_number(progress, first, pattern)
    return PuzzleScreen(context, progress, pattern_name(pattern) if pattern else _("Puzzles"), course)


def drill(context: Context, pattern: Pattern | None) -> PuzzleScreen:
    if pattern is None:
        return _own_puzzles(context)
    if pattern not in PATTERNS:
        raise InputError("Single numbers have no puzzles. The first lesson teaches them.")
    return generated_puzzles(context, pattern, None)


def _own_puzzles(context: Context) -> PuzzleScreen:
    progress = Progress(context.player_context)
    course = OwnGames(progress)
    return PuzzleScreen(
        context, progress, _("From your games"), course, lambda: puzzles.none_due(course.wait_ms())
    )


def missed_puzzles(context: Context, missed: Sequence[Exercise]) -> PuzzleScreen:
    return PuzzleScreen(context, Progress(context.player_context), _("Mistakes"), courses.in_turn(missed))
