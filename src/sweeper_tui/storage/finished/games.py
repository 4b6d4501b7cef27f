"""Finished games: storing them, and reading them back for the leaderboard, the history and replays."""

import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.measures.metrics import figures
from sweeper_tui.engine.moves import Recording
from sweeper_tui.listings import RankedWin
from sweeper_tui.records import Category, Kind, Mode, Result, SavedGame, Standing
from sweeper_tui.storage import categories, deleted, packing, players
from sweeper_tui.storage.damage import check_values
from sweeper_tui.storage.unfinished import saves, unrankable
from sweeper_tui.storage.unfinished.leases import Lease, leased_games

_COLUMNS = [name for name in Result._fields if name not in ("category", "id", "name")]
# A left join, so that a game whose category is missing shows as damage and doesn't just vanish.
_SELECT = f"""SELECT {categories.COLUMNS}, {", ".join(_COLUMNS)}, games.id, {players.name_sql("player")}
    FROM games LEFT JOIN tables ON tables.id = table_id"""
_WINS = (
    f"FROM games INDEXED BY games_by_time WHERE table_id = {categories.ID_OF} AND kind = 'ranked' AND won = 1"
)
_RANK_ORDER = "time_ms, played_at_ms, games.id"
_SWITCHES = {None: None, 0: False, 1: True}
_NO_LIMIT = -1
_ANOTHER_ENDING = "+"


class Packed(NamedTuple):
    """A whole stored game: the arguments that `insert` takes."""

    result: Result
    field: bytes
    shrunk_moves: bytes
    trips: bytes = b""


def insert(db: Connection, result: Result, field: bytes, shrunk_moves: bytes, trips: bytes = b"") -> Result:
    """Store a finished game, and return its result with the id that it got."""
    game_id = db.execute(
        f"INSERT INTO games (table_id, {', '.join(_COLUMNS)}) VALUES (?{', ?' * len(_COLUMNS)})",
        [categories.ensure(db, result.category), *(getattr(result, column) for column in _COLUMNS)],
    ).lastrowid
    db.execute(
        "INSERT INTO replays (game_id, field, moves, trips) VALUES (?, ?, ?, ?)",
        [game_id, field, shrunk_moves, trips],
    )
    return result._replace(id=game_id)


def exists(db: Connection, uid: str) -> bool:
    return db.execute("SELECT 1 FROM games WHERE uid = ?", [uid]).fetchone() is not None


def find(db: Connection, uid: str) -> Result | None:
    return next(iter(_results(db.execute(f"{_SELECT} WHERE uid = ?", [uid]))), None)


def lookalikes(db: Connection, result: Result, field: bytes, kind: Kind) -> list[bytes]:
    """The moves of each game of this kind with the same board, outcome and time."""
    query = """SELECT moves FROM games INDEXED BY games_by_time JOIN replays ON game_id = id
        WHERE table_id IN (SELECT id FROM tables WHERE (width, height, mines) = (?, ?, ?))
        AND kind = ? AND won = ? AND time_ms = ? AND field = ?"""
    return [
        moves
        for (moves,) in db.execute(query, [*result.category.spec, kind, result.won, result.time_ms, field])
    ]


def deletion_keys(game: Packed) -> tuple[str, str]:
    """What `deleted` holds if this game was deleted: its uid, or the key of its replay or its original."""
    result = game.result
    return own_uid(result.uid), _lookalike_key(result, game.field, is_replay=result.kind is not Kind.IMPORTED)


def _lookalike_key(result: Result, field: bytes, *, is_replay: bool) -> str:
    """The board, outcome and time. Unlike the moves, those are the same in every format."""
    return f"{'replay' if is_replay else 'played'} {zlib.crc32(field):08x} {result.won:d} {result.time_ms}"


def standing(db: Connection, result: Result) -> Standing:
    """The place of a stored game on its leaderboard."""
    if result.kind is not Kind.RANKED or not result.won:
        return Standing(result)
    place = result.time_ms, result.played_at_ms, result.id
    ahead, own_ahead = db.execute(
        f"SELECT count(*), total(player = ?) {_WINS} AND ({_RANK_ORDER}) < (?, ?, ?)",
        [result.player, *categories.key(result.category), *place],
    ).fetchone()
    other = db.execute(
        f"SELECT time_ms {_WINS} AND player = ? AND id != ? ORDER BY time_ms LIMIT 1",
        [*categories.key(result.category), result.player, result.id],
    ).fetchone()
    return Standing(result, ahead + 1, not own_ahead, other[0] if other else None)


