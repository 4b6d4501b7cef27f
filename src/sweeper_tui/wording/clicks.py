"""The words for par, and for what a game's moves cost in clicks."""

from collections.abc import Sequence

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.moves import Action, Move, cells_of
from sweeper_tui.solver.logic.nearby import king_moves
from sweeper_tui.training.click_review import Advice, ClickReview, Waste
from sweeper_tui.wording.explaining.pages import Page, Role
from sweeper_tui.wording.i18n import N_, _, ngettext, sentences
from sweeper_tui.wording.words import move_text

_NEARBY = 2  # cells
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


def par_remarks() -> list[str]:
    return [
        _("Par is the fewest clicks that can win this board."),
        _("It is hindsight: it knows where the mines are."),
    ]


def summary_text(review: ClickReview) -> str:
    if review.won:
        played = against_par_text(len(review.costs), review.par)
    else:
        played = _("Extra clicks before the game ended: {count}.").format(count=sum(review.costs))
    return sentences(par_text(review.par, review.proved), played)


def waste_name(waste: Waste) -> str:
    return _(_WASTES[waste])


def cost_page(position: GameEngine, move: Move, advice: Advice) -> Page:
    """What the coming move cost and why, with the rest of its run and the better moves on the board."""
    if not advice.cost:
        return Page(_("No extra click: this move is on a shortest way to win."))
    cost = ngettext("{count} extra click", "{count} extra clicks", advice.cost).format(count=advice.cost)
    run = _("{count} in a row").format(count=advice.run_cost) if advice.run_cost > advice.cost else ""
    heading = _("{cost}, of {run}.").format(cost=cost, run=run) if run else _("{cost}.").format(cost=cost)
    if move.cell is None:
        why = _("This one was beside the board.")
    else:
        why = _why(position, move, advice).format(cell=cell_name(move.cell))
    return Page(
        f"{sentences(heading, why)}\n{_better_text(position, move, advice.better)}",
        clues=tuple(cells_of(advice.better, Action.CHORD)),
        safe=tuple(cells_of(advice.better, Action.OPEN)),
        mines=tuple(cells_of(advice.better, Action.FLAG)),
        context=tuple((cell, Role.SECOND) for cell in advice.run_cells),
        phrases=((run, Role.SECOND),) if run else (),
    )


def _better_text(position: GameEngine, played: Move, better: Sequence[Move]) -> str:
    if not better:
        return _("Only hindsight shows a better move.")
    moves = _(", ").join(move_text(move, position.spec) for move in better)
    if played.cell and min(king_moves(move.board_cell, played.cell) for move in better) > _NEARBY:
        return _("Better to go on elsewhere first. Proved safe: {moves}.").format(moves=moves)
    return _("Better, and proved safe: {moves}.").format(moves=moves)


def _why(position: GameEngine, move: Move, advice: Advice) -> str:
    assert position.field is not None
    if advice.waste is Waste.NO_EFFECT:
        return _("This one did nothing.")
    if advice.waste is Waste.OPEN:
        if advice.beside_opening:
            return _("Opening the empty area beside {cell} opens it too.")
        return _("A chord would have opened {cell} for free.")
    if advice.waste is Waste.CHORD:
        return _("The chord on {cell} opened too little to pay.")
    if move.action is not Action.FLAG:
        return _("Changing the mark on {cell} saved nothing.")
    if position.field.is_mine(move.board_cell):
        return _("The shortest way needs no flag on {cell}.")
    return _("The flag on {cell} is wrong, and has to come off.")
