"""The database's versions. `migrations/N.sql` takes it to version N."""

from contextlib import closing
from functools import cache
from pathlib import Path
from sqlite3 import Connection, connect

from sweeper_tui.records import clean_name, name_key
from sweeper_tui.storage.migrations import version_4

APPLICATION_ID = int.from_bytes(b"Swpr")
VERSION = 4
MIGRATIONS = Path(__file__).with_name("migrations")
EXERCISE_TABLES = ("lessons_done", "drill_answers", "puzzle_attempts")
"""Each row is something done in Learn. It has a `uid`, and never changes."""


def marks(db: "Connection") -> tuple[int, int]:
    """The application id and the version that the file claims."""
    owner, version = (
        db.execute(f"PRAGMA {mark}").fetchone()[0] for mark in ("application_id", "user_version")
    )
    return owner, version


def is_current(db: "Connection") -> bool:
    return marks(db) == (APPLICATION_ID, VERSION)


def version_of_tables(db: "Connection") -> int:
    """The last version that added a column which the file has. Its marks count only where they agree."""
    found, by_version = _all_columns(db), _columns_by_version()
    added = (by_version[version] - by_version[version - 1] for version in range(1, VERSION + 1))
    version = max((number for number, new in enumerate(added, 1) if new & found), default=1)
    # A migration that only changes rows leaves no trace in the tables.
    owner, marked = marks(db)
    return marked if owner == APPLICATION_ID and by_version.get(marked) == by_version[version] else version


def columns(db: "Connection") -> dict[str, list[str]]:
    """The columns of each ordinary table."""
    ordinary = "type = 'table' AND rootpage AND name NOT LIKE 'sqlite%'"
    return {
        table: [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", [table]).fetchall()]
        for (table,) in db.execute(f"SELECT name FROM sqlite_master WHERE {ordinary}").fetchall()
    }


def _all_columns(db: "Connection") -> set[tuple[str, str]]:
    return {(table, column) for table, names in columns(db).items() for column in names}


@cache
def _columns_by_version() -> dict[int, set[tuple[str, str]]]:
    """Each table and column that a database of each version has."""
    found: dict[int, set[tuple[str, str]]] = {0: set()}
    with closing(connect(":memory:")) as new:
        for version in range(1, VERSION + 1):
            migrate(new, version - 1, version)
            found[version] = _all_columns(new)
    return found


def player_tables() -> list[str]:
    """The tables whose rows belong to a player: all those with a `player` column."""
    return sorted(table for table, column in _columns_by_version()[VERSION] if column == "player")


def migrate(db: "Connection", version: int, wanted: int | None = None, *, for_one_read: bool = False) -> None:
    """Bring a database of this version up to `wanted`, or up to date, within the caller's transaction."""
    wanted = wanted or VERSION
    db.create_function("name_key", 1, lambda name: name_key(clean_name(name)))
    for number in range(version + 1, wanted + 1):
        # One by one, because executescript would commit.
        for statement in (MIGRATIONS / f"{number}.sql").read_text("utf-8").split(";\n"):
            db.execute(statement)
        if number == 4:
            version_4.finish(db, for_one_read=for_one_read)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {wanted}")
