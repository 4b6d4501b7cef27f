"""The end of a set of puzzles: how it went, the weakest pattern, and what to do next."""

from collections import defaultdict
from collections.abc import Sequence

from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.session.learning.exercise import Exercise, Score
from sweeper_tui.session.learning.sets import PuzzleSet
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.text import pad, text_width
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.lines import Line, Span, labelled_columns, line_width, paragraph, put_block
from sweeper_tui.ui.topics import Topic
from sweeper_tui.ui.widgets.menu import Item, Menu
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.learning import puzzles
from sweeper_tui.wording.patterns import pattern_name

_WIDEST_TEXT = 64


class SummaryScreen(Screen):
    """`remark` is a last word under the results, and all that shows of a set that had no puzzles."""

    topic = Topic.PUZZLES

    def __init__(
        self, context: Context, title: str, puzzle_set: PuzzleSet, choices: list[Item], remark: str
    ) -> None:
        super().__init__(context)
        self._title, self._set, self._remark = title, puzzle_set, remark
        self.menu = Menu(context)
        self.menu.set_items(choices)
        self.actions |= self.menu.actions

    def draw_body(self) -> None:
        self.draw_title(self._title)
        rows, choices = self.body_rows[1:], self.menu.height
        lines = self._lines(room=len(rows) - choices - 1)
        rows = rows[max(len(rows) - len(lines) - choices - 1, 0) // 2 :]
        put_block(self.canvas, rows, lines)
        self.menu.draw(rows[len(lines) + 1 :][:choices])

    def _lines(self, room: int) -> list[Line]:
        """Where room is short, the list of patterns is cut first."""
        theme, width = self.context.theme, min(self.canvas.width - 2, _WIDEST_TEXT)
        remark = paragraph(self._remark, theme.text, width) if self._remark else []
        if not self._set.exercises:
            return remark[:room]
        results: list[Line] = [
            [(puzzles.set_headline(self._set), theme.good if self._set.went_well else theme.strong)],
            score_marks(self.context, [exercise.score for exercise in self._set.exercises]),
            [],
            *labelled_columns([[figure] for figure in puzzles.set_figures(self._set)], theme, width),
        ]
        remark = [[], *remark] if remark else []
        patterns = self._pattern_lines()[: max(room - len(results) - len(remark) - 1, 0)]
        return [*results, *([[], *patterns] if patterns else []), *remark][:room]

    def _pattern_lines(self) -> list[Line]:
        """Each pattern with its marks, the weakest first. A set on one pattern has no need of them."""
        theme, weakest = self.context.theme, self._set.weakest
        scores: dict[Pattern, list[Score | None]] = defaultdict(list)
        for exercise in self._set.exercises:
            if isinstance(exercise, Exercise):
                scores[exercise.puzzle.pattern].append(exercise.score)
        if len(scores) < 2:
            return []
        name_width = max(text_width(pattern_name(pattern)) for pattern in scores) + 3
        lines: list[Line] = [
            [
                (pad(pattern_name(pattern), name_width), theme.strong if pattern is weakest else theme.text),
                *score_marks(self.context, scores[pattern]),
                (f"   {_('weakest')}" if pattern is weakest else "", theme.dim),
            ]
            for pattern in sorted(
                scores, key=lambda each: (each is not weakest, set(scores[each]) == {Score.RIGHT})
            )
        ]
        width = max(map(line_width, lines))
        return [[*line, (" " * (width - line_width(line)), theme.text)] for line in lines]


def score_marks(display: Display, scores: Sequence[Score | None], size: int = 0) -> Line:
    """None is the puzzle in hand. Dots for those to come fill the row up to `size`."""
    theme, glyphs = display.theme, display.glyphs
    looks: dict[Score | None, Span] = {
        Score.RIGHT: (glyphs.safe, theme.good),
        Score.HINTED: ("?", theme.accent),
        Score.MISSED: (glyphs.wrong_flag, theme.bad),
        None: (glyphs.right, theme.strong),
    }
    marks = [looks[score] for score in scores] + [(glyphs.separator, theme.dim)] * (size - len(scores))
    return [(f" {mark}" if place else mark, style) for place, (mark, style) in enumerate(marks)]
