"""A game on one line: a bar for what each stretch of moves took, and marks at the moves to look at."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from itertools import pairwise

from sweeper_tui.ui.glyphs import Glyphs
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.theme import Theme
from sweeper_tui.ui.widgets.charts import column_chart


class Marker(IntEnum):
    """What stands in place of a bar. Where moves share a column, the highest shows."""

    DOUBT = 1
    MISTAKE = 2


class Timeline:
    """The row under a replay's header. Each column stands for some of the moves."""

    def __init__(self, amounts: Sequence[int], markers: Mapping[int, Marker], width: int) -> None:
        """`amounts` has the time or the clicks that each move took, and `markers` goes by a move's index."""
        self.width = width
        count = len(amounts)
        starts = [column * count // width for column in range(width + 1)] if count else []
        # In a short game, a move takes several columns.
        self._columns = [range(start, max(stop, start + 1)) for start, stop in pairwise(starts)]
        self._heights = [sum(amounts[moves.start : moves.stop]) for moves in self._columns]
        self.targets = [max(moves, key=lambda index: markers.get(index, 0)) for moves in self._columns]
        """The move that a click on each column leads to: its marked one, or else its first."""
        self._markers = [markers.get(index) for index in self.targets]

    def line(self, made: int, theme: Theme, glyphs: Glyphs) -> Line:
        """The line as it looks after so many moves."""
        # Even a height of nothing gets the lowest bar, so that the line has no gaps.
        heights = [max(height, 0.001) for height in self._heights]
        (bars,) = column_chart(heights, max([1, *heights]), 1, glyphs.bars)
        looks = {Marker.DOUBT: ("?", theme.accent), Marker.MISTAKE: (glyphs.wrong_flag, theme.bad)}
        now = next(
            (column for column, moves in enumerate(self._columns) if made < moves.stop), self.width - 1
        )
        line = []
        for column, (bar, marker) in enumerate(zip(bars, self._markers, strict=True)):
            text, style = looks[marker] if marker else (bar, theme.chart if column < now else theme.dim)
            line.append((text, theme.cursor if column == now else style))
        return line
