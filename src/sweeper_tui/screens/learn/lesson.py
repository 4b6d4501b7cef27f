"""One lesson: for each stage perhaps an example, and then a position to solve."""

from collections.abc import Sequence

from sweeper_tui.engine.moves import Action, Move
from sweeper_tui.engine.spec import Cell
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.learn.entry import draw_entry
from sweeper_tui.screens.learn.solving import Solving
from sweeper_tui.screens.navigator import Way
from sweeper_tui.session import starting
from sweeper_tui.session.learning.progress import Progress
from sweeper_tui.training.course.assignment import Assignment, Goal
from sweeper_tui.ui.bindings import Place
from sweeper_tui.ui.board.explanation import page_highlights, page_lines
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.topics import Topic
from sweeper_tui.ui.widgets.footer import MESSAGE_ROWS, Shortcut
from sweeper_tui.wording import words
from sweeper_tui.wording.explaining.pages import Page
from sweeper_tui.wording.i18n import _, ngettext
from sweeper_tui.wording.learning import lesson_words
from sweeper_tui.wording.learning.lessons import LESSONS
from sweeper_tui.wording.patterns import pattern_name


class LessonScreen(Screen):
    place = Place.PLAY
    topic = Topic.LESSONS
    board: Solving

    def __init__(self, context: Context, number: int) -> None:
        super().__init__(context)
        self._always = self.actions | {"retry": lambda: self._begin(self._place)}
        self._number = number
        self._lesson, self._following = LESSONS[number], next(iter(LESSONS[number + 1 :]), None)
        self._begin(0)

    def _begin(self, place: int) -> None:
        self._place, self.stage = place, self._lesson.stages[place]
        self.assignment = Assignment(self.stage.picture, self.stage.goal)
        self.game = self.assignment.game
        self.board = Solving(self.context, self.game, self.ask, self._play)
        self.pane = self.board.pane
        self._example = self.stage.shown_first
        self._objection: Page | None = None
        self._reason: list[Page] = []
        """The page of the reason that is showing, and those after it."""
        self._just_asked = False
        self._offer_actions()

    # Going on.

    @property
    def _is_solving(self) -> bool:
        return not (self._example or self.assignment.solved or self.game.over)

    @property
    def _is_finished(self) -> bool:
        return self.assignment.solved and self._place == len(self._lesson.stages) - 1

    def _offer_actions(self) -> None:
        self.actions = self._always | (self.board.actions if self._is_solving else {"open": self._go_on})
        if self._is_solving:
            self.board.unlock()
        else:
            self.board.lock(self._go_on)
        if self._can_explain:
            self.actions["hint"] = self._explain
        if self._is_finished:
            self.actions["new"] = self._play_a_game

    @property
    def _can_explain(self) -> bool:
        if self.stage.goal is Goal.WIN:
            return self._is_solving
        return not self._example and self.stage.pattern is not None

    def _go_on(self) -> None:
        if self._example:
            self._example = None
            self._offer_actions()
        elif not self._is_finished:
            self._begin(self._place + self.assignment.solved)
        elif self._following:
            self.navigator.lesson(self._number + 1, Way.INSTEAD)
        else:
            self.navigator.back()

    def _play_a_game(self) -> None:
        self.navigator.play(
            starting.new_game(self.player_context, starting.usual_category(self.player_context)),
            Way.FROM_MENU,
        )

    # Solving.

    def _play(self, action: Action, cell: Cell) -> None:
        move, assignment = Move(action, *cell), self.assignment
        self._objection, self._reason, self._just_asked = None, [], False
        if slip := assignment.slip(move):
            self._objection = lesson_words.slip_page(slip, move, assignment)
        elif refusal := self.game.apply(move).refusal:
            if action is not Action.CHORD or self._knows_chords:
                self.say(words.refusal_text(refusal, self.game, cell))
        elif self._is_finished:
            Progress(self.player_context).finish_lesson(self._lesson.key)
        self._offer_actions()

    @property
    def _knows_chords(self) -> bool:
        return all(stage.goal is not Goal.CHORD for stage in self._lesson.stages[self._place + 1 :])

    def _explain(self) -> None:
        """After the last page comes the task again."""
        self._objection = None
        self._reason = (
            self._reason[1:]
            if self._reason
            else lesson_words.help_pages(self.assignment.reason(self.board.cell))
        )

    def act(self, action: str) -> None:
        self._objection = None
        self._just_asked = action == "hint"
        super().act(action)

    # Drawing.

    @property
    def _page(self) -> Page:
        if page := self._objection or next(iter(self._reason), None):
            return page
        if self._is_finished:
            return lesson_words.ending_page(self._lesson, self._following)
        keymap = self.context.keymap
        return lesson_words.stage_page(
            self.stage, self.assignment, keymap.label("open"), keymap.label("flag")
        )

    def draw_body(self) -> None:
        theme, stage = self.context.theme, self.stage
        title, count = _(self._lesson.title), f"{self._place + 1}/{len(self._lesson.stages)}"
        name = pattern_name(stage.pattern) if stage.pattern and stage.shown_first else ""
        if self._example:
            self.margin = 0
            self.draw_title(f"{title} {self.context.glyphs.separator} {count}")
            columns = range(1, self.canvas.width - 1)
            draw_entry(self.context, self._example, [(name, theme.strong)], self.body_rows, columns)
            return
        rows = self.game.shown_row
        # The cursor would hide the colour of a cell that the words speak of.
        is_reading = self._objection or (self._reason and self._just_asked)
        cursor = self.board.cell if self._is_solving and not is_reading else None
        self.pane.draw(rows, page_highlights(self._page, rows), cursor)
        self.pane.header.draw(self.game, title, count, subtitle=self._subtitle(name))
        # The words are the lesson, so they sit close under the board.
        words_end = self.pane.viewport.outline_bottom + 1 + max(len(self.status()), MESSAGE_ROWS)
        self.margin = max(self.canvas.height - 1 - words_end, 0)

    def _subtitle(self, name: str) -> Line | None:
        theme, assignment = self.context.theme, self.assignment
        if assignment.goal is Goal.READ:
            return ()
        if assignment.solved:
            return [(f"{self.context.glyphs.safe} {_('Right!')}", theme.good)]
        if assignment.goal is Goal.WIN:
            return None
        left = ngettext("{count} cell to go", "{count} cells to go", assignment.cells_left)
        return [(name and f"{name}   ", theme.strong), (left.format(count=assignment.cells_left), theme.dim)]

    def status(self) -> Sequence[Line]:
        if self._example:
            return ()
        page = self._page
        if self.context.settings.screen_reader and self._is_solving and not (self._objection or self._reason):
            return self.board.prompt(page.text)
        return page_lines(page, self.context.theme, self.canvas.width - 2)

    def shortcuts(self) -> list[Shortcut]:
        if self._is_solving:
            shortcuts = self.board.shortcuts(self.shortcut)
        elif self._example:
            shortcuts = [self.shortcut(_("try it"), "open")]
        elif self._is_finished:
            onward = _("next lesson") if self._following else _("finish")
            shortcuts = [self.shortcut(onward, "open"), self.shortcut(_("play a game"), "new")]
        else:
            shortcuts = [self.shortcut(_("go on") if self.assignment.solved else _("try again"), "open")]
        if self._can_explain:
            label = _("more") if self._reason else _("hint") if self._is_solving else _("why")
            shortcuts.append(self.shortcut(label, "hint"))
        if self._is_solving and self.stage.shown_first:
            shortcuts.append(self.shortcut(_("example"), "retry"))
        return [*shortcuts, self.back_shortcut()]
