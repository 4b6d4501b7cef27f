"""Printing tables: as plain text, or as CSV that is safe to open in a spreadsheet."""

import argparse
import csv
import io
import sys
from collections.abc import Container, Iterable, Sequence

from sweeper_tui.text import in_columns, printable
from sweeper_tui.wording.i18n import _

_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def aligned(rows: Sequence[Sequence[str]], left_aligned: Container[int]) -> str:
    """Rows of text as columns, to the right unless they are among `left_aligned`."""
    return "\n".join("".join(row).rstrip() for row in in_columns(rows, left_aligned, gap=2))


def titled(title: str, rows: Sequence[Sequence[str]], left_aligned: Container[int]) -> str:
    """The rows, indented under a title. Empty if there are none."""
    return title + "".join(f"\n  {line}" for line in aligned(rows, left_aligned).split("\n")) if rows else ""


def add_json_or_csv(parser: argparse.ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help=_("print JSON"))
    form.add_argument("--csv", action="store_true", help=_("print CSV, for a spreadsheet"))


def print_csv(keys: Sequence[str], entries: Iterable[dict[str, object]]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    writer = csv.DictWriter(sys.stdout, keys)
    writer.writeheader()
    writer.writerows(entry | {"name": _as_text(str(entry["name"]))} for entry in entries)


def _as_text(name: str) -> str:
    """An apostrophe in front stops a spreadsheet from running a name as a formula.

    Where the list separator is a semicolon, a spreadsheet starts a new cell after one, so that counts too.
    """
    parts = printable(name).split(";")
    return ";".join(f"'{part}" if part.lstrip(' "').startswith(_FORMULA_STARTS) else part for part in parts)
