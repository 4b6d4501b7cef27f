"""What the coach found in each game. It is kept as bytes, which the session makes and reads."""

import heapq
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from itertools import islice
from sqlite3 import Connection, Cursor
from typing import NamedTuple

from sweeper_tui.records import Category, Kind, Player
from sweeper_tui.storage import categories, players
from sweeper_tui.storage.finished import statistics

# Practice is left out, as hints and known boards say nothing of a player's own pace.
_KINDS = (Kind.RANKED, Kind.IMPORTED)


class Scope(NamedTuple):
    """Which games to go by."""

    player: str
    """The player's id."""
    has_category: Callable[[Category], bool] | None = None
    """Which categories to take. None takes them all."""


class Study(NamedTuple):
    """A finished game, with what the coach has kept of it."""

    played_at_ms: int
    game_id: int
    category: Category
    findings: bytes | None
    """None, like `troubles`, until the game has been studied by the present method."""
    troubles: bytes | None


def studied_players(db: Connection) -> list[Player]:
    """The players who have games to study."""
    ids = {
        player
        for kind in _KINDS
        for category in categories.with_games(db, kind)
        for player in statistics.players(db, category, kind)
    }
    return [player for player in players.everyone(db) if player.id in ids]


def categories_played(db: Connection, scope: Scope) -> list[Category]:
    """The categories in which the scope has games, in their usual order."""
    with ExitStack() as cursors:
        runs = _runs(db, scope, cursors, method=0, wins_only=False)
        return sorted({study.category for run in runs for study in islice(run, 1)}, key=Category.order)


def latest(db: Connection, scope: Scope, count: int, method: int, *, wins_only: bool = False) -> list[Study]:
    """The scope's latest games, newest first."""
    with ExitStack() as cursors:
        runs = _runs(db, scope, cursors, method=method, wins_only=wins_only)
        return list(islice(heapq.merge(*runs, reverse=True), count))


def _runs(
    db: Connection, scope: Scope, cursors: ExitStack, *, method: int, wins_only: bool
) -> Iterator[Iterator[Study]]:
    """The games of each category and kind, newest first. They are read only as far as needed."""
    for kind in _KINDS:
        query = f"""SELECT played_at_ms, games.id, findings, troubles
            FROM games INDEXED BY games_by_table LEFT JOIN studies ON game_id = games.id AND method = ?
            WHERE table_id = {categories.ID_OF} AND kind = ? AND won >= ? AND player = ?
            ORDER BY played_at_ms DESC, games.id DESC"""
        for category in filter(scope.has_category, categories.with_games(db, kind)):
            rows = db.execute(query, [method, *categories.key(category), kind, wins_only, scope.player])
            yield _studies(cursors.enter_context(closing(rows)), category)


def _studies(rows: Cursor, category: Category) -> Iterator[Study]:
    for played_at_ms, game_id, findings, troubles in rows:
        yield Study(played_at_ms, game_id, category, findings, troubles)


def trips(db: Connection, game_id: int) -> bytes:
    """A game's movement keys, as they were packed. Empty if it has none."""
    found = db.execute("SELECT trips FROM replays WHERE game_id = ?", [game_id]).fetchone()
    return found[0] if found else b""


def keep(db: Connection, studies: Iterable[Study], method: int) -> None:
    """Store the studies. Those of games that have been deleted meanwhile are dropped."""
    db.executemany(
        """INSERT OR REPLACE INTO studies (game_id, method, findings, troubles)
        SELECT id, ?, ?, ? FROM games WHERE id = ?""",
        [(method, study.findings, study.troubles, study.game_id) for study in studies],
    )


def uids(db: Connection, game_ids: Iterable[int]) -> dict[int, str]:
    query = "SELECT id, uid FROM games WHERE id = ?"
    return dict(row for game_id in game_ids for row in db.execute(query, [game_id]).fetchall())
