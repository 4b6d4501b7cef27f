"""The bindings in force: the table's, with the player's own laid over them."""

from collections.abc import Mapping

from sweeper_tui.engine.errors import InputError
from sweeper_tui.term.events import NAMED_KEYS
from sweeper_tui.ui.bindings import BINDINGS, Place
from sweeper_tui.wording.i18n import N_, _

Keys = tuple[str, ...]

DEFAULT_KEYS = {binding.action: binding.keys for binding in BINDINGS}
_PLACES = {binding.action: binding.places for binding in BINDINGS}
_OTHER_SPELLINGS = {"escape": "esc", "return": "enter", "del": "delete", "pageup": "pgup", "pagedown": "pgdn"}
_ARROWS = {"up", "down", "left", "right"}
# Translators: keys that have no name printed on them.
_UNLABELLED = {N_("space"), N_("up"), N_("down"), N_("left"), N_("right")}


class Keymap:
    def __init__(self, own: Mapping[str, Keys]) -> None:
        self.keys = DEFAULT_KEYS | dict(own)
        self._actions: dict[Place, dict[str, str]] = {}

    def actions(self, place: Place) -> dict[str, str]:
        """The action of each key. A letter that is bound in one case only works in both, for Caps Lock."""
        if place not in self._actions:
            bound = {
                key: action for action, keys in self.keys.items() if place in _PLACES[action] for key in keys
            }
            self._actions[place] = {key.upper(): bound[key] for key in bound if len(key) == 1} | bound
        return self._actions[place]

    def conflict(self, action: str, keys: Keys) -> InputError | None:
        """Why `action` can't have these keys, if another action in the same place has one of them."""
        for other, taken in self.keys.items():
            for key in keys:
                if key in taken and other != action and _PLACES[other] & _PLACES[action]:
                    return InputError(
                        "{key} can't be bound to {action}: it is taken by {other}.",
                        key=key,
                        action=action,
                        other=other,
                    )
        return None

    def label(self, *actions: str) -> str:
        """The first key of each action, as the footer shows it."""
        firsts = [self.keys[action][0] for action in actions]
        return _("arrows") if set(firsts) == _ARROWS else "/".join(map(key_label, firsts))


def key_label(key: str) -> str:
    modifiers, plus, name = key.rpartition("+")
    return modifiers + plus + _(name) if name in _UNLABELLED else key


def key_named(written: object) -> str:
    """The key that a settings file means by `Ctrl-N`, `Page Up` or `f`."""
    if isinstance(written, int) and not isinstance(written, bool):
        written = str(written)
    if isinstance(written, str):
        text = written.strip() or ("space" if written else "")
        if len(text) == 1 and text.isprintable():
            return text
        name = "".join(text.lower().split()).replace("-", "+")
        if name.startswith("shift+") and len(name) == len("shift+a") and name[-1].isalpha():
            return name[-1].upper()
        if (name := _OTHER_SPELLINGS.get(name, name)) in NAMED_KEYS:
            return name
    raise InputError("{key} is not the name of a key.", key=repr(written))
