"""The database's tables. scores/README.md describes them."""

APPLICATION_ID = int.from_bytes(b"Swpr")


def _counts(*columns: str) -> str:
    # SQLite would store text in an INTEGER column, and a merged database can hold anything.
    return ", ".join(
        f"{c} INTEGER NOT NULL CHECK ({c} BETWEEN 0 AND 1e14 AND {c} = {c} | 0)" for c in columns
    )


# MIGRATIONS[n] takes a database from version n to version n + 1. Never edit a released one.
MIGRATIONS = [
    [
        f"""CREATE TABLE tables (
            id INTEGER PRIMARY KEY,
            {_counts("width", "height", "mines")},
            mode TEXT NOT NULL,
            UNIQUE (width, height, mines, mode)
        )""",
        f"""CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            table_id INTEGER NOT NULL REFERENCES tables,
            uid TEXT NOT NULL UNIQUE,
            kind TEXT NOT NULL,
            name TEXT NOT NULL,
            {_counts("played_at_ms", "won", "time_ms", "bbbv", "bbbv_solved")},
            {_counts("left_clicks", "right_clicks", "double_clicks")},
            avoidable INTEGER
        )""",
        "CREATE INDEX games_by_date ON games (played_at_ms)",
        "CREATE INDEX games_by_table ON games (table_id, kind, played_at_ms, name, won, avoidable, time_ms)",
        """CREATE INDEX wins_by_time ON games (table_id, kind, won, time_ms, played_at_ms, id, name)
            WHERE won = 1""",
        """CREATE TABLE replays (
            game_id INTEGER PRIMARY KEY REFERENCES games,
            field BLOB NOT NULL CHECK (typeof(field) = 'blob'),
            moves BLOB NOT NULL CHECK (typeof(moves) = 'blob')
        )""",
        f"""CREATE TABLE saved_games (
            uid TEXT PRIMARY KEY NOT NULL,
            table_id INTEGER NOT NULL REFERENCES tables,
            day TEXT,
            {_counts("ranked", "cursor_row", "cursor_column", "elapsed_ms", "saved_at_ms")},
            field BLOB NOT NULL CHECK (typeof(field) = 'blob'),
            moves BLOB NOT NULL CHECK (typeof(moves) = 'blob')
        )""",
        """CREATE TABLE daily_attempts (
            day TEXT NOT NULL CHECK (day IS date(day)),
            table_id INTEGER NOT NULL REFERENCES tables,
            uid TEXT NOT NULL,
            PRIMARY KEY (day, table_id)
        )""",
        "CREATE TABLE remembered (key TEXT PRIMARY KEY NOT NULL, value TEXT NOT NULL)",
        f"PRAGMA application_id = {APPLICATION_ID}",
    ],
]

VERSION = len(MIGRATIONS)
