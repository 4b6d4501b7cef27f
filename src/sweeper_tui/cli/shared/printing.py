"""Printing tables: as plain text, as JSON, or as CSV that is safe to open in a spreadsheet."""

import argparse
import csv
import io
import json
import sys
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import TypeVar

from sweeper_tui.text import pad, printable, text_width
from sweeper_tui.wording.i18n import _

T = TypeVar("T")

# A long list is worked on so many rows at a time, which keeps the memory that it takes small.
_BATCH = 1000
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def aligned(rows: Sequence[Sequence[str]], left_aligned: Container[int]) -> str:
    """Rows of text as columns, to the right unless they are among `left_aligned`."""
    return "\n".join(_aligned_batches(rows, left_aligned))


def print_aligned(rows: Iterable[Sequence[str]], left_aligned: Container[int]) -> None:
    """Print what `aligned` gives, for a table that may be very long."""
    for lines in _aligned_batches(rows, left_aligned):
        print(lines)


def _aligned_batches(rows: Iterable[Sequence[str]], left_aligned: Container[int]) -> Iterator[str]:
    """The table's lines, a batch at a time. An empty column is left out. No text may hold a line break."""
    # Until the widths are known, each column of a batch waits as one string, which takes the least room.
    waiting, batch_widths = [], []
    for batch in _batches(rows):
        columns = list(zip(*batch, strict=True))
        waiting.append(["\n".join(column) for column in columns])
        batch_widths.append([_widest(column) for column in columns])
    widths = list(map(max, zip(*batch_widths, strict=True)))
    for joined in waiting:
        padded = [_padded(texts, widths[n], n in left_aligned) for n, texts in enumerate(joined) if widths[n]]
        yield "\n".join("  ".join(row).rstrip() for row in zip(*padded, strict=True))


def _widest(texts: Sequence[str]) -> int:
    return max(map(len if "".join(texts).isascii() else text_width, texts))


def _padded(column: str, width: int, left_aligned: bool) -> list[str]:
    """Each line of the column, in exactly this width."""
    texts = column.split("\n")
    if not column.isascii():
        return [pad(text, width, right_aligned=not left_aligned) for text in texts]
    return [text.ljust(width) for text in texts] if left_aligned else [text.rjust(width) for text in texts]


def _batches(items: Iterable[T]) -> Iterator[list[T]]:
    rest = iter(items)
    while batch := list(islice(rest, _BATCH)):
        yield batch


def titled(title: str, rows: Sequence[Sequence[str]], left_aligned: Container[int]) -> str:
    """The rows, indented under a title. Empty if there are none."""
    return title + "".join(f"\n  {line}" for line in aligned(rows, left_aligned).split("\n")) if rows else ""


def add_json_or_csv(parser: argparse.ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help=_("print JSON"))
    form.add_argument("--csv", action="store_true", help=_("print CSV, for a spreadsheet"))


def print_json_list(entries: Iterable[dict[str, object]]) -> None:
    print("[", end="")
    for number, batch in enumerate(_batches(entries)):
        print(", " if number else "", json.dumps(batch)[1:-1], sep="", end="")
    print("]")


def print_csv(keys: Sequence[str], entries: Iterable[dict[str, object]]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    writer = csv.DictWriter(sys.stdout, keys, extrasaction="ignore")  # looking for extra keys is slow
    writer.writeheader()
    writer.writerows(entry | {"name": _as_text(str(entry["name"]))} for entry in entries)


@cache
def _as_text(name: str) -> str:
    """An apostrophe in front stops a spreadsheet from running a name as a formula.

    Where the list separator is a semicolon, a spreadsheet starts a new cell after one, so that counts too.
    """
    parts = printable(name).split(";")
    return ";".join(f"'{part}" if part.lstrip(' "').startswith(_FORMULA_STARTS) else part for part in parts)
