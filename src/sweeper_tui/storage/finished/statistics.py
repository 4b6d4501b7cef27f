"""Statistics over one category's games. SQLite counts from its indexes, which keeps long histories quick."""

from collections.abc import Mapping
from math import ceil
from sqlite3 import Connection

from sweeper_tui.listings import Bar, Statistics
from sweeper_tui.records import Category, Kind, Result
from sweeper_tui.storage import categories
from sweeper_tui.storage.damage import check_values
from sweeper_tui.storage.finished import games

RECENT_WINS = 200
_MOST_BARS = 12
_ROUND_WIDTHS_MS = (100, 200, 500, 1000, 2000, 5000, 10_000, 15_000, 30_000, 60_000)
# One letter per game, oldest first.
_WON, _AVOIDABLE, _FORCED, _UNJUDGED = "W", "A", "F", "U"


def players(db: Connection, category: Category, kind: Kind) -> list[str]:
    """The ids of those who have such games."""
    # Hops from player to player in the index, where DISTINCT would read every game.
    first = f"SELECT min(player) FROM games WHERE table_id = {categories.ID_OF} AND kind = ?"
    values = [*categories.key(category), kind]
    ids: dict[str, None] = {}  # a damaged index could lead in a circle
    (player,) = db.execute(first, values).fetchone()
    while player is not None and player not in ids:
        ids[player] = None
        (player,) = db.execute(f"{first} AND player > ?", [*values, player]).fetchone()
    check_values(texts=ids)
    return list(ids)


def is_mixed(db: Connection, category: Category, kind: Kind, player: str | None) -> bool:
    """Whether these are several players' games, which make no streak and no trend."""
    return player is None and len(players(db, category, kind)) > 1


