"""The parts of a unit that are played by proof: its lesson, its board, and for some units the puzzles."""

from collections.abc import Callable, Sequence
from random import Random

from sweeper_tui.engine import view
from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.moves import Action, Move, Refusal
from sweeper_tui.engine.spec import Cell
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.board_input import BoardInput, Turn
from sweeper_tui.screens.context import Context
from sweeper_tui.session.clock import Stopwatch
from sweeper_tui.session.learning import course
from sweeper_tui.session.learning.progress import Progress
from sweeper_tui.term.events import Event, Hover
from sweeper_tui.text import shorten
from sweeper_tui.training.course.assignment import Assignment, Slip, Task
from sweeper_tui.training.course.guessing import risks
from sweeper_tui.training.course.units import Part, Unit
from sweeper_tui.ui.bindings import Place
from sweeper_tui.ui.board import cells
from sweeper_tui.ui.board.cursor import Cursor
from sweeper_tui.ui.board.explanation import page_highlights, page_lines
from sweeper_tui.ui.board.pane import Pane
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.topics import Topic
from sweeper_tui.ui.widgets.footer import MESSAGE_ROWS, Shortcut
from sweeper_tui.wording import spoken, words
from sweeper_tui.wording.explaining.pages import Page
from sweeper_tui.wording.i18n import _, ngettext
from sweeper_tui.wording.learning import lessons
from sweeper_tui.wording.learning.course import part_name, unit_title
from sweeper_tui.wording.learning.lesson_words import Teacher

_KEYS_NAMED = {"open": "open", "flag": "flag", "odds": "odds", "tab": "next", "jump": "jump_right"}
_WIDEST_TEXT = 68


