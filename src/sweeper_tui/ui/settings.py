"""What can be set, and making sense of a settings file that may have mistakes in it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from sweeper_tui.engine.errors import InputError
from sweeper_tui.formats.disk import named
from sweeper_tui.storage import settings_file
from sweeper_tui.storage.settings_file import normal_name
from sweeper_tui.ui.glyphs import GLYPH_SETS
from sweeper_tui.ui.keymap import DEFAULT_KEYS, Keys, key_named, workable
from sweeper_tui.wording import i18n

AUTO = "auto"
THEMES = ("default", "classic", "colour-blind", "high-contrast", "light")
_SWITCHES = {
    **dict.fromkeys(("true", "on", "yes", "1"), True),
    **dict.fromkeys(("false", "off", "no", "0"), False),
}


class Settings(NamedTuple):
    """Every setting, with its default. The Settings screen says what each one does."""

    theme: str = "default"
    glyphs: str = AUTO
    language: str = AUTO
    wrap: bool = False
    question_marks: bool = False
    dim_finished: bool = False
    mouse: bool = True
    classic_buttons: bool = False
    timer: bool = True
    pace: bool = True
    auto_play: bool = False
    animation: bool = True
    side_panel: bool = True
    ask_to_restart: bool = True
    screen_reader: bool = False
    keys: Mapping[str, Keys] = {}


def choices(name: str) -> tuple[str | bool, ...]:
    """The values that a setting can take."""
    if name == "language":
        return AUTO, *i18n.languages()
    return {"theme": THEMES, "glyphs": (AUTO, *GLYPH_SETS)}.get(name, (True, False))


def load(path: Path) -> tuple[Settings, list[InputError]]:
    """The settings, with defaults wherever the file is wrong, and what is wrong with it."""
    written, unreadable = settings_file.read(path)
    values: dict[str, Any] = {}
    problems: list[InputError] = []
    for spelled, value in written.items():
        name = normal_name(spelled)
        if name not in Settings._fields:
            problems.append(InputError("There is no setting called {name}.", name=spelled))
        elif name in values:
            problems.append(InputError("{name} is set twice.", name=spelled))
        elif name == "keys":
            values[name] = _own_keys(value, problems)
        elif (choice := _choice(name, value)) is not None:
            values[name] = choice
        else:
            known = ", ".join(str(c).lower() if isinstance(c, bool) else c for c in choices(name))
            problems.append(
                InputError(
                    "{name} can't be {value}. Choose from: {known}",
                    name=spelled,
                    value=repr(value),
                    known=known,
                )
            )
    return Settings(**values), [*unreadable, *(named(path.name, problem) for problem in problems)]


def _choice(name: str, value: object) -> str | bool | None:
    """The choice that a value in the file stands for, if any."""
    text = normal_name(str(value)).rstrip(".").replace("_", "-").replace("color", "colour")
    if name == "language" and text != AUTO:
        return i18n.match_language(text)
    choice = _SWITCHES.get(text, text)
    return choice if choice in choices(name) else None


def _own_keys(table: object, problems: list[InputError]) -> dict[str, Keys]:
    """The bindings under `[keys]`. What is wrong with them is added to `problems`."""
    if not isinstance(table, dict):
        problems.append(InputError("keys must be a table, headed [keys]."))
        return {}
    own = {}
    for spelled, value in table.items():
        action = normal_name(spelled)
        if action in Settings._fields:
            problems.append(InputError("{name} belongs above the [keys] heading.", name=spelled))
        elif action not in DEFAULT_KEYS:
            problems.append(InputError("There is no action called {name}.", name=spelled))
        elif action in own:
            problems.append(InputError("{name} is set twice.", name=spelled))
        else:
            try:
                names = value if isinstance(value, list) and value else [value]
                own[action] = tuple(dict.fromkeys(map(key_named, names)))
            except InputError as error:
                problems.append(named(f"keys.{spelled}", error))
    return workable(own, problems)


def save(path: Path, changes: Mapping[str, object], section: str | None = None) -> None:
    """Write changed settings to the file. Screens call this, as they may not import `storage`."""
    settings_file.write(path, changes, section)
