"""The small pictures of progress in Learn: a unit's tiles, the bar, the rating's chart and the ladders."""

from collections.abc import Sequence

from sweeper_tui.engine import view
from sweeper_tui.screens.learn.goals import ladder_lines
from sweeper_tui.session.learning.course import Course, UnitProgress
from sweeper_tui.text import text_width
from sweeper_tui.training.course.mastery import Mastery
from sweeper_tui.training.course.units import Part
from sweeper_tui.ui.board import cells
from sweeper_tui.ui.display import Box, Display
from sweeper_tui.ui.lines import Line, put_block
from sweeper_tui.ui.widgets.charts import column_chart
from sweeper_tui.ui.widgets.trend_chart import Series, draw_trend
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.learning.course import counts_text

Ratings = Sequence[tuple[int, float]]
"""The time of each rated answer, and the rating after it."""

_SPARKLINE_POINTS = 20
_SMOOTHED_FROM = 150  # a shorter history is drawn step by step


def unit_marks(display: Display, progress: UnitProgress, *, is_next: bool) -> Line:
    """A tile for each part, as on a board: opened once it is done. A flag stands for mastery."""
    theme, glyphs, line = display.theme, display.glyphs, []
    for part in Part:
        if part not in progress.unit.parts:
            line += [("  ", theme.text)]
        elif is_next and part is progress.next_part:
            line += _next_tile(display)
        else:
            line += _tile(display, cells.SAFE if part in progress.done else view.HIDDEN)
    flags = {Mastery.MASTERED: (glyphs.flag, theme.good), Mastery.FADED: (glyphs.supposed_mine, theme.accent)}
    flag, style = flags.get(progress.mastery, (" ", theme.text))
    return [*line, (f" {flag}", style)]


def legend(display: Display) -> Line:
    theme, glyphs = display.theme, display.glyphs
    return [
        *_tile(display, cells.SAFE),
        (f" {_('done')}    ", theme.dim),
        *_next_tile(display),
        (f" {_('up next')}    ", theme.dim),
        (glyphs.flag, theme.good),
        (f" {_('mastered')}    ", theme.dim),
        (glyphs.supposed_mine, theme.accent),
        (f" {_('to review')}", theme.dim),
    ]


def _tile(display: Display, symbol: str) -> Line:
    (row,), _other_square = cells.Looks(display.theme, display.glyphs, cells.CellSize(2, 1))[symbol]
    return row


def _next_tile(display: Display) -> Line:
    return [(f"{display.glyphs.right} ", cells.Tint.CLUE.text_style(display.theme))]


def progress_bar(display: Display, course: Course, width: int) -> Line:
    """The parts that are done, of all those in the required units, and then the counts."""
    theme, glyphs, text = display.theme, display.glyphs, f"  {counts_text(course)}"
    done = sum(len(progress.done) for progress in course.required)
    parts = sum(len(progress.unit.parts) for progress in course.required)
    length = width - text_width(text)
    filled = max(length * done // parts, min(done, 1))
    return [
        (glyphs.progress * filled, theme.good),
        (glyphs.rule * (length - filled), theme.track),
        (text, theme.dim),
    ]


def sparkline(display: Display, ratings: Ratings) -> str:
    """The rating over time, in one row."""
    if len(ratings) < 2 or display.settings.screen_reader:
        return ""
    count = min(len(ratings), _SPARKLINE_POINTS)
    points = [ratings[(len(ratings) - 1) * step // (count - 1)][1] for step in range(count)]
    heights = [1 + point - min(points) for point in points]
    return column_chart(heights, max(heights), 1, display.glyphs.bars)[0]


def draw_ratings(display: Display, ratings: Ratings, area: Box) -> None:
    def when(index: int) -> str:
        """The date, or the time of day while all the answers are on one date."""
        first, last, asked = (words.local_date(ratings[at][0]).split() for at in (0, -1, index))
        return asked[1] if first[0] == last[0] else asked[0]

    if len(ratings) >= 2:
        points = [points for _at_ms, points in ratings]
        line = points if len(points) < _SMOOTHED_FROM else Series.smoothed(points).line
        draw_trend(display, area, Series(points, line), "", when)


def draw_ladders(display: Display, best_times: dict[str, int | None], level: str, area: Box) -> None:
    put_block(display.canvas, area.rows, ladder_lines(display, best_times, level))
