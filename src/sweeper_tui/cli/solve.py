"""`sweeper solve`: the safe cells, mines and odds of a position."""

import argparse
import json
from collections.abc import Iterator
from typing import get_args

from sweeper_tui.cli.shared.options import add_json
from sweeper_tui.engine.coordinates import cell_name, row_name
from sweeper_tui.engine.rows import as_hex_digits, hex_text
from sweeper_tui.engine.spec import Cell
from sweeper_tui.formats.text import read_text
from sweeper_tui.solver.analysis import Analysis, analyse
from sweeper_tui.solver.explaining.hints import hint_from
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.reading import Dots, read_position
from sweeper_tui.wording.explaining.hints import hint_text
from sweeper_tui.wording.explaining.pages import percent
from sweeper_tui.wording.i18n import _

_COLUMN = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        help=_("rows of digits and hidden cells, or a .mine or .board file; - is standard input"),
    )
    parser.add_argument(
        "--mines", metavar="N", type=int, help=_("the board's number of mines, flagged or not")
    )
    parser.add_argument(
        "--dots",
        type=str.lower,
        choices=get_args(Dots),
        help=_("what a dot is, if the position doesn't show"),
    )
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    result = analyse(read_position(read_text(args.file), args.mines, args.dots))
    if args.json:
        print(json.dumps(_report(result)))
    else:
        print("\n".join(_category(result)), end="\n\n")
        print("\n".join(_findings(result)))
    return 0


def _report(result: Analysis) -> dict[str, object]:
    guess = result.guess
    return {
        "exact": result.exact,
        "safe": result.safe,
        "mines": result.mines,
        "best_move": result.best_move,
        "guess": guess and {**guess._asdict(), "why": guess.why.name.lower()},
        "hint": _hint(result),
        "probabilities": result.probabilities,
    }


def _hint(result: Analysis) -> dict[str, object] | None:
    hint = hint_from(result)
    if hint.cell is None:
        return None
    return {"cell": hint.cell, "pattern": hint.pattern, "words": hint_text(hint)}


def _category(result: Analysis) -> Iterator[str]:
    """The board with its numbers, and what is known in place of each hidden cell."""
    grid = result.position.grid
    margin = len(row_name(grid.height - 1))
    shown = {chance: _odds(chance).rjust(_COLUMN) for chance in set().union(*result.probabilities)}
    yield " " * margin + "".join(f"{column:{_COLUMN}}" for column in range(1, grid.width + 1))
    for row, (symbols, chances) in enumerate(
        zip(_numbers(result.position), result.probabilities, strict=True)
    ):
        cells = [
            symbol.rjust(_COLUMN) if symbol.isdigit() else shown[chance]
            for symbol, chance in zip(symbols, chances, strict=True)
        ]
        yield row_name(row).rjust(margin) + "".join(cells)


def _numbers(position: Position) -> list[str]:
    """Each row's numbers, with a letter for a hidden cell."""
    grid = position.grid
    digits = sum(as_hex_digits(plane) << place for place, plane in enumerate(position.numbers))
    text = hex_text(digits + as_hex_digits(position.hidden) * 0xF, grid.stride * grid.height)
    return [text[start : start + grid.width] for start in range(0, len(text), grid.stride)]


def _odds(chance: float | None) -> str:
    return "?" if chance is None else percent(chance)


def _findings(result: Analysis) -> Iterator[str]:
    yield _("Safe: {cells}").format(cells=_names(result.safe))
    yield _("Mines: {cells}").format(cells=_names(result.mines))
    if not result.exact:
        yield _("The odds marked ? are unknown, as counting them would take too long.")
    if result.guess:
        cell, risk = cell_name(result.guess.cell), _odds(result.guess.risk)
        yield _("Best guess: {cell} (chance of a mine: {risk})").format(cell=cell, risk=risk)


def _names(cells: list[Cell]) -> str:
    return " ".join(map(cell_name, cells)) or _("none")
