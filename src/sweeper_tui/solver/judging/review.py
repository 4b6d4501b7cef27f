"""A judgement for every move of a game."""

from collections.abc import Iterable, Iterator

from sweeper_tui.engine.game import Game
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Move
from sweeper_tui.solver.judging.judge import Judge, Judgement
from sweeper_tui.solver.judging.judge import Mark as Mark

Reviewed = Judgement


def judgements(field: Minefield, moves: Iterable[Move], *, fair: bool = False) -> Iterator[Judgement]:
    """One for each move as it is reached, so that a caller can show progress or stop."""
    game = Game.on(field)
    judge = Judge(field, game.opened, fair=fair)
    for move in moves:
        yield judge.judge(move, game.apply(move), game)


def review(field: Minefield, moves: Iterable[Move], *, fair: bool = False) -> list[Judgement]:
    return list(judgements(field, moves, fair=fair))
