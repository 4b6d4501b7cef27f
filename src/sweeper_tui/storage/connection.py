"""The type that every query takes, for layers that pass queries on but may not use SQLite themselves."""

from sqlite3 import Connection

__all__ = ["Connection"]