def statistics(db: Connection, category: Category, kind: Kind, player: str | None = None) -> Statistics:
    """The figures of one player's games, or of everyone's."""
    chosen, values = _chosen(category, kind, player)
    by_date = f"FROM games INDEXED BY games_by_table WHERE {chosen}"
    by_time = f"FROM games INDEXED BY games_by_time WHERE {chosen} AND won = 1"

    # The index supplies the order; an ORDER BY in a subquery would only add a copy of every row.
    letter = f"""CASE WHEN won THEN '{_WON}' WHEN avoidable THEN '{_AVOIDABLE}'
        WHEN NOT avoidable THEN '{_FORCED}' ELSE '{_UNJUDGED}' END"""
    outcomes: str = db.execute(f"SELECT group_concat({letter}, '') {by_date}", values).fetchone()[0] or ""
    streaks = outcomes.replace(_AVOIDABLE, _UNJUDGED).replace(_FORCED, _UNJUDGED).split(_UNJUDGED)
    wins = outcomes.count(_WON)

    def fastest(skipping: int, count: int = 1) -> list[int]:
        query = f"SELECT time_ms {by_time} ORDER BY time_ms LIMIT ? OFFSET ?"
        return [time_ms for (time_ms,) in db.execute(query, [*values, count, skipping])]

    def wins_between(start_ms: int, end_ms: int) -> int:
        query = f"SELECT count(*) {by_time} AND time_ms >= ? AND time_ms < ?"
        return int(db.execute(query, [*values, start_ms, end_ms]).fetchone()[0])

    best_ms = median_ms = None
    histogram = []
    if wins:
        best_ms = fastest(0)[0]
        middle = fastest(skipping=(wins - 1) // 2, count=1 if wins % 2 else 2)
        median_ms = round(sum(middle) / len(middle))
        # A few very slow wins shouldn't squeeze all the others into one bar.
        slowest_first = f"SELECT time_ms {by_time} ORDER BY time_ms DESC LIMIT 1 OFFSET ?"
        starts = _bar_starts(best_ms, db.execute(slowest_first, [*values, wins // 20]).fetchone()[0])
        histogram = [Bar(start, wins_between(start, start + starts.step)) for start in starts[:-1]]
        histogram.append(Bar(starts[-1], wins - sum(bar.wins for bar in histogram)))
    newest_first = f"SELECT time_ms {by_date} AND won ORDER BY played_at_ms DESC, id DESC LIMIT ?"
    recent_ms = [time_ms for (time_ms,) in db.execute(newest_first, [*values, min(wins, RECENT_WINS)])][::-1]
    check_values(numbers=[best_ms or 0, *recent_ms])
    return Statistics(
        games=len(outcomes),
        wins=wins,
        current_streak=len(streaks[-1]),
        longest_streak=max(map(len, streaks)),
        best_ms=best_ms,
        median_ms=median_ms,
        judged_losses=outcomes.count(_AVOIDABLE) + outcomes.count(_FORCED),
        avoidable_losses=outcomes.count(_AVOIDABLE),
        recent_ms=recent_ms,
        histogram=histogram,
        wins_only=kind is Kind.IMPORTED and wins == len(outcomes),
    )


def _bar_starts(fastest_ms: int, slowest_ms: int) -> range:
    """Where the histogram's bars begin: at round times, a round width apart."""
    least = (slowest_ms - fastest_ms) // (_MOST_BARS - 1) + 1
    minute = _ROUND_WIDTHS_MS[-1]
    whole_minutes = ceil(least / minute) * minute
    width = next((width for width in _ROUND_WIDTHS_MS if width >= least), whole_minutes)
    return range(fastest_ms // width * width, slowest_ms + 1, width)


def sample_of_wins(
    db: Connection, category: Category, kind: Kind, player: str | None, most: int
) -> list[Result]:
    """The wins, oldest first. Of more than `most`, so many at even steps from the first to the last."""
    ids = _ids_of_wins(db, category, kind, player)
    if len(ids) > most:
        ids = [ids[step * (len(ids) - 1) // (most - 1)] for step in range(most)]
    return games.with_ids(db, list(map(int, ids)))


def wins_with_pars(
    db: Connection, category: Category, kind: Kind, player: str | None, most: int
) -> list[tuple[Result, int | None]]:
    """Up to `most` wins from the first to the last, each with its par if that has been stored.

    The step between them is a power of two. So a new win, or twice the `most`, asks for the same ones again.
    """
    ids, step = _ids_of_wins(db, category, kind, player), 1
    while len(ids[:-1:step]) >= most:
        step *= 2
    wins = games.with_ids(db, list(map(int, ids[:-1:step] + ids[-1:])))
    query = "SELECT (SELECT clicks FROM pars WHERE game_id = ? AND typeof(clicks) = 'integer')"
    return [(win, db.execute(query, [win.id]).fetchone()[0]) for win in wins]


def store_pars(db: Connection, pars: Mapping[str, int]) -> None:
    """Keep pars, given by each game's uid. Those of games that have been deleted meanwhile are dropped."""
    db.executemany(
        "INSERT OR REPLACE INTO pars (game_id, clicks) SELECT id, ? FROM games WHERE uid = ?",
        [(clicks, uid) for uid, clicks in pars.items()],
    )


def _ids_of_wins(db: Connection, category: Category, kind: Kind, player: str | None) -> list[str]:
    """The ids, oldest first, as text: one long value is read much faster than a row for each."""
    chosen, values = _chosen(category, kind, player)
    query = f"SELECT group_concat(id, ' ') FROM games INDEXED BY games_by_table WHERE {chosen} AND won"
    ids: str = db.execute(query, values).fetchone()[0] or ""
    return ids.split()


def _chosen(category: Category, kind: Kind, player: str | None) -> tuple[str, list[object]]:
    """The condition for these games, and its parameters."""
    condition = f"table_id = {categories.ID_OF} AND kind = ?" + ("" if player is None else " AND player = ?")
    return condition, [*categories.key(category), kind, *([] if player is None else [player])]
