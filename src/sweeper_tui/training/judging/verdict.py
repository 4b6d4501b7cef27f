"""Whether a loss was bad luck or could have been avoided."""

from functools import cached_property

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import GameEngine, Status
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.training.judging.judge import Judge, Mark, is_opened_up
from sweeper_tui.training.judging.reason import Reason, reason_in


class Verdict:
    """The judgement on the fatal move of a lost game, found without judging the whole game."""

    def __init__(self, game: GameEngine, *, fair: bool) -> None:
        assert game.field is not None
        self.field = game.field
        self._flags = list(game.flags)
        move, outcome = game.moves[-1], game.outcomes[-1]
        self._opened = [bits & ~outcome.changed.get(row, 0) for row, bits in enumerate(game.opened)]
        time_ms = game.moves[-2].time_ms if len(game.moves) > 1 else 0
        open_cells = sum(row.bit_count() for row in self._opened)
        begun = is_opened_up(game.spec, open_cells) or _had_begun(game)
        judge = Judge(game.field, self._opened, time_ms, fair=fair, begun=begun)
        self._grid = judge.knowledge.grid
        self.judgement = judge.judge(move, outcome, game)

    @property
    def avoidable(self) -> bool | None:
        """Whether the fatal move was a mistake. None if the position was too hard to count."""
        return None if self.judgement.mark is Mark.UNJUDGED else self.judgement.is_mistake

    @cached_property
    def reason(self) -> Reason:
        """What the player could have seen. It takes a search, so it waits to be asked for."""
        grid = self._grid
        position = Position.showing(grid, grid.from_rows(self.field.rows), grid.from_rows(self._opened))
        return reason_in(self.judgement, self.field, position._replace(flags=grid.from_rows(self._flags)))


def judge_loss(game: GameEngine, *, fair: bool = False) -> Verdict:
    """The verdict on a lost game, which is left as it is. A game replayed from its record is told `fair`."""
    if game.status is not Status.LOST:
        raise InputError("Only a lost game has a verdict.")
    return Verdict(game, fair=fair or game.referee is not None)


def _had_begun(game: GameEngine) -> bool:
    """Whether the search for an opening was over before the last move. Only the first few are judged."""
    assert game.field is not None
    replay = GameEngine.on(game.field)
    judge = Judge(game.field, replay.opened)
    for move in game.moves[:-1]:
        judge.judge(move, replay.apply(move), replay)
        if judge.begun:
            return True
    return False
