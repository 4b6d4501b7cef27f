"""The categories that games are ranked in. In SQL they are the rows of `tables`."""

from sqlite3 import Connection

from sweeper_tui.engine.spec import Spec
from sweeper_tui.records import Category, Grade, Kind, Mode
from sweeper_tui.storage.damage import check_values

COLUMNS = "width, height, mines, mode, grade"
KEY_LENGTH = 5
ID_OF = f"(SELECT id FROM tables WHERE ({COLUMNS}) = (?, ?, ?, ?, ?))"
"""SQL for a category's id, which takes `key(category)` as its parameters."""


def key(category: Category) -> tuple[int, int, int, str, str]:
    """The category as values for `COLUMNS`."""
    return *category.spec, category.mode, category.grade or ""


def from_key(width: int, height: int, mines: int, mode: str, grade: str = "") -> Category:
    check_values(numbers=(width, height, mines))
    return Category(Spec(width, height, mines), Mode(mode), Grade(grade) if grade else None)


def ensure(db: Connection, category: Category) -> int:
    """The category's id, which is made if it has none yet."""
    (known,) = db.execute(f"SELECT {ID_OF}", key(category)).fetchone()
    new = f"INSERT INTO tables ({COLUMNS}) VALUES (?, ?, ?, ?, ?)"
    return int(known or db.execute(new, key(category)).lastrowid or 0)


def with_games(db: Connection, kind: Kind, *, wins_only: bool = False) -> list[Category]:
    """The categories that have a game of this kind, in the order in which they are shown."""
    played = f"SELECT 1 FROM games WHERE table_id = tables.id AND kind = ? {'AND won = 1' * wins_only}"
    rows = db.execute(f"SELECT {COLUMNS} FROM tables WHERE EXISTS ({played})", [kind])
    return sorted((from_key(*row) for row in rows), key=Category.order)