def set_verdict(db: Connection, result: Result, avoidable: bool | None) -> None:
    db.execute("UPDATE games SET avoidable = ? WHERE uid = ?", [avoidable, same_ending(db, result)])


def delete(db: Connection, uid: str) -> None:
    """Delete a finished game, and note that, so that an import doesn't bring it back."""
    if game := find(db, uid):
        (field,) = db.execute("SELECT field FROM replays WHERE game_id = ?", [game.id]).fetchone() or [b""]
        lookalike = _lookalike_key(game, field, is_replay=game.kind is Kind.IMPORTED)
        deleted.add(db, own_uid(uid), game.played_at_ms, lookalike)
        db.execute("DELETE FROM replays WHERE game_id = ?", [game.id])
        db.execute("DELETE FROM games WHERE id = ?", [game.id])
        unrankable.add(db, uid, game.played_at_ms + 1)


def leaderboard(db: Connection, category: Category, count: int = _NO_LIMIT) -> list[Result]:
    """Ranked wins, fastest first. The earlier game wins a tie."""
    page = f"SELECT id {_WINS} ORDER BY {_RANK_ORDER} LIMIT ?"
    query = f"{_SELECT} WHERE games.id IN ({page}) ORDER BY {_RANK_ORDER}"
    return _results(db.execute(query, [*categories.key(category), count]))


def ranked_wins(db: Connection, category: Category, player: str | None = None) -> list[RankedWin]:
    """A whole leaderboard, or one player's lines of it."""
    names = {each.id: each.name for each in players.everyone(db)}
    columns = (
        "player, time_ms, played_at_ms, bbbv, bbbv_solved, left_clicks + right_clicks + double_clicks, id"
    )
    rows = db.execute(f"SELECT {columns} {_WINS} ORDER BY {_RANK_ORDER}", categories.key(category))
    wins = [
        RankedWin._make((category, rank, names.get(row[0], row[0]), *row[1:]))
        for rank, row in enumerate(rows, 1)
        if player in (None, row[0])
    ]
    check_values(texts={win.name for win in wins}, numbers=chain.from_iterable(win[3:] for win in wins))
    return wins


def own_best(db: Connection, category: Category, player: str) -> int | None:
    """The number of the player's fastest ranked win."""
    query = f"SELECT id {_WINS} AND player = ? ORDER BY time_ms LIMIT 1"
    return next((number for (number,) in db.execute(query, [*categories.key(category), player])), None)


def best_times(db: Connection, wanted: Iterable[Category]) -> dict[Category, Result]:
    return {category: best for category in wanted for best in leaderboard(db, category, 1)}


def history(db: Connection) -> list[Result]:
    """Every game, newest first."""
    return _results(db.execute(f"{_SELECT} ORDER BY played_at_ms DESC, games.id DESC"))


def with_ids(db: Connection, ids: Sequence[int]) -> list[Result]:
    """In the order given."""
    query = f"{_SELECT} WHERE games.id IN ({', '.join(f'{game_id:d}' for game_id in ids)})"
    found = {game.id: game for game in _results(db.execute(query))}
    return [found[game_id] for game_id in ids]


def packed(db: Connection, game_id: int) -> Packed | None:
    """The whole of a stored game, still packed."""
    found = _results(db.execute(f"{_SELECT} WHERE games.id = ?", [game_id]))
    if not found:
        return None
    replay = db.execute("SELECT field, moves, trips FROM replays WHERE game_id = ?", [game_id]).fetchone()
    return Packed(found[0], *(replay or (b"", b"")))


