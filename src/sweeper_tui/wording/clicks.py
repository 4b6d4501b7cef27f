"""The words for par, and for what a game's moves cost in clicks."""

from collections.abc import Sequence

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.game import Game
from sweeper_tui.engine.moves import Action, Move
from sweeper_tui.engine.spec import Cell, Spec
from sweeper_tui.training.click_review import ClickReview, Run, Waste
from sweeper_tui.wording.explaining.pages import Page, Role
from sweeper_tui.wording.i18n import N_, _, ngettext, sentences
from sweeper_tui.wording.words import move_text

_WASTES = {
    Waste.NO_EFFECT: N_("Clicks that did nothing"),
    Waste.FLAG: N_("Flags that saved nothing"),
    Waste.OPEN: N_("Cells opened one by one"),
    Waste.CHORD: N_("Chords that opened too little"),
}


def par_text(clicks: int, proved: bool) -> str:
    if proved:
        return ngettext("Par is {count} click.", "Par is {count} clicks.", clicks).format(count=clicks)
    return _("Par is {count} clicks (best found).").format(count=clicks)


def against_par_text(clicks: int, par: int) -> str:
    """How a win compares with par. It can beat a par that is only the best found."""
    if clicks > par:
        return _("This game took {clicks}: {count} over par.").format(clicks=clicks, count=clicks - par)
    if clicks < par:
        return _("This game took {clicks}, which is fewer still!").format(clicks=clicks)
    return _("This game matched it!")


def hindsight_text() -> str:
    return _("Par is the fewest clicks that win. It is hindsight: it knows where the mines are.")


def summary_text(review: ClickReview) -> str:
    if review.won:
        played = against_par_text(len(review.costs), review.par)
    else:
        played = _("This game was {count} over par when it ended.").format(count=sum(review.costs))
    return sentences(par_text(review.par, review.proved), played)


def waste_name(waste: Waste) -> str:
    return _(_WASTES[waste])


def run_row(run: Run, first: Move, spec: Spec) -> tuple[str, str, str]:
    """A line in the list of the dearest moments."""
    place = cell_name(first.cell) if spec.contains(first.cell) else ""
    return f"+{run.cost}", place, waste_name(run.waste)


def cost_page(position: Game, move: Move, cost: int, waste: Waste, better: Sequence[Move]) -> Page:
    """What the next move cost and why, with the `better` moves marked on the board."""
    if not cost:
        return Page(_("On par: this move is part of a shortest way to win."))
    if better:
        moves = _(", ").join(move_text(each, position.spec) for each in better)
        advice = _("Better, and proved safe: {moves}.").format(moves=moves)
    else:
        advice = _("Only hindsight shows a better move.")
    cells = {action: tuple(each.cell for each in better if each.action is action) for action in Action}
    return Page(
        sentences(_why(position, move, cost, waste).format(cell=cell_name(move.cell)), advice),
        clues=cells[Action.CHORD],
        safe=cells[Action.OPEN],
        mines=cells[Action.FLAG],
        context=tuple((cell, Role.SAFE) for cell in _opened_by_chords(position, better)),
    )


def _why(position: Game, move: Move, cost: int, waste: Waste) -> str:
    assert position.field is not None
    if waste is Waste.NO_EFFECT:
        return _("1 extra click: it did nothing.")
    if waste is Waste.OPEN:
        return _("1 extra click: a chord or an empty area would have opened {cell} too.")
    if waste is Waste.CHORD:
        return _("1 extra click: other moves would have opened what the chord on {cell} did.")
    if move.action is not Action.FLAG:
        if cost > 1:
            return _("2 extra clicks: the flag on {cell} was useful, and has to go back.")
        return _("1 extra click: changing the mark on {cell} saved nothing.")
    if position.field.is_mine(move.cell):
        return _("1 extra click: the shortest way needs no flag on {cell}.")
    return _("2 extra clicks: the flag on {cell} is wrong, and has to come off.")


def _opened_by_chords(position: Game, moves: Sequence[Move]) -> list[Cell]:
    assert position.field is not None
    return [
        cell
        for move in moves
        if move.action is Action.CHORD
        for cell in position.spec.neighbours(move.cell)
        if not (position.is_open(cell) or position.field.is_mine(cell))
    ]
