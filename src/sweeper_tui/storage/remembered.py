"""Choices that carry over to the next run: the last name and the last difficulty."""

from sqlite3 import Connection

from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.records import Table, clean_name
from sweeper_tui.storage import tables


def name(db: Connection) -> str:
    return clean_name(_get(db, "name"))


def set_name(db: Connection, player: str) -> None:
    _set(db, "name", player)


def difficulty(db: Connection) -> Table:
    try:
        width, height, mines, mode = _get(db, "difficulty").split()
        table = tables.from_key(int(width), int(height), int(mines), mode)
        table.spec.checked()
    except ValueError:
        return Table(LEVELS["beginner"])
    return table


def set_difficulty(db: Connection, table: Table) -> None:
    _set(db, "difficulty", " ".join(map(str, tables.key(table))))


def _get(db: Connection, key: str) -> str:
    found = db.execute("SELECT value FROM remembered WHERE key = ?", [key]).fetchone()
    return str(found[0]) if found else ""


def _set(db: Connection, key: str, value: str) -> None:
    db.execute("INSERT OR REPLACE INTO remembered VALUES (?, ?)", [key, value])
