"""One unit's page, and the way from each of its parts to the next."""

from functools import partial

from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.navigator import Way
from sweeper_tui.session import starting
from sweeper_tui.session.learning.course import Course, UnitProgress
from sweeper_tui.training.course.mastery import ANSWERS_JUDGED, Mastery
from sweeper_tui.training.course.units import CLICKS, PUZZLES_PER_UNIT, REDUCTION, Part, Unit, puzzles_wanted
from sweeper_tui.ui.board import cells
from sweeper_tui.ui.board.diagram import diagram
from sweeper_tui.ui.board.explanation import page_highlights
from sweeper_tui.ui.display import Box
from sweeper_tui.ui.lines import Line, line_width, put_block
from sweeper_tui.ui.topics import Topic
from sweeper_tui.ui.widgets.banner import draw_banner
from sweeper_tui.ui.widgets.menu import Item, Menu
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.learning import course as course_words
from sweeper_tui.wording.learning.course import part_name, unit_title

_TALLEST = 17


def open_part(context: Context, unit: Unit, part: Part, way: Way = Way.ON_TOP) -> None:
    """Begin a part of a unit. The next part that isn't done follows it, and then the unit's page."""
    go, then = context.navigator, partial(_go_on, context, unit, part)
    if part is not Part.PUZZLES or not (unit.patterns or unit in (CLICKS, REDUCTION)):
        go.lesson(unit, part, then, way)
        return
    answered = len(Course(context.player_context).units[unit].answers)
    size = PUZZLES_PER_UNIT - answered if answered < PUZZLES_PER_UNIT else PUZZLES_PER_UNIT
    if unit is CLICKS:
        go.click_trainer(size=size, then=then, way=way)
    else:
        patterns, reduced = puzzles_wanted(unit)
        go.drill(*patterns, title=unit_title(unit), size=size, reduced=reduced, then=then, way=way)


def _go_on(context: Context, unit: Unit, finished: Part) -> None:
    progress = Course(context.player_context).units[unit]
    later = unit.parts[unit.parts.index(finished) + 1 :]
    if part := next((part for part in later if part not in progress.done), None):
        open_part(context, unit, part, Way.INSTEAD)
    else:
        context.navigator.unit(unit.key, Way.INSTEAD, after=finished)


def draw_unit_picture(context: Context, progress: UnitProgress, area: Box) -> None:
    """In the middle of the area, if it fits. Until the lesson is done, it leaves out the answer."""
    picture, rows = course_words.unit_picture(progress.unit), area.rows
    highlights = page_highlights(picture.page(), picture.rows.__getitem__)
    if Part.LESSON not in progress.done:
        answers = cells.SAFE, cells.PROVED_MINE
        highlights = {cell: cells.GUESS if look in answers else look for cell, look in highlights.items()}
    lines = diagram(
        picture.rows, context.theme, context.glyphs, highlights, width=len(area.columns), height=len(rows)
    )
    if len(lines) <= len(rows):
        put_block(context.canvas, rows[(len(rows) - len(lines)) // 2 :], lines)


class UnitScreen(Screen):
    """What a unit teaches, its three parts, and how well it is known."""

    topic = Topic.LESSONS

    def __init__(self, context: Context, unit: Unit, after: Part | None = None) -> None:
        """`after` is the part that has just been played, if one has."""
        super().__init__(context)
        self._unit, self._after = unit, after
        self.menu = Menu(context, optional_details=True)
        self.actions |= self.menu.actions
        self._course = Course(self.player_context)
        self._progress = self._course.units[unit]
        self._banner = self._banner_texts()
        onward = self._onward_items() if self._banner else []
        self.menu.set_items([*onward, *(self._part_item(part, bool(onward)) for part in unit.parts)])
        if not onward:
            self.menu.selection.select(unit.parts.index(self._progress.next_part))

    def _banner_texts(self) -> list[str]:
        progress = self._progress
        if self._after and progress.is_finished and progress.mastery is Mastery.MASTERED:
            title = _("{unit}: mastered!")
        elif self._after and progress.is_finished and self._after is not Part.PUZZLES:
            title = _("{unit}: done!")
        else:
            return []
        return [title.format(unit=unit_title(self._unit)), course_words.counts_text(self._course)]

    def _onward_items(self) -> list[Item]:
        category = starting.usual_category(self.player_context)

        def play() -> None:
            self.navigator.play(starting.new_game(self.player_context, category), Way.FROM_MENU)

        items = [Item(_("Play a game"), play, words.category_name(category))]
        if (following := self._course.next_unit) and following.unit is not self._unit:
            begin = partial(open_part, self.context, following.unit, following.next_part, Way.INSTEAD)
            items.insert(0, Item(_("Next unit"), begin, unit_title(following.unit)))
        return items

    def _part_item(self, part: Part, follows_others: bool) -> Item:
        done = f"{self.context.glyphs.safe} {_('done')}" if part in self._progress.done else ""
        begin = partial(open_part, self.context, self._unit, part, Way.INSTEAD)
        return Item(part_name(part), begin, done, starts_group=follows_others and part is Part.LESSON)

    def draw_body(self) -> None:
        self.draw_title(unit_title(self._unit))
        rows = self.body_rows
        rows = rows[max(len(rows) - _TALLEST, 0) // 2 :][:_TALLEST]
        split = max(len(rows) - self.menu.height - 1, 0)
        if self._banner:
            draw_banner(self.context, rows[:split], self._banner)
        else:
            about = [*self.paragraph(course_words.unit_about(self._unit), self.context.theme.text), []]
            under_picture = max(split - len(about), 0)
            draw_unit_picture(
                self.context, self._progress, Box(rows[:under_picture], range(self.canvas.width))
            )
            put_block(self.canvas, rows[under_picture:split], about)
        self.menu.draw(rows[split:])
        self.margin = self.body_rows.stop - rows.stop

    def status(self) -> list[Line]:
        text = course_words.mastery_text(self._progress)
        return [*self.paragraph(text, self.context.theme.dim), _latest_answers(self.context, self._progress)]


def _latest_answers(context: Context, progress: UnitProgress) -> Line:
    """The answers that mastery is judged by, each with its time."""
    theme, glyphs, line = context.theme, context.glyphs, []
    for answer in progress.answers[-ANSWERS_JUDGED:]:
        time = words.rough_time(answer.time_ms)
        if answer.is_good(progress.unit.quick_seconds):
            line.append((f" {glyphs.safe} {time} ", theme.good))
        elif answer.right:
            line.append((f" {_('slow')} {time} ", theme.dim))
        else:
            line.append((f" {glyphs.wrong_flag} ", theme.bad))
    return line if line_width(line) <= context.canvas.width else []
