"""A long history: opening its screens, storing a win, the commands that read it, and its size on disk."""

import random
from functools import cache
from pathlib import Path
from sqlite3 import Connection

from benchmarks.timing import fresh_seed
from sweeper_tui.engine.game import Game
from sweeper_tui.engine.laying import lay_mines
from sweeper_tui.engine.spec import LEVELS, Spec
from sweeper_tui.storage import games, packing, remembered
from sweeper_tui.storage.database import Database
from sweeper_tui.storage.records import Kind, Mode, Result, Table
from sweeper_tui.storage.results import result_of
from tests.driver import NOON_MS
from tests.formats.players import winning_game

EXPERT = Table(LEVELS["expert"])
TABLES = [Table(spec, mode) for spec in LEVELS.values() for mode in Mode] + [Table(Spec(20, 20, 70))]
PLAYERS = ["Ada", "Grace", "Linus", "小明"]
SAMPLE_GAMES = 20
MEAN_MOVE_MS = 400
GAME_GAP_MS = 300_000


def fill(folder: Path, count: int, *, one_table: bool = False) -> None:
    """Store `count` games with their replays in `folder`.

    They are spread over tables, kinds, players and outcomes. With `one_table` they are all ranked Expert
    wins by one player instead, which is the most work for every query.
    """
    rng = random.Random(fresh_seed())

    def store(db: Connection) -> None:
        for number in range(count):
            table, won = (EXPERT, True) if one_table else (rng.choice(TABLES), rng.random() < 0.5)
            result, field, moves = rng.choice(samples(table.spec, won))
            result = result._replace(
                table=table,
                uid=rng.randbytes(16).hex(),
                kind=Kind.RANKED if one_table else rng.choices(list(Kind), [8, 1, 1])[0],
                name=PLAYERS[0] if one_table else rng.choice(PLAYERS),
                played_at_ms=NOON_MS - (count - number) * GAME_GAP_MS,
                time_ms=round(result.time_ms * rng.lognormvariate(0, 0.3)),
                avoidable=None if won else rng.random() < 0.5,
            )
            games.insert(db, result, field, moves)
        remembered.set_difficulty(db, EXPERT)

    Database(folder / "sweeper.db").write(store)


def played_game(rng: random.Random, spec: Spec, won: bool) -> Game:
    """A game with flags and chords, at uneven times. A loss comes at a random point of it."""
    field = lay_mines(spec, (0, 0), rng.getrandbits(32))
    moves = winning_game(rng, field).moves
    game, now = Game.on(field), 0
    for move in moves if won else moves[: rng.randrange(len(moves))]:
        game.apply(move._replace(time_ms=now))
        now += round(rng.expovariate(1 / MEAN_MOVE_MS))
    for mine in field.mine_cells():
        game.reveal(mine, now)
    return game


@cache
def samples(spec: Spec, won: bool) -> list[tuple[Result, bytes, bytes]]:
    rng = random.Random(fresh_seed())
    return [
        (
            result_of(game, Table(spec), "", Kind.RANKED, "", 0),
            packing.pack_field(game.field),
            packing.shrink_moves(packing.pack_moves(game.moves)),
        )
        for game in (played_game(rng, spec, won) for _ in range(SAMPLE_GAMES))
    ]
