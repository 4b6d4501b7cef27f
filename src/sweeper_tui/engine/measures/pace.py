"""How fast a game opened its board."""

from bisect import bisect_left, bisect_right

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.moves import Action


class Pace:
    """The moves that opened safe cells: their places in the game, their times, and the total after each."""

    def __init__(self, game: GameEngine) -> None:
        assert game.field is not None
        self.indices: list[int] = []
        self.times_ms: list[int] = []
        self.opened: list[int] = []
        mines, total, latest_ms = game.field.rows, 0, 0
        for index, (move, outcome) in enumerate(zip(game.moves, game.outcomes, strict=True)):
            if move.action not in (Action.OPEN, Action.CHORD):
                continue
            safe = sum((bits & ~mines[row]).bit_count() for row, bits in outcome.changed.items())
            if safe:
                total, latest_ms = total + safe, max(latest_ms, move.time_ms)
                self.indices.append(index)
                self.times_ms.append(latest_ms)
                self.opened.append(total)
        if not total:
            raise InputError("No safe cell was opened in this game, so there is nothing to race.")

    def opened_at(self, time_ms: int) -> int:
        """How many safe cells were open at this time."""
        made = bisect_right(self.times_ms, time_ms)
        return self.opened[made - 1] if made else 0

    def time_to_open(self, cells: int) -> int | None:
        """When this many safe cells were first open. None if the game never got that far."""
        needed = bisect_left(self.opened, cells)
        return self.times_ms[needed] if needed < len(self.opened) else None