class LessonScreen(Screen):
    """Stage after stage: any pages that lead up to a question, the question, and what its answer shows."""

    place = Place.PLAY
    topic = Topic.LESSONS
    board: BoardInput

    def __init__(self, context: Context, unit: Unit, part: Part, then: Callable[[], object]) -> None:
        """`then` follows the last stage."""
        super().__init__(context)
        self.unit, self.part, self._then = unit, part, then
        self._number = 0
        self._always = self.actions | {"retry": self._start_again}
        self._stages = lessons.stages(unit, part, Random(context.clock.unix_ms()))
        self._scored: set[int] = set()  # the puzzles that have had their first answer
        left_at = course.stage_reached(self.player_context, unit) if part is Part.LESSON else 0
        self._begin(left_at if left_at < len(self._stages) else 0)

    def _begin(self, number: int) -> None:
        context, stage = self.context, self._stages[number]
        self._number, self.stage = number, stage
        self.assignment = Assignment(stage.picture, stage.task, stage.limit)
        self.game = self.assignment.game
        self.pane = Pane(context, self.game.spec)
        cursor = Cursor(context, self.pane, self.assignment, self.ask)
        self.board = BoardInput(
            context, self.pane, cursor, self._take_turn, keys_only=stage.task is Task.KEYS
        )
        self._first_cursor = self.assignment.cursor
        keys = {name: context.keymap.label(action, place=self.place) for name, action in _KEYS_NAMED.items()}
        self._teacher = Teacher(stage, self.assignment, keys)
        self._lead = self._teacher.lead()
        self._aside: list[Page] = []  # a hint or an objection that is showing, and its further pages
        self._is_reading = False  # whether the aside has come since the last key or move of the cursor
        self._nudge = ""
        self._shows_odds = stage.task is Task.GUESS
        self._stopwatch = Stopwatch(context.clock)
        self._stopwatch.start()
        self._offer_actions()

    def show(self) -> None:
        self._stopwatch.start()

    def hide(self) -> None:
        self._stopwatch.stop()

    # Going on.

    @property
    def _is_solving(self) -> bool:
        return not (self._lead or self.assignment.is_answered or self.game.over)

    @property
    def _is_passed(self) -> bool:
        """A puzzle that took too many keys is passed all the same, as a miss."""
        assignment = self.assignment
        return assignment.is_answered and (self.part is Part.PUZZLES or not assignment.is_over_limit)

    @property
    def _is_last(self) -> bool:
        return self._number == len(self._stages) - 1

    @property
    def _can_explain(self) -> bool:
        if self._is_solving:
            return self.stage.task is not Task.BEGIN
        return len(self._aside) > 1 or (self._is_passed and self.stage.pattern is not None)

    def _offer_actions(self) -> None:
        if self._is_solving:
            self.actions = self._always | self.board.actions
            if self.stage.task is Task.KEYS:
                del self.actions["go_to"]  # the keys of a cell's name wouldn't be counted
            self.board.unlock()
        else:
            self.actions = self._always | {"open": self._go_on}
            self.board.lock(self._go_on)
        if self._can_explain:
            self.actions["hint"] = self._explain

    def _start_again(self) -> None:
        self._score(right=False)
        self._begin(self._number)

    def _go_on(self) -> None:
        if self._lead:
            del self._lead[0]
        elif self.game.exploded:
            self.game.undo()
            self._aside = []
        elif not self._is_passed:
            self._begin(self._number)
        elif self._is_last:
            self._then()
        else:
            self._remember_stage(self._number + 1)
            self._begin(self._number + 1)
        self._offer_actions()

    def _remember_stage(self, number: int) -> None:
        """A lesson that is left half way goes on from there next time."""
        if self.part is Part.LESSON:
            course.remember_stage(self.player_context, self.unit, number)

    # Solving.

    def irreversible(self) -> dict[str, str]:
        questions = super().irreversible()
        if self._is_solving or self._awaits_score:
            questions["retry"] = _("Start again?")
        if self._is_solving and self._awaits_score:
            questions["hint"] = _("Take a hint?")
            questions["flag"] = _("Flag at {cell}?").format(cell=cell_name(self.board.cell))
        return questions

    def handle(self, event: Event) -> None:
        if isinstance(event, Hover) and self.shows_hover(event):
            self._is_reading = False
        super().handle(event)

    def act(self, action: str) -> None:
        if self.stage.task is Task.KEYS and self._is_solving and action in self.board.actions:
            self.assignment.spent += 1
        self._is_reading, self._nudge = False, ""
        super().act(action)

    def _take_turn(self, turn: Turn) -> None:
        assignment = self.assignment
        moves = [Move(turn.action, *cell) for cell in turn.cells]
        self._aside, self._is_reading, self._nudge = [], False, ""
        self._shows_odds = assignment.task is Task.GUESS
        for move in moves:
            if slip := assignment.slip(move, by_mouse=turn.by_mouse):
                self._hold_back(move, slip)
                break
            self._make(move)
        if self.game.exploded:
            self._aside = self._teacher.loss()
        elif assignment.is_answered:
            self._score(right=not assignment.is_over_limit)
            if self._is_passed and self._is_last and self.part is not Part.PUZZLES:
                course.finish_part(self.player_context, self.unit, self.part)
                self._remember_stage(0)
        self._offer_actions()

    def _make(self, move: Move) -> None:
        assignment = self.assignment
        is_opening = move.action is Action.OPEN and self.game.visible_at(move.board_cell) == view.HIDDEN
        if assignment.task is Task.GUESS and is_opening:
            assignment.guess = move.cell
        elif refusal := self.game.apply(move).refusal:
            self._nudge = self._refusal_text(refusal, move)
        elif assignment.task is Task.CLICKS:
            assignment.spent += 1

    def _refusal_text(self, refusal: Refusal, move: Move) -> str:
        """Someone who presses a key on an open cell has more likely not moved yet than tried a chord."""
        is_chording = self.stage.task is Task.CHORD or self.assignment.is_whole_board
        if self.game.is_open(move.board_cell) and not (is_chording and refusal is Refusal.WRONG_FLAG_COUNT):
            if self.stage.task is Task.CHORD and move.action is Action.CHORD:
                return _("Move to a number that has all its flags.")
            return _("That cell is open already. Move to a hidden one.")
        return words.refusal_text(refusal, self.game, move.board_cell)

    def _hold_back(self, move: Move, slip: Slip) -> None:
        self._aside, self._is_reading = self._teacher.objection(slip, move), True
        self._shows_odds |= slip is Slip.POOR_GUESS
        if slip is Slip.BY_MOUSE and self.stage.limit:
            self.assignment.cursor = self._first_cursor  # or the click would have saved the keys
        if slip.is_mistake:
            self._score(right=False)

    def _explain(self) -> None:
        """The next page. After the last comes the question again, or for a lost game the verdict."""
        if self.game.exploded:
            self._aside = [*self._aside[1:], self._aside[0]]
        else:
            self._aside = self._aside[1:] if self._aside else self._teacher.hints()
        self._is_reading = True
        if self._is_solving:
            self._shows_odds |= self.assignment.is_whole_board and not self.assignment.analysis().safe
            self._score(right=False)

    @property
    def _awaits_score(self) -> bool:
        return self.part is Part.PUZZLES and self._number not in self._scored

    def _score(self, *, right: bool) -> None:
        """Store a puzzle's first answer. A hint or a fresh start counts as a miss."""
        if self._awaits_score:
            self._scored.add(self._number)
            progress = Progress(self.player_context)
            progress.add_drill_answer(self.unit.key, solved=right, time_ms=self._stopwatch.elapsed_ms)

    # Drawing.

    @property
    def _page(self) -> Page:
        if pages := self._lead or self._aside:
            return pages[0]
        return self._teacher.question() if self._is_solving else self._teacher.outcome()

    def _row_symbols(self, row: int) -> str:
        """The other mines stay hidden after a loss, as the move can be taken back."""
        return self.game.shown_row(row) if not self.game.exploded else self.game.visible_row(row)

    def draw_body(self) -> None:
        highlights: dict[Cell, str] = {}
        if self._shows_odds:
            highlights = {cell: cells.odds(risk) for cell, risk in risks(self.assignment.analysis()).items()}
        highlights |= page_highlights(self._page, self._row_symbols)
        highlights |= dict.fromkeys(self.game.exploded, view.EXPLODED)
        # The cursor would hide the colour of a cell that the words speak of.
        cursor = self.assignment.cursor if self._is_solving and not self._is_reading else None
        self.pane.draw(self._row_symbols, highlights, cursor)
        count = f" {self._number + 1}/{len(self._stages)}" if len(self._stages) > 1 else ""
        self.pane.header.draw(
            self.game, unit_title(self.unit), part_name(self.part) + count, subtitle=self._subtitle()
        )
        # The words are the lesson, so they sit close under the board.
        words_end = self.pane.viewport.outline_bottom + 1 + max(len(self.status()), MESSAGE_ROWS)
        self.margin = max(self.canvas.height - 1 - words_end, 0)

    def _subtitle(self) -> Line | None:
        """How the answer is coming on. None leaves the row to the board's progress bar."""
        theme, assignment = self.context.theme, self.assignment
        is_counted = assignment.task in (Task.KEYS, Task.CLICKS)
        spent = [(f"   {self._teacher.spent()}", theme.text)] if is_counted else []
        if self._lead or self.game.exploded or assignment.task is Task.READ:
            return ()
        if self._nudge:
            return [(shorten(self._nudge, self.canvas.width - 2), theme.strong)]
        if assignment.is_answered and not assignment.is_over_limit:
            return [(f"{self.context.glyphs.safe} {_('Right!')}", theme.good), *spent]
        if is_counted:
            return [(self._teacher.spent(), theme.bad if assignment.is_over_limit else theme.text)]
        if assignment.is_whole_board:
            return None
        left = ngettext("{count} cell to go", "{count} cells to go", assignment.cells_left)
        return [(left.format(count=assignment.cells_left), theme.dim)] if assignment.cells_left else ()

    def status(self) -> Sequence[Line]:
        theme, cursor = self.context.theme, self.assignment.cursor
        has_moved = self._is_solving and cursor != self._first_cursor and not self._is_reading
        if self.context.settings.screen_reader and has_moved:
            return self.paragraph(spoken.cell_text(self.game, cursor, self._row_symbols), theme.text)
        return page_lines(self._page, theme, min(self.canvas.width - 2, _WIDEST_TEXT))

    def shortcuts(self) -> list[Shortcut]:
        if self._is_solving:
            shortcuts = self.board.shortcuts(self.shortcut)
        elif self.game.exploded:
            shortcuts = [self.shortcut(_("take it back"), "open")]
        else:
            shortcuts = [
                self.shortcut(_("go on") if self._lead or self._is_passed else _("try again"), "open")
            ]
        if self._can_explain:
            label = _("more") if len(self._aside) > 1 else _("hint") if self._is_solving else _("why")
            shortcuts.append(self.shortcut(label, "hint"))
        if self._is_solving and self.assignment.is_over_limit:
            shortcuts.append(self.shortcut(_("start again"), "retry"))
        return [*shortcuts, self.back_shortcut()]
