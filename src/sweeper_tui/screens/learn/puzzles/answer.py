"""What follows an exercise: the verdict, and the reason or the best way, a slide at a time."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from sweeper_tui.engine import view
from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.grid import Grid
from sweeper_tui.engine.moves import Action
from sweeper_tui.engine.spec import Cell
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.board_input import BoardInput
from sweeper_tui.session.learning.exercise import AnyExercise, ClickExercise, Exercise, RealGame
from sweeper_tui.training.puzzles.refuting import layout_with_mine
from sweeper_tui.ui.bindings import Actions
from sweeper_tui.ui.board import cells
from sweeper_tui.ui.board.explanation import page_highlights, page_lines
from sweeper_tui.ui.board.pane import Pane
from sweeper_tui.ui.lines import Line, line_width
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.wording.explaining.pages import Page
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.learning import click_trainer, puzzles


class Slide(NamedTuple):
    """A page of the answer, on the board that it is about."""

    page: Page
    game: GameEngine
    marks: Mapping[Cell, str] = {}
    """Drawn over the page's own highlights."""
    real_game: RealGame | None = None


class AnswerView:
    """The puzzle screen after an answer. It calls `changed` for each slide, and `go_on` after the last."""

    def __init__(
        self,
        screen: Screen,
        exercise: AnyExercise,
        pane: Pane,
        changed: Callable[[], object],
        go_on: Callable[[], object],
    ) -> None:
        self._screen, self._exercise, self._changed, self._go_on = screen, exercise, changed, go_on
        self._puzzle_pane = pane
        if isinstance(exercise, Exercise):
            self._slides, self._succeeded = _reason_slides(exercise), exercise.found is not None
            self._more = _("reason {page}/{pages}")
        else:
            self._slides, self._succeeded = _best_way_slides(exercise), exercise.in_par
            self._more = _("best way {page}/{pages}")
        self._index = 0
        self._use_pane(pane)

    @property
    def _slide(self) -> Slide:
        return self._slides[self._index]

    @property
    def game(self) -> GameEngine:
        return self._slide.game

    @property
    def _next_index(self) -> int | None:
        """Where the open key leads, unless to the next puzzle. A right answer skips the reason."""
        last = len(self._slides) - 1
        if self._index == last:
            return None
        if not self._succeeded:
            return self._index + 1
        return last if self._slides[last].real_game else None

    @property
    def actions(self) -> Actions:
        forward, next_index = partial(self._turn_to, self._index + 1), self._next_index
        actions: Actions = {
            "left": partial(self._turn_to, self._index - 1),
            "right": forward,
            "hint": forward,
            "open": self._go_on if next_index is None else partial(self._turn_to, next_index),
            "new": self._go_on,
        }
        if real := self._slide.real_game:
            actions["retry"] = partial(
                self._screen.navigator.replay, real.recording, reviewing=True, at=real.move
            )
        return actions

    def _turn_to(self, index: int) -> None:
        was_real, self._index = self._slide.real_game, index % len(self._slides)
        real = self._slide.real_game
        if real is not was_real:
            context = self._screen.context
            self._use_pane(Pane(context, self.game.spec, real.answers[0]) if real else self._puzzle_pane)
            context.stale = True
        if highlighted := list(self._slide.page.roles):
            self.board.pane.bring_into_view(highlighted[-1])
        self._changed()

    def _use_pane(self, pane: Pane) -> None:
        self.board = BoardInput(self._screen.context, pane)
        self.board.lock(partial(self._screen.act, "open"))

    def draw(self) -> None:
        page, game, marks, _real_game = self._slide
        self.board.pane.draw(game.visible_row, {**page_highlights(page, game.visible_row), **marks}, None)

    def verdict(self) -> Line:
        """With as many details as fit."""
        context, exercise = self._screen.context, self._exercise
        verdict, *details = (
            puzzles.verdict(exercise) if isinstance(exercise, Exercise) else click_trainer.verdict(exercise)
        )
        line = [
            (verdict, context.theme.good if self._succeeded else context.theme.accent),
            *((f" {detail}", context.theme.strong) for detail in details[:1]),
            *((f" {context.glyphs.separator} {detail}", context.theme.dim) for detail in details[1:]),
        ]
        while line_width(line) >= context.canvas.width and len(line) > 1:
            line.pop()
        return line

    def status(self) -> Sequence[Line]:
        context = self._screen.context
        return page_lines(self._slide.page, context.theme, context.canvas.width - 2)

    def shortcuts(self) -> list[Shortcut]:
        shortcut, next_index = self._screen.shortcut, self._next_index
        if self._slide.real_game:
            return [shortcut(_("next puzzle"), "open"), shortcut(_("watch the replay"), "retry")]
        pages = sum(slide.real_game is None for slide in self._slides)
        more = self._more.format(page=self._index + 1, pages=pages)
        if next_index is None:
            return [shortcut(_("next puzzle"), "open"), shortcut(more, "hint")]
        if self._slides[next_index].real_game:
            return [
                shortcut(_("see your game"), "open"),
                shortcut(more, "hint"),
                shortcut(_("next puzzle"), "new"),
            ]
        return [shortcut(more, "open"), shortcut(_("next puzzle"), "new")]


def _reason_slides(exercise: Exercise) -> list[Slide]:
    """Why the first wrong cell was wrong, why the right one is safe, and the game that it came from.

    They are shown without the player's own flags, which may be wrong.
    """
    puzzle, game, slides = exercise.puzzle, exercise.start, []
    for cell in exercise.wrong[:1]:
        layout = layout_with_mine(puzzle.position, cell) or []
        mines = {mine: view.MINE for mine in layout if game.visible_at(mine) != view.FLAG}
        slides.append(Slide(puzzles.refutation_page(puzzle, cell), game, mines | {cell: view.EXPLODED}))
    chosen = {exercise.found: cells.SAFE} if exercise.found else {}
    reason = [Slide(page, game, chosen) for page in puzzles.answer_pages(exercise)]
    slides = reason + slides if exercise.found else slides + reason
    if real := exercise.real_game:
        slides.append(Slide(puzzles.real_game_page(real), real.before, real_game=real))
    return slides


def _best_way_slides(exercise: ClickExercise) -> list[Slide]:
    """The board as the player cleared it in par, and then the best way, with the board before each click."""
    puzzle = exercise.puzzle
    game, slides = puzzle.start.fork(), []
    if exercise.in_par:
        slides.append(Slide(click_trainer.saving_page(puzzle), exercise.game))
    for number, move in enumerate(puzzle.best):
        before = game.fork()
        game.apply(move)
        opened = [] if move.action is Action.FLAG else _newly_open(before, game)
        slides.append(Slide(click_trainer.click_page(puzzle, number, opened), before))
    if not exercise.in_par:
        slides.append(Slide(click_trainer.saving_page(puzzle), game))
    return slides


def _newly_open(before: GameEngine, after: GameEngine) -> list[Cell]:
    grid = Grid(*before.spec[:2])
    return grid.cells(grid.from_rows(after.opened) ^ grid.from_rows(before.opened))