def recording(db: Connection, game_id: int) -> Recording:
    """The board and moves of a stored game."""
    found = packed(db, game_id)
    if found is None:
        raise InputError("There is no game number {number}.", number=game_id)
    result, field, moves, _trips = found
    return Recording(
        packing.unpack_field(result.category.spec, field),
        packing.expand_moves(moves),
        result.name,
        result.played_at_ms,
        fair=result.category.mode is Mode.FAIR,
        by_mouse=result.kind is Kind.IMPORTED if result.by_mouse is None else result.by_mouse,
    )


def _results(rows: Iterable[Sequence[Any]]) -> list[Result]:
    found = []
    known: dict[Sequence[Any], Category] = {}
    for row in rows:
        key = row[: categories.KEY_LENGTH]
        category = known.get(key) or known.setdefault(key, categories.from_key(*key))
        columns = row[categories.KEY_LENGTH :]
        uid, kind, player, played_at_ms, won, *counts, avoidable, by_mouse, game_id, name = columns
        check_values(texts=(uid, player, name), numbers=(played_at_ms, won, *counts))
        required = category, uid, Kind(kind), player, played_at_ms, bool(won), *counts
        found.append(Result._make((*required, _SWITCHES[avoidable], _SWITCHES[by_mouse], game_id, name)))
    return found


def result_of(
    game: GameEngine, category: Category, uid: str, kind: Kind, player: str, played_at_ms: int
) -> Result:
    """The figures of a finished game, ready to store."""
    found = figures(game)
    return Result(
        category,
        uid,
        kind,
        player,
        played_at_ms,
        won=found.won,
        time_ms=found.time_ms,
        bbbv=found.bbbv,
        bbbv_solved=found.bbbv_solved,
        left_clicks=found.left,
        right_clicks=found.right,
        double_clicks=found.double,
    )


def finish(db: Connection, result: Result, game: SavedGame) -> Standing:
    """Store the game, and drop its saved copy in the same transaction."""
    assert game.field is not None
    saves.note_ranking(db, game)
    if unrankable.has(db, game.uid):
        result = result._replace(kind=Kind.PRACTICE)
    whole = Packed(result, packing.pack_field(game.field), packing.shrink_moves(game.moves), game.trips)
    return standing(db, find(db, add_once(db, whole)) or result)


def add_once(db: Connection, game: Packed) -> str:
    """Store a game that was played here, unless it is there already. Returns the uid that it has.

    Both of two endings of a saved game are kept, but only the earlier can be ranked and keep the game's uid.
    """
    result = game.result
    if stored := same_ending(db, result):
        return stored
    if first := find(db, result.uid):
        if (first.played_at_ms, first.time_ms) < (result.played_at_ms, result.time_ms):
            result = as_other_ending(result)
        else:
            later = as_other_ending(first)
            db.execute("UPDATE games SET uid = ?, kind = ? WHERE id = ?", [later.uid, later.kind, later.id])
    insert(db, *game._replace(result=result))
    saves.drop_if_finished(db, game.result.uid)
    return result.uid


def same_ending(db: Connection, result: Result) -> str | None:
    """The uid under which this ending of the game is stored, if it is."""
    query = "SELECT uid FROM games WHERE uid IN (?, ?) AND played_at_ms = ? AND time_ms = ?"
    values = own_uid(result.uid), _other_uid(result), result.played_at_ms, result.time_ms
    return next((uid for (uid,) in db.execute(query, values).fetchall()), None)


def own_uid(uid: str) -> str:
    """The uid that all the endings of one saved game started with."""
    return uid.partition(_ANOTHER_ENDING)[0]


def as_other_ending(result: Result) -> Result:
    """The game as practice, under a uid that leaves its own to another ending."""
    return result._replace(uid=_other_uid(result), kind=Kind.PRACTICE)


def _other_uid(result: Result) -> str:
    return f"{own_uid(result.uid)}{_ANOTHER_ENDING}{result.played_at_ms}-{result.time_ms}"


def clear_leases(db: Connection, database: Path) -> None:
    """Remove the leases that the database has caught up with. It must see only committed changes."""
    for uid in leased_games(database):
        lease = Lease(database, uid)
        given_up = lease.has_ended() and unrankable.has(db, uid)
        if exists(db, uid) or ((given_up or lease.is_stale()) and not saves.exists(db, uid)):
            with suppress(OSError):
                lease.path.unlink()
