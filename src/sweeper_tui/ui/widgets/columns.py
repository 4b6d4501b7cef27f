"""Rows of text as columns that line up and fit."""

from collections.abc import Container, Iterable, Sequence

from sweeper_tui.text import clip, pad, text_width

_GAP = 3


def in_columns(
    rows: Sequence[Sequence[str]], room: int, left_aligned: Container[int], dropping: Iterable[int] = ()
) -> list[list[str]]:
    """Each text padded, after its gap. The columns in `dropping` are emptied in turn until the rest fit."""
    widths = [max(map(text_width, column)) for column in zip(*rows, strict=True)]

    def excess() -> int:
        return sum(width + _GAP for width in widths if width) - _GAP - room

    for column in dropping:
        widths[column] *= excess() <= 0
    widths[widths.index(max(widths))] -= max(excess(), 0)
    return [
        [
            " " * (_GAP if column else 0)
            + pad(clip(text, width), width, right_aligned=column not in left_aligned)
            if width > 0
            else ""
            for column, (text, width) in enumerate(zip(row, widths, strict=True))
        ]
        for row in rows
    ]
