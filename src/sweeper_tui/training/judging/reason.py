"""The whole reason behind a judgement. It takes a search, so it is found only when asked for."""

from typing import NamedTuple

from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.explaining.hints import Advice, find_hint
from sweeper_tui.solver.explaining.spotting import proof_at
from sweeper_tui.solver.explaining.steps import Step, pattern_of
from sweeper_tui.solver.guessing.recommendation import Guess
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.judging.judge import Judgement, Mark


class Reason(NamedTuple):
    """A judgement, with what the player could have seen or done instead."""

    judgement: Judgement
    safe: Cell | None = None
    """The proved safe cell that the move passed over, or put a flag on."""
    steps: tuple[Step, ...] = ()
    """The proof of `mine` if there is one, or else of `safe`, or else of a certain move."""
    best: Guess | None = None
    """The best guess there was, if no cell was safe."""
    wrong_flags: tuple[Cell, ...] = ()
    """The flags that a chord trusted by mistake."""
    mine: Cell | None = None
    """The proved mine that a blunder opened."""

    @property
    def pattern(self) -> Pattern | None:
        """The name of the steps."""
        return pattern_of(self.steps) if self.steps else self.judgement.pattern


def find_reason(judgement: Judgement, before: GameEngine) -> Reason:
    """The reason for a move's mark. `before` is the game as it stood just before the move."""
    assert before.field is not None
    if judgement.is_mistake or judgement.is_guess or judgement.deduced:
        return reason_in(judgement, before.field, Position.of(before))
    return Reason(judgement)


def reason_in(judgement: Judgement, field: Minefield, position: Position) -> Reason:
    """As `find_reason`, from the position before the move."""
    grid, action, cell = position.grid, judgement.move.action, judgement.move.board_cell
    # The proof must be about this move, and not about some older wrong flag.
    wrong_flags = position.flags & ~grid.from_rows(field.rows)
    position = position._replace(flags=position.flags ^ wrong_flags)
    if judgement.mark is Mark.CERTAIN:
        return Reason(judgement, steps=proof_at(position, cell) if action != Action.CHORD else ())
    if judgement.mark is Mark.WRONG_FLAG:
        hint = find_hint(position._replace(flags=position.flags | grid.bit(cell)), cell)
        return (
            Reason(judgement, hint.cell, hint.steps)
            if hint.advice is Advice.WRONG_FLAG
            else Reason(judgement)
        )

    aimed_at = grid.bit(cell)
    if action == Action.CHORD:
        aimed_at = grid.spread(aimed_at)
    reason = Reason(judgement, wrong_flags=tuple(grid.cells(aimed_at & wrong_flags)))
    if judgement.sealed or judgement.mark in (Mark.FIRST_CLICK, Mark.UNJUDGED):
        return reason
    if judgement.mark is Mark.BLUNDER:
        for mine in filter(field.is_mine, grid.cells(aimed_at & ~position.flags)):
            if steps := proof_at(position, mine):
                return reason._replace(safe=judgement.nearest_safe, steps=steps, mine=mine)
    hint = find_hint(position, cell)
    safe = hint.cell if hint.advice is Advice.SAFE else None
    return reason._replace(safe=safe, steps=hint.steps, best=hint.guess)
