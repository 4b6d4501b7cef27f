"""A row of marks for how each puzzle of a set went."""

from collections.abc import Sequence

from sweeper_tui.session.learning.exercise import Score
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.lines import Line, Span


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
