"""The players: who they are, which of them each login is, and the choices that each made last."""

import os
import sys
from collections.abc import Iterable
from itertools import chain, count
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.records import MAX_NAME_LENGTH, Category, Player, clean_name, name_key, new_uid
from sweeper_tui.storage import categories, schema
from sweeper_tui.storage.damage import check_values

ANONYMOUS = "Anonymous"
"""The player of the imported replays that name nobody."""


class Login(NamedTuple):
    """A user of the operating system."""

    name: str
    owns_database: bool


def this_login(database: Path) -> Login:
    name = login_name()
    return Login(name, owns_database=not os.path.exists(database) or login_name(database) == name)


def login_name(owner_of: Path | None = None) -> str:
    """The name of the user who owns this file, or else of the one who is running the game."""
    if sys.platform == "win32":
        return os.environ.get("USERNAME", "user")
    else:  # noqa: RET505 - mypy follows a platform check only through else
        import pwd

        user = os.stat(owner_of).st_uid if owner_of else os.geteuid()
        try:
            return pwd.getpwuid(user).pw_name
        except KeyError:  # a container's user often has no name
            return str(user)


# Looking players up.


def name_sql(column: str) -> str:
    """SQL for the name of the player whose id is in this column."""
    return f"coalesce((SELECT players.name FROM players WHERE players.id = {column}), {column})"


def everyone(db: Connection) -> list[Player]:
    """All the players by name, with the guests last."""
    return sorted(_select(db, "1"), key=lambda player: (player.guest, name_key(player.name), player.name))


def find(db: Connection, player_id: str) -> Player | None:
    """The player with this id, or the one that they were merged into."""
    return next(iter(_select(db, "id = ?", latest_id(db, player_id))), None)


def latest_id(db: Connection, player_id: str) -> str:
    """The id itself, or that of the player whom they were merged into, who may since have been deleted."""
    query = "SELECT coalesce((SELECT merged_into FROM former_players WHERE id = :id), :id)"
    return str(db.execute(query, {"id": player_id}).fetchone()[0])


def known_ids(db: Connection) -> dict[str, str | None]:
    """Every id that is known here, with the id of the player that it means now. None is a deleted one."""
    query = """SELECT id, id FROM players UNION ALL
        SELECT former.id, players.id
        FROM former_players AS former LEFT JOIN players ON players.id = merged_into"""
    return dict(db.execute(query).fetchall())


def called(db: Connection, name: str) -> Player | None:
    return with_name(_select(db, "name_key = ?", name_key(clean_name(name))), name)


def with_name(candidates: Iterable[Player], name: str) -> Player | None:
    """The one with this name. An exact match comes first, as older databases can hold both Bob and bob."""
    name = clean_name(name)
    matches = [player for player in candidates if name_key(player.name) == name_key(name)]
    return min(matches, key=lambda player: player.name != name, default=None)


def current(db: Connection, login: Login) -> Player | None:
    """The player that this login was last."""
    # A database of version 1 didn't record the login, so its player belongs to the file's owner.
    query = "SELECT player FROM logins WHERE login = ? OR login = '' AND ? ORDER BY login DESC LIMIT 1"
    return next(iter(_select(db, f"id = ({query})", *login)), None)


def was_deleted(db: Connection, player_id: str) -> bool:
    query = "SELECT 1 FROM former_players WHERE id = ? AND merged_into IS NULL"
    return db.execute(query, [latest_id(db, player_id)]).fetchone() is not None


def recognise(db: Connection, login: Login, player: Player) -> Player | None:
    """The stored player that a window's player is, if any.

    A window makes up an id for someone new. The database may know better: it was locked when the window
    asked, or another window has stored the same person since.
    """
    if known := find(db, player.id):
        return known
    if was_deleted(db, player.id):
        return None
    if player.named:
        namesake = called(db, player.name)
        return namesake if namesake and namesake.named else None
    return current(db, login)


def free_name(db: Connection, wanted: str) -> str:
    """The name itself if nobody has it, or else with a number, like "Player 2"."""
    numbered = (f"{wanted[: MAX_NAME_LENGTH - len(str(n)) - 1].rstrip()} {n}" for n in count(2))
    return next(name for name in chain([wanted], numbered) if not called(db, name))


def _select(db: Connection, condition: str, *values: object) -> list[Player]:
    rows = db.execute(f"SELECT id, name, named, guest FROM players WHERE {condition}", values).fetchall()
    check_values(texts=(text for row in rows for text in row[:2]))
    return [
        Player(player_id, clean_name(name), bool(named), bool(guest))
        for player_id, name, named, guest in rows
    ]


# Storing players.


def store(db: Connection, player: Player) -> None:
    """Add the player, or change the one who has this id."""
    db.execute(
        "INSERT OR REPLACE INTO players (id, name, named, guest, name_key) VALUES (?, ?, ?, ?, ?)",
        [*player, name_key(player.name)],
    )
    db.execute("DELETE FROM former_players WHERE id = ?", [player.id])


def add(db: Connection, player: Player) -> Player:
    """Store a new player, under a name that nobody else has."""
    player = player._replace(name=free_name(db, player.name))
    store(db, player)
    return player


