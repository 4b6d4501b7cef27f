"""Learn: the course at a glance, the ways to practise, and the goals."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.records import Reporter
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.learn import course_pictures as pictures
from sweeper_tui.screens.learn.unit import draw_unit_picture, open_part
from sweeper_tui.session.learning import reviews
from sweeper_tui.session.learning.course import Course, UnitProgress
from sweeper_tui.session.learning.progress import Progress
from sweeper_tui.text import text_width
from sweeper_tui.training.course.goals import next_goal
from sweeper_tui.training.course.units import Part, Section
from sweeper_tui.ui.display import Box
from sweeper_tui.ui.lines import Line, centred, line_width, put_centred, put_line
from sweeper_tui.ui.topics import Topic
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.selection import Selection
from sweeper_tui.wording.i18n import _, pgettext, sentences
from sweeper_tui.wording.learning import course as course_words
from sweeper_tui.wording.learning import goals

_ENTRY_MARGINS = 4  # what `Selection` puts around a label
_WIDEST_GAP = 8
_ROWS_ABOVE_COLUMNS = 5
_PICTURE_ROWS = range(8, 14)
_PICTURE_WIDTH = 80


class _Entry(NamedTuple):
    """Something to choose, with the marks that follow its label and a note for while it is selected."""

    label: str
    choose: Callable[[], object]
    marks: Line = ()
    note: str = ""
    draw_picture: Callable[[Box], object] | None = None
    """For a window with rows to spare."""


class _Column:
    """Groups of entries, each under its heading."""

    def __init__(self, groups: dict[str, list[_Entry]]) -> None:
        self.entries = [entry for group in groups.values() for entry in group]
        self.rows: list[str | _Entry] = []
        for heading, group in groups.items():
            self.rows += ["", heading, *group]
        del self.rows[0]
        self.label_width = max(text_width(entry.label) for entry in self.entries)
        self.width = (
            self.label_width + _ENTRY_MARGINS + max(line_width(entry.marks) for entry in self.entries)
        )


class CourseScreen(Screen):
    """Continue, and under it three columns. A small window gets the same entries as one list."""

    topic = Topic.LESSONS

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.selection = Selection(context, lambda: self._chosen.choose(), wraps=True)
        self.actions |= self.selection.actions
        self.actions |= dict.fromkeys(("left", "previous"), partial(self._change_column, -1))
        self.actions |= dict.fromkeys(("right", "next"), partial(self._change_column, 1))
        self._entries: list[_Entry] = []
        self._has_searched = False

    def show(self) -> None:
        self._has_searched = False
        self._read()

    def _read(self) -> None:
        self._course, self._progress = Course(self.player_context), Progress(self.player_context)
        groups: dict[Section, list[_Entry]] = {section: [] for section in Section}
        for unit, progress in self._course.units.items():
            groups[unit.section].append(self._unit_entry(progress))
        units = [(course_words.section_title(section), group) for section, group in groups.items()]
        others = {_("Practise"): self._practice_entries(), _("Next goals"): self._goal_entries()}
        self._columns = [_Column(dict(units[:2])), _Column(dict(units[2:])), _Column(others)]
        self._entries = [self._continue_entry(), *(entry for each in self._columns for entry in each.entries)]
        self.selection.count = len(self._entries)

    def wake_in(self) -> float | None:
        return None if self._has_searched else 0

    def tick(self) -> None:
        """Once the screen is showing, look for puzzles in any new games, so that their count is whole."""
        if not self._has_searched:
            self._has_searched = True
            self.context.worker.start("", self._search_games, lambda _found: self._read())

    def _search_games(self, report: Reporter) -> None:
        from sweeper_tui.session.learning import own_games  # it loads the solver, which takes a while

        own_games.search(self.player_context, report)

    # The entries.

    @property
    def _chosen(self) -> _Entry:
        return self._entries[self.selection.index]

    def _continue_entry(self) -> _Entry:
        progress = self._course.next_unit
        if progress is None:
            return _Entry(
                pgettext("course", "Continue"),
                self.navigator.puzzles,
                self._dim(_("Puzzles")),
                _("All is mastered!"),
            )
        unit, part, theme = progress.unit, progress.next_part, self.context.theme
        marks = [
            (f" {course_words.unit_title(unit)}", theme.strong),
            (f" {self.context.glyphs.separator} {course_words.part_name(part)}", theme.dim),
        ]
        begin = partial(open_part, self.context, unit, part)
        return self._unit_entry(progress)._replace(
            label=pgettext("course", "Continue"), choose=begin, marks=marks
        )

    def _unit_entry(self, progress: UnitProgress) -> _Entry:
        unit = progress.unit
        return _Entry(
            course_words.unit_title(unit),
            partial(self.navigator.unit, unit.key),
            pictures.unit_marks(self.context, progress, is_next=progress is self._course.next_unit),
            sentences(
                course_words.unit_about(unit), course_words.mastery_text(progress) if progress.answers else ""
            ),
            partial(draw_unit_picture, self.context, progress),
        )

    def _practice_entries(self) -> list[_Entry]:
        go, faded, history = self.navigator, self._course.reviews, self._progress.rating_history()
        due, best = reviews.due_count(self.player_context), self._progress.best_rush
        rating = _("Your rating is {points}.").format(points=round(self._progress.rating.points))
        return [
            _Entry(
                _("Puzzles"),
                go.puzzles,
                self._dim(str(round(self._progress.rating.points))),
                sentences(
                    _("Sets of ten, at your level."), rating, pictures.sparkline(self.context, history)
                ),
                partial(pictures.draw_ratings, self.context, history),
            ),
            _Entry(
                pgettext("course", "Review"),
                partial(open_part, self.context, faded[0].unit, Part.PUZZLES)
                if faded
                else self._say_none_due,
                self._due(len(faded)),
                _("Five puzzles on a unit that you mastered a while ago."),
            ),
            _Entry(
                _("From your games"),
                go.own_puzzles,
                self._due(due),
                _("Where you lost, guessed or stalled, again and again until it is easy."),
            ),
            _Entry(
                _("Rush"),
                go.rush_scores,
                self._dim(str(best or "")),
                _("As many puzzles as you can solve in three minutes, on three lives."),
            ),
            _Entry(_("Pattern book"), go.pattern_book, note=_("Each pattern's picture and reason.")),
            _Entry(_("Coach"), go.coach, note=_("Why you lose, where your time goes, and what to practise.")),
        ]

    def _goal_entries(self) -> list[_Entry]:
        entries, best_times = [], self._course.best_times
        for level in LEVELS:
            goal = next_goal(level, best_times[level])
            entry = _Entry(
                goals.level_title(level),
                partial(self.navigator.goals, level),
                self._dim(goals.goal_time(goal) if goal else self.context.glyphs.safe),
                goals.standing_text(level, best_times[level]),
                partial(pictures.draw_ladders, self.context, best_times, level),
            )
            entries.append(entry)
        return entries

    def _dim(self, text: str) -> Line:
        return [(text, self.context.theme.dim)]

    def _due(self, count: int) -> Line:
        return [(_("{count} due").format(count=count), self.context.theme.accent)] if count else []

    def _say_none_due(self) -> None:
        self.say(_("No unit needs a review yet. One comes back a few days after you master it."))

    def _change_column(self, way: int) -> None:
        """To the same place in the next column. Continue counts as the top of the middle one."""
        starts = list(accumulate((len(column.entries) for column in self._columns), initial=1))
        index = self.selection.index or starts[1]
        column = sum(start <= index for start in starts) - 1
        other = (column + way) % len(self._columns)
        self.selection.select(min(starts[other] + index - starts[column], starts[other + 1] - 1))

    # Drawing.

    def draw_body(self) -> None:
        self.draw_title(_("Learn"))
        rows, columns = self.body_rows, self._columns
        height = _ROWS_ABOVE_COLUMNS + max(len(column.rows) for column in columns)
        spare_columns = self.canvas.width - sum(column.width for column in columns)
        if height > len(rows) or spare_columns < 0:
            self._draw_as_list(rows)
            return
        spare_rows = len(rows) - height - 2
        picture_rows = min(spare_rows, _PICTURE_ROWS[-1]) if spare_rows >= _PICTURE_ROWS[0] else 0
        top = rows.start + max(spare_rows - picture_rows, 0) // 2
        gap = min(spare_columns // len(columns), _WIDEST_GAP)
        width = self.canvas.width - spare_columns + gap * (len(columns) - 1)
        left = centred(self.canvas, width)
        self.selection.visible(len(self._entries))
        first = self._entries[0]
        first_width = text_width(first.label) + _ENTRY_MARGINS + line_width(first.marks)
        self._draw_entry(top + 1, centred(self.canvas, first_width), 0, text_width(first.label))
        put_centred(self.canvas, top + 3, pictures.progress_bar(self.context, self._course, width - 4))
        self._draw_columns(top + _ROWS_ABOVE_COLUMNS, left, gap)
        put_centred(self.canvas, top + height + 1, pictures.legend(self.context) if spare_rows >= 0 else [])
        if picture_rows and (draw_picture := self._chosen.draw_picture):
            picture_left = centred(self.canvas, min(width, _PICTURE_WIDTH))
            picture_top = top + height + 3
            draw_picture(
                Box(
                    range(picture_top, picture_top + picture_rows - 1),
                    range(picture_left, self.canvas.width - picture_left),
                )
            )

    def _draw_columns(self, top: int, left: int, gap: int) -> None:
        index = 1
        for column in self._columns:
            for row, content in enumerate(column.rows, top):
                if isinstance(content, str):
                    self.canvas.put(row, left + 2, content, self.context.theme.accent)
                else:
                    self._draw_entry(row, left, index, column.label_width)
                    index += 1
            left += column.width + gap

    def _draw_as_list(self, rows: range) -> None:
        label_width = max(column.label_width for column in self._columns)
        width = max(column.width - column.label_width for column in self._columns) + label_width
        for row, index in zip(rows, self.selection.visible(len(rows)), strict=False):
            self._draw_entry(row, centred(self.canvas, width), index, label_width)

    def _draw_entry(self, row: int, left: int, index: int, label_width: int) -> None:
        entry, marks_left = self._entries[index], left + label_width + _ENTRY_MARGINS
        self.selection.draw_entry(
            row, index, [(entry.label, self.context.theme.text)], label_width, left=left
        )
        if marks_left + line_width(entry.marks) <= self.canvas.width:
            put_line(self.canvas, row, marks_left, entry.marks)

    def status(self) -> list[Line]:
        return self.footnote(self._chosen.note)

    def shortcuts(self) -> list[Shortcut]:
        move = self.shortcut(_("move"), "up", "down", "left", "right")
        return [move, self.shortcut(_("choose"), "open"), self.back_shortcut()]
