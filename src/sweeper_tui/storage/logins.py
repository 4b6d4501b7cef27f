"""The operating system's user, by whom the current player is remembered."""

import os
import sys
from pathlib import Path
from typing import NamedTuple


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