def retire(db: Connection, player_id: str, merged_into: str | None) -> None:
    """Note what became of an id, for the windows and backups that still use it. With None, it was deleted."""
    db.execute("DELETE FROM players WHERE id = ?", [player_id])
    values = {"id": player_id, "into": merged_into}
    db.execute("INSERT OR REPLACE INTO former_players (id, merged_into) VALUES (:id, :into)", values)
    if merged_into:
        db.execute("UPDATE former_players SET merged_into = :into WHERE merged_into = :id", values)


def join(db: Connection, other: Player, known: Player) -> Player:
    """Note that another player is this stored one, who keeps their name. Returns them as they now are."""
    if known.guest and not other.guest:
        return promote_guest(db, known, new_uid() if other.id == known.id else other.id)
    if other.id != known.id:
        retire(db, other.id, known.id)
    return known


def promote_guest(db: Connection, guest: Player, new_id: str) -> Player:
    """Make a guest an ordinary player, who keeps their name and games under another id.

    The id changes because other machines may have the same guest, and someone else may play as them there.
    """
    player = guest._replace(id=new_id, guest=False)
    store(db, player)
    retire(db, guest.id, new_id)
    inherit(db, new_id)
    return player


def inherit(db: Connection, player_id: str) -> None:
    """Give a player all that is stored under their former ids."""
    is_theirs = "player IN (SELECT id FROM former_players WHERE merged_into = :id)"
    for table in schema.player_tables():
        # Where only one of two rows can stay, such as the last difficulty, the one under this id does.
        db.execute(f"UPDATE OR IGNORE {table} SET player = :id WHERE {is_theirs}", {"id": player_id})
        db.execute(f"DELETE FROM {table} WHERE {is_theirs}", {"id": player_id})


def register(db: Connection, login: Login, player: Player) -> str:
    """Make sure that a window's player is stored, and return the id to store their games under."""
    known = recognise(db, login, player)
    if known:
        known = join(db, player, known)
        if player.named and not known.named and called(db, player.name) in (None, known):
            store(db, player._replace(id=known.id))  # they have just given their name
    else:
        add(db, player)
    if not db.execute("SELECT 1 FROM logins WHERE login = ?", [login.name]).fetchone():
        _set_current(db, login, (known or player).id)
    return (known or player).id


def choose(db: Connection, login: Login, player: Player) -> None:
    """Make this the player that the login starts as."""
    if not (player.named or find(db, player.id)):
        add(db, player)  # a rescue file lacks them, and would take them for the login's last player
    _set_current(db, login, register(db, login, player._replace(guest=False)))


def _set_current(db: Connection, login: Login, player_id: str) -> None:
    db.execute("INSERT OR REPLACE INTO logins (login, player) VALUES (?, ?)", [login.name, player_id])
    if login.owns_database:
        db.execute("DELETE FROM logins WHERE login = ''")


# Whose the replays with each name are. A player's own name can't say, as it may be changed or get a number.


def replay_owner(db: Connection, name: str) -> Player | None:
    query = "SELECT player FROM replay_names WHERE name_key = ?"
    return next(iter(_select(db, f"id = ({query})", name_key(name))), None)


def set_replay_owner(db: Connection, name: str, player_id: str) -> None:
    """Settle whose they are, unless that is settled already."""
    query = "INSERT OR IGNORE INTO replay_names (name_key, player) VALUES (?, ?)"
    db.execute(query, [name_key(name), player_id])


def stop_getting_nameless_replays(db: Connection, player_id: str) -> None:
    """For a rename or a merge. Who played the nameless replays so far says nothing of the next one."""
    db.execute("DELETE FROM replay_names WHERE name_key = ? AND player = ?", [name_key(ANONYMOUS), player_id])


# What is remembered for each player.


def is_newcomer(db: Connection, player: str) -> bool:
    """Whether to offer the first lesson. Anyone's game counts, as finding this player's could take a scan."""
    begun = "SELECT EXISTS (SELECT 1 FROM games) OR EXISTS (SELECT 1 FROM lessons_done WHERE player = ?)"
    return not db.execute(begun, [player]).fetchone()[0]


def was_asked_for_name(db: Connection, player: str) -> bool:
    return bool(recall(db, player, "asked for name"))


def note_asked_for_name(db: Connection, player: str) -> None:
    remember(db, player, "asked for name", "yes")


def difficulty(db: Connection, player: str) -> Category:
    """The size and rules that the player chose last, or else Beginner."""
    try:
        width, height, mines, *rules = recall(db, player, "difficulty").split()
        category = categories.from_key(int(width), int(height), int(mines), *rules)
        category.spec.checked()
    except (ValueError, TypeError):
        return Category(LEVELS["beginner"])
    return category


def set_difficulty(db: Connection, player: str, category: Category) -> None:
    remember(db, player, "difficulty", " ".join(map(str, categories.key(category))))


def recall(db: Connection, player: str, key: str) -> str:
    """What was last remembered for the player under this key, or an empty text."""
    row = db.execute("SELECT value FROM remembered WHERE player = ? AND key = ?", [player, key]).fetchone()
    return str(row[0]) if row else ""


def remember(db: Connection, player: str, key: str, value: str) -> None:
    db.execute(
        "INSERT OR REPLACE INTO remembered (player, key, value) VALUES (?, ?, ?)", [player, key, value]
    )
