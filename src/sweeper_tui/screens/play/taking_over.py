"""Leaving a game that is being watched to play it oneself."""

from collections.abc import Sequence

from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.measures.starts import first_opened
from sweeper_tui.engine.moves import Move, Recording
from sweeper_tui.screens.base import Screen


def play_on(
    screen: Screen, game: GameEngine, all_moves: Sequence[Move], *, fair: bool, from_start: bool = False
) -> None:
    """Play on from the position of `game`, or the one before it if it is over. It has some of `all_moves`."""
    assert game.field is not None
    moves = game.moves[:-1] if game.over else game.moves.copy()
    start = first_opened(game.field, all_moves)
    screen.navigator.play_on(Recording(game.field, [] if from_start else moves, fair=fair), start)
