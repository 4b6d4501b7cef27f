"""Finished games, filtered and sorted. SQLite does both, and only a page of games reaches Python."""

from sqlite3 import Connection

from sweeper_tui.listings import Listing, Order
from sweeper_tui.records import Category, Kind, Result
from sweeper_tui.storage import categories, players
from sweeper_tui.storage.finished import games

_MEASURES = {
    Order.DATE: "played_at_ms",
    Order.TIME: "time_ms",
    Order.SPEED: "coalesce(1.0 * bbbv_solved / time_ms, 0)",
    Order.EFFICIENCY: "coalesce(1.0 * bbbv_solved / (left_clicks + right_clicks + double_clicks), 0)",
    Order.BBBV: "bbbv",
    Order.CLICKS: "left_clicks + right_clicks + double_clicks",
    Order.NAME: f"{players.name_sql('player')} COLLATE NOCASE",
}
# A loss at the second click would otherwise be the fastest game of all.
_WINS_FIRST = (Order.TIME, Order.SPEED, Order.EFFICIENCY, Order.CLICKS)


def census(db: Connection, *, wins_only: bool = False) -> dict[tuple[Category, Kind], int]:
    """How many games there are of each category and kind that has any."""
    counts = {
        (category, kind): count(db, Listing(category, kind, won=wins_only or None))
        for kind in Kind
        for category in categories.with_games(db, kind, wins_only=wins_only)
    }
    return dict(sorted(counts.items(), key=lambda entry: entry[0][0].order()))


def count(db: Connection, listing: Listing) -> int:
    source, values = _source(listing._replace(order=Order.TIME))
    return int(db.execute(f"SELECT count(*) {source}", values).fetchone()[0])


def page(db: Connection, listing: Listing, wanted: range, total: int) -> list[Result]:
    """The games at these places, out of the `total` that the listing has."""
    first, stop = wanted.start, min(wanted.stop, total)
    # Sorting is quick while few rows have to be kept, so the count starts from the nearer end.
    backwards = first > total - stop
    source, values = _source(listing)
    order = ", ".join(
        f"{term} {'DESC' if falling != backwards else 'ASC'}" for term, falling in _terms(listing)
    )
    limits = max(stop - first, 0), max(total - stop, 0) if backwards else first
    rows = db.execute(f"SELECT id {source} ORDER BY {order} LIMIT ? OFFSET ?", [*values, *limits]).fetchall()
    return games.with_ids(db, [game_id for (game_id,) in (rows[::-1] if backwards else rows)])


def _terms(listing: Listing) -> list[tuple[str, bool]]:
    """What to sort by, each with whether the largest comes first. The earlier game wins a tie."""
    ties = [("id", True)] if listing.order is Order.DATE else [("played_at_ms", False), ("id", False)]
    terms = [(_MEASURES[listing.order], listing.order.falls), *ties]
    wins_first = [("won", True)] if listing.won is None and listing.order in _WINS_FIRST else []
    return wins_first + [(term, falling != listing.reverse) for term, falling in terms]


def _source(listing: Listing) -> tuple[str, list[object]]:
    """The FROM and WHERE clauses of the listing, and their parameters."""
    tests: dict[str, object] = {
        "kind = ?": listing.kind,
        "won = ?": listing.won,
        "player = ?": listing.player,
        "(right_clicks > 0) = ?": listing.flagged,
    }
    terms = [term for term, value in tests.items() if value is not None]
    values = [tests[term] for term in terms]
    if listing.category:
        terms.append(f"table_id = {categories.ID_OF}")
        values += categories.key(listing.category)
    if not terms:
        return "FROM games", values
    return f"FROM games {_index_hint(listing)} WHERE {' AND '.join(terms)}", values


def _index_hint(listing: Listing) -> str:
    """An index that holds all that is asked for, or else a way that reads the rows in the file's order.

    Left to itself, SQLite may fetch every row in order of time, which is five times slower.
    """
    if listing.category is None:
        return "NOT INDEXED"
    if listing.flagged is None and listing.order in (Order.DATE, Order.TIME):
        return "INDEXED BY games_by_time" if listing.order is Order.TIME else "INDEXED BY games_by_table"
    return "INDEXED BY games_by_player"
