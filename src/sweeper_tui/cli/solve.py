"""`sweeper solve`: the safe cells, mines and odds of a position."""

import argparse
from collections.abc import Iterator

from sweeper_tui.cli.options import add_json
from sweeper_tui.engine.coordinates import cell_name, row_name
from sweeper_tui.engine.spec import Cell
from sweeper_tui.formats.text import read_text
from sweeper_tui.solver.analysis import Analysis, analyse
from sweeper_tui.solver.logic.position import Position, read_rows
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.pages import percent

_COLUMN = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help=_("rows of digits, with . or F for a hidden cell; - is standard input")
    )
    parser.add_argument(
        "--mines", metavar="N", type=int, required=True, help=_("the board's number of mines, flagged or not")
    )
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    rows = read_rows(read_text(args.file))
    result = analyse(Position.from_rows(rows, args.mines))
    if args.json:
        import json

        print(json.dumps(_report(result)))
    else:
        print("\n".join(_table(rows, result)), end="\n\n")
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
        "probabilities": result.probabilities,
    }


def _table(rows: list[str], result: Analysis) -> Iterator[str]:
    """The board with its numbers, and what is known in place of each hidden cell."""
    margin = len(row_name(len(rows) - 1))
    shown = {chance: _odds(chance).rjust(_COLUMN) for chance in set().union(*result.probabilities)}
    yield " " * margin + "".join(f"{column:{_COLUMN}}" for column in range(1, len(rows[0]) + 1))
    for row, (symbols, chances) in enumerate(zip(rows, result.probabilities, strict=True)):
        cells = [
            symbol.rjust(_COLUMN) if symbol.isdigit() else shown[chance]
            for symbol, chance in zip(symbols, chances, strict=True)
        ]
        yield row_name(row).rjust(margin) + "".join(cells)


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
