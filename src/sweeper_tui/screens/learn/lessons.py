"""The list of lessons."""

from functools import partial

from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.session.learning.progress import Progress
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.topics import Topic
from sweeper_tui.ui.widgets.menu import Item, Menu
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.learning.lesson_words import contents
from sweeper_tui.wording.learning.lessons import LESSONS


class LessonsScreen(Screen):
    topic = Topic.LESSONS

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.menu = Menu(context)
        self.actions |= self.menu.actions
        self._done: list[bool] = []

    def show(self) -> None:
        keys, tick = Progress(self.player_context).lessons_done, self.context.glyphs.safe
        before, self._done = self._done, [lesson.key in keys for lesson in LESSONS]
        self.menu.offer(
            [
                Item(
                    f"{number + 1:2}  {_(lesson.title)}",
                    partial(self.navigator.lesson, number),
                    f"{tick} {_('done')}" if done else "",
                    contents(lesson),
                )
                for number, (lesson, done) in enumerate(zip(LESSONS, self._done, strict=True))
            ]
        )
        if self._done != before and not all(self._done):
            self.menu.selection.select(self._done.index(False))

    def draw_body(self) -> None:
        self.draw_title(_("Lessons: {done} of {count} done").format(done=sum(self._done), count=len(LESSONS)))
        self.menu.draw(self.body_rows)

    def status(self) -> list[Line]:
        return self.footnote(self.menu.chosen.note)
