"""What the environment variables tell about the terminal."""

from collections.abc import Mapping

# The keys that keep a drag from the game, in the terminals where that isn't Shift.
_SELECTION_KEYS = {"iTerm.app": "Option", "iTerm2": "Option", "Apple_Terminal": "Fn"}


def is_remote(environment: Mapping[str, str]) -> bool:
    """Whether the terminal is on another machine, over SSH."""
    return any(environment.get(name) for name in ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"))


def is_behind_tmux(environment: Mapping[str, str]) -> bool:
    """Whether tmux seems to stand between the game and the terminal. TERM shows that over SSH too."""
    return environment.get("TERM", "").startswith(("tmux", "screen"))


def selection_key(environment: Mapping[str, str]) -> str:
    """The key to hold for selecting text while the game has the mouse."""
    # iTerm2 sets the second one too, as it gets through SSH and tmux.
    names = environment.get("TERM_PROGRAM"), environment.get("LC_TERMINAL")
    return next((_SELECTION_KEYS[name] for name in names if name in _SELECTION_KEYS), "Shift")
