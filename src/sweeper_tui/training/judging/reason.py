"""The whole reason behind a judgement. It takes a search, so it is found only when asked for."""

from typing import NamedTuple

from sweeper_tui.engine.game import Game
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.explaining.hints import Advice, find_hint
from sweeper_tui.solver.explaining.spotting import pattern_at
from sweeper_tui.solver.explaining.steps import Step
from sweeper_tui.solver.guessing.recommendation import Guess
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.judging.judge import Judgement, Mark


class Reason(NamedTuple):
    judgement: Judgement
    safe: Cell | None = None
    """The provably safe cell that a mistake passed over, or put a flag on."""
    steps: tuple[Step, ...] = ()
    """The proof of that cell, or the deduction that a certain move made."""
    pattern: Pattern | None = None
    """The name of those steps."""
    best: Guess | None = None
    """The best guess there was, if no cell was safe."""
    wrong_flags: tuple[Cell, ...] = ()
    """The flags that a chord trusted by mistake."""


def find_reason(judgement: Judgement, before: Game) -> Reason:
    """`before` is the game as it stood just before the move."""
    assert before.field is not None
    if judgement.is_mistake or judgement.deduced or judgement.mark is Mark.FORCED_GUESS:
        return reason_in(judgement, before.field, Position.of(before))
    return Reason(judgement)


def reason_in(judgement: Judgement, field: Minefield, position: Position) -> Reason:
    grid, move = position.grid, judgement.move
    # The proof must be about this move, and not about some older wrong flag.
    right_flags = position.flags & grid.from_rows(field.rows)
    if judgement.mark is Mark.CERTAIN:
        step = pattern_at(position, move.cell) if move.action != Action.CHORD else None
        # There are words for a trial only as the way to a safe cell.
        named = step and step.pattern == judgement.pattern and (step.others or step.safe)
        return Reason(judgement, steps=(step,) if step and named else (), pattern=judgement.pattern)
    if judgement.mark is Mark.WRONG_FLAG:
        hint = find_hint(position._replace(flags=right_flags | grid.bit(move.cell)), move.cell)
        proved = hint.advice is Advice.WRONG_FLAG
        return Reason(judgement, hint.cell, hint.steps, hint.pattern) if proved else Reason(judgement)
    trusted = grid.spread(grid.bit(move.cell)) if move.action == Action.CHORD else 0
    reason = Reason(judgement, wrong_flags=tuple(grid.cells(trusted & (position.flags ^ right_flags))))
    if judgement.mark in (Mark.FIRST_CLICK, Mark.UNJUDGED):
        return reason
    hint = find_hint(position._replace(flags=right_flags), move.cell)
    safe = hint.cell if hint.advice is Advice.SAFE else None
    return reason._replace(safe=safe, steps=hint.steps, pattern=hint.pattern, best=hint.guess)
