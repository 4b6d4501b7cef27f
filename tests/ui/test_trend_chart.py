"""A chart's labels tell the truth about its line."""

import random
import re

import pytest

from sweeper_tui.ui.display import Box
from sweeper_tui.ui.widgets.trend_chart import Series, draw_trend


def drawn(player, values, height=12, width=60):
    player.canvas.clear()
    draw_trend(player.context, Box(range(height), range(width)), Series(values, values), "", str)
    return player.lines[:height]


def test_a_freak_does_not_move_the_line():
    assert set(Series.smoothed([*[10.0] * 50, 9999.0, *[10.0] * 50]).line) == {10}


def test_the_axis_runs_from_the_first_value_to_the_last(player):
    labels = drawn(player, range(1000))[-1].split()
    assert (labels[0], labels[-1]) == ("0", "999")


@pytest.mark.parametrize("seed", range(3))
def test_the_line_begins_and_ends_level_with_its_values(player, seed):
    rng = random.Random(seed)
    for _chart in range(100):
        height, size = rng.randrange(5, 23), 10 ** rng.uniform(-2, 6)
        values = [rng.choice([0, size, size * (1 + rng.random())]) for _value in range(rng.randrange(1, 9))]
        rows = drawn(player, values, height)[:-2]
        assert player.canvas.overflowed == []
        ticks = [
            (row, float(found[0]))
            for row, line in enumerate(rows)
            if (found := re.match(r" *\d[\d.]*", line))
        ]
        (top_row, top), (bottom_row, bottom) = ticks[0], ticks[-1]
        assert bottom >= 0
        per_row = (top - bottom) / (bottom_row - top_row)
        first = min(found.start() for line in rows if (found := re.search("['_-]", line)))
        for value, column in (values[0], first), (values[-1], 59 if values[1:] else first):
            marked = [row for row, line in enumerate(rows) if line[column : column + 1].strip()]
            assert any(abs(bottom + (bottom_row - row) * per_row - value) <= per_row * 0.51 for row in marked)
