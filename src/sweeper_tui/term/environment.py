"""What the environment variables tell about the terminal."""

import re
from collections.abc import Mapping

# The keys that keep a drag from the game, in the terminals where that isn't Shift.
_SELECTION_KEYS = {"iTerm.app": "Option", "iTerm2": "Option", "Apple_Terminal": "Fn"}


def is_remote(environment: Mapping[str, str]) -> bool:
    """Whether the terminal is on another machine, over SSH."""
    return any(environment.get(name) for name in ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"))


def esc_delay(environment: Mapping[str, str]) -> float | None:
    """The seconds to wait after an Esc, if `ESCDELAY` gives them. That is in milliseconds, as for ncurses."""
    delay = re.fullmatch(r"\s*([0-9]{1,6})\s*", environment.get("ESCDELAY", ""))
    return int(delay[1]) / 1000 if delay else None


def selection_key(environment: Mapping[str, str]) -> str:
    """The key to hold for selecting text while the game has the mouse."""
    # iTerm2 sets the second one too, as it gets through SSH and tmux.
    names = environment.get("TERM_PROGRAM"), environment.get("LC_TERMINAL")
    return next((_SELECTION_KEYS[name] for name in names if name in _SELECTION_KEYS), "Shift")
