"""A finished game as someone to race: the lead on it at any moment, and where a race was won."""

from contextlib import suppress
from typing import NamedTuple, Protocol

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import Game
from sweeper_tui.engine.measures.pace import Pace
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Recording
from sweeper_tui.engine.spec import Cell
from sweeper_tui.formats.challenge import Challenge
from sweeper_tui.records import Category, clean_name
from sweeper_tui.storage.database import Database
from sweeper_tui.storage.finished import games

# A race is said to be won within a stretch of at most this share of the board.
_STRETCH = 0.1


class Pacer(Protocol):
    def opened_at(self, time_ms: int) -> int: ...
    def time_to_open(self, cells: int) -> int | None: ...


class Rival(NamedTuple):
    name: str
    field: Minefield
    start: Cell
    pace: Pacer
    game: Game | None = None  # a challenge code doesn't say which cells were opened
    fair: bool = False

    @classmethod
    def of(cls, source: Recording | Challenge) -> "Rival":
        if isinstance(source, Challenge):
            return cls(source.player, source.field, source.start, source)
        game = Game.on(source.field, source.moves)
        pace = Pace(game)
        return cls(
            clean_name(source.player), source.field, game.moves[pace.indices[0]].cell, pace, game, source.fair
        )

    def lead_ms(self, opened: int, time_ms: int) -> int | None:
        """How far ahead a player is with so many cells open. None once past where the rival's game ended."""
        reached_ms, passed_ms = self.pace.time_to_open(opened), self.pace.time_to_open(opened + 1)
        if reached_ms is None:
            return None
        if reached_ms >= time_ms:
            return reached_ms - time_ms
        return 0 if passed_ms is None else min(passed_ms - time_ms, 0)


def own_best(database: Database, category: Category, player: str) -> Rival | None:
    """The player's fastest ranked win. Any thread may ask."""
    with suppress(InputError):  # the game goes on without it
        if number := database.read(games.own_best, category, player):
            return Rival.of(database.read(games.recording, number))
    return None


class Finish(NamedTuple):
    """A race that both won, and the stretch in which its winner gained most."""

    margin_ms: int  # negative if the rival was faster
    gain_ms: int
    from_ms: int
    to_ms: int
    moves: range


def finish(game: Game, rival: Rival) -> Finish | None:
    """For a game that was won. None if the rival's wasn't."""
    own = Pace(game)
    if rival.pace.time_to_open(own.opened[-1]) is None:
        return None
    times = zip(map(rival.pace.time_to_open, own.opened), own.times_ms, strict=True)
    leads = [0, *((theirs or 0) - mine for theirs, mine in times)]
    opened, times_ms, indices = [0, *own.opened], [0, *own.times_ms], [-1, *own.indices]
    winner, longest = 1 if leads[-1] >= 0 else -1, opened[-1] * _STRETCH
    stretches, first = [], 0
    for last in range(1, len(leads)):
        while first < last - 1 and opened[last] - opened[first] > longest:
            first += 1
        stretches.append((winner * (leads[last] - leads[first]), first, last))
    gain_ms, first, last = max(stretches)
    return Finish(
        leads[-1], gain_ms, times_ms[first], times_ms[last], range(indices[first] + 1, indices[last] + 1)
    )
