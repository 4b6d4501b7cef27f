"""The database's tables. scores/README.md describes them."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite3 import Connection

APPLICATION_ID = int.from_bytes(b"Swpr")
# The year 3000 in Unix milliseconds, where the date functions of Windows end.
LARGEST_NUMBER = 32_503_680_000_000


def _columns(kind: str, names: str, condition: str = "") -> str:
    # SQLite stores any value in any column unless told not to, and STRICT needs a newer one than many have.
    return ", ".join(
        f"{name} {kind.upper()} NOT NULL CHECK (typeof({name}) = '{kind}'{condition.format(name)})"
        for name in names.split()
    )


def _numbers(names: str, most: int = LARGEST_NUMBER) -> str:
    return _columns("integer", names, f" AND {{}} BETWEEN 0 AND {most}")


# MIGRATIONS[n] takes a database from version n to version n + 1. Never edit a released one.
MIGRATIONS = [
    [
        f"""CREATE TABLE tables (
            id INTEGER PRIMARY KEY,
            {_numbers("width height mines")},
            mode TEXT NOT NULL CHECK (mode IN ('classic', 'no-guess', 'daily')),
            UNIQUE (width, height, mines, mode)
        )""",
        f"""CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            table_id INTEGER NOT NULL REFERENCES tables,
            {_columns("text", "uid")} UNIQUE,
            kind TEXT NOT NULL CHECK (kind IN ('ranked', 'practice', 'imported')),
            {_columns("text", "name")},
            {_numbers("played_at_ms")},
            {_numbers("won", most=1)},
            {_numbers("time_ms bbbv bbbv_solved left_clicks right_clicks double_clicks")},
            avoidable INTEGER CHECK (avoidable IN (0, 1))
        )""",
        "CREATE INDEX games_by_date ON games (played_at_ms)",
        """CREATE INDEX games_by_table
            ON games (table_id, kind, played_at_ms, id, name, won, avoidable, time_ms)""",
        "CREATE INDEX games_by_time ON games (table_id, kind, won, time_ms, played_at_ms, id, name)",
        "CREATE INDEX games_by_player ON games (table_id, kind, name)",
        f"""CREATE TABLE replays (
            game_id INTEGER PRIMARY KEY REFERENCES games,
            {_columns("blob", "field moves")}
        )""",
        f"""CREATE TABLE saved_games (
            {_columns("text", "uid")} PRIMARY KEY,
            table_id INTEGER NOT NULL REFERENCES tables,
            day TEXT CHECK (day IS date(day, '+0 days')),
            {_numbers("cursor_row cursor_column elapsed_ms saved_at_ms")},
            {_columns("blob", "field moves")}
        )""",
        f"CREATE TABLE unrankable ({_columns('text', 'uid')} PRIMARY KEY) WITHOUT ROWID",
        f"""CREATE TABLE daily_attempts (
            day TEXT NOT NULL CHECK (day IS date(day, '+0 days')),
            table_id INTEGER NOT NULL REFERENCES tables,
            {_columns("text", "uid")},
            PRIMARY KEY (day, table_id)
        ) WITHOUT ROWID""",
        "CREATE TABLE remembered (key TEXT PRIMARY KEY NOT NULL, value TEXT NOT NULL) WITHOUT ROWID",
        f"PRAGMA application_id = {APPLICATION_ID}",
    ],
]

VERSION = len(MIGRATIONS)


def migrate(db: "Connection", version: int) -> None:
    """Bring a database of this version up to date, within the caller's transaction."""
    # One by one, because executescript would commit.
    for statements in MIGRATIONS[version:]:
        for statement in statements:
            db.execute(statement)
    db.execute(f"PRAGMA user_version = {VERSION}")
