"""A puzzle before its answer: tries, and a hint that gives away more with each press."""

from collections.abc import Callable, Sequence

from sweeper_tui.engine.moves import Action
from sweeper_tui.engine.spec import Cell
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.learn.solving import Solving
from sweeper_tui.session.learning.exercise import Exercise
from sweeper_tui.ui.bindings import Actions
from sweeper_tui.ui.board import cells
from sweeper_tui.ui.board.explanation import page_highlights, page_lines
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.wording import words
from sweeper_tui.wording.explaining.pages import Page
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.learning import puzzles


class ProvingView:
    """The puzzle screen while the player looks for a safe cell. It calls `changed` after each try."""

    def __init__(self, screen: Screen, exercise: Exercise, changed: Callable[[], object]) -> None:
        self._screen, self._exercise, self._changed = screen, exercise, changed
        self.game = exercise.game
        self.board = Solving(screen.context, self.game, screen.ask, self._play, say=screen.say)
        self._hints = puzzles.hint_pages(exercise.puzzle)
        self._hint: Page | None = self._hints.pop(0) if exercise.puzzle.pointed else None

    @property
    def actions(self) -> Actions:
        actions = self.board.actions | {"hint": self._next_hint}
        # Not before a miss, or a second press of the key for the next puzzle would give this one up.
        return actions | {"new": self._give_up} if self._exercise.wrong else actions

    def _play(self, action: Action, cell: Cell) -> None:
        exercise, tries = self._exercise, len(self._exercise.wrong)
        if refusal := exercise.play(action, cell):
            self._screen.say(words.refusal_text(refusal, self.game, cell))
        elif len(exercise.wrong) > tries:
            self._screen.say(puzzles.try_again_text(exercise), self._screen.context.theme.accent)
        elif action is Action.FLAG:
            self._screen.say(_("A flag is a note to yourself. To answer, open a cell that must be safe."))
        self._changed()

    def _next_hint(self) -> None:
        if self._hints:
            self._hint, self._exercise.hinted = self._hints.pop(0), True
        else:
            self._give_up()

    def _give_up(self) -> None:
        self._exercise.give_up()
        self._changed()

    def draw(self) -> None:
        puzzle = self._exercise.puzzle
        tried = {
            cell: cells.PROVED_MINE if puzzle.is_mine(cell) else cells.GUESS for cell in self._exercise.wrong
        }
        self.board.draw(tried | (page_highlights(self._hint, self.game.visible_row) if self._hint else {}))

    def status(self) -> Sequence[Line]:
        context = self._screen.context
        if self._hint is None:
            return self.board.prompt(puzzles.task_text(self._exercise))
        return self.board.with_cursor(page_lines(self._hint, context.theme, context.canvas.width - 2))

    def shortcuts(self) -> list[Shortcut]:
        shortcut = self._screen.shortcut
        row = self.board.shortcuts(shortcut)
        if not self._hints:
            return [*row, shortcut(_("show the answer"), "hint")]
        row.append(shortcut(_("more") if self._exercise.hinted else _("hint"), "hint"))
        return [*row, shortcut(_("show the answer"), "new")] if self._exercise.wrong else row
