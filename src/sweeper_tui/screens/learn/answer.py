"""What follows an answer: the verdict, a layout that refutes a wrong cell, and the reason page by page."""

from collections.abc import Mapping

from sweeper_tui.engine import view
from sweeper_tui.engine.spec import Cell
from sweeper_tui.session.learning.exercise import Answer, Exercise
from sweeper_tui.ui.bindings import Actions
from sweeper_tui.ui.board import cells
from sweeper_tui.ui.board.explanation import page_highlights, page_lines
from sweeper_tui.ui.board.pane import Pane
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.lines import Line, line_width
from sweeper_tui.wording.learning import puzzles


class AnswerView:
    def __init__(self, display: Display, pane: Pane, exercise: Exercise, answer: Answer) -> None:
        self._display, self._pane, self._exercise, self.answer = display, pane, exercise, answer
        self._rows = exercise.puzzle.rows()  # without the player's own flags, which may be wrong
        self.pages = puzzles.answer_pages(exercise, answer)
        self.page = 0
        self.actions: Actions = {"left": lambda: self.turn(-1), "right": self.turn, "hint": self.turn}

    @property
    def is_read(self) -> bool:
        """After a right answer the reason is optional, so that solving can be quick."""
        return self.answer.attempt.solved or self.page == len(self.pages) - 1

    def turn(self, way: int = 1) -> None:
        self.page = (self.page + way) % len(self.pages)
        if highlighted := list(self._highlights()):
            self._pane.bring_into_view(highlighted[-1])

    def draw(self) -> None:
        self._pane.draw(self._rows.__getitem__, self._highlights(), None)

    def _highlights(self) -> Mapping[Cell, str]:
        cell, layout = self.answer.cell, self.answer.layout
        if cell and layout and self.page == 0:
            unflagged = [(row, column) for row, column in layout if self._rows[row][column] != view.FLAG]
            return {**dict.fromkeys(unflagged, view.MINE), cell: view.EXPLODED}
        chosen = {cell: cells.SAFE} if cell and not layout else {}
        return page_highlights(self.pages[self.page], self._rows.__getitem__) | chosen

    def verdict(self) -> Line:
        """With as many details as fit."""
        display, theme = self._display, self._display.theme
        pattern, *details = puzzles.answer_details(self._exercise, self.answer)
        line = [
            (puzzles.verdict(self.answer), theme.good if self.answer.attempt.solved else theme.bad),
            (f" {pattern}", theme.strong),
            *((f" {display.glyphs.separator} {detail}", theme.dim) for detail in details),
        ]
        while line_width(line) >= display.canvas.width and len(line) > 1:
            line.pop()
        return line

    def lines(self) -> list[Line]:
        return page_lines(self.pages[self.page], self._display.theme, self._display.canvas.width - 2)
