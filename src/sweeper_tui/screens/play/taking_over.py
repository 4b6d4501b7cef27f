"""Leaving a game that is being watched to play it oneself."""

from sweeper_tui.engine.game import Game
from sweeper_tui.engine.moves import Recording
from sweeper_tui.engine.spec import Cell
from sweeper_tui.screens.base import Screen


def play_on(screen: Screen, game: Game, start: Cell | None, *, from_start: bool = False) -> None:
    """From the position shown, or the one before it if the game is over."""
    assert game.field is not None
    moves = game.moves[: 0 if from_start else len(game.moves) - game.over]
    screen.navigator.play_on(Recording(game.field, moves), start)
