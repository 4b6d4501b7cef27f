"""Who plays, which of them each login was last, and the difficulty that each chose last."""

import os
import sys
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.records import Category, Player, clean_name
from sweeper_tui.storage import categories, schema
from sweeper_tui.storage.damage import check_values
from sweeper_tui.storage.unfinished import daily


class Login(NamedTuple):
    name: str
    owns_database: bool


def this_login(database: Path) -> Login:
    if sys.platform == "win32":
        return Login(os.environ.get("USERNAME", "user"), owns_database=True)
    else:  # noqa: RET505 - mypy follows a platform check only through else
        import pwd

        user = os.geteuid()
        try:
            name = pwd.getpwuid(user).pw_name
        except KeyError:  # a container's user often has no name
            name = str(user)
        return Login(name, not os.path.exists(database) or os.stat(database).st_uid == user)


def current(db: Connection, login: Login) -> Player | None:
    # A database of version 1 didn't record the login, so its player belongs to the file's owner.
    query = "SELECT player, chosen FROM logins WHERE login = ? OR login = '' AND ? ORDER BY login DESC"
    for name, chosen in db.execute(query, login).fetchall():
        check_values(texts=[name])
        return Player(clean_name(name), bool(chosen))
    return None


def register(db: Connection, login: Login, player: Player) -> str:
    """The name to store something under. A stand-in gives way to what the database knows of the login."""
    known = current(db, login)
    if known is None:
        _set_current(db, login, player)
    return known.name if known and not player.chosen else player.name


def choose(db: Connection, login: Login, name: str) -> None:
    """Make this the login's player. The first name that it gives takes over all that it did without one."""
    before = current(db, login)
    if before and not before.chosen:
        hand_over(db, before.name, name)
    _set_current(db, login, Player(name, chosen=True))
    db.execute("INSERT OR IGNORE INTO remembered (player, key, value) VALUES (?, 'name', ?)", [name, name])


def hand_over(db: Connection, old: str, new: str) -> None:
    db.execute("UPDATE games SET name = ? WHERE name = ? AND kind != 'imported'", [new, old])
    for table in ("saved_games", "daily_attempts", "remembered", *schema.LOGS):
        db.execute(f"UPDATE OR REPLACE {table} SET player = ? WHERE player = ?", [new, old])
    daily.unrank_later_attempts(db)


def give_game(db: Connection, uid: str, name: str) -> None:
    db.execute("UPDATE games SET name = ? WHERE uid = ?", [name, uid])
    daily.pass_on(db, uid, name)


def names(db: Connection) -> list[str]:
    """Everyone who has played here or been added. The names in imported replays aren't players."""
    kept = " UNION ".join(
        f"SELECT player FROM {table}" for table in ("logins", "saved_games", "remembered", *schema.LOGS)
    )
    found = [name for (name,) in db.execute(f"{kept} UNION SELECT name FROM games WHERE kind != 'imported'")]
    check_values(texts=found)
    return sorted(found, key=str.casefold)


def is_newcomer(db: Connection, player: str) -> bool:
    """Anyone's game counts, as looking for this player's could take a scan before the first frame."""
    begun = "SELECT EXISTS (SELECT 1 FROM games) OR EXISTS (SELECT 1 FROM lessons_done WHERE player = ?)"
    return not db.execute(begun, [player]).fetchone()[0]


def _set_current(db: Connection, login: Login, player: Player) -> None:
    db.execute(
        "INSERT OR REPLACE INTO logins (login, player, chosen) VALUES (?, ?, ?)", [login.name, *player]
    )


def difficulty(db: Connection, player: str) -> Category:
    query = "SELECT value FROM remembered WHERE player = ? AND key = 'difficulty'"
    (remembered,) = db.execute(query, [player]).fetchone() or [""]
    try:
        width, height, mines, *rules = str(remembered).split()
        category = categories.from_key(int(width), int(height), int(mines), *rules)
        category.spec.checked()
    except (ValueError, TypeError):
        return Category(LEVELS["beginner"])
    return category


def set_difficulty(db: Connection, player: str, category: Category) -> None:
    db.execute(
        "INSERT OR REPLACE INTO remembered (player, key, value) VALUES (?, 'difficulty', ?)",
        [player, " ".join(map(str, categories.key(category)))],
    )
