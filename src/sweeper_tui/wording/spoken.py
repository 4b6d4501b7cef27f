"""Cells and moves in words, for a screen reader."""

from collections.abc import Callable

from sweeper_tui.engine import view
from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.moves import Action
from sweeper_tui.engine.spec import Cell
from sweeper_tui.wording.i18n import N_, _, ngettext, sentences

_CELLS = {
    view.HIDDEN: N_("{cell}: hidden."),
    view.FLAG: N_("{cell}: flagged."),
    view.QUESTION: N_("{cell}: question mark."),
    view.MINE: N_("{cell}: a mine."),
    view.EXPLODED: N_("{cell}: the mine that went off."),
    view.WRONG_FLAG: N_("{cell}: a wrong flag."),
    "0": N_("{cell}: empty."),
}


def cell_text(game: GameEngine, cell: Cell, row_symbols: Callable[[int], str]) -> str:
    """What the cell shows and, for a number, what there is around it to work on."""
    seen, name = row_symbols(cell[0])[cell[1]], cell_name(cell)
    if seen in _CELLS:
        return _(_CELLS[seen]).format(cell=name)
    around = [near for near in game.spec.neighbours(cell) if not game.is_open(near)]
    hidden = [near for near in around if game.visible_at(near) != view.FLAG]
    if not hidden:
        return _("{cell}: {number}, done.").format(cell=name, number=seen)
    return _("{cell}: {number}, with {flags} flagged. Hidden: {hidden}.").format(
        cell=name, number=seen, flags=len(around) - len(hidden), hidden=" ".join(map(cell_name, hidden))
    )


def turn_text(game: GameEngine, action: Action, safe_before: int) -> str:
    """What a turn has just done, apart from what its own cell now shows."""
    if action not in (Action.OPEN, Action.CHORD):
        return _("Mines left: {count}.").format(count=game.mines_left)
    opened = safe_before - game.safe_left
    return sentences(
        ngettext("Opened {count} cell.", "Opened {count} cells.", opened).format(count=opened),
        _("{count} to go.").format(count=game.safe_left),
    )
