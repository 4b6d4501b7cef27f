"""The leaderboard tables that games belong to."""

from sqlite3 import Connection

from sweeper_tui.engine.spec import Spec
from sweeper_tui.records import Grade, Kind, Mode, Table
from sweeper_tui.storage.checks import check_values

COLUMNS = "width, height, mines, mode, grade"
KEY_LENGTH = 5
ID_OF = f"(SELECT id FROM tables WHERE ({COLUMNS}) = (?, ?, ?, ?, ?))"
"""SQL for a table's id, which takes `key(table)` as its parameters."""


def key(table: Table) -> tuple[int, int, int, str, str]:
    return *table.spec, table.mode, table.grade or ""


def from_key(width: int, height: int, mines: int, mode: str, grade: str = "") -> Table:
    check_values(numbers=(width, height, mines))
    return Table(Spec(width, height, mines), Mode(mode), Grade(grade) if grade else None)


def ensure(db: Connection, table: Table) -> int:
    """The table's id, which is made if it has none yet."""
    (known,) = db.execute(f"SELECT {ID_OF}", key(table)).fetchone()
    new = f"INSERT INTO tables ({COLUMNS}) VALUES (?, ?, ?, ?, ?)"
    return int(known or db.execute(new, key(table)).lastrowid or 0)


def with_games(db: Connection, kind: Kind, *, wins_only: bool = False) -> list[Table]:
    played = f"SELECT 1 FROM games WHERE table_id = tables.id AND kind = ? {'AND won = 1' * wins_only}"
    rows = db.execute(f"SELECT {COLUMNS} FROM tables WHERE EXISTS ({played})", [kind])
    return sorted((from_key(*row) for row in rows), key=Table.order)
