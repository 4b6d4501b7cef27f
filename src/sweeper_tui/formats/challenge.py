"""A game boiled down to what a race against it needs."""

from bisect import bisect_left
from typing import NamedTuple

from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.measures.pace import Pace
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Recording
from sweeper_tui.engine.spec import Cell
from sweeper_tui.formats.replay import check_duration
from sweeper_tui.records import clean_name

# Part of the code's format.
PACE_STEPS = 48


class Challenge(NamedTuple):
    """A game to race, as a challenge code holds it: the board, the rules and the pace, but not the moves."""

    field: Minefield
    start: Cell
    player: str
    time_ms: int
    pace: tuple[int, ...]
    """The safe cells that were open at the start, and after each of `PACE_STEPS` equal parts of the time."""
    fair: bool = False
    """Whether it was played under fair rules. If so, `field` is where the mines ended up."""

    @classmethod
    def of(cls, recording: Recording) -> "Challenge":
        """The challenge that a recorded game makes."""
        field = recording.field
        game = GameEngine.on(field, recording.moves)
        check_duration(game)
        exact = Pace(game)
        time_ms = game.moves[-1].time_ms
        pace = tuple(exact.opened_at(time_ms * step // PACE_STEPS) for step in range(PACE_STEPS + 1))
        start = game.moves[exact.indices[0]].board_cell
        return cls(field, start, clean_name(recording.player), time_ms, pace, fair=recording.fair)

    @property
    def won(self) -> bool:
        return self.pace[-1] == self.field.spec.safe_cells

    def opened_at(self, time_ms: int) -> int:
        """How many cells were open at this time. Between two steps of the pace it is an estimate."""
        if time_ms >= self.time_ms:
            return self.pace[-1]
        step, part = divmod(max(time_ms, 0) * PACE_STEPS, self.time_ms or 1)
        return self.pace[step] + (self.pace[step + 1] - self.pace[step]) * part // (self.time_ms or 1)

    def time_to_open(self, cells: int) -> int | None:
        """The first time at which `opened_at` reaches `cells`, or None if it never does."""
        if cells > self.pace[-1]:
            return None
        return bisect_left(range(self.time_ms + 1), cells, key=self.opened_at)
