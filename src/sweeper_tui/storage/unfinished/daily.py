"""Attempts at the daily boards. A day is a UTC date, as YYYY-MM-DD."""

from collections.abc import Container
from datetime import date, timedelta
from sqlite3 import Connection
from typing import NamedTuple

from sweeper_tui.records import Attempt, Category, Kind, SavedGame
from sweeper_tui.storage import categories
from sweeper_tui.storage.damage import check_values
from sweeper_tui.storage.unfinished import unrankable

_IS_FIRST = """attempt.uid = (
    SELECT uid FROM daily_attempts
    WHERE (player, day, table_id) = (attempt.player, attempt.day, attempt.table_id)
    ORDER BY started_at_ms, uid LIMIT 1)"""
# The extra hour is for a game that is played across midnight.
_IN_TIME = "played_at_ms < strftime('%s', day, '+25 hours') * 1000"


class Claim(NamedTuple):
    """A row of `daily_attempts`: a player began this game on a day's board."""

    uid: str
    player: str
    day: str
    category: Category
    started_at_ms: int


def note_attempt(db: Connection, game: SavedGame) -> None:
    """If the game is on a daily board, spend its player's attempt at that."""
    if game.day and (game.ranked or game.category not in attempts(db, game.player, game.day)):
        add_claim(
            db, Claim(game.uid, game.player, game.day, game.category, game.saved_at_ms - game.elapsed_ms)
        )
        unrank_later_attempts(db, game.day)


def add_claim(db: Connection, claim: Claim) -> None:
    db.execute(
        """INSERT INTO daily_attempts (uid, player, day, table_id, started_at_ms) VALUES (?, ?, ?, ?, ?)
        ON CONFLICT (uid, player) DO UPDATE SET started_at_ms = min(started_at_ms, excluded.started_at_ms)""",
        [claim.uid, claim.player, claim.day, categories.ensure(db, claim.category), claim.started_at_ms],
    )


def add_unspent_claims(db: Connection, arriving: list[Claim]) -> list[Claim]:
    """Add another database's attempts, unless the game is another's here or its player has tried the board.

    Returns those that were added.
    """
    tables = "daily_attempts", "saved_games", "games"
    owners = {
        uid: player for table in tables for uid, player in db.execute(f"SELECT uid, player FROM {table}")
    }
    added = []
    for claim in sorted(arriving, key=lambda claim: (claim.started_at_ms, claim.uid)):
        is_theirs = owners.get(claim.uid, claim.player) == claim.player
        if is_theirs and claim.category not in attempts(db, claim.player, claim.day):
            add_claim(db, claim)
            added.append(claim)
    return added


def is_first_attempt(db: Connection, uid: str, player: str) -> bool:
    query = f"SELECT 1 FROM daily_attempts AS attempt WHERE uid = ? AND player = ? AND {_IS_FIRST}"
    return db.execute(query, [uid, player]).fetchone() is not None


def claims(db: Connection) -> list[Claim]:
    query = f"""SELECT uid, player, day, started_at_ms, {categories.COLUMNS}
        FROM daily_attempts JOIN tables ON id = table_id"""
    rows = db.execute(query).fetchall()
    return [
        Claim(uid, player, day, categories.from_key(*key), at_ms) for uid, player, day, at_ms, *key in rows
    ]


def unrank_later_attempts(db: Connection, day: str | None = None) -> None:
    """Of a player's attempts at one board, only the earliest counts, in whatever order they were stored."""
    later = f"""SELECT uid FROM daily_attempts AS attempt LEFT JOIN games USING (uid)
        WHERE day = coalesce(?, day) AND attempt.player = coalesce(games.player, attempt.player)
        AND NOT {_IS_FIRST}"""
    for (uid,) in db.execute(later, [day]).fetchall():
        unrankable.add(db, uid, 0)


def count_clashes(db: Connection, players: Container[str]) -> int:
    """How many ranked games would become practice if these players were one, with one attempt a day."""
    query = """SELECT attempt.player, day, attempt.table_id, uid,
            games.player = attempt.player AND kind = 'ranked'
        FROM daily_attempts AS attempt LEFT JOIN games USING (uid) ORDER BY started_at_ms, uid"""
    firsts: dict[tuple[str, int], str] = {}
    clashes = 0
    for player, day, table_id, uid, is_ranked in db.execute(query):
        if player in players and firsts.setdefault((day, table_id), uid) != uid and is_ranked:
            clashes += 1
    return clashes


def pass_on(db: Connection, uid: str, player: str) -> None:
    """A game that changes hands spends the new player's attempt, and doesn't give the old one theirs back."""
    copy = """INSERT OR IGNORE INTO daily_attempts (uid, player, day, table_id, started_at_ms)
        SELECT uid, ?, day, table_id, started_at_ms FROM daily_attempts WHERE uid = ?"""
    if db.execute(copy, [player, uid]).rowcount:
        unrank_later_attempts(db)


def may_spoil(db: Connection, game_id: int, player: str, today: str) -> bool:
    """Whether this is someone else's daily that ended today, at a level that the player has yet to finish."""
    query = f"""SELECT {categories.COLUMNS} FROM games JOIN tables ON tables.id = table_id WHERE games.id = ?
        AND mode = 'daily' AND player != ? AND date(played_at_ms / 1000, 'unixepoch') = ?"""
    for key in db.execute(query, [game_id, player, today]).fetchall():
        attempt = attempts(db, player, today).get(categories.from_key(*key))
        return attempt is None or attempt.in_progress
    return False


def attempts(db: Connection, player: str, day: str) -> dict[Category, Attempt]:
    """The player's first attempt at each of the day's boards that they have begun."""
    rows = db.execute(
        f"""SELECT {categories.COLUMNS}, uid, won, time_ms, kind, uid IN (SELECT uid FROM saved_games)
        FROM daily_attempts AS attempt JOIN tables ON tables.id = attempt.table_id LEFT JOIN games USING (uid)
        WHERE attempt.player = ? AND day = ? AND {_IS_FIRST}""",
        [player, day],
    )
    found = {}
    for *key, uid, won, time_ms, kind, saved in rows.fetchall():
        check_values(texts=[uid], numbers=[time_ms or 0])
        found[categories.from_key(*key)] = Attempt(
            uid, None if won is None else bool(won), time_ms, Kind(kind or Kind.RANKED), bool(saved)
        )
    return found


def streak(db: Connection, player: str, today: str) -> int:
    """Days in a row with a ranked daily win at any level. Today doesn't break it before it is over."""
    won = f"""SELECT day FROM daily_attempts JOIN games USING (uid, player)
        WHERE player = ? AND won AND kind = 'ranked' AND {_IN_TIME}"""
    days = {date.fromisoformat(day) for (day,) in db.execute(won, [player]).fetchall()}
    last = date.fromisoformat(today)
    if last not in days:
        last -= timedelta(days=1)
    length = 0
    while last - timedelta(days=length) in days:
        length += 1
    return length
