"""A finished game as someone to race: the lead on it at any moment, and where a race was won."""

import json
import zlib
from contextlib import suppress
from typing import NamedTuple, Protocol

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.measures.pace import Pace
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Recording
from sweeper_tui.engine.spec import Cell, Spec
from sweeper_tui.formats.challenge import PACE_STEPS, Challenge
from sweeper_tui.records import Category, clean_name
from sweeper_tui.storage import packing
from sweeper_tui.storage.database import Database
from sweeper_tui.storage.finished import games

# A race is said to be won within a stretch of at most this share of the board.
_STRETCH = 0.1


class Pacer(Protocol):
    """How many cells a game had open at each moment."""

    def opened_at(self, time_ms: int) -> int: ...
    def time_to_open(self, cells: int) -> int | None: ...


class Rival(NamedTuple):
    """The game that a race is run against."""

    name: str
    field: Minefield
    start: Cell
    pace: Pacer
    game: GameEngine | None = None  # a challenge code doesn't say which cells were opened
    fair: bool = False
    packed: bytes = b""  # what a saved race keeps, for `unpack_rival`

    @classmethod
    def of(cls, source: Recording | Challenge) -> "Rival":
        if isinstance(source, Challenge):
            game, start = None, source.start
            pace: Pacer = source
        else:
            game = GameEngine.on(source.field, source.moves)
            pace = exact = Pace(game)
            start = game.moves[exact.indices[0]].board_cell
        name = clean_name(source.player)
        return cls(name, source.field, start, pace, game, fair=source.fair, packed=_pack(source))

    def lead_ms(self, opened: int, time_ms: int) -> int | None:
        """How far ahead a player is with so many cells open. None once past where the rival's game ended."""
        reached_ms, passed_ms = self.pace.time_to_open(opened), self.pace.time_to_open(opened + 1)
        if reached_ms is None:
            return None
        if reached_ms >= time_ms:
            return reached_ms - time_ms
        return 0 if passed_ms is None else min(passed_ms - time_ms, 0)


def _pack(source: Recording | Challenge) -> bytes:
    parts: dict[str, object] = {
        "name": source.player,
        "fair": source.fair,
        "field": packing.pack_field(source.field).hex(),
    }
    if isinstance(source, Challenge):
        parts |= {"start": source.start, "time_ms": source.time_ms, "pace": source.pace}
    else:
        parts["moves"] = packing.shrink_moves(source.moves).hex()
    return zlib.compress(json.dumps(parts).encode())


def unpack_rival(spec: Spec, packed: bytes) -> Rival | None:
    """The rival of a saved game. None if it wasn't a race, or if the rival is damaged: the game goes on."""
    with suppress(zlib.error, ValueError, TypeError, LookupError):
        parts = json.loads(zlib.decompress(packed))
        field = packing.unpack_field(spec, bytes.fromhex(parts["field"]))
        name, fair = str(parts["name"]), bool(parts["fair"])
        if "moves" in parts:
            moves = packing.expand_moves(bytes.fromhex(parts["moves"]))
            return Rival.of(Recording(field, moves, name, fair=fair))
        row, column = map(int, parts["start"])
        pace = tuple(int(parts["pace"][step]) for step in range(PACE_STEPS + 1))
        return Rival.of(Challenge(field, (row, column), name, int(parts["time_ms"]), pace, fair=fair))
    return None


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


def finish(game: GameEngine, rival: Rival) -> Finish | None:
    """How a race that the player won ended. None if the rival's game was lost."""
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
