"""The bindings in force: the default ones, and the player's own changes."""

import os
from collections.abc import Iterator, Mapping
from functools import partial

from sweeper_tui.engine.errors import InputError
from sweeper_tui.term.events import NAMED_KEYS
from sweeper_tui.term.layouts import Layouts, is_guessed, is_unknown_letter
from sweeper_tui.ui.bindings import BINDINGS, Place
from sweeper_tui.wording.i18n import N_, _

Keys = tuple[str, ...]

DEFAULT_KEYS = {binding.action: binding.keys for binding in BINDINGS}
_PLACES = {binding.action: binding.places for binding in BINDINGS}
_OTHER_SPELLINGS = {"escape": "esc", "return": "enter", "del": "delete", "pageup": "pgup", "pagedown": "pgdn"}
_ARROWS = {"up", "down", "left", "right"}
# Without these, the player couldn't reach the screen on which to mend the keys.
_VITAL = {"open", "back", "up", "down", "no"}
# The settings file may leave any other action without a key, but a plain game would miss these.
_MISSED = {"left", "right", "flag", "pause", "new", "help", "yes"}
NO_KEY = "-"
# Translators: keys that have no name printed on them.
_UNLABELLED = {N_("space"), N_("up"), N_("down"), N_("left"), N_("right")}


class Keymap:
    """Which key does which action in each place.

    A key that the player has given to an action beats another action's usual key, wherever both work.
    """

    def __init__(self, own: Mapping[str, Keys]) -> None:
        self.own = {action: keys for action, keys in own.items() if keys != DEFAULT_KEYS[action]}
        self.keys = DEFAULT_KEYS | self.own
        self._actions: dict[Place, dict[str, str]] = {}
        self._layouts = Layouts(os.environ.get("LC_ALL") or os.environ.get("LANG", ""))

    def action(self, key: str, place: Place) -> str:
        """What a typed key does there, if anything, on whichever layout it was typed."""
        actions, us_key = self.actions(place), self._layouts.us_key(key)
        return actions.get(key) or actions.get(us_key, "")

    def is_guess(self, key: str, place: Place) -> bool:
        """Whether the key's action there rests on a guess at the keyboard's layout."""
        return is_guessed(key) and key not in self.actions(place)

    def is_unknown(self, key: str) -> bool:
        """Whether it is a letter that works nowhere, because there is no telling which key it is on."""
        return is_unknown_letter(key) and not any(key in self.actions(place) for place in Place)

    def actions(self, place: Place) -> dict[str, str]:
        """The action of each key. A letter that is bound in one case only works in both, for Caps Lock."""
        if place not in self._actions:
            pairs = [
                (key, action) for action in self.keys if place in _PLACES[action] for key in self.keys[action]
            ]
            bound = dict(sorted(pairs, key=lambda pair: _is_given(*pair)))
            self._actions[place] = {key.upper(): bound[key] for key in bound if len(key) == 1} | bound
        return self._actions[place]

    def keys_in(self, action: str, places: Place) -> Keys:
        """The action's keys that work in all these places."""
        return tuple(
            key
            for key in self.keys[action]
            if all(self.actions(place).get(key) == action for place in places)
        )

    def working_keys(self, action: str) -> Keys:
        """The action's keys that work in at least one place."""
        found = (key for place in _PLACES[action] for key in self.keys_in(action, place))
        return tuple(dict.fromkeys(found)) or (NO_KEY,)

    def rivals(self, action: str, key: str) -> list[str]:
        """The other actions that the key does where `action` works."""
        found = (self.actions(place).get(key, action) for place in _PLACES[action])
        return [other for other in dict.fromkeys(found) if other != action and key in self.keys[other]]

    def rebound(self, action: str, keys: Keys, wanted: Keys) -> "Keymap":
        """A copy with these keys for the action. Any other that the player gave a `wanted` key loses it."""
        own = self.own | {action: keys}
        for key in wanted:
            for other in filter(partial(_is_given, key), self.rivals(action, key)):
                own[other] = tuple(each for each in own[other] if each != key)
        return Keymap(own)

    def keyless(self) -> list[str]:
        """The actions that have no key left in some place."""
        return [
            action
            for action, places in _PLACES.items()
            if not all(self.keys_in(action, place) for place in places)
        ]

    def label(self, *actions: str, place: Place | None = None) -> str:
        """The first working key of each action, as the footer shows it."""
        firsts = [
            next(iter(self.keys_in(action, _PLACES[action] & place if place else _PLACES[action])), NO_KEY)
            for action in actions
        ]
        return _("arrows") if set(firsts) == _ARROWS else "/".join(map(key_label, firsts))


def _is_given(key: str, action: str) -> bool:
    """Whether it was the player who bound the key to the action."""
    return key not in DEFAULT_KEYS[action]


def workable(own: Mapping[str, Keys], problems: list[InputError]) -> dict[str, Keys]:
    """A settings file's keys, less those that can't be had. Of two that clash, the first stays."""
    kept = dict(own)
    # An action that is refused goes back to its usual keys, which may end or cause another clash.
    while refusal := next(_refusals(kept), None):
        action, key, other = refusal
        del kept[action]
        text = N_("{key} can't be bound to {action}: it is taken by {other}.")
        problems.append(InputError(text, key=key, action=action, other=other))
    if kept:
        text = N_("{action} has lost its keys to other actions. Give it one under [keys].")
        problems += [
            InputError(text, action=action) for action in Keymap(kept).keyless() if action in _MISSED
        ]
    return kept


def _refusals(own: dict[str, Keys]) -> Iterator[tuple[str, str, str]]:
    """An action, a key that it can't have, and the action that keeps that key."""
    if not own:
        return
    keymap = Keymap(own)
    stranded = _VITAL.intersection(keymap.keyless())
    for action in reversed(own):
        for key in own[action]:
            for other, keys in keymap.keys.items():
                clashes = other != action and key in keys and _PLACES[other] & _PLACES[action]
                if clashes and _is_given(key, action) and (_is_given(key, other) or other in stranded):
                    yield action, key, other


def key_label(key: str) -> str:
    """A key's name as the player reads it."""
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
