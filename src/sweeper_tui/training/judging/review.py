"""A judgement for every move of a game."""

from collections.abc import Iterable, Iterator, Sequence

from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Move
from sweeper_tui.records import Reporter
from sweeper_tui.training.judging.judge import Judge, Judgement

_MOVES_PER_REPORT = 50


def judgements(field: Minefield, moves: Iterable[Move], *, fair: bool = False) -> Iterator[Judgement]:
    """One for each move, as it is reached."""
    game = GameEngine.on(field)
    judge = Judge(field, game.opened, fair=fair)
    for move in moves:
        yield judge.judge(move, game.apply(move), game)


def reporting(moves: Sequence[Move], progress: Reporter) -> Iterator[Move]:
    """The moves, with a word to `progress` now and then on how many have been taken."""
    for start in range(0, len(moves), _MOVES_PER_REPORT):
        progress(start, len(moves))
        yield from moves[start : start + _MOVES_PER_REPORT]
