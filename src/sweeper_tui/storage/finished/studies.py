"""What the coach found in each game. It is kept as bytes, which the session makes and reads."""

import heapq
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing
from itertools import islice
from sqlite3 import Connection
from typing import NamedTuple

from sweeper_tui.records import Category, Kind
from sweeper_tui.storage import categories
from sweeper_tui.storage.finished import statistics

# Practice is left out, as hints and known boards say nothing of a player's own pace.
_KINDS = (Kind.RANKED, Kind.IMPORTED)


class Scope(NamedTuple):
    """Which games to go by."""

    name: str | None = None
    with_imported: bool = False
    """Beside the games of `name`, those that were imported under a name that nobody else plays by."""
    has_table: Callable[[Category], bool] | None = None


class Study(NamedTuple):
    game_id: int
    findings: bytes | None
    """None, like `troubles`, until the game has been studied by the present method."""
    troubles: bytes | None


def categories_played(db: Connection) -> list[Category]:
    return sorted(
        {category for kind in _KINDS for category in categories.with_games(db, kind)}, key=Category.order
    )


def names(db: Connection, kinds: Iterable[Kind] = _KINDS) -> list[str]:
    found = {
        name
        for kind in kinds
        for category in categories.with_games(db, kind)
        for name in statistics.players(db, category, kind)
    }
    return sorted(found, key=str.casefold)


def latest(db: Connection, scope: Scope, count: int, method: int) -> list[Study]:
    """Newest first. Each table's index is in order of date, so no more of it is read than is needed."""
    others = names(db, [Kind.RANKED]) if scope.with_imported else []
    with ExitStack() as cursors:
        each = [
            cursors.enter_context(closing(db.execute(*_newest_first(scope, others, category, kind, method))))
            for kind in _KINDS
            for category in categories.with_games(db, kind)
            if scope.has_table is None or scope.has_table(category)
        ]
        return [Study._make(row[1:]) for row in islice(heapq.merge(*each, reverse=True), count)]


def _newest_first(
    scope: Scope, others: list[str], category: Category, kind: Kind, method: int
) -> tuple[str, list[object]]:
    values: list[object] = [method, *categories.key(category), kind]
    whose = ""
    if scope.name is not None:
        whose = "AND name = ?"
        values.append(scope.name)
        if scope.with_imported and kind is Kind.IMPORTED:
            whose = f"AND (name = ? OR name NOT IN ({', '.join('?' * len(others))}))"
            values += others
    query = f"""SELECT played_at_ms, games.id, findings, troubles
        FROM games INDEXED BY games_by_table LEFT JOIN studies ON game_id = games.id AND method = ?
        WHERE table_id = {categories.ID_OF} AND kind = ? {whose} ORDER BY played_at_ms DESC, games.id DESC"""
    return query, values


def keep(db: Connection, studies: Iterable[Study], method: int) -> None:
    """Those of games that have been deleted meanwhile are dropped."""
    db.executemany(
        """INSERT OR REPLACE INTO studies (game_id, method, findings, troubles)
        SELECT id, ?, ?, ? FROM games WHERE id = ?""",
        [(method, findings, troubles, game_id) for game_id, findings, troubles in studies],
    )


def uids(db: Connection, game_ids: Iterable[int]) -> dict[int, str]:
    query = "SELECT id, uid FROM games WHERE id = ?"
    return dict(row for game_id in game_ids for row in db.execute(query, [game_id]).fetchall())
