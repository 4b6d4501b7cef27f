"""A place in a recorded game, which can be wound to any move."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Move


class ReplayCursor:
    """Keeps `game` in the position after some of the moves, by making and undoing them."""

    def __init__(self, field: Minefield, moves: Sequence[Move]) -> None:
        self.game = GameEngine.on(field)
        self.moves = moves
        # In some replay files the clock steps back.
        self._times_ms = list(accumulate((move.time_ms for move in moves), max))

    @property
    def made(self) -> int:
        """How many moves have been made."""
        return len(self.game.moves)

    def made_by(self, time_ms: float) -> int:
        """How many moves had been made by this time."""
        return bisect_right(self._times_ms, time_ms)

    def time_after(self, made: int) -> int:
        return self._times_ms[made - 1] if made else 0

    def wind_to(self, made: int) -> None:
        while self.made > made:
            self.game.undo()
        for move in self.moves[self.made : made]:
            self.game.apply(move)
