"""A game on one line: bars for the time that the moves took, and a mark at each guess or mistake."""

from collections.abc import Sequence
from itertools import pairwise

from sweeper_tui.training.judging.judge import Judgement, Mark
from sweeper_tui.ui.glyphs import Glyphs
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.theme import Theme
from sweeper_tui.ui.widgets.charts import column_chart

_NOTABLE = {Mark.BLUNDER, Mark.NEEDLESS_GUESS, Mark.WRONG_FLAG, Mark.FORCED_GUESS, Mark.UNJUDGED}


class Timeline:
    def __init__(self, times_ms: Sequence[int], judgements: Sequence[Judgement], width: int) -> None:
        """`times_ms` has the time of each move, and `judgements` is their review or empty."""
        self.width = width
        count = len(times_ms)
        starts = [column * count // width for column in range(width + 1)] if count else []
        # In a short game, a move takes several columns.
        self._moves = [range(start, max(stop, start + 1)) for start, stop in pairwise(starts)]
        self._spent_ms = [
            times_ms[moves[-1]] - (times_ms[moves[0] - 1] if moves[0] else 0) for moves in self._moves
        ]
        self._notable = [_most_notable(judgements, moves) for moves in self._moves]
        self._judgements = judgements

    @property
    def targets(self) -> list[int]:
        """The move that a click on each column leads to."""
        return [
            moves[0] if index is None else index
            for moves, index in zip(self._moves, self._notable, strict=True)
        ]

    def line(self, made: int, theme: Theme, glyphs: Glyphs) -> Line:
        (bars,) = column_chart(
            [ms + 1 for ms in self._spent_ms], max(self._spent_ms, default=0) + 1, 1, glyphs.bars
        )
        head = next((column for column, moves in enumerate(self._moves) if made < moves.stop), self.width - 1)
        line = []
        for column, (text, index) in enumerate(zip(bars, self._notable, strict=True)):
            style = theme.chart if column < head else theme.dim
            if index is not None:
                text, style = (
                    (glyphs.wrong_flag, theme.bad)
                    if self._judgements[index].is_mistake
                    else ("?", theme.accent)
                )
            line.append((text, theme.cursor if column == head else style))
        return line


def _most_notable(judgements: Sequence[Judgement], moves: range) -> int | None:
    marked = [index for index in moves if judgements[index].mark in _NOTABLE] if judgements else []
    return max(marked, key=lambda index: judgements[index].is_mistake, default=None)
