"""What ended a lost game."""

from enum import StrEnum
from typing import NamedTuple

from sweeper_tui.engine import view
from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.moves import Action
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.analysis import analyse
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.judging.judge import Judgement, Mark

_NEAR = 2
# The best guess is often a few points riskier than the safest, so a poor one is riskier by more than that.
_POOR_MARGIN = 0.1
_PICTURE_HEIGHT, _PICTURE_WIDTH = 5, 9


class Cause(StrEnum):
    """Why a game was lost. The values are stored and printed."""

    MISCOUNT = "miscounted-number"
    """It opened a mine that single numbers, or an earlier deduction, had shown."""
    WRONG_FLAG = "wrong-flag-chord"
    MISSED_PATTERN = "missed-pattern"
    """It opened a mine that a pattern would have shown."""
    NEAR_GUESS = "guess-near-safe-cell"
    POOR_GUESS = "poor-guess"
    """A guess while a cell further off was safe, or while another guess was much safer."""
    OPENING = "opening-guess"
    LUCK = "luck"
    UNJUDGED = "unjudged"

    @property
    def is_avoidable(self) -> bool:
        return self not in (Cause.OPENING, Cause.LUCK, Cause.UNJUDGED)


class Loss(NamedTuple):
    """The fatal move of a game."""

    cause: Cause
    move: int
    pattern: Pattern | None
    """The one that was missed, if it has a name."""
    risk: float | None
    least_risk: float | None
    """That of the safest cell at the time, for a guess."""
    picture: list[str]
    """The rows around the move as the player saw them, with the mines that went off and the wrong flags."""
    safe: Cell | None
    """Where in the picture a cell could be proved safe."""


def is_near_guess(judgement: Judgement) -> bool:
    """Whether it is a needless guess with a safe cell at hand."""
    distance = judgement.safe_distance
    return judgement.mark is Mark.NEEDLESS_GUESS and distance is not None and distance <= _NEAR


def describe_loss(game: GameEngine, fatal: Judgement) -> Loss:
    """`game` has been lost by the move `fatal`."""
    least_risk = _least_risk(game, fatal)
    row, column = game.exploded[0]
    rows = _window(row, _PICTURE_HEIGHT, game.spec.height)
    columns = _window(column, _PICTURE_WIDTH, game.spec.width)
    safe = None
    if fatal.nearest_safe and fatal.nearest_safe[0] in rows and fatal.nearest_safe[1] in columns:
        safe = fatal.nearest_safe[0] - rows.start, fatal.nearest_safe[1] - columns.start
    return Loss(
        cause=_cause(fatal, least_risk),
        move=len(game.moves) - 1,
        pattern=fatal.pattern if fatal.deduced else None,
        risk=fatal.risk,
        least_risk=least_risk,
        picture=[_as_seen(game, row, columns) for row in rows],
        safe=safe,
    )


def _cause(fatal: Judgement, least_risk: float | None) -> Cause:
    if fatal.mark is Mark.UNJUDGED:
        return Cause.UNJUDGED
    if fatal.mark is Mark.OPENING_GUESS:
        return Cause.OPENING
    if not fatal.is_mistake:
        is_poor = fatal.risk is not None and least_risk is not None and fatal.risk > least_risk + _POOR_MARGIN
        return Cause.POOR_GUESS if is_poor else Cause.LUCK
    if fatal.move.action == Action.CHORD:
        return Cause.WRONG_FLAG
    if fatal.mark is Mark.BLUNDER:
        return Cause.MISSED_PATTERN if fatal.deduced else Cause.MISCOUNT
    return Cause.NEAR_GUESS if is_near_guess(fatal) else Cause.POOR_GUESS


def _least_risk(game: GameEngine, fatal: Judgement) -> float | None:
    """None where it isn't known, or doesn't matter: a sealed guess has to be made sooner or later."""
    if fatal.mark is Mark.NEEDLESS_GUESS:
        return 0.0
    if fatal.mark is not Mark.FORCED_GUESS or fatal.sealed:
        return None
    move = game.undo()
    risks = analyse(game).probabilities
    game.apply(move)
    return min((risk for row in risks for risk in row if risk), default=None)


def _window(middle: int, size: int, whole: int) -> range:
    """`size` places around `middle`, kept within `range(whole)`."""
    start = max(min(middle - size // 2, whole - size), 0)
    return range(start, min(start + size, whole))


def _as_seen(game: GameEngine, row: int, columns: range) -> str:
    """Part of a row, without the other mines or the numbers that the fatal move opened."""
    shown, just_opened = game.shown_row(row), game.outcomes[-1].changed.get(row, 0)
    symbols = []
    for column in columns:
        is_new_number = just_opened >> column & 1 and shown[column] != view.EXPLODED
        symbols.append(view.HIDDEN if is_new_number or shown[column] == view.MINE else shown[column])
    return "".join(symbols)
