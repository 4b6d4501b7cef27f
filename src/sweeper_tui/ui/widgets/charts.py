"""Column charts in text."""

from collections.abc import Sequence


def column_chart(values: Sequence[float], top: float, height: int, bars: str) -> list[str]:
    """`height` rows, the highest first, with one character per value. A value above 0 always shows."""
    steps = len(bars)
    levels = [
        max(round(min(value / top, 1) * height * steps), 1) if value > 0 and top else 0 for value in values
    ]
    return [
        "".join(f" {bars}"[min(max(level - row * steps, 0), steps)] for level in levels)
        for row in reversed(range(height))
    ]
