"""A position of the click trainer before its answer: moves, undo, and a hint that grows."""

from collections.abc import Callable, Sequence
from functools import partial

from sweeper_tui.engine import view
from sweeper_tui.engine.moves import Action
from sweeper_tui.engine.spec import Cell
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.learn.solving import Solving
from sweeper_tui.session.learning.exercise import ClickExercise
from sweeper_tui.ui.bindings import Actions
from sweeper_tui.ui.board.explanation import page_highlights, page_lines
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.wording import words
from sweeper_tui.wording.explaining.pages import Page
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.learning import click_trainer


class ClicksView:
    """The puzzle screen while the player clears a board in par. It calls `changed` after each move."""

    def __init__(self, screen: Screen, exercise: ClickExercise, changed: Callable[[], object]) -> None:
        self._screen, self._exercise, self._changed = screen, exercise, changed
        self.game = exercise.game
        self.board = Solving(screen.context, self.game, screen.ask, self._play, say=screen.say)
        self._hints: list[Page] = []
        """What is left of the hint for this position, with the page on show first."""

    @property
    def actions(self) -> Actions:
        exercise = self._exercise
        actions: Actions = {
            **self.board.actions,
            "hint": self._next_hint,
            "undo": partial(self._do, exercise.undo),
            "retry": partial(self._do, exercise.start_again),
        }
        if self.game.over:
            actions["open"] = partial(self._do, exercise.give_up)
        if exercise.score or exercise.hinted:
            actions["new"] = partial(self._do, exercise.give_up)
        return actions

    def _play(self, action: Action, cell: Cell) -> None:
        if self.game.over:
            return
        if refusal := self._exercise.play(action, cell):
            self._screen.say(words.refusal_text(refusal, self.game, cell))
        else:
            self._hints = []
            self._changed()

    def _do(self, change: Callable[[], object]) -> None:
        change()
        self._hints = []
        self._changed()

    def _next_hint(self) -> None:
        self._exercise.hinted = True
        if not self._hints:
            self._hints = click_trainer.hint_pages(self._exercise.way_to_par())
        elif len(self._hints) > 1:
            del self._hints[0]
        self._changed()

    def draw(self) -> None:
        highlights = page_highlights(self._hints[0], self.game.visible_row) if self._hints else {}
        # Only the mine that was hit shows, as the player may go back and try again.
        self.board.draw(highlights | dict.fromkeys(self.game.exploded, view.EXPLODED))

    def status(self) -> Sequence[Line]:
        context = self._screen.context
        if self._hints:
            return self.board.with_cursor(page_lines(self._hints[0], context.theme, context.canvas.width - 2))
        text = click_trainer.task_text(self._exercise)
        return context.paragraph(text, context.theme.accent) if self.game.over else self.board.prompt(text)

    def shortcuts(self) -> list[Shortcut]:
        shortcut = self._screen.shortcut
        undo = shortcut(_("undo"), "undo")
        if self.game.over:
            return [shortcut(_("start again"), "retry"), undo, shortcut(_("see the best way"), "open")]
        row = [
            *self.board.shortcuts(shortcut),
            undo,
            shortcut(_("more") if self._hints[1:] else _("hint"), "hint"),
        ]
        return [*row, shortcut(_("best way"), "new")] if "new" in self.actions else row
