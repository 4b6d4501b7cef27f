"""The database's versions. `migrations/N.sql` takes it to version N."""

from contextlib import closing
from functools import cache
from pathlib import Path
from sqlite3 import Connection, connect

APPLICATION_ID = int.from_bytes(b"Swpr")
VERSION = 3
MIGRATIONS = Path(__file__).with_name("migrations")


def marks(db: "Connection") -> tuple[int, int]:
    """The application id and the version that the file claims."""
    owner, version = (
        db.execute(f"PRAGMA {mark}").fetchone()[0] for mark in ("application_id", "user_version")
    )
    return owner, version


def is_current(db: "Connection") -> bool:
    return marks(db) == (APPLICATION_ID, VERSION)


def version_of_tables(db: "Connection") -> int:
    """The version that the tables look like, whatever the marks say."""
    tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master").fetchall()}
    if "players" in tables:
        return 3
    return 2 if "logins" in tables else 1


def columns(db: "Connection") -> dict[str, list[str]]:
    """The columns of each ordinary table."""
    ordinary = "type = 'table' AND rootpage AND name NOT LIKE 'sqlite%'"
    return {
        table: [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", [table]).fetchall()]
        for (table,) in db.execute(f"SELECT name FROM sqlite_master WHERE {ordinary}").fetchall()
    }


@cache
def player_tables() -> tuple[str, ...]:
    """The tables whose rows belong to a player: all those with a `player` column."""
    with closing(connect(":memory:")) as new:
        migrate(new, 0)
        return tuple(table for table, names in columns(new).items() if "player" in names)


def migrate(db: "Connection", version: int, wanted: int | None = None) -> None:
    """Bring a database of this version up to `wanted`, or up to date, within the caller's transaction."""
    wanted = wanted or VERSION
    for number in range(version + 1, wanted + 1):
        # One by one, because executescript would commit.
        for statement in (MIGRATIONS / f"{number}.sql").read_text("utf-8").split(";\n"):
            db.execute(statement)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {wanted}")
