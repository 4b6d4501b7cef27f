"""Whether a loss was bad luck or could have been avoided."""

from functools import cached_property

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import Game, Status
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.training.judging.judge import Judge, Mark
from sweeper_tui.training.judging.reason import Reason, reason_in


class Verdict:
    """The judgement on the fatal move of a lost game."""

    def __init__(self, game: Game) -> None:
        assert game.field is not None
        self._field, self._flags = game.field, list(game.flags)
        move, outcome = game.moves[-1], game.outcomes[-1]
        self._opened = [bits & ~outcome.changed.get(row, 0) for row, bits in enumerate(game.opened)]
        judge = Judge(game.field, self._opened, game.moves[-2].time_ms if len(game.moves) > 1 else 0)
        self._grid = judge.knowledge.grid
        self.judgement = judge.judge(move, outcome, game)

    @property
    def avoidable(self) -> bool | None:
        """None if the position was too hard to count."""
        return None if self.judgement.mark is Mark.UNJUDGED else self.judgement.is_mistake

    @cached_property
    def reason(self) -> Reason:
        """It takes a search, so it waits to be asked for."""
        grid = self._grid
        position = Position.showing(grid, grid.from_rows(self._field.rows), grid.from_rows(self._opened))
        return reason_in(self.judgement, self._field, position._replace(flags=grid.from_rows(self._flags)))


def judge_loss(game: Game) -> Verdict:
    """The verdict on a lost game, which is left as it is."""
    if game.status is not Status.LOST:
        raise InputError("Only a lost game has a verdict.")
    return Verdict(game)
