"""Tables as plain text."""

from collections.abc import Container, Sequence

from sweeper_tui.text import in_columns


def aligned(rows: Sequence[Sequence[str]], left_aligned: Container[int]) -> str:
    """Rows of text as columns, to the right unless they are among `left_aligned`."""
    return "\n".join("".join(row).rstrip() for row in in_columns(rows, left_aligned, gap=2))


def titled(title: str, rows: Sequence[Sequence[str]], left_aligned: Container[int]) -> str:
    """The rows, indented under a title. Empty if there are none."""
    return title + "".join(f"\n  {line}" for line in aligned(rows, left_aligned).split("\n")) if rows else ""
